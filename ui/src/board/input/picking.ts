/** Which point a finger or a key means. */

import { distance, type Spot } from "../geometry";

/** A tap this far from every point is not on the board. */
const REACH = 1.05;
/** A point that makes sense wins over a nearer one up to here, which is short of the next point. */
const PULL = 0.8;
/** A carried piece this near a point plainly shows on it. */
const SQUARELY = 0.35;

function nearestOf(spots: readonly Spot[], points: Iterable<number>, at: Spot, within: number) {
  let [best, least]: [number | null, number] = [null, within];
  for (const point of points) {
    const spot = spots[point];
    if (spot && distance(spot, at) < least) [best, least] = [point, distance(spot, at)];
  }
  return best;
}

export function pick(spots: readonly Spot[], sensible: readonly number[], at: Spot): number | null {
  return nearestOf(spots, sensible, at, PULL) ?? nearestOf(spots, spots.keys(), at, REACH);
}

/**
 * Where a piece from `origin` lands. It rides above the finger, and some aim with the piece and
 * others with the finger: the piece counts if it is squarely on a target, or else the better aim.
 */
export function pickDrop(
  spots: readonly Spot[],
  sensible: readonly number[],
  { origin, piece, finger }: { origin: number | null; piece: Spot; finger: Spot },
): number | null {
  const targets = sensible.filter((point) => point !== origin);
  const touched = pick(spots, sensible, finger);
  const spot = touched !== null && targets.includes(touched) && spots[touched];
  if (spot) {
    return nearestOf(spots, targets, piece, Math.max(SQUARELY, distance(spot, finger))) ?? touched;
  }
  return pick(spots, sensible, piece);
}

/** The points in rows from the top, each from the left. */
export function rowsOf(spots: readonly Spot[]): number[][] {
  const rows: { y: number; points: [point: number, x: number][] }[] = [];
  for (const [point, { x, y }] of [...spots.entries()].sort((a, b) => a[1].y - b[1].y)) {
    const row = rows.at(-1);
    if (row && y - row.y < 0.3) row.points.push([point, x]);
    else rows.push({ y, points: [[point, x]] });
  }
  return rows.map(({ points }) => points.sort((a, b) => a[1] - b[1]).map(([point]) => point));
}

export interface Cursor {
  point: number;
  /** The column that going up and down keeps to, where rows are staggered. */
  x: number;
}

/** Where a key takes the cursor, or null for a key that does not move it. */
export function moveCursor(
  spots: readonly Spot[],
  sensible: readonly number[],
  cursor: Cursor,
  key: string,
): Cursor | null {
  const rows = rowsOf(spots);
  const rowIndex = rows.findIndex((row) => row.includes(cursor.point));
  const row = rows[rowIndex] ?? [];
  const onto = (point = cursor.point) => ({ point, x: spots[point]?.x ?? 0 });
  const along = (step: number) => onto(row[row.indexOf(cursor.point) + step]);
  const across = (step: number) => {
    const offset = (point: number) => Math.abs(onto(point).x - cursor.x);
    const [nearest] = [...(rows[rowIndex + step] ?? [])].sort((a, b) => offset(a) - offset(b));
    return { point: nearest ?? cursor.point, x: cursor.x };
  };
  const nextSensible = (order: number[]) => {
    const here = order.indexOf(cursor.point) + 1;
    const onwards = [...order.slice(here), ...order.slice(0, here)];
    return onto(onwards.find((point) => sensible.includes(point)));
  };
  switch (key) {
    case "ArrowLeft":
      return along(-1);
    case "ArrowRight":
      return along(1);
    case "ArrowUp":
      return across(-1);
    case "ArrowDown":
      return across(1);
    case "Home":
      return onto(row[0]);
    case "End":
      return onto(row.at(-1));
    case "n":
    case "PageDown":
      return nextSensible(rows.flat());
    case "p":
    case "PageUp":
      return nextSensible(rows.flat().reverse());
    default:
      return null;
  }
}
