import { useMemo } from "preact/hooks";
import { useDrawing } from "../../../board/drawing";
import { discs } from "../../../board/geometry";
import { PieceKinds, Pieces } from "../../../board/Pieces";
import type { Drawing } from "../../../board/skin";
import type { Sketch } from "../../../games/card";
import { skinOf } from "../../../games/looks";
import { listed, pathOf, placed } from "../../../games/notation";
import type { GameShape, GameSpec, Piece } from "../../../generated/api";
import { settings } from "../../../platform/settings";
import { arrows, boxAround, crests, crosses } from "./strokes";

/** In rem: the distance between points in a detail, and the shorter side of a whole board. */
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
  const piecesOf = (armies: readonly string[]): Piece[] =>
    placed(armies).map(({ name, ...kind }) => ({ point: pointOf(name), kind }));
  const [moves, barred] = [waysOf(sketch.moves), waysOf(sketch.barred)];
  const stones = listed(sketch.moves).filter((move) => pathOf(move).length === 1);
  const pieces = sketch.armies
    ? [...piecesOf(sketch.armies), ...piecesOf([stones.join(" ")])]
    : start.pieces;
  const isTaken = ({ point }: Piece) => listed(sketch.taken).map(pointOf).includes(point);
  const staying = pieces.filter((piece) => !isTaken(piece));
  const obstacles = staying.map(({ point }) => drawing.spot(point));

  const shown = sketch.frame
    ? listed(sketch.frame).map(spotOf)
    : [...obstacles, ...moves.flat(), ...barred.flat()];
  const isOnSquares = layout.piece_kinds.some(({ king }) => king);
  const { width, height } = drawing.size;
  const box = sketch.armies
    ? boxAround(
        [...shown, ...moves.flatMap((way) => crests(way, obstacles))],
        isOnSquares ? 0.5 : 0.62,
      )
    : { x: -width / 2, y: -height / 2, width, height };
  const rem = sketch.armies ? box.width * PITCH : WHOLE * Math.max(1, width / height);

  const { guide, alert } = drawing.palette;
  const allowed =
    moves.map((way) => arrows(way, obstacles)).join("") + discs(stones.map(spotOf), 0.3);
  const struck = crosses(
    barred.flatMap((way) => way.slice(-1)),
    0.18,
  );
  const pointer = waysOf(sketch.pointer)
    .flat()
    .map(({ x, y }) => ({ x: x / BOLD, y: y / BOLD }));
  return (
    <svg
      class={sketch.armies ? "diagram diagram-detail" : "diagram"}
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      style={{ width: `${rem}rem` }}
      aria-hidden="true"
    >
      <PieceKinds drawing={drawing} />
      <drawing.skin.Surface drawing={drawing} pointNames={false} />
      <Pieces drawing={drawing} pieces={staying} />
      <g opacity=".65">
        <Pieces drawing={drawing} pieces={pieces.filter(isTaken)} />
      </g>
      <Stroke drawing={drawing} d={allowed} colour={guide} />
      <Stroke drawing={drawing} d={struck} colour={alert} />
      <g transform={`scale(${BOLD})`}>
        <Stroke drawing={drawing} d={arrows(pointer)} colour={guide} />
      </g>
    </svg>
  );
}

interface Props {
  game: GameSpec;
  shape: GameShape;
  sketch: Sketch;
}

/** A sketch on the game's own board, cropped to its few points. The card's words say it all too. */
export function Diagram({ game, shape, sketch }: Props) {
  const drawing = useDrawing(skinOf(game), shape.layout, 1, settings.value.board_colours, WIDE);
  return useMemo(() => draw(drawing, shape, sketch), [drawing, shape, sketch]);
}
