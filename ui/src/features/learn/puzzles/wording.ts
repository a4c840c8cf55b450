import type { PuzzleMiss } from "../../../generated/api";
import { messages } from "../../../locales/messages";
import { word } from "../../../locales/wording";

export function describeMiss(miss: Exclude<PuzzleMiss, { kind: "refuted" }>): string {
  const { misses } = messages("puzzles");
  // A move backwards is worded like one that stays in its row.
  return word(
    misses,
    miss.kind === "falls-short" ? { ...miss, rows: Math.max(miss.rows, 0) } : miss,
  );
}

/** The player's best crossing, if there is one, and the best that there can be. */
export function describeRecord(best: number | null, fewest: number): string {
  const t = messages("puzzles");
  return best === null ? t.fewest({ fewest }) : t.record({ best, fewest });
}
