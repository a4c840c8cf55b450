import { beforeAll, expect, test, vi } from "vitest";
import type { MoveView, Reason, Sum } from "../../generated/api";
import { showLocale } from "../../locales/messages";
import { describeReason } from "./advice";

vi.hoisted(() => {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => ({ addEventListener() {} }));
});

beforeAll(() => showLocale("en"));

const said = (reason: Reason, ...sums: Sum[]) =>
  describeReason({ view: { sums } as MoveView, reason });

test("an exchange is worded from the side of whoever makes it", () => {
  const exchange = (taken: number, given: number) => said({ kind: "exchanges", taken, given });
  expect([exchange(2, 1), exchange(1, 0), exchange(2, 2), exchange(1, 3), exchange(0, 1)]).toEqual([
    "wins two pieces for one",
    "wins one piece",
    "trades two pieces for two",
    "gives up three pieces for one",
    "gives up one piece",
  ]);
});

test("arithmetic follows the reason on one line, unless it is a single number", () => {
  const sum = { numbers: [3, 4, 5], value: 7, expression: "3 × 4 − 5", accepted_values: [7] };
  expect(said({ kind: "spans", rows: 4 }, sum)).toBe(
    `spans four rows: ${"3 × 4 − 5 = 7".replaceAll(" ", "\u00a0")}`,
  );
  const lone = { numbers: [2], value: 2, expression: "2", accepted_values: [2] };
  expect(said({ kind: "wins" }, lone)).toBe("wins the game");
});

test("a reason from a newer host is not shown by its code name", () => {
  expect(said({ kind: "pins" } as unknown as Reason)).toBe(said({ kind: "quiet" }));
});
