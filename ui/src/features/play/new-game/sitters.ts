/** Who sits in each seat of a new game, as remembered from the last one. */

import type { Level, Profile } from "../../../generated/api";
import { attempt } from "../../../kit/Toast";
import { levelOptions } from "../../../locales/levels";
import { changeSettings, settings } from "../../../platform/settings";
import { choice } from "../../setup";

/** A person without a profile, an AI, or a profile's id. */
export type Sitter = "person" | Level | Profile["id"];

export const isAi = (sitter: Sitter): sitter is Level => typeof sitter === "number";

/** `ai` stands for the level in the settings. */
function rememberedSeat(index: number) {
  const levels = levelOptions().map(({ value }) => value);
  return choice<"person" | "ai" | Level>(
    `seat:${index}`,
    ["person", "ai", ...levels],
    index ? "ai" : "person",
  );
}

/** Seats keep levels of their own only for as many players, and until the settings' level changes. */
function mixedLevels(seats: number) {
  const occasion = `${seats} at ${settings.value.ai_level}`;
  const { value, onChange } = choice("mixed-levels", [occasion], "");
  return { apply: value === occasion, keep: (isKept: boolean) => onChange(isKept ? occasion : "") };
}

/** With `against`, the first person plays AIs of that level in all the other seats. */
export function proposedSitters(seats: number, against: Level | undefined): Sitter[] {
  const last = Array.from({ length: seats }, (_, index) => rememberedSeat(index).value);
  if (against) {
    const own = Math.max(0, last.indexOf("person"));
    return last.map((_, index) => (index === own ? "person" : against));
  }
  const { apply } = mixedLevels(seats);
  return last.map((sitter) =>
    sitter === "person" || (apply && sitter !== "ai") ? sitter : settings.value.ai_level,
  );
}

export function rememberSitters(sitters: Sitter[]): void {
  const [level, otherLevel] = new Set(sitters.filter(isAi));
  mixedLevels(sitters.length).keep(otherLevel !== undefined);
  const usual = otherLevel ? undefined : level;
  if (usual && usual !== settings.value.ai_level) attempt(changeSettings({ ai_level: usual }));
  sitters.forEach((sitter, index) => {
    rememberedSeat(index).onChange(isAi(sitter) ? (otherLevel ? sitter : "ai") : "person");
  });
}
