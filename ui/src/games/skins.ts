import type { PieceColour } from "../board/colours";
import type { Skin } from "../board/skin";
import type { GameSpec, Layout, Seat } from "../generated/api";
import { diceTrack } from "./dice-number-chess/skin";
import { draughts } from "./draughts/skin";
import { gomoku } from "./gomoku/skin";
import { chineseCheckers, numberChess } from "./star/skin";

const SKINS: Record<string, Skin> = {
  "chinese-checkers": chineseCheckers,
  "english-draughts": draughts(["black", "white"]),
  "international-draughts": draughts(["white", "black"]),
  gomoku,
  "number-chess": numberChess,
  "dice-number-chess": diceTrack,
};

export function skinOf(game: GameSpec): Skin {
  const skin = SKINS[game.split(":")[0] ?? ""];
  if (!skin) throw new Error(`no skin for the game ${game}`);
  return skin;
}

export const seatColour = (game: GameSpec, seats: number, seat: Seat): PieceColour =>
  skinOf(game).colours(seats)[seat - 1] ?? "red";

/** The board's height over its width on an upright screen, and the inverse on a sideways one. */
export function proportions(game: GameSpec, layout: Layout): { tall: number; wide: number } {
  const skin = skinOf(game);
  const aspectIn = (room: number) => {
    const { size } = skin.arrange(layout, layout.sides[0]?.turn ?? 0, skin.foldFor?.(room) ?? 0);
    return size.width / size.height;
  };
  return { tall: 1 / aspectIn(0.7), wide: aspectIn(1.3) };
}
