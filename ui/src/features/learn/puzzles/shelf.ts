import { signal } from "@preact/signals";
import { kindOf } from "../../../games";
import type { ShelvedPuzzle, Solved } from "../../../generated/api";
import { useAnswer } from "../../../kit/answer";
import { attempt } from "../../../kit/Toast";
import { call, published } from "../../../platform/app";
import { currentProfile } from "../../../platform/profiles";

const scoresStored = signal(0);

/** Every puzzle, with the progress of whoever is signed in. */
export function useShelf() {
  return useAnswer(
    () => call("puzzles.list", null),
    [currentProfile.value?.id, published("archive").value?.revision, scoresStored.value],
  );
}

function store(score: Promise<unknown>): void {
  attempt(score.then(() => scoresStored.value++));
}

export const noteSolved = (id: string, solved: Solved) =>
  store(call("puzzles.solved", { id, solved }));

export const noteCrossing = (moves: string[]) => store(call("puzzles.crossed", moves));

export const gameOf = ({ puzzle }: ShelvedPuzzle) => kindOf(puzzle.game);

export const countSolved = (set: ShelvedPuzzle[]) => set.filter(({ solved }) => solved).length;

/** The first unsolved puzzle after `index`, going round to the start; -1 if there is none. */
export function nextUnsolved(set: ShelvedPuzzle[], index = -1): number {
  const later = set.findIndex(({ solved }, at) => at > index && !solved);
  return later >= 0 ? later : set.findIndex(({ solved }, at) => at !== index && !solved);
}
