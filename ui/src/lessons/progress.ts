/** Which games each profile has learnt, played, or declined to learn. */

import { signal } from "@preact/signals";
import type { GameSpec } from "../generated/api";
import { currentProfile } from "../state/profiles";
import { parseSpec } from "../state/rules";
import { recallFields, remember } from "../state/storage";

const STORAGE_KEY = "lessons";
const STANDINGS = ["learnt", "played", "declined"] as const;

type Standing = (typeof STANDINGS)[number];

const kept = signal(recallFields(STORAGE_KEY));

const keyOf = (game: GameSpec) => `${currentProfile.value?.id ?? "guest"} ${parseSpec(game).name}`;

/** Nothing for a game that is new to whoever is signed in. */
export function standingIn(game: GameSpec): Standing | undefined {
  return STANDINGS.find((standing) => standing === kept.value[keyOf(game)]);
}

/** A finished tutorial keeps its tick, whatever follows. */
export function note(game: GameSpec, standing: Standing): void {
  if (standingIn(game) === "learnt") return;
  kept.value = { ...kept.value, [keyOf(game)]: standing };
  remember(STORAGE_KEY, kept.value);
}

/** Whoever has played a game is no longer offered its tutorial. */
export const notePlayed = (game: GameSpec) => note(game, "played");
