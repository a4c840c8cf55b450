import "./board.css";
import { useMemo } from "preact/hooks";
import type { BoardView, Layout, Seat } from "../generated/api";
import { settings } from "../platform/settings";
import { DieFace } from "./art/DieFace";
import { useDrawing } from "./drawing";
import { pair, viewBoxOf } from "./geometry";
import { MarksAbove, MarksBelow } from "./MarkLayers";
import { type Marks, marksOfExtras } from "./marks";
import { PieceKinds, Pieces } from "./Pieces";
import type { Skin } from "./skin";

interface Props {
  skin: Skin;
  layout: Layout;
  board: Pick<BoardView, "pieces" | "extras">;
  /** The seat that sits at the bottom. */
  bottom?: Seat;
  marks?: Marks;
  /** For screen readers. Without it the picture counts as decoration. */
  label?: string;
  /** See `Drawing.small`. */
  small?: boolean;
}

/** A position as one SVG element, which needs no style sheet and so can be saved as it is. */
export function StaticBoard(props: Props) {
  const { skin, layout, board, bottom = 1, marks: given, label, small } = props;
  const { board_colours, square_numbers } = settings.value;
  const full = useDrawing(skin, layout, bottom, board_colours, 1);
  const drawing = useMemo(() => (small ? { ...full, small: true } : full), [full, small]);
  const surface = useMemo(
    () => (
      <>
        <PieceKinds drawing={drawing} />
        <drawing.skin.Surface drawing={drawing} pointNames={square_numbers} />
      </>
    ),
    [drawing, square_numbers],
  );
  const marks = { ...marksOfExtras(board.extras), ...given };
  return (
    <svg
      class="static-board"
      viewBox={viewBoxOf(drawing.size)}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    >
      {surface}
      <MarksBelow drawing={drawing} marks={marks} />
      <Pieces drawing={drawing} pieces={board.pieces} />
      <MarksAbove drawing={drawing} marks={marks} pieces={board.pieces} />
      {drawing.dieSpot && (
        <g transform={`translate(${pair(drawing.dieSpot)})`}>
          <DieFace roll={board.extras.roll ?? 5} />
        </g>
      )}
    </svg>
  );
}
