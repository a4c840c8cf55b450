/** The places in a game that a review has something to say about. */

import type { Defeat, GameSummary, Review, Seat, TurningPoint } from "../../../generated/api";

/** A position, by the number of moves before it. */
export interface Moment {
  after: number;
  /** The move that comes next, if it is marked. */
  point?: TurningPoint | undefined;
  defeat?: Defeat | undefined;
}

/** The viewer's own defeat, or else a person's, or else the runner-up's. */
function defeatToTell({ players }: GameSummary, { defeats }: Review, own: Seat | undefined) {
  const isPerson = ({ seat }: Defeat) => players[seat - 1]?.kind === "person";
  return defeats.find(({ seat }) => seat === own) ?? defeats.find(isPerson) ?? defeats[0];
}

/** In the order of play. */
export function momentsOf(summary: GameSummary, review: Review, own: Seat | undefined): Moment[] {
  const defeat = defeatToTell(summary, review, own);
  const marked: Moment[] = review.turning_points.map((point) => ({ after: point.ply - 1, point }));
  if (!defeat) return marked;
  const { after } = defeat;
  const deciding = { ...marked.find((moment) => moment.after === after), after, defeat };
  const others = marked.filter((moment) => moment.after !== after);
  return [...others, deciding].sort((a, b) => a.after - b.after);
}

/** The deciding moment; where nobody lost, the costliest move; and failing that, the end. */
export function openingPlace(moments: readonly Moment[], { standings }: Review): number {
  const fall = ({ after, point }: Moment) => {
    const line = standings[(point?.seat ?? 1) - 1] ?? [];
    return (line[after] ?? 0) - (line[after + 1] ?? 0);
  };
  const deciding = moments.find(({ defeat }) => defeat);
  const [costliest] = [...moments].sort((a, b) => fall(b) - fall(a));
  return (deciding ?? costliest)?.after ?? (standings[0]?.length ?? 1) - 1;
}
