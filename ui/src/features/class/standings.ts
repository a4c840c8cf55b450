import type { ClassResult, Outcome, Player } from "../../generated/api";

export type Verdict = "won" | "drawn" | "lost";
export type Standing = { player: Player } & Record<Verdict, number>;

/** A shared first place is a draw. A game that was given up unfinished has no verdict. */
export function verdictOf({ places, reason }: Outcome, index: number): Verdict | undefined {
  if (reason === "abandoned") return undefined;
  if (places[index] !== 1) return "lost";
  return places.filter((place) => place === 1).length > 1 ? "drawn" : "won";
}

/** Each pupil's record, best first; a win counts as two draws. */
export function standingsOf(results: readonly ClassResult[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const { seats, outcome } of results) {
    seats.forEach((player, index) => {
      const verdict = verdictOf(outcome, index);
      if (player.kind !== "person" || !verdict) return;
      const standing = { won: 0, drawn: 0, lost: 0, ...standings.get(player.id), player };
      standing[verdict]++;
      standings.set(player.id, standing);
    });
  }
  const points = ({ won, drawn }: Standing) => 2 * won + drawn;
  return [...standings.values()].sort((a, b) => points(b) - points(a) || a.lost - b.lost);
}
