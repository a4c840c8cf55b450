import "./shared.css";
import { StaticBoard } from "../../board/StaticBoard";
import { gameOf } from "../../games";
import { skinOf } from "../../games/looks";
import type { BoardView, GameShape, GameSpec } from "../../generated/api";
import { useLastShape } from "../../platform/rules";

function sampleOf({ layout, start }: GameShape): BoardView {
  const { sample } = gameOf(start.game);
  if (!sample) return start;
  const pieces = sample.map((stone, ply) => ({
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
      {shown && <StaticBoard skin={skinOf(shown.game)} layout={shape.layout} board={shown} small />}
    </span>
  );
}
