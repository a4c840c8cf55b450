import type { GameInfo, GameSpec } from "../generated/api";
import { parseSpec } from "../platform/rules";
import { gameOf } from ".";
import type { Card } from "./card";

/** The cards for the options in force: those that the game states, and the defaults of the rest. */
export async function loadCards(game: GameSpec, games: readonly GameInfo[]): Promise<Card[]> {
  const { name, options } = parseSpec(game);
  const known = games.find((info) => info.name === name)?.options ?? [];
  const defaults = Object.fromEntries(known.map((option) => [option.name, option.default]));
  const cards = await gameOf(game).loadCards();
  return cards({ ...defaults, ...options }).filter((card) => card !== false);
}
