import "./shared.css";
import { StaticBoard } from "../../board/StaticBoard";
import type { BoardView, GameShape, GameSpec } from "../../generated/api";
import { useLastShape } from "../../platform/rules";

/** Played in turn on a board that starts empty, so that its picture shows a game. */
const SAMPLE_STONES = [
  "h8",
  "i9",
  "i7",
  "g9",
  "h9",
  "h7",
  "j8",
  "g8",
  "k9",
  "g6",
  "g7",
  "f9",
  "j10",
];

function sampleOf({ layout, start }: GameShape): BoardView {
  if (start.pieces.length > 0) return start;
  const pieces = SAMPLE_STONES.map((stone, ply) => ({
    point: layout.points.findIndex(({ name }) => name === stone),
    kind: { seat: (ply % 2) + 1, king: false, number: null },
  }));
  return { ...start, pieces };
}

/** A small board in a square: this position, or else one that stands for the game. */
export function Thumbnail({ game, board }: { game: GameSpec; board?: BoardView }) {
  const shape = useLastShape(game);
  const shown = shape && (board?.game === shape.start.game ? board : sampleOf(shape));
  return (
    <span class="thumbnail">
      {shown && <StaticBoard layout={shape.layout} board={shown} small />}
    </span>
  );
}
