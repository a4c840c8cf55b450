import { expect, test } from "vitest";
import { type Cursor, moveCursor, pick } from "./picking";

/** Staggered rows: 0 1 2 above 3 4 above 5 6 7. */
const SPOTS = [
  [-1, 0, 1],
  [-0.5, 0.5],
  [-1, 0, 1],
].flatMap((row, line) => row.map((x) => ({ x, y: line * 0.866 })));

function walk(point: number, keys: string[], sensible: number[] = []): number | undefined {
  const start: Cursor | null = { point, x: SPOTS[point]?.x ?? 0 };
  const step = (at: Cursor | null, key: string) => at && moveCursor(SPOTS, sensible, at, key);
  return keys.reduce(step, start)?.point;
}

test("a near miss goes to the point that makes sense, and a hit stays where it fell", () => {
  expect(pick(SPOTS, [], { x: 0.3, y: 0 })).toBe(1);
  expect(pick(SPOTS, [2], { x: 0.3, y: 0 })).toBe(2);
  expect(pick(SPOTS, [2], { x: 0, y: 0 })).toBe(1);
  expect(pick(SPOTS, [2], { x: 3, y: 0 })).toBeNull();
});

test("up and down keep their column across staggered rows, and stop at the edge", () => {
  expect(walk(1, ["ArrowDown", "ArrowDown"])).toBe(6);
  expect(walk(2, ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight"])).toBe(7);
});

test("N and P go round the points that make sense", () => {
  expect(walk(4, ["n"], [1, 6])).toBe(6);
  expect(walk(4, ["n", "n"], [1, 6])).toBe(1);
  expect(walk(4, ["p"], [1, 6])).toBe(1);
});
