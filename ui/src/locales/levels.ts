import type { Level } from "../generated/api";
import { catalogue } from "./catalogue";

const LEVELS: readonly Level[] = [1, 2, 3, 4, 5, 6, 7, 8];

type Words = [string, string, string, string, string, string, string, string];

const words = catalogue<Words>(
  ["Gentle", "Easy", "Casual", "Steady", "Sharp", "Tough", "Fierce", "Strongest"],
  ["启蒙", "入门", "休闲", "稳健", "敏锐", "强劲", "高手", "最强"],
);
const ai = catalogue(
  (level: Level) => `AI ${level}`,
  (level) => `电脑 ${level} 级`,
);

/** Every level, for a `Select`. */
export function levelOptions(): { value: Level; label: string }[] {
  return LEVELS.map((value) => ({ value, label: `${ai()(value)} · ${words()[value - 1]}` }));
}
