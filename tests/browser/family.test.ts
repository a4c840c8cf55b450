import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { marbles } from "../../ui/src/games/star/positions";
import { askApp } from "../support/app-calls";
import { button, openPage, type PageOptions, sees } from "../support/chromium";
import { GameDriver, openGame, person } from "../support/game";
import { appNearby, guestAt, openRoom, playInTurn } from "../support/lan";
import { reviewScreen } from "../support/looks";
import { choose, loadHome, radio, resign } from "../support/screens";
import { serve } from "../support/serve";

const settings = { animation: "off" } as const;

async function newGame(options?: PageOptions) {
  const app = await serve({ settings });
  const page = await openPage(app.url, options);
  await button(page, /^Chinese checkers/).tap();
  return { app, page, game: new GameDriver(page) };
}

const way = (page: Page, name: string) => radio(page, "Way to play", name);
const toggle = (page: Page, name: string) => page.getByRole("switch", { name }).first();

async function name(page: Page, colour: string, name: string): Promise<void> {
  await choose(page, colour, "Type a name…");
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
}

const expectSeats = (page: Page, seats: string[]) =>
  expect.poll(() => page.locator(".place option:checked").allTextContents()).toEqual(seats);

async function play(page: Page, ...moves: string[]): Promise<void> {
  await playInTurn([page, page], moves);
}

/** Red and Green are each one step from filling their goal. */
const NEAR_A_FINISH = marbles(
  "a1 b1 b2 c1 c2 c3 d1 d2 d3 e8",
  "m1 m2 m3 m4 l1 l2 l3 k1 k2 j1",
  "q1 p1 p2 o1 o2 o3 n1 n2 n3 m8",
  "e10 e11 e12 e13 f10 f11 f12 g10 g11 h10",
);

test("two against two on one tablet, to a team's finish", async () => {
  const { page, game } = await newGame({ device: "tablet" });
  const family = { Red: "Ann", Purple: "Bo", Green: "Cy", Yellow: "Di" };
  await radio(page, "Players", "4").check();
  await way(page, "Two against two").check();
  for (const [colour, who] of Object.entries(family)) await name(page, colour, who);
  await sees(page, "Team 2");
  await reviewScreen(page, "new-game-teams-en");
  await button(page, "Start").dblclick();
  await game.reaches({ game: "chinese-checkers:players=4,teams=2" });
  await play(page, "n3-m8", "j1-j2", "d2-e6", "h10-h9");
  await game.reaches({ ply: 4, "to-move": 1 });

  await loadHome(page);
  await button(page, /^Position editor/).tap();
  await button(page, /^Game and rules/).tap();
  await radio(page, "Players", "4").check();
  await way(page, "Two against two").click();
  await button(page, "Done").tap();
  await page.getByLabel("Position text").fill(NEAR_A_FINISH);
  await button(page, "Play from here").tap();
  for (const [name, label] of Object.entries(family)) {
    await page.getByRole("combobox", { name }).selectOption({ label });
  }
  await reviewScreen(page, "play-from-here-teams-en");
  await button(page, "Start").tap();
  await play(page, "e8-d4", "j1-j2", "m8-n4");
  await game.reaches({ phase: "over" });

  await loadHome(page);
  await button(page, /^Archive/).tap();
  await sees(page, "Ann & Cy – Bo & Di");
  await sees(page, "Ann & Cy win");
  await sees(page, "Chinese checkers · Two against two");
  await reviewScreen(page, "archive-teams-en");
});

test("a set-up belongs to its number of players, and one person can hold a team", async () => {
  const { page, game } = await newGame();
  await way(page, "15 marbles").check();
  await reviewScreen(page, "new-game-setups-en");
  await radio(page, "Players", "5").check();
  await page.locator(".place", { hasText: "Blue" }).getByText("The easy seat").waitFor();
  await radio(page, "Players", "2").check();
  expect(await way(page, "15 marbles").isChecked()).toBe(true);
  await way(page, "Three colours each").check();
  await name(page, "Purple, Green, White", "Bo");
  await toggle(page, "Head start").check();
  await button(page, "Longer head start for Purple, Green, White").tap();
  await reviewScreen(page, "new-game-colours-en");
  await radio(page, "Players", "3").check();
  await expect.poll(() => toggle(page, "Head start").isChecked()).toBe(false);
  await radio(page, "Players", "2").check();
  await button(page, "Start").tap();
  await game.reaches({ game: "chinese-checkers:players=6,teams=2,head-start=010101" });
  expect(await page.locator(".player", { hasText: "Bo" }).count()).toBe(3);
});

test("a name, its head start and its hints change colour together, and outlast a restart", async () => {
  const { app, page, game } = await newGame();
  await name(page, "Red", " Mei ");
  await name(page, "Green", "Grandpa");
  await toggle(page, "Head start").check();
  await button(page, "Longer head start for Red").dblclick();
  await toggle(page, "Choose who gets hints").check();
  await toggle(page, "Hints for Red").check();
  await button(page, /^Change colour: Red/).tap();
  await reviewScreen(page, "colour-en");
  await button(page, /Swap with Grandpa/).dblclick();
  await expectSeats(page, ["Grandpa", "Mei"]);
  await reviewScreen(page, "new-game-aids-en");
  await button(page, "Start").tap();
  const hints = page.getByRole("button", { name: "Hint", exact: true, disabled: false });
  await game.reaches({ game: "chinese-checkers:head-start=02", "to-move": 2 });
  await hints.waitFor();
  await play(page, "d2-e6", "e6-f6");
  await game.reaches({ "to-move": 1 });
  await hints.waitFor({ state: "detached" });

  await app.stop();
  await page.goto((await serve({ dataFolder: app.dataFolder })).url);
  await button(page, /^Chinese checkers/).tap();
  await expectSeats(page, ["Grandpa", "Mei"]);
  expect(await page.locator("output").allTextContents()).toEqual(["0", "2"]);
  expect(await toggle(page, "Hints for Green").isChecked()).toBe(true);
  await choose(page, "Red", "Mei");
  await expectSeats(page, ["Mei", "Person"]);
  await choose(page, "Green", "Type a name…");
  await reviewScreen(page, "name-en");
  await button(page, "Forget Mei").tap();
  await page.goBack();
  await expectSeats(page, ["Person", "Person"]);
  expect(await page.locator("option", { hasText: /Mei|Grandpa/ }).allTextContents()).toEqual([
    "Grandpa",
    "Grandpa",
  ]);
});

test("a head start stays with the child, whichever colour the device's owner takes", async () => {
  const app = await serve({ settings: { ...settings, player_name: "Dad" } });
  const page = await openPage(app.url);
  await button(page, /^Chinese checkers/).tap();
  await choose(page, "Green", "Person");
  await toggle(page, "Head start").check();
  await button(page, "Longer head start for Green").tap();
  await button(page, /^Change colour: Red/).tap();
  await button(page, /Swap with/).tap();
  await expectSeats(page, ["Person", "Dad"]);

  await askApp(page, "profiles.register", { name: "Mum", password: "" });
  await choose(page, "Green", "Mum");
  await button(page, "Start").tap();
  await new GameDriver(page).reaches({ game: "chinese-checkers:head-start=10" });
  await loadHome(page);
  await button(page, /^Chinese checkers/).tap();
  await expectSeats(page, ["Person", "Mum"]);

  await page.goto(`${app.url}#/new-game?against=3`);
  await expectSeats(page, ["Mum", "AI 3 · Panda"]);
  expect(await toggle(page, "Head start").isChecked()).toBe(false);
});

test("among three pairs, the partner of one who resigns is told", async () => {
  const seats = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"].map(person);
  const game = await openGame("chinese-checkers:players=6,teams=3", { seats });
  for (const name of ["Game menu", "Resign", "Di", "Resign"]) await button(game.page, name).tap();
  await game.says("Your team is out.");
});

test("a head start and hints for one colour over Wi-Fi, and again in the rematch", async () => {
  const { page: ada } = await appNearby("Ada");
  const address = await openRoom(ada, "Chinese checkers", async () => {
    await toggle(ada, "Allow hints").check();
    await toggle(ada, "Head start").check();
    await toggle(ada, "Choose who gets hints").check();
    await button(ada, "Longer head start for Green").dblclick();
    await toggle(ada, "Hints for Green").check();
    await reviewScreen(ada, "open-room-aids-en");
  });
  await sees(ada, "Head start of 2 moves · Hints allowed");
  const bo = await guestAt(address, "Bo");
  await sees(bo, "Chinese checkers · Head start: Green 2");
  await button(bo, /^Join/).tap();
  await play(bo, "d2-e6");
  await button(bo, "Hint").tap();
  await play(bo, "e6-f6");
  await play(ada, "n3-m8");
  expect(await button(ada, "Hint").count()).toBe(0);

  await resign(ada);
  await button(ada, "Rematch").tap();
  await button(bo, "Accept").tap();
  await new GameDriver(bo).reaches({ ply: 0, "to-move": 2, "own-turn": true });
});

test("two colours each over Wi-Fi", async () => {
  const { page: ada } = await appNearby("Ada");
  const address = await openRoom(ada, "Chinese checkers", () =>
    way(ada, "Two colours each").check(),
  );
  const bo = await guestAt(address, "Bo");
  await button(bo, /^Join/).tap();
  await expect
    .poll(() => bo.locator(".seat-card-name").allTextContents())
    .toEqual(["Ada", "Bo", "Ada", "Free seat"]);
  await reviewScreen(bo, "waiting-room-teams-en");
  await button(bo, "Play this colour too: Yellow").dblclick();
  await playInTurn([ada, bo], ["n3-m8", "j1-j2", "d2-e6", "h10-h9"]);
});
