/** The strokes of an arrow on the board, which keep clear of the numbers that it passes. */

import { between, distance, legsOf, type Spot } from "./geometry";

/** No stroke's middle comes nearer to a number than this, which leaves its casing outside too. */
const CLEARANCE = 0.38;
const TAIL_GAP = 0.36;
const TIP_GAP = 0.12;
const HEAD = 0.24;

const towards = (from: Spot, to: Spot, length: number) =>
  between(from, to, length / distance(from, to));

/** The parts of a straight leg that pass no number. */
function clearParts(from: Spot, to: Spot, numbers: readonly Spot[]): Spot[][] {
  const length = distance(from, to);
  const gaps = numbers.flatMap((number) => {
    const along =
      ((number.x - from.x) * (to.x - from.x) + (number.y - from.y) * (to.y - from.y)) / length;
    const aside = distance(number, towards(from, to, along));
    if (aside >= CLEARANCE) return [];
    const half = Math.sqrt(CLEARANCE ** 2 - aside ** 2);
    return [{ start: along - half, end: along + half }];
  });
  const parts: Spot[][] = [];
  let reached = 0;
  for (const gap of [...gaps.sort((a, b) => a.start - b.start), { start: length, end: length }]) {
    const end = Math.min(gap.start, length);
    if (end > reached) parts.push([towards(from, to, reached), towards(from, to, end)]);
    reached = Math.max(reached, gap.end);
  }
  return parts;
}

/** Open lines that together draw an arrow along `way`. `numbers` are where digits are printed. */
export function arrowStrokes(way: readonly Spot[], numbers: readonly Spot[]): Spot[][] {
  const [first, second, before, last] = [way[0], way[1], way.at(-2), way.at(-1)];
  if (!first || !second || !before || !last) return [];
  const endsOnNumber = numbers.some((number) => distance(number, last) < CLEARANCE);
  const tip = towards(last, before, endsOnNumber ? CLEARANCE : TIP_GAP);
  const back = towards(tip, before, HEAD);
  const [dx, dy] = [tip.x - back.x, tip.y - back.y];
  const barb = (side: number) => ({ x: back.x + side * dy * 0.8, y: back.y - side * dx * 0.8 });
  const shaft = [towards(first, second, TAIL_GAP), ...way.slice(1, -1), tip];
  return [
    ...legsOf(shaft).flatMap(([from, to]) => clearParts(from, to, numbers)),
    [barb(1), tip, barb(-1)],
  ];
}
