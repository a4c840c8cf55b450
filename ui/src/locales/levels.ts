import type { Level } from "../generated/api";
import { messages } from "./messages";

const LEVELS: readonly Level[] = [1, 2, 3, 4, 5, 6, 7, 8];

/** Every level, for a `Select`. */
export function levelOptions(): { value: Level; label: string }[] {
  return LEVELS.map((level) => ({
    value: level,
    label: messages("common").levelOption({ level }),
  }));
}
