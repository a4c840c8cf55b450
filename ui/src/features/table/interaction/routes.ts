/** Telling apart several captures by one piece. */

import type { MoveView } from "../../../generated/api";

/** The captures that come to this point soonest, by landing on it or by taking its piece. */
export function through(moves: readonly MoveView[], point: number): MoveView[] {
  const legTo = ({ path, captures }: MoveView) =>
    captures.findIndex((capture, leg) => capture.point === point || path[leg + 1] === point);
  const soonest = Math.min(...moves.map(legTo).filter((leg) => leg >= 0));
  return moves.filter((move) => legTo(move) === soonest);
}

/** "1,2", or "1–3,5". */
function listNumbers(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join())).join();
}

/**
 * The routes whose numbers stand on each point. A route gets the free point of its way that the
 * fewest others come to as soon, and shares one only when none is free.
 */
export function taggedRoutes(routes: readonly MoveView[]): Map<number, MoveView[]> {
  const wishes = routes.map((route) => {
    const [from, ...landings] = route.path;
    const places = [...landings, ...route.captures.map(({ point }) => point)]
      .filter((point) => point !== from)
      .map((point) => ({ point, reached: through(routes, point) }))
      .filter(({ reached }) => reached.includes(route))
      .sort((a, b) => a.reached.length - b.reached.length);
    return { route, points: places.map(({ point }) => point), rivals: places[0]?.reached.length };
  });
  const tagged = new Map<number, MoveView[]>();
  for (const { route, points } of wishes.sort((a, b) => (a.rivals ?? 0) - (b.rivals ?? 0))) {
    const point = points.find((point) => !tagged.has(point)) ?? points[0];
    if (point !== undefined) tagged.set(point, [...(tagged.get(point) ?? []), route]);
  }
  return tagged;
}

export function routeTags(routes: readonly MoveView[]): Map<number, string> {
  const numbersOf = (own: MoveView[]) =>
    routes.flatMap((route, index) => (own.includes(route) ? index + 1 : []));
  return new Map(
    [...taggedRoutes(routes)].map(([point, own]) => [point, listNumbers(numbersOf(own))]),
  );
}
