import { expect, test } from "vitest";
import { askApp } from "../support/app-calls";
import { button, openPage } from "../support/chromium";
import { ai, GameDriver, openGame, person } from "../support/game";
import { screenshot } from "../support/looks";
import { loadHome, startGame } from "../support/screens";
import { serve } from "../support/serve";

/** Longer than an AI of level 1 takes over a few moves, at any pace. */
const UNSEEN_MS = 2500;

/** Mei's first move fills her goal, and the two AIs have long to play on. */
async function aisPlayingOn(): Promise<GameDriver> {
  const start = `${"111111111.........1".padEnd(56, ".")}${"2.3".padEnd(65, ".")} 1`;
  const game = await openGame("chinese-checkers:players=3,play-on=on", {
    seats: [person("Mei"), ai(1), ai(1)],
    start,
    settings: { animation: "slow" },
  });
  await game.play("e9-d4");
  return game;
}

async function expectStandstill({ page }: GameDriver): Promise<void> {
  const plies = async () => {
    const { games } = await askApp(page, "archive.list", { filter: {}, offset: 0, limit: 1 });
    return games[0]?.plies;
  };
  await page.waitForTimeout(500);
  const before = await plies();
  expect(before).toBeGreaterThan(0);
  await page.waitForTimeout(UNSEEN_MS);
  expect(await plies()).toBe(before);
}

async function expectPlay(game: GameDriver): Promise<void> {
  const ply = await game.read("ply");
  await expect.poll(() => game.read("ply"), { timeout: 20_000 }).not.toBe(ply);
}

test("no AI moves behind the question, at home or after the page is left, and play then goes on", async () => {
  const game = await aisPlayingOn();
  const { page } = game;
  await button(page, "Back").tap();
  await game.reaches({ phase: "paused" });
  await expectStandstill(game);
  await button(page, "Keep playing").tap();
  await expectPlay(game);

  await button(page, "Back").tap();
  await button(page, "Leave").tap();
  await expectStandstill(game);
  await button(page, /^Continue/).tap();
  await expectPlay(game);

  await loadHome(page);
  await expectStandstill(game);
  await button(page, /^Continue/).tap();
  await expectPlay(game);
});

test("staying lets the clock run again, unless it had been paused", async () => {
  const game = await openGame("gomoku", { clock: { base_ms: 600_000, increment_ms: 0 } });
  const { page } = game;
  await button(page, "Back").tap();
  await game.reaches({ phase: "paused" });
  await button(page, "Keep playing").tap();
  await game.reaches({ phase: "playing" });
  await button(page, "Pause").tap();
  await game.reaches({ phase: "paused" });
  await button(page, "Back").tap();
  await button(page, "Keep playing").tap();
  await page.waitForTimeout(500);
  expect(await game.read("phase")).toBe("paused");
});

test("a kill refunds no thinking time, and the clock then waits for Resume", async () => {
  const app = await serve({ settings: { animation: "off", ai_level: 1 } });
  let game = new GameDriver(await openPage(app.url));
  const secondsLeft = async () => {
    const text = await game.page.locator('[data-seat="1"] [role=timer]').innerText();
    return text.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  };
  await button(game.page, /^Gomoku/).tap();
  await game.page.getByRole("switch", { name: "Clock" }).check();
  await button(game.page, "Back").tap();
  await startGame(game.page, "Gomoku");
  await game.play("h8");
  await game.ownTurn();
  const atFirst = await secondsLeft();
  await expect.poll(secondsLeft, { timeout: 20_000 }).toBeLessThan(atFirst - 7);
  await app.stop();

  game = new GameDriver(await openPage((await serve({ dataFolder: app.dataFolder })).url));
  await button(game.page, /^Continue/).tap();
  await game.reaches({ phase: "paused" });
  await screenshot(game.page, "game-continued");
  const kept = await secondsLeft();
  expect(kept).toBeLessThan(atFirst - 2);
  await button(game.page, "Resume").tap();
  await expect.poll(secondsLeft, { timeout: 20_000 }).toBeLessThan(kept);
});
