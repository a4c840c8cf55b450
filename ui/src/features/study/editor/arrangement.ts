import { kindName } from "../../../board/Pieces";
import type { Piece, PieceKind } from "../../../generated/api";

const isSame = (a: PieceKind, b: PieceKind) => kindName(a) === kindName(b);

/** A tap with a kind in hand, or with the eraser. A second tap takes the piece off again. */
export function place(pieces: readonly Piece[], point: number, kind: PieceKind | null): Piece[] {
  const others = pieces.filter((piece) => piece.point !== point);
  const isThere = pieces.some((piece) => piece.point === point && kind && isSame(piece.kind, kind));
  if (!kind || isThere) return others;
  // There is only one of each numbered piece, so it leaves its old point.
  const rest = others.filter((piece) => kind.number === null || !isSame(piece.kind, kind));
  return [...rest, { point, kind }];
}

/** A drag, which replaces what it lands on. Off the board, it removes the piece. */
export function shift(pieces: readonly Piece[], from: number, to: number | null): Piece[] {
  return pieces.flatMap((piece) => {
    if (piece.point === from) return to === null ? [] : { ...piece, point: to };
    return piece.point === to ? [] : piece;
  });
}
