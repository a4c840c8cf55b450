import { expect, test } from "vitest";
import { voicesOf } from "./cues";

test("no two cues sound alike", () => {
  const kinds = [
    "step",
    "capture",
    "crown",
    "roll",
    "your-turn",
    "refusal",
    "win",
    "loss",
  ] as const;
  const sounds = [...kinds.map((kind) => voicesOf({ kind })), voicesOf({ kind: "hop", leg: 0 })];
  expect(new Set(sounds.map((voices) => JSON.stringify(voices))).size).toBe(sounds.length);
});

test("each hop of a chain rings higher than the last", () => {
  const pitchOf = (leg: number) => voicesOf({ kind: "hop", leg }).at(-1)?.hertz ?? 0;
  for (let leg = 1; leg <= 10; leg++) expect(pitchOf(leg)).toBeGreaterThan(pitchOf(leg - 1));
});
