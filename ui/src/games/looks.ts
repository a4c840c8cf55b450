import type { PieceColour } from "../board/colours";
import type { Skin } from "../board/skin";
import { colourIn } from "../board/skin";
import type { GameSpec, Layout, Seat } from "../generated/api";
import { messages } from "../locales/messages";
import { gameOf } from ".";

export const skinOf = (game: GameSpec): Skin => gameOf(game).skin;

export const seatColour = (game: GameSpec, seats: number, seat: Seat): PieceColour =>
  colourIn(skinOf(game), seats, seat);

/** The board's height over its width on an upright screen, and the inverse on a sideways one. */
export function proportions(game: GameSpec, layout: Layout): { tall: number; wide: number } {
  const skin = skinOf(game);
  const aspectIn = (room: number) => {
    const { size } = skin.arrange(layout, layout.sides[0]?.turn ?? 0, skin.foldFor?.(room) ?? 0);
    return size.width / size.height;
  };
  return { tall: 1 / aspectIn(0.7), wide: aspectIn(1.3) };
}

/** A seat by the colour of its pieces, such as "Red". */
export const sideName = (game: GameSpec, seats: number, seat: Seat) =>
  messages("board").colours[seatColour(game, seats, seat)];
