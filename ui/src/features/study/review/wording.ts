import type { Defeat, GameSummary, Hint, Review } from "../../../generated/api";
import { messages } from "../../../locales/messages";
import { distinctName } from "../../archive";
import { describeReason, moveName } from "../../table";

/** A smaller gap between the two best standings counts as level. */
const LEAST_LEAD = { duel: 20, crowd: 3 };

export const describeMove = (hint: Hint) =>
  messages("review").moveThat({ move: moveName(hint.view), reason: describeReason(hint) });

export function describeDefeat(summary: GameSummary, { seat, after, cause }: Defeat): string {
  const t = messages("review").defeat;
  const name = distinctName(summary, seat);
  const isDuel = summary.players.length === 2;
  switch (cause.kind) {
    case "move":
      return isDuel ? t.move : t.moveAmongMany;
    case "roll":
      return t.roll({ name: distinctName(summary, cause.by), face: cause.face });
    case "drift":
      return t.drift;
    case "outplayed":
      return after < summary.plies ? t.outplayed({ name }) : t.outrun({ name });
    case "unplayed": {
      // Among many, the one who resigned or ran out of time may be another.
      const ending = isDuel ? summary.outcome?.reason : undefined;
      return ending === "resigned" || ending === "timeout"
        ? t[ending]({ name })
        : t.unplayed({ name });
    }
    case "start":
    case "unreviewed":
      return t[cause.kind]({ name });
  }
}

export function describeStanding(summary: GameSummary, { standings }: Review, ply: number): string {
  const t = messages("review");
  const reviewed = (standings[0]?.length ?? 1) - 1;
  if (ply > reviewed) return t.unreviewed;
  const shares = standings.map((line) => line[ply] ?? 0);
  const [first = 0, second] = [...shares].sort((a, b) => b - a);
  if (second === undefined) return t.wayDone({ percent: first });
  const isDuel = shares.length === 2;
  if (first - second < LEAST_LEAD[isDuel ? "duel" : "crowd"]) return isDuel ? t.level : t.noLeader;
  return t.ahead({ name: distinctName(summary, shares.indexOf(first) + 1) });
}
