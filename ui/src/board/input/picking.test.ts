import { expect, test } from "vitest";
import { type Cursor, moveCursor, pick, pickDrop } from "./picking";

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

test("a drop counts where the piece shows on a target, and else where the finger is on one", () => {
  const drop = (sensible: number[], x: number, lift: number) =>
    pickDrop(SPOTS, sensible, {
      origin: 0,
      finger: { x, y: 1.732 },
      piece: { x, y: 1.732 - lift },
    });
  expect(drop([0, 1], 0, 1.7)).toBe(1);
  expect(drop([0, 6], 0, 1.7)).toBe(6);
  expect(drop([0, 1, 6], 0, 1.7)).toBe(1);
  expect(drop([0, 4, 6], 0, 0.8)).toBe(6);
  expect(drop([0, 5], -1, 1.7)).toBe(5);
  expect(drop([0, 7], -1, 1.7)).toBe(0);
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
