/** Which games each profile has learnt, played, or declined to learn, and how far a tutorial is. */

import type { GameSpec } from "../../../generated/api";
import { recall, remember } from "../../../platform/memos";
import { currentProfile } from "../../../platform/profiles";
import { parseSpec } from "../../../platform/rules";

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

/** How far a tutorial has come. Steps are counted from 0, and a skipped one is not done. */
export interface Bookmark {
  step: number;
  done: readonly number[];
}

const bookmarkKey = (game: GameSpec) => `${keyOf(game)} steps`;

/** Where the tutorial was left, as far as that fits a course of this many steps. */
export function bookmarkIn(game: GameSpec, steps: number): Bookmark {
  const { step, done }: { step?: unknown; done?: unknown } = recall(bookmarkKey(game)) ?? {};
  const all = Array.from({ length: steps }, (_, index) => index);
  return {
    step: all.find((index) => index === step) ?? 0,
    done: all.filter((index) => Array.isArray(done) && done.includes(index)),
  };
}

/** The first step after `step` that is not done, going round to the start. */
export function nextToDo({ step, done }: Bookmark, steps: number): number | undefined {
  const onwards = Array.from({ length: steps }, (_, index) => (step + 1 + index) % steps);
  return onwards.find((index) => !done.includes(index));
}

/** With every step done the game is learnt, and its tutorial opens at the start again. */
export function keepBookmark(game: GameSpec, bookmark: Bookmark, steps: number): void {
  const isFinished = nextToDo(bookmark, steps) === undefined;
  if (isFinished) note(game, "learnt");
  remember(bookmarkKey(game), isFinished ? null : bookmark);
}
