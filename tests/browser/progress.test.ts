import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { askApp } from "../support/app-calls";
import { button, openPage, sees } from "../support/chromium";
import { GameDriver } from "../support/game";
import { collapsedParts, faultsOverSizes, reviewScreen } from "../support/looks";
import { choose, heading, resign, startGame } from "../support/screens";
import { serve } from "../support/serve";

const settings = { animation: "off", confirm_placement: false } as const;

const numbersIn = async (page: Page, selector: string) =>
  (await page.locator(selector).innerText()).match(/[+−]?[\d.]*\d/g) ?? [];

async function seatedLevel(page: Page): Promise<number> {
  const name = await page.locator(".player-name", { hasText: "AI level" }).innerText();
  return Number(name.replace("AI level ", ""));
}

const ratingOnHome = (page: Page) => page.locator(".home-standing b").allInnerTexts();

/** Gives the game up after a move, and answers with the numbers in the line about the rating. */
async function lose(page: Page): Promise<string[]> {
  const game = new GameDriver(page);
  await game.ownTurn();
  await game.playBest();
  await game.ownTurn();
  await resign(page);
  return numbersIn(page, ".result-rating");
}

async function takeNext(page: Page): Promise<number> {
  const next = button(page, /^Next game .+ level/);
  const offered = Number(await next.locator(".next-face").innerText());
  await next.tap();
  await new GameDriver(page).reaches({ phase: "playing" });
  expect(await seatedLevel(page), "the opponent that was offered").toBe(offered);
  return offered;
}

test("a newcomer is matched and rated with no profile, and a first profile takes that along", async () => {
  const app = await serve({ settings });
  const page = await openPage(app.url);
  await button(page, /^Chinese checkers/).waitFor();
  expect(await page.getByText(/rating/i).count(), "talk of ratings before any game").toBe(0);
  await button(page, /^Chinese checkers/).tap();
  await sees(page, /^Your match: /);
  const [promised] = await numbersIn(page, ".matched-note");
  await reviewScreen(page, "new-game-matched");
  await button(page, "Start").tap();
  const first = await seatedLevel(page);
  expect(first).toBe(Number(promised));

  const [firstRating] = await lose(page);
  await sees(page, /^Your first rating/);
  expect(await takeNext(page)).toBeLessThan(first);
  const [rating, change] = await lose(page);
  expect(change).toBe(`−${Number(firstRating) - Number(rating)}`);
  await reviewScreen(page, "result-rated");
  expect(await faultsOverSizes(page, () => collapsedParts(page))).toEqual([]);
  await new GameDriver(page).expectNothingClipped();
  await page.reload();
  expect(await numbersIn(page, ".result-rating")).toEqual([rating, change]);

  await takeNext(page);
  await new GameDriver(page).ownTurn();
  await button(page, "Hint").tap();
  await sees(page, "A game with a hint is not rated.");
  await lose(page);
  await sees(page, "Not rated: a hint, an undo or a stand-in.");

  await app.stop();
  const again = await openPage((await serve({ dataFolder: app.dataFolder })).url);
  await expect.poll(() => ratingOnHome(again)).toEqual([rating]);
  await button(again, /^Results and rating/).tap();
  await sees(again, "after 2 rated games");
  await again.reload();
  await again.locator(".rating-chart").waitFor();
  await button(again, "Back").tap();

  await askApp(again, "profiles.register", { name: "Ann", password: "" });
  await button(again, "Profiles: Ann").waitFor();
  await button(again, /^Results and rating/).tap();
  await sees(again, "after 2 rated games");
  await button(again, "Back").tap();
  expect(await ratingOnHome(again)).toEqual([rating]);

  await askApp(again, "profiles.register", { name: "Bo", password: "" });
  await button(again, "Profiles: Bo").waitFor();
  await expect.poll(() => ratingOnHome(again)).toEqual([]);
  await startGame(again, "Chinese checkers");
  expect(await seatedLevel(again)).toBe(first);
});

test("a level in tenths is chosen and kept, and a win over it shows as its animal beaten", async () => {
  const page = await openPage((await serve({ settings })).url);
  await button(page, /^Gomoku/).tap();
  await choose(page, "White", "In between…");
  await button(page, "1 Duckling").tap();
  for (let tenth = 0; tenth < 2; tenth++) await button(page, "A little stronger").tap();
  await reviewScreen(page, "level-dialog");
  await button(page, "Choose").tap();
  await button(page, "Start").tap();
  expect(await seatedLevel(page)).toBe(1.2);

  const game = new GameDriver(page);
  await game.playToTheEnd();
  await game.says("Duckling beaten!");
  await reviewScreen(page, "result-beaten");
  await game.expectNothingClipped();
  await button(page, "Rematch").waitFor();
  expect(await takeNext(page)).toBeGreaterThan(1.2);
  for (const name of ["Back", "Leave"]) await button(page, name).tap();

  await page.getByRole("img", { name: "Beaten up to level 1" }).waitFor();
  await reviewScreen(page, "home-rated");
  await button(page, /^Gomoku/).tap();
  await page
    .locator("option:checked", { hasText: "AI 1.2 · Duckling" })
    .waitFor({ state: "attached" });
  await button(page, "Back").tap();
  await button(page, /^Results and rating/).tap();
  await button(page, "1 Duckling beaten").waitFor();
  await reviewScreen(page, "results-ladder");
  await button(page, "4 Owl").tap();
  await heading(page, "New game");
  await button(page, "Start").tap();
  expect(await seatedLevel(page)).toBe(4);
});
