import { type Armies, type Placed, placed } from "../notation";

/** The text of a position on a star with rows of these lengths, with seat 1 to move. */
function position(rows: number[], armies: Armies, symbol: (piece: Placed) => string): string {
  const pieces = new Map(placed(armies).map((piece) => [piece.name, symbol(piece)]));
  const points = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => `${"abcdefghijklmnopq"[row]}${column + 1}`),
  );
  return `${points.map((name) => pieces.get(name) ?? ".").join("")} 1`;
}

const MARBLE_ROWS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const NUMBER_ROWS = [1, 2, 3, 4, 11, 10, 9, 8, 9, 10, 11, 4, 3, 2, 1];

export const marbles = (...armies: Armies) =>
  position(MARBLE_ROWS, armies, ({ seat }) => `${seat}`);

export const numbers = (...armies: Armies) =>
  position(NUMBER_ROWS, armies, ({ seat, number }) =>
    (seat === 1 ? "0123456789" : "abcdefghij").charAt(number ?? 0),
  );
