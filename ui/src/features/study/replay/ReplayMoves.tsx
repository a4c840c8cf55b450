import { useEffect, useRef } from "preact/hooks";
import { TONES } from "../../../board/colours";
import { seatColour } from "../../../games/looks";
import type { GameSpec, LogEntry } from "../../../generated/api";
import { messages } from "../../../locales/messages";
import { MoveText } from "../../table";
import type { Cursor } from "./Stepper";

interface Props {
  game: GameSpec;
  seats: number;
  moves: readonly LogEntry[];
  cursor: Cursor;
}

/** Each move leads to the position after it. Tab stops once here; the arrow keys do the rest. */
export function ReplayMoves({ game, seats, moves, cursor: { ply, goTo } }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.children[Math.max(0, ply - 1)]?.scrollIntoView({ block: "nearest" });
  }, [ply]);
  const t = messages("controls");
  return (
    <ol ref={list} class="replay-moves" aria-label={t.moves}>
      {moves.map(({ seat, text, number }, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={index + 1 === ply}
            tabIndex={index + 1 === Math.max(1, ply) ? 0 : -1}
            onClick={() => goTo(index + 1)}
          >
            <small>{number !== moves[index - 1]?.number && number}</small>
            <i style={{ background: TONES[seatColour(game, seats, seat)].body }} />
            <MoveText game={game} text={text} />
          </button>
        </li>
      ))}
    </ol>
  );
}
