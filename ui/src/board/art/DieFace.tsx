import { discs } from "../geometry";

/** Each face's pips, as places in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A Chinese die: the one is large, and it and the four are red. */
export function DieFace({ roll }: { roll: number }) {
  const pips = (PIPS[roll - 1] ?? []).map((place) => ({
    x: ((place % 3) - 1) * 0.23,
    y: (Math.floor(place / 3) - 1) * 0.23,
  }));
  const square = { x: -0.44, width: 0.88, height: 0.88, rx: 0.18 };
  return (
    <>
      <rect {...square} x="-.41" y="-.33" fill-opacity=".25" />
      <rect {...square} y="-.39" fill="#b9ae98" />
      <rect {...square} y="-.44" fill="#fffdf7" stroke="#8d8370" stroke-width=".014" />
      <path
        d={discs(pips, roll === 1 ? 0.15 : 0.08)}
        fill={roll === 1 || roll === 4 ? "#c8201a" : "#1e2230"}
      />
    </>
  );
}
