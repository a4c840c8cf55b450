import type { GameInfo, GameSpec } from "../generated/api";
import { parseSpec } from "../platform/rules";
import type { Card, Cards } from "./card";
import { chineseCheckers } from "./chinese-checkers/cards";
import { diceNumberChess } from "./dice-number-chess/cards";
import { englishDraughts, internationalDraughts } from "./draughts/cards";
import { gomoku } from "./gomoku/cards";
import { numberChess } from "./number-chess/cards";

const CARDS: Record<string, Cards> = {
  "chinese-checkers": chineseCheckers,
  "english-draughts": englishDraughts,
  "international-draughts": internationalDraughts,
  gomoku,
  "number-chess": numberChess,
  "dice-number-chess": diceNumberChess,
};

/** The cards for the options in force: those that the game states, and the defaults of the rest. */
export function cardsOf(game: GameSpec, games: readonly GameInfo[]): Card[] {
  const { name, options } = parseSpec(game);
  const known = games.find((info) => info.name === name)?.options ?? [];
  const defaults = Object.fromEntries(known.map((option) => [option.name, option.default]));
  return (CARDS[name]?.({ ...defaults, ...options }) ?? []).filter((card) => card !== false);
}
