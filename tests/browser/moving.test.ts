import { expect, test } from "vitest";
import { button } from "../support/chromium";
import { ai, cli, type GameDriver, openGame, person } from "../support/game";
import { reviewScreen, screenshot } from "../support/looks";

const seats = [person(), person()];

async function tapAll(game: GameDriver, ...points: string[]): Promise<void> {
  for (const point of points) await game.tap(point);
}

test("a chain made hop by hop ends by itself, by its piece, by Done or by a right click", async () => {
  const game = await openGame("chinese-checkers", {
    seats,
    settings: { move_style: "hop-by-hop" },
  });
  await game.play("n3-m8");
  await game.play("d1-e5");
  const endings: [() => Promise<void>, string][] = [
    [() => game.tap("l8"), "n1-l8"],
    [() => game.tap("n3"), "n1-n3"],
    [() => button(game.page, "Done").tap(), "n1-n3"],
    [() => game.point("i5").click({ button: "right" }), "n1-n3"],
  ];
  for (const [end, move] of endings) {
    await tapAll(game, "n1", "n3", "q1");
    await game.says("Only this piece may go on");
    await end();
    await game.reaches({ ply: 3 });
    expect((await game.moves()).at(-1)).toBe(move);
    await button(game.page, "Undo").tap();
    await game.reaches({ ply: 2 });
  }
  await button(game.page, "Redo").tap();
  await game.reaches({ ply: 3 });
});

test("a dragged piece rides above the finger, and lands where it shows", async () => {
  const game = await openGame("chinese-checkers", { seats, settings: { animation: "normal" } });
  const touch = await game.page.context().newCDPSession(game.page);
  const [from, to] = [await game.centreOf("o1"), await game.centreOf("m7")];
  const finger = { x: to.x, y: to.y + 44 };
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [finger] });
  const piece = await game.page.locator("[data-dragged]").boundingBox();
  expect(piece && piece.y + piece.height).toBeLessThan(finger.y - 20);
  await screenshot(game.page, "game-drag");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await game.reaches({ ply: 1, animating: false });
  expect(await game.moves()).toEqual(["o1-m7"]);
  expect(await game.page.getByRole("log").textContent()).toBe("Red: o1 to m7");
  expect(await game.point("m7").getAttribute("aria-label")).toBe("m7, Red, last move");
});

test("each tap that does nothing says why", async () => {
  const game = await openGame("chinese-checkers", { seats });
  const reasons = [
    [["i5"], "There is no piece there"],
    [["a1"], "another player’s"],
    [["q1"], "That piece has no move"],
    [["n1", "i5"], "cannot get there"],
  ] as const;
  for (const [points, reason] of reasons) {
    await tapAll(game, ...points);
    await game.says(reason);
  }
  await button(game.page, "Undo").tap({ force: true });
  await game.says("no move to take back");
  await reviewScreen(game.page, "game-refusal");
});

test("thirty fast clicks, also while the AI thinks, leave a true game", async () => {
  const game = await openGame("chinese-checkers", {
    seats: [person(), ai(8)],
    settings: { animation: "normal" },
  });
  const names = ["n1", "m5", "n2", "m6", "i5", "a1", "o1", "m7", "n4", "m9"];
  const spots = await Promise.all(names.map((name) => game.centreOf(name)));
  await Promise.all([...spots, ...spots, ...spots].map(({ x, y }) => game.page.mouse.click(x, y)));
  await game.reaches({ "own-turn": false });
  await game.ownTurn();
  const moves = await game.moves();
  expect(moves[0]).toBe("n1-m5");
  const { position } = await cli<{ position: string }>("state", "chinese-checkers", ...moves);
  expect(await game.read("position")).toBe(position);
  const labels = await game.page.locator("[data-point]").evaluateAll((points) => {
    return points.map((point) => point.getAttribute("aria-label")?.split(", ")[1] ?? "");
  });
  const symbols: Record<string, string> = { empty: ".", Red: "1", Green: "2" };
  expect(`${labels.map((label) => symbols[label]).join("")} 1`).toBe(position);
});

test("after an undo during the AI's search, its old answer never lands", async () => {
  const game = await openGame("english-draughts", { seats: [person(), ai(8)] });
  const undo = await button(game.page, "Undo").boundingBox();
  await game.play("11-15");
  await game.page.touchscreen.tap((undo?.x ?? 0) + 20, (undo?.y ?? 0) + 20);
  await game.reaches({ ply: 0 });
  await game.play("9-13");
  await game.ownTurn();
  expect(await game.moves()).toEqual(["9-13", expect.any(String)]);
});

test("a compulsory capture is marked, and its route is chosen", async () => {
  const game = await openGame("english-draughts", { seats, start: "B:W6,7,14,15,32:B2,12" });
  expect(await game.point("2").getAttribute("aria-label")).toContain("must capture");
  await game.tap("12");
  await game.says("You must capture");
  await tapAll(game, "2", "18");
  await reviewScreen(game.page, "game-routes");
  await button(game.page, /2x11x18/).tap();
  await game.reaches({ ply: 1 });
  expect(await game.moves()).toEqual(["2x11x18"]);
});

test("a king's round trip can be played", async () => {
  const game = await openGame("english-draughts", { seats, start: "B:W10,11,18,19,29,32:BK7,1" });
  await game.play("7x14x23x16x7");
  expect(await game.moves()).toEqual(["7x14x23x16x7"]);
});

test("a forbidden point gives its reason, and a stone is previewed before it is placed", async () => {
  const start = "g8,i8,h7,h9/e5,f9,k10,j6 1";
  const game = await openGame("gomoku:rule=renju", { seats, start, locale: "zh-CN" });
  await game.tap("h8");
  await game.says("h8 是黑方的三三禁手");
  await screenshot(game.page, "game-renju");
  await tapAll(game, "c3", "d4");
  await game.reaches({ interaction: "previewing", ply: 0 });
  await reviewScreen(game.page, "game-preview");
  await button(game.page, "落子").tap();
  await game.reaches({ ply: 1 });
  expect(await game.moves()).toEqual(["d4"]);
});

test("in practice mode a span needs its sum, and a wrong one is told why", async () => {
  const game = await openGame("number-chess", { seats, practice: true });
  await tapAll(game, "o1", "k4");
  await game.says("Make 0 from 9, 5, 4");
  const sum = game.page.getByLabel("Your sum");
  const mistakes = {
    "9-5": "4 is not used",
    "9-5-5-4": "5 is used too often",
    "９÷（５）x4": "9 ÷ 5 is not a whole number",
    "9*5-4": "That gives 41",
  };
  for (const [text, reason] of Object.entries(mistakes)) {
    await sum.fill(text);
    await sum.press("Enter");
    await game.says(reason);
  }
  await reviewScreen(game.page, "game-practice");
  await game.expectNothingClipped();
  await sum.fill("");
  const pad = game.page.locator(".sum-pad");
  for (const name of ["9", "−", "5", "+", "Erase", "−", "4", "Check"]) {
    await pad.getByRole("button", { name, exact: true }).tap();
  }
  await game.reaches({ ply: 1 });
  expect(await game.page.locator(".player-sum").textContent()).toMatch(/^[459 −+()]+ = 0$/);
});
