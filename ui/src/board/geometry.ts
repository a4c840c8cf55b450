/** A place on the drawn board, in the layout's units. */
export interface Spot {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const CENTRE: Spot = { x: 0, y: 0 };

export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Spot, b: Spot, share: number): Spot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

const tidy = (value: number) => Math.round(value * 1000) / 1000;

/** Turned clockwise about the centre. */
export function turned({ x, y }: Spot, degrees: number): Spot {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: tidy(x * cos - y * sin), y: tidy(x * sin + y * cos) };
}

/** The smallest box about the centre that holds every spot with this margin. */
export function sizeAround(spots: readonly Spot[], margin: number): Size {
  const reach = (axis: keyof Spot) => Math.max(...spots.map((spot) => Math.abs(spot[axis])));
  return { width: 2 * (reach("x") + margin), height: 2 * (reach("y") + margin) };
}

export const viewBoxOf = ({ width, height }: Size) =>
  `${-width / 2} ${-height / 2} ${width} ${height}`;

export const pair = ({ x, y }: Spot) => `${tidy(x)} ${tidy(y)}`;

export const polyline = (spots: readonly Spot[]) => `M${spots.map(pair).join("L")}`;

/** Each item with the one after it. */
export const legsOf = <T>(items: readonly T[]): [T, T][] =>
  items.slice(1).map((item, index) => [items[index] as T, item]);

/** The corners of the convex hull, clockwise on screen. */
export function hull(spots: readonly Spot[]): Spot[] {
  const sorted = [...spots].sort((a, b) => a.x - b.x || a.y - b.y);
  const turnsRight = (a: Spot, b: Spot, c: Spot) =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 0.05;
  const half = (ordered: Spot[]) => {
    const kept: Spot[] = [];
    for (const spot of ordered) {
      while (kept.length > 1 && !turnsRight(kept.at(-2) as Spot, kept.at(-1) as Spot, spot)) {
        kept.pop();
      }
      kept.push(spot);
    }
    return kept.slice(0, -1);
  };
  return [...half(sorted), ...half([...sorted].reverse())];
}

/** The outline at `margin` around a clockwise convex polygon, with round corners. */
export function outline(corners: readonly Spot[], margin: number): string {
  const sides = legsOf([...corners, ...corners.slice(0, 1)]).map(([from, to]) => {
    const scale = margin / distance(from, to);
    const moved = ({ x, y }: Spot) =>
      pair({ x: x + (to.y - from.y) * scale, y: y - (to.x - from.x) * scale });
    return { start: moved(from), end: moved(to) };
  });
  const arcs = legsOf([...sides, ...sides.slice(0, 1)]).map(
    ([side, next]) => `L${side.end}A${margin} ${margin} 0 0 1 ${next.start}`,
  );
  return `M${sides[0]?.start}${arcs.join("")}Z`;
}

export function roundedBox({ width, height }: Size, radius: number, centre = CENTRE): string {
  const corner = (right: number, down: number) => ({
    x: centre.x + right * (width / 2 - radius),
    y: centre.y + down * (height / 2 - radius),
  });
  return outline([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], radius);
}

/** Many circles as one path, which is far cheaper than an element each. */
export const discs = (spots: readonly Spot[], r: number, drop = 0) =>
  spots
    .map(({ x, y }) => `M${pair({ x: x - r, y: y + drop })}a${r} ${r} 0 1 0 ${2 * r} 0`)
    .map((half) => `${half}a${r} ${r} 0 1 0 ${-2 * r} 0`)
    .join("");
