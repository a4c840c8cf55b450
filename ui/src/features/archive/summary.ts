import { sideName } from "../../games/looks";
import type { GameSummary, Seat } from "../../generated/api";
import { messages } from "../../locales/messages";

/** Someone without a name goes by their colour. */
export function playerName({ game, players }: GameSummary, seat: Seat): string {
  const player = players[seat - 1];
  if (player?.kind === "ai") return messages("common").aiAtLevel({ level: player.level });
  return player?.name || sideName(game, players.length, seat);
}

/** For a sentence: those who share a name, as AIs of one level do, go by their colours. */
export function distinctName(summary: GameSummary, seat: Seat): string {
  const { game, players } = summary;
  const name = playerName(summary, seat);
  const isShared = players.some((_, at) => at + 1 !== seat && playerName(summary, at + 1) === name);
  return isShared ? sideName(game, players.length, seat) : name;
}

export function describePlayers(summary: GameSummary): string {
  return summary.players.map((_, index) => playerName(summary, index + 1)).join(" – ");
}

export function describeResult(summary: GameSummary): string {
  const { outcome, can_continue } = summary;
  const t = messages("status");
  if (!outcome) return messages("archive").results[can_continue ? "unfinished" : "no-result"];
  if (outcome.reason === "abandoned") return t.abandoned;
  const winners = outcome.places.flatMap((place, index) =>
    place === 1 ? distinctName(summary, index + 1) : [],
  );
  const [winner, another] = winners;
  if (winner === undefined || outcome.places.length === 1) return t.over;
  if (another === undefined) return t.wins({ name: winner });
  return winners.length === outcome.places.length ? t.draw : t.shareFirst({ names: winners });
}
