import { Print } from "../../board/art/Print";
import { Stone } from "../../board/art/pieces";
import { SLAB_MARGIN, Slab } from "../../board/art/Wood";
import { CENTRE, discs, roundedBox, type Spot, sizeAround } from "../../board/geometry";
import { type Skin, type SurfaceProps, turnedWithMargin } from "../../board/skin";

const RIM = 0.95;

/** The dots on the fourth lines; a board with a middle line has one at its centre too. */
function starPoints(reach: number): Spot[] {
  const far = reach - 3;
  const hasMiddle = Number.isInteger(reach);
  const lines = hasMiddle && reach > 7 ? [-far, 0, far] : [-far, far];
  const dots = lines.flatMap((x) => lines.map((y) => ({ x, y })));
  return hasMiddle ? [...dots, CENTRE] : dots;
}

/** One block of straight-grained wood, with inked lines and coordinates. */
function Surface({ drawing }: SurfaceProps) {
  const { spots, palette, layout } = drawing;
  const grid = sizeAround(spots, 0);
  const reach = grid.width / 2;
  const lines = Array.from({ length: grid.width + 1 }, (_, line) => line - reach)
    .map((at) => `M${at} ${-reach}V${reach}M${-reach} ${at}H${reach}`)
    .join("");
  const coordinates = layout.points.flatMap(({ name }, point) => {
    const { x, y } = drawing.spot(point);
    const column = { text: name.slice(0, 1), at: { x, y: y + 0.64 } };
    const row = { text: name.slice(1), at: { x: x - 0.68, y } };
    return [...(y === reach ? [column] : []), ...(x === -reach ? [row] : [])];
  });
  const shape = roundedBox(sizeAround(spots, RIM), 0.28);
  return (
    <Slab drawing={drawing} shape={shape} timber={palette.field} angle={90}>
      <g fill="none" stroke={palette.ink}>
        <path d={lines} stroke-width=".035" stroke-opacity=".8" />
        <path d={roundedBox(grid, 0.01)} stroke-width=".07" />
      </g>
      <path d={discs(starPoints(reach), 0.11)} fill={palette.ink} />
      {!drawing.small &&
        coordinates.map(({ text, at }) => (
          <Print key={text} at={at} size={0.3} fill={palette.ink} opacity={0.8}>
            {text}
          </Print>
        ))}
    </Slab>
  );
}

export const skin: Skin = {
  colours: () => ["black", "white"],
  arrange: turnedWithMargin(RIM + SLAB_MARGIN),
  Surface,
  Piece: Stone,
  pieceRadius: 0.47,
  tracesInColour: false,
};
