import { useMemo } from "preact/hooks";
import { type Drawing, useDrawing } from "../board/drawing";
import { discs } from "../board/geometry";
import { PieceKinds, Pieces } from "../board/Pieces";
import type { GameShape, GameSpec, Piece } from "../generated/api";
import { settings } from "../state/settings";
import type { Sketch } from "./card";
import { listed, pathOf, placed } from "./notation";
import { arrows, boxAround, crosses } from "./strokes";

/** In rem: the distance between points in a detail, and the width of a whole board. */
const PITCH = 2;
const WHOLE = 8.5;
/** How much larger an arrow is drawn on a whole board. */
const BOLD = 3;
/** A track is drawn as for a wide room, with each camp in one straight row. */
const WIDE = 10;

function Stroke({ drawing, d, colour }: { drawing: Drawing; d: string; colour: string }) {
  if (d === "") return null;
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={d} stroke={drawing.palette.halo} stroke-width=".16" />
      <path d={d} stroke={colour} stroke-width=".09" />
    </g>
  );
}

function draw(drawing: Drawing, { layout, start }: GameShape, sketch: Sketch) {
  const pointOf = (name: string) => layout.points.findIndex((point) => point.name === name);
  const spotOf = (name: string) => drawing.spot(pointOf(name));
  const waysOf = (moves?: string) => listed(moves).map((move) => pathOf(move).map(spotOf));
  const [moves, barred] = [waysOf(sketch.moves), waysOf(sketch.barred)];
  const pieces: Piece[] = sketch.armies
    ? placed(sketch.armies).map(({ name, ...kind }) => ({ point: pointOf(name), kind }))
    : start.pieces;
  const stones = listed(sketch.moves).filter((move) => pathOf(move).length === 1);
  const newPieces = stones.map((name) => ({
    point: pointOf(name),
    kind: { seat: 1, king: false, number: null },
  }));

  // A captured piece is crossed out, so an arrow may run over it; any other must stay in view.
  const isOnSquares = layout.piece_kinds.some(({ king }) => king);
  const isBowed = !isOnSquares && pieces.length > 1;
  const bowsUp = isBowed && moves.some((way) => way.length > 1);
  const margin = isOnSquares ? 0.5 : 0.62;
  const shown = sketch.frame
    ? listed(sketch.frame).map(spotOf)
    : [...pieces.map(({ point }) => drawing.spot(point)), ...moves.flat(), ...barred.flat()];
  const { width, height } = drawing.size;
  const box = sketch.armies
    ? boxAround(shown, margin, bowsUp ? 0.95 : margin)
    : { x: -width / 2, y: -height / 2, width, height };
  const { guide, alert } = drawing.palette;
  const ways = moves.map((way) => arrows(way, isBowed));
  const pointer = waysOf(sketch.pointer).map((way) =>
    arrows(
      way.map(({ x, y }) => ({ x: x / BOLD, y: y / BOLD })),
      false,
    ),
  );
  const struck = [
    ...barred.flatMap((way) => way.slice(-1)),
    ...listed(sketch.taken)
      .filter((name) => !sketch.moves?.endsWith(name))
      .map(spotOf),
  ];
  return (
    <svg
      class={sketch.armies ? "diagram diagram-detail" : "diagram"}
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      style={{
        width: `${sketch.armies ? box.width * PITCH : WHOLE * Math.max(1, width / height)}rem`,
      }}
      aria-hidden="true"
    >
      <PieceKinds drawing={drawing} />
      <drawing.skin.Surface drawing={drawing} pointNames={false} />
      <Pieces drawing={drawing} pieces={[...pieces, ...newPieces]} />
      <Stroke drawing={drawing} d={ways.join("") + discs(stones.map(spotOf), 0.3)} colour={guide} />
      <Stroke drawing={drawing} d={crosses(struck, 0.18)} colour={alert} />
      <g transform={`scale(${BOLD})`}>
        <Stroke drawing={drawing} d={pointer.join("")} colour={guide} />
      </g>
    </svg>
  );
}

/** A sketch on the game's own board, cropped to its few points. The card's words say it all too. */
export function Diagram({
  game,
  shape,
  sketch,
}: {
  game: GameSpec;
  shape: GameShape;
  sketch: Sketch;
}) {
  const drawing = useDrawing(game, shape.layout, 1, settings.value.board_colours, WIDE);
  return useMemo(() => draw(drawing, shape, sketch), [drawing, shape, sketch]);
}
