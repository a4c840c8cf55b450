import { signal } from "@preact/signals";
import { attempt } from "../../components/Toast";
import type { ShelvedPuzzle, Solved } from "../../generated/api";
import { useAnswer } from "../../state/answer";
import { call, published } from "../../state/app";
import { currentProfile } from "../../state/profiles";
import { parseSpec } from "../../state/rules";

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

export const gameOf = ({ puzzle }: ShelvedPuzzle) => parseSpec(puzzle.game).name;

export const countSolved = (set: ShelvedPuzzle[]) => set.filter(({ solved }) => solved).length;

/** The first unsolved puzzle after `index`, going round to the start; -1 if there is none. */
export function nextUnsolved(set: ShelvedPuzzle[], index = -1): number {
  const later = set.findIndex(({ solved }, at) => at > index && !solved);
  return later >= 0 ? later : set.findIndex(({ solved }, at) => at !== index && !solved);
}
