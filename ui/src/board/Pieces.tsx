import type { Piece, PieceKind } from "../generated/api";
import { PiecePaints } from "./art/pieces";
import { pair } from "./geometry";
import type { Drawing } from "./skin";

export const kindName = ({ seat, king, number }: PieceKind) =>
  `${seat}${king ? "k" : "p"}${number ?? ""}`;

export const pieceHref = (drawing: Drawing, kind: PieceKind) => `#${drawing.id(kindName(kind))}`;

/** Each kind of piece is drawn once, and every piece on the board refers to its kind. */
export function PieceKinds({ drawing }: { drawing: Drawing }) {
  const { layout, skin } = drawing;
  return (
    <defs>
      <PiecePaints paints={drawing} colours={layout.sides.map((_, n) => drawing.colourOf(n + 1))} />
      {layout.piece_kinds.map((kind) => (
        <g key={kindName(kind)} id={drawing.id(kindName(kind))}>
          <skin.Piece kind={kind} colour={drawing.colourOf(kind.seat)} paints={drawing} />
        </g>
      ))}
    </defs>
  );
}

export function Pieces({ drawing, pieces }: { drawing: Drawing; pieces: readonly Piece[] }) {
  return (
    <g>
      {pieces.map(({ point, kind }) => (
        <use
          key={`${point} ${kind.seat}`}
          href={pieceHref(drawing, kind)}
          transform={`translate(${pair(drawing.spot(point))})`}
        />
      ))}
    </g>
  );
}
