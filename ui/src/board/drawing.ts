import { useMemo } from "preact/hooks";
import type { BoardColours, Layout, Seat } from "../generated/api";
import { CENTRE, type Spot } from "./geometry";
import { PALETTES } from "./palette";
import type { Skin } from "./skin";
import { colourIn, type Drawing, type Paints } from "./skin";

let pictures = 0;

export function newPaints(colours: BoardColours): Paints {
  const prefix = `board${++pictures}`;
  return {
    palette: PALETTES[colours],
    id: (name) => `${prefix}-${name}`,
    url: (name) => `url(#${prefix}-${name})`,
  };
}

/** `aspect` is the width over the height of the room that the board has. */
export function useDrawing(
  skin: Skin,
  layout: Layout,
  bottom: Seat,
  colours: BoardColours,
  aspect: number,
): Drawing {
  const fold = skin.foldFor?.(aspect) ?? 0;
  const turn = layout.sides[bottom - 1]?.turn ?? 0;
  return useMemo(() => {
    const arrangement = skin.arrange(layout, turn, fold);
    return {
      ...newPaints(colours),
      ...arrangement,
      skin,
      layout,
      spot: (point) => arrangement.spots[point] ?? CENTRE,
      colourOf: (seat) => colourIn(skin, layout.sides.length, seat),
    };
  }, [skin, layout, turn, fold, colours]);
}

/** The spots that a piece passes on its way from one point to another, both included. */
export function wayBetween(drawing: Drawing, from: number, to: number): Spot[] {
  return (drawing.skin.pointsAlong?.(from, to) ?? [from, to]).map(drawing.spot);
}
