/** The lines that a diagram draws over its pieces, as SVG paths. */

import { between, distance, legsOf, pair, type Spot } from "../../../board/geometry";

/** How far a leap bows out of its line, to clear the pieces that it crosses. */
const BOW = 0.62;
const BARB = 0.2;

const towards = (from: Spot, to: Spot, length: number) =>
  between(from, to, length / distance(from, to));

/** The control point of a leg's curve, which is straight unless an obstacle lies on its line. */
function bendOf(from: Spot, to: Spot, obstacles: readonly Spot[]): Spot {
  const { x, y } = between(from, to, 0.5);
  const length = distance(from, to);
  const isCrossed = (spot: Spot) => {
    const [before, after] = [distance(from, spot), distance(spot, to)];
    return Math.min(before, after) > 0.5 && before + after < length + 0.01;
  };
  const lift = obstacles.some(isCrossed) ? (2 * BOW * Math.sign(to.x - from.x)) / length : 0;
  return { x: x + (to.y - from.y) * lift, y: y - (to.x - from.x) * lift };
}

/** For each leg of a way, a spot to keep in view so that its bow is not cropped. */
export const crests = (way: readonly Spot[], obstacles: readonly Spot[]) =>
  legsOf(way).map(([from, to]) =>
    between(between(from, to, 0.5), bendOf(from, to, obstacles), 0.27),
  );

/** An arrow for each leg of a way. */
export function arrows(way: readonly Spot[], obstacles: readonly Spot[] = []): string {
  const legs = legsOf(way).map(([from, to], leg) => {
    const bend = bendOf(from, to, obstacles);
    const [start, tip] = [towards(from, bend, leg ? 0.2 : 0.42), towards(to, bend, 0.1)];
    const back = towards(tip, bend, BARB);
    const [dx, dy] = [tip.x - back.x, tip.y - back.y];
    const barb = (side: number) =>
      pair({ x: back.x + side * dy * 0.75, y: back.y - side * dx * 0.75 });
    return `M${pair(start)}Q${pair(bend)} ${pair(tip)}M${barb(1)}L${pair(tip)}L${barb(-1)}`;
  });
  return legs.join("");
}

export const crosses = (spots: readonly Spot[], r: number) =>
  spots
    .map(
      ({ x, y }) =>
        `M${pair({ x: x - r, y: y - r })}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
    )
    .join("");

/** The box that holds the spots, with this margin. */
export function boxAround(spots: readonly Spot[], margin: number) {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}
