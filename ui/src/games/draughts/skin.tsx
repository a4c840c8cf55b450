import { Print } from "../../board/art/Print";
import { Draughtsman } from "../../board/art/pieces";
import { Grain, SLAB_MARGIN, Slab } from "../../board/art/Wood";
import type { PieceColour } from "../../board/colours";
import { roundedBox, sizeAround } from "../../board/geometry";
import { type Skin, type SurfaceProps, turnedWithMargin } from "../../board/skin";

const FRAME = 0.24;

/** Squares of two timbers, their grains crossed, in a plain frame. */
function Surface({ drawing, pointNames }: SurfaceProps) {
  const { spots, palette, layout } = drawing;
  const field = roundedBox(sizeAround(spots, 0.5), 0.01);
  const squares = spots.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join("");
  const shape = roundedBox(sizeAround(spots, 0.5 + FRAME), 0.16);
  return (
    <Slab drawing={drawing} shape={shape} timber={palette.frame} angle={1}>
      <path d={field} stroke={palette.lightSquare} stroke-opacity=".7" stroke-width=".09" />
      <path d={field} fill={palette.lightSquare} />
      <Grain drawing={drawing} name="light" shapes={[field]} angle={90} />
      <path d={squares} fill={palette.darkSquare} />
      <Grain drawing={drawing} name="dark" shapes={[squares]} angle={0} />
      <path d={field} fill="none" stroke="#2a1505" stroke-width=".03" />
      {pointNames &&
        layout.points.map(({ name }, point) => {
          const { x, y } = drawing.spot(point);
          const at = { x: x - 0.36, y: y - 0.39 };
          return (
            <Print key={name} at={at} size={0.165} fill={palette.grain ? "#fff" : palette.ink}>
              {name}
            </Print>
          );
        })}
    </Slab>
  );
}

export const draughtsSkin = (colours: readonly PieceColour[]): Skin => ({
  colours: () => colours,
  arrange: turnedWithMargin(0.5 + FRAME + SLAB_MARGIN),
  Surface,
  Piece: Draughtsman,
  pieceRadius: 0.42,
  tracesInColour: false,
});
