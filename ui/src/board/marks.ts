import type { Extras, Piece, PlayedMove } from "../generated/api";

export interface Arrow {
  /** Every point on the way. A single point is ringed. */
  path: readonly number[];
}

/** All that can be drawn on a board besides its pieces. Points are indexes into the layout. */
export interface Marks {
  lastMoves?: readonly PlayedMove[];
  selected?: number;
  /** Pieces that can move. */
  movable?: readonly number[];
  mustCapture?: readonly number[];
  /** Where one tap leads. */
  targets?: readonly number[];
  /** Where further taps could lead. */
  beyond?: readonly number[];
  /** The way that a piece has come, or would go. */
  route?: readonly number[];
  arrows?: readonly Arrow[];
  /** The way of the other side's answer, drawn as a dashed arrow. */
  reply?: readonly number[];
  /** Short texts on points, above the arrows that they tell apart. */
  tags?: ReadonlyMap<number, string>;
  /** A piece that is not on the board yet. */
  ghost?: Piece;
  /** Print on pieces, such as move numbers. */
  labels?: ReadonlyMap<number, string>;
  forbidden?: readonly number[];
  winningLine?: readonly number[];
  /** What the die shows, in a position that was set up with it rolled. */
  roll?: number | null;
}

/** The marks that a position calls for by itself. */
export const marksOfExtras = (extras: Extras): Marks => ({
  forbidden: extras.forbidden.map(({ point }) => point),
  winningLine: extras.winning_line,
  roll: extras.roll,
});

/** These marks on top of the position's own, whose forbidden points stay crossed. */
export function withExtras(extras: Extras, given: Marks | undefined): Marks {
  const own = marksOfExtras(extras);
  return { ...own, ...given, forbidden: [...(own.forbidden ?? []), ...(given?.forbidden ?? [])] };
}

/** The moves of the last turn of every seat but the one that is next. */
export function lastMoves(moves: readonly PlayedMove[], seats: number): PlayedMove[] {
  const turns = moves.filter(({ view }) => view.kind !== "roll");
  return turns.slice(-Math.max(1, seats - 1)).filter(({ view }) => view.path.length > 0);
}
