import { Print } from "../../board/art/Print";
import { Counter } from "../../board/art/pieces";
import { SLAB_MARGIN, Slab, Wood } from "../../board/art/Wood";
import { TONES } from "../../board/colours";
import { CENTRE, polyline, roundedBox, sizeAround, turned } from "../../board/geometry";
import type { Arrangement, Skin, SurfaceProps } from "../../board/skin";
import type { Layout } from "../../generated/api";

const CELLS = 15;
/** From one cell to the next, which leaves room for a cell's name beside its piece. */
const PITCH = 1.16;
const RIM = 0.8;
/** The track may be folded so that each arm has this many cells. */
const FOLDS = [5, 6, 7];

/** A horseshoe: one camp along the bottom, the other along the top, and the die between them. */
function horseshoe(arm: number, turn: number): Arrangement {
  const rows = CELLS - 2 * arm + 2;
  const spots = Array.from({ length: CELLS }, (_, cell) => {
    const column = Math.min(cell, CELLS - 1 - cell, arm - 1);
    const row = Math.min(Math.max(cell - arm + 1, 0), rows - 1);
    return turned({ x: (column - (arm - 1) / 2) * PITCH, y: ((rows - 1) / 2 - row) * PITCH }, turn);
  });
  const dieSpot = turned({ x: -PITCH / 2, y: 0 }, turn);
  return { spots, size: sizeAround(spots, RIM + SLAB_MARGIN), dieSpot };
}

function foldFor(aspect: number): number {
  const scale = (arm: number) => {
    const { width, height } = horseshoe(arm, 0).size;
    return Math.min(aspect / width, 1 / height);
  };
  return FOLDS.reduce((best, arm) => (scale(arm) > scale(best) ? arm : best));
}

function Surface({ drawing }: SurfaceProps) {
  const { spots, palette, layout, dieSpot = CENTRE } = drawing;
  const around = sizeAround(spots, 0);
  const tray = { width: around.width - 0.4, height: around.height - PITCH - 0.36 };
  const cell = { width: PITCH - 0.07, height: PITCH - 0.07 };
  const square = roundedBox(cell, 0.12);
  const cells = spots.map((spot) => roundedBox(cell, 0.12, spot));
  const shape = roundedBox(sizeAround(spots, RIM), 0.3);
  return (
    <Slab drawing={drawing} shape={shape} timber={palette.frame} angle={1}>
      <g transform={`translate(${dieSpot.x} ${dieSpot.y})`}>
        <path d={roundedBox(tray, 0.24)} transform="translate(0 .025)" fill="#fff" opacity=".3" />
        <path
          d={roundedBox(tray, 0.24)}
          fill={palette.grain ? "#27604b" : "#000"}
          stroke="#0c241b"
          stroke-opacity=".6"
          stroke-width=".04"
        />
      </g>
      <path d={polyline(spots)} fill="none" stroke={palette.field[1]} stroke-width=".2" />
      <path d={cells.join("")} stroke="#2a1505" stroke-opacity=".45" stroke-width=".04" />
      <Wood drawing={drawing} name="cells" shapes={cells} timber={palette.field} angle={90} />
      {layout.points.map(({ name, camp, number }, point) => {
        const { x, y } = drawing.spot(point);
        const seat = layout.sides.findIndex((side) => side.home === camp) + 1;
        const colour = drawing.colourOf(seat);
        return (
          <g key={name} transform={`translate(${x} ${y})`}>
            {seat > 0 && (
              <path d={square} fill={TONES[colour].body} opacity={seat === 1 ? 0.27 : 0.55} />
            )}
            <Print at={{ x: -0.4, y: -0.42 }} size={0.16} fill={palette.ink}>
              {name}
            </Print>
            {number === null ? (
              <path d="M0-.2L.2 0L0 .2L-.2 0Z" fill={palette.ink} opacity=".35" />
            ) : (
              <Print at={CENTRE} size={0.42} fill={palette.ink} opacity={0.35}>
                {number}
              </Print>
            )}
          </g>
        );
      })}
    </Slab>
  );
}

export const skin: Skin = {
  hasDie: true,
  colours: () => ["black", "white"],
  arrange: (layout: Layout, turn, fold) => horseshoe(fold, turn - (layout.sides[0]?.turn ?? 0)),
  foldFor,
  pointsAlong: (from, to) =>
    Array.from(
      { length: Math.abs(to - from) + 1 },
      (_, step) => from + step * Math.sign(to - from),
    ),
  Surface,
  Piece: Counter,
  pieceRadius: 0.44,
  tracesInColour: false,
};
