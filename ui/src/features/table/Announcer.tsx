import { useRef } from "preact/hooks";
import { boardTexts } from "../../board/texts";
import type { Layout, PlayedMove, TableView } from "../../generated/api";
import { equation } from "./Player";
import { nameOf } from "./seating";
import { statusTexts } from "./texts/status";

function spoken(view: TableView, layout: Layout, { seat, view: move }: PlayedMove): string {
  const { heard, passes } = statusTexts();
  const name = nameOf(view, seat);
  const pointName = (point = 0) => layout.points[point]?.name ?? "";
  const [from, to] = [pointName(move.path[0]), pointName(move.path.at(-1))];
  if (move.kind === "roll") return heard.rolls(name, move.roll ?? 0);
  if (move.kind === "pass") return passes(name);
  if (move.kind === "stop") return heard.stops(name);
  if (move.kind === "place") return heard.places(name, to);
  const parts = [
    heard.goes(name, from, to),
    equation(move),
    move.captures.length > 0 && heard.takes(move.captures.map(({ point }) => pointName(point))),
    move.crowns && heard.crowned,
  ];
  return parts.filter(Boolean).join(boardTexts().comma);
}

/** A screen reader speaks each line as it is added, and so hears every move. */
export function Announcer({ view, layout }: { view: TableView; layout: Layout }) {
  const known = useRef(view.moves.length);
  known.current = Math.min(known.current, view.moves.length);
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {view.recent
        .filter(({ ply }) => ply > known.current)
        .map((move) => (
          <p key={`${move.ply} ${move.view.text}`}>{spoken(view, layout, move)}</p>
        ))}
    </div>
  );
}
