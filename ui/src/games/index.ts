import type { GameKind, GameSpec } from "../generated/api";
import { parseSpec } from "../platform/rules";
import { chineseCheckers } from "./chinese-checkers";
import { diceNumberChess } from "./dice-number-chess";
import { draughts } from "./draughts";
import type { Game } from "./game";
import { gomoku } from "./gomoku";
import { numberChess } from "./number-chess";

export const GAMES: Record<GameKind, Game> = {
  "chinese-checkers": chineseCheckers,
  ...draughts,
  gomoku,
  "number-chess": numberChess,
  "dice-number-chess": diceNumberChess,
};

export const isGameKind = (name: string): name is GameKind => Object.hasOwn(GAMES, name);

/** For a game that the rules have named. Check any other text with `isGameKind`. */
export function kindOf(game: GameSpec): GameKind {
  const { name } = parseSpec(game);
  if (!isGameKind(name)) throw new Error(`unknown game: ${game}`);
  return name;
}

export const gameOf = (game: GameSpec): Game => GAMES[kindOf(game)];
