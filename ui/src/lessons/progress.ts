/** Which games each profile has learnt, played, or declined to learn. */

import type { GameSpec } from "../generated/api";
import { recall, remember } from "../state/memos";
import { currentProfile } from "../state/profiles";
import { parseSpec } from "../state/rules";

const STANDINGS = ["learnt", "played", "declined"] as const;

type Standing = (typeof STANDINGS)[number];

const keyOf = (game: GameSpec) =>
  `lessons.${currentProfile.value?.id ?? "guest"} ${parseSpec(game).name}`;

/** Nothing for a game that is new to whoever is signed in. */
export function standingIn(game: GameSpec): Standing | undefined {
  return STANDINGS.find((standing) => standing === recall(keyOf(game)));
}

/** A finished tutorial keeps its tick, whatever follows. */
export function note(game: GameSpec, standing: Standing): void {
  if (standingIn(game) === "learnt") return;
  remember(keyOf(game), standing);
}

/** Whoever has played a game is no longer offered its tutorial. */
export const notePlayed = (game: GameSpec) => note(game, "played");
