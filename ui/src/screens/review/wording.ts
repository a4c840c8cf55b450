import { describeReason, moveName } from "../../game/advice";
import type { GameSummary, Hint, Review } from "../../generated/api";
import { distinctName } from "../archive/summary";
import { texts } from "./texts";

/** A smaller gap between the two best standings counts as level. */
const LEAST_LEAD = { duel: 20, crowd: 3 };

export const describeMove = (hint: Hint) =>
  texts().moveThat(moveName(hint.view), describeReason(hint));

export function describeStanding(summary: GameSummary, { standings }: Review, ply: number): string {
  const t = texts();
  const reviewed = (standings[0]?.length ?? 1) - 1;
  if (ply > reviewed) return t.unreviewed;
  const shares = standings.map((line) => line[ply] ?? 0);
  const [first = 0, second] = [...shares].sort((a, b) => b - a);
  if (second === undefined) return t.wayDone(first);
  if (first - second < LEAST_LEAD[shares.length > 2 ? "crowd" : "duel"]) return t.level;
  return t.ahead(distinctName(summary, shares.indexOf(first) + 1));
}
