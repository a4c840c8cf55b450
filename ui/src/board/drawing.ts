import { useMemo } from "preact/hooks";
import { seatColour, skinOf } from "../games/skins";
import type { BoardColours, GameSpec, Layout, Seat } from "../generated/api";
import type { PieceColour } from "./colours";
import { CENTRE, type Spot } from "./geometry";
import { PALETTES, type Palette } from "./palette";
import type { Arrangement, Skin } from "./skin";

/** The paints of one picture. Their ids are its own, since a page may show many boards. */
export interface Paints {
  palette: Palette;
  id(name: string): string;
  url(name: string): string;
}

/** One board as it lies before the viewer. It lasts until the board is turned or recoloured. */
export interface Drawing extends Paints, Arrangement {
  skin: Skin;
  layout: Layout;
  /** Leaves out the grain and the coordinates, which barely show and are slow to paint. */
  small?: boolean;
  spot(point: number): Spot;
  colourOf(seat: Seat): PieceColour;
}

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
  game: GameSpec,
  layout: Layout,
  bottom: Seat,
  colours: BoardColours,
  aspect: number,
): Drawing {
  const skin = skinOf(game);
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
      colourOf: (seat) => seatColour(game, layout.sides.length, seat),
    };
  }, [game, skin, layout, turn, fold, colours]);
}

/** The spots that a piece passes on its way from one point to another, both included. */
export function wayBetween(drawing: Drawing, from: number, to: number): Spot[] {
  return (drawing.skin.pointsAlong?.(from, to) ?? [from, to]).map(drawing.spot);
}
