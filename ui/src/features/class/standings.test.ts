import { expect, test } from "vitest";
import type { ClassResult, Ending } from "../../generated/api";
import { standingsOf } from "./standings";

function result(ids: string[], places: number[], reason: Ending = "resigned"): ClassResult {
  const seats = ids.map((id) =>
    id === "ai" ? { kind: "ai" as const, level: 3 } : { kind: "person" as const, id, name: "Li" },
  );
  return { game: "gomoku", seats, outcome: { places, reason } };
}

test("standings go by id, and leave out AIs and abandoned games", () => {
  const standings = standingsOf([
    result(["a", "b"], [2, 1]),
    result(["a", "ai"], [1, 1]),
    result(["c", "b", "a"], [3, 1, 1]),
    result(["c", "d"], [1, 2], "abandoned"),
  ]);
  expect(standings.map(({ player, won, drawn, lost }) => [player.id, won, drawn, lost])).toEqual([
    ["b", 1, 1, 0],
    ["a", 0, 2, 1],
    ["c", 0, 0, 1],
  ]);
});
