import { expect, test } from "vitest";
import { askApp } from "../support/app-calls";
import { button, openPage, sees } from "../support/chromium";
import { GameDriver, openGame, person } from "../support/game";
import { pressByKeyboard } from "../support/keyboard";
import { appNearby, guestAt, openRoom } from "../support/lan";
import { heading, loadHome } from "../support/screens";
import { serve } from "../support/serve";
import { centreOf, doubleTap, quickTaps } from "../support/touch";

const seats = [person("Mei"), person("Tom")];
const FOUR = "h8,i8,j8,k8/a1,a2,a3,c5 1";

/** Long enough for the app to have answered a tap that should not have reached it. */
const afterAnyAnswer = async ({ page }: { page: GameDriver["page"] }) => {
  await askApp(page, "rules.shape", "gomoku");
  await page.waitForTimeout(300);
};

const said = (game: GameDriver) => game.screen.locator(".status > p").last().innerText();

test("a second tap on Place does not reach Rematch, nor does a tap hide the result", async () => {
  const game = await openGame("gomoku", { seats, start: FOUR });
  await game.tap("l8");
  await doubleTap(button(game.page, "Place"), () => button(game.page, "Rematch").waitFor());
  await afterAnyAnswer(game);
  expect(await game.read("phase")).toBe("over");
  await game.tap("c3");
  await afterAnyAnswer(game);
  expect(await said(game)).toContain("Mei wins");
  await button(game.page, "Rematch").tap();
  await game.reaches({ phase: "playing" });
});

test("a second tap on Accept does nothing, whether it comes before the answer or after", async () => {
  const game = await openGame("english-draughts", { seats });
  for (const between of [undefined, () => game.reaches({ phase: "over" })]) {
    await button(game.page, "Game menu").tap();
    await button(game.page, /draw/).first().tap();
    await button(game.page, "Mei").tap();
    await doubleTap(button(game.page, "Accept"), between);
    await game.reaches({ phase: "over" });
    await afterAnyAnswer(game);
    expect(await said(game)).toMatch(/^Draw/);
    expect(await said(game)).not.toMatch(/offer|over/);
    // A key is not held back by the taps.
    await pressByKeyboard(button(game.page, "Rematch"));
    await game.reaches({ phase: "playing" });
  }
});

test("a second tap after a one-tap capture is no mistake", async () => {
  const game = await openGame("english-draughts", { seats, start: "B:W15,32:B10,1" });
  await doubleTap(game.point("10"), () => game.reaches({ ply: 1, animating: false }));
  await afterAnyAnswer(game);
  expect(await game.screen.locator(".status").getAttribute("data-tone")).toBe("turn");
});

test("a second tap on Next puzzle does not show the answer", async () => {
  const app = await serve({ settings: { animation: "off", confirm_placement: false } });
  const page = await openPage(app.url);
  for (const name of [/^Puzzles/, /^Gomoku/, "Solve puzzle 1"]) await button(page, name).tap();
  const board = new GameDriver(page, ".rehearsal");
  while ((await button(page, "Next puzzle").count()) === 0) {
    await button(page, "Show me").tap();
    const advice = await board.screen.getByText(/^Play /).innerText();
    await board.play(advice.replace("Play ", ""));
    await board.reaches({ animating: false });
  }
  await doubleTap(button(page, "Next puzzle"), () => button(page, "Show me").waitFor());
  await heading(page, "Puzzle 2");
  await afterAnyAnswer(board);
  expect(await button(page, "Show me").count()).toBe(1);
});

test("a double tap on the bin deletes one game", async () => {
  const page = await openPage((await serve()).url);
  await button(page, /^Archive/).tap();
  const pdn = ["11-15", "9-13", "10-14"].map((move) => `[GameType "21"] 1. ${move} 22-18 1-0`);
  await button(page, "Import").tap();
  const file = { name: "games.pdn", mimeType: "", buffer: Buffer.from(pdn.join("\n")) };
  await page.locator("input[type=file]").setInputFiles(file);
  await button(page, "Done").tap();
  await sees(page, /^3 games$/);
  await doubleTap(button(page, /^Delete/).first(), () => sees(page, /^2 games$/));
  await afterAnyAnswer({ page });
  expect(await page.locator(".archive-game").count()).toBe(2);
});

test("a double tap leaves the dialog that it opened open, for a guest too", async () => {
  const host = await appNearby("Mei");
  const guest = await guestAt(await openRoom(host.page, "Gomoku"), "Tom");
  await button(guest, /^Join/).tap();
  await guest.locator("main.game").waitFor();
  for (const page of [host.page, guest]) {
    await doubleTap(button(page, "Game menu"), () => page.getByRole("dialog").waitFor());
    await afterAnyAnswer(host);
    expect(await page.getByRole("dialog").count()).toBe(1);
  }
});

test("quick taps all count on a stone's preview, on Undo and in a replay", async () => {
  const game = await openGame("gomoku", { seats });
  const { page } = game;
  for (const [index, point] of ["h8", "c3", "m12"].entries()) {
    await doubleTap(game.point(point), () => game.reaches({ interaction: "previewing" }));
    await game.reaches({ ply: index + 1 });
  }
  await doubleTap(button(page, "Undo"), () => game.reaches({ ply: 2 }));
  await game.reaches({ ply: 1 });
  await doubleTap(button(page, "Redo"), () => game.reaches({ ply: 2 }));
  await game.reaches({ ply: 3 });
  await loadHome(page);
  await button(page, /^Archive/).tap();
  await page.locator(".archive-game .row").tap();
  await doubleTap(button(page, "Next move"));
  await page.locator('.replay[data-ply="2"]').waitFor();
});

test("quick taps all count on the sum pad, on one key and on its neighbour", async () => {
  const game = await openGame("number-chess", { seats, practice: true });
  for (const point of ["o1", "k4"]) await game.tap(point);
  const key = (name: string) => game.page.locator(".sum-pad").getByRole("button", { name });
  await doubleTap(key("("));
  const [open, close] = [await centreOf(key("(")), await centreOf(key(")"))];
  const edge = (open.x + close.x) / 2;
  await quickTaps(
    game.page,
    [-12, 12].map((off) => ({ x: edge + off, y: open.y })),
  );
  await expect.poll(() => game.page.getByLabel("Your sum").inputValue()).toBe("((()");
});
