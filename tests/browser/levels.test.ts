import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { askApp } from "../support/app-calls";
import { button, openPage, sees } from "../support/chromium";
import { GameDriver } from "../support/game";
import { choose, radio, resign, startGame } from "../support/screens";
import { serve } from "../support/serve";

const expectSeats = (page: Page, seats: string[]) =>
  expect
    .poll(async () => (await page.locator("option:checked").allTextContents()).slice(1))
    .toEqual(seats);

async function startAndLeave(page: Page): Promise<void> {
  for (const name of ["Start", "Back", "Leave"]) {
    await button(page, name).tap();
    if (name === "Start") await page.locator(".game").waitFor();
  }
}

test("two levels are kept for that table alone, and until the setting changes", async () => {
  const page = await openPage((await serve()).url);
  await button(page, /^Chinese checkers/).tap();
  await radio(page, "Players", "3").check();
  await page.getByRole("combobox").nth(2).selectOption({ label: "AI 1 · Duckling" });
  await page.getByRole("combobox").nth(3).selectOption({ label: "AI 5 · Fox" });
  await startAndLeave(page);

  await button(page, /^Gomoku/).tap();
  await expectSeats(page, ["Person", "Matched to you"]);
  await button(page, "Back").tap();
  await button(page, /^Chinese checkers/).tap();
  await expectSeats(page, ["Person", "AI 1 · Duckling", "AI 5 · Fox"]);
  await button(page, "Back").tap();

  await button(page, "Settings").tap();
  await choose(page, "AI level", "AI 6 · Wolf");
  await button(page, "Back").tap();
  await button(page, /^Chinese checkers/).tap();
  await expectSeats(page, ["Person", "AI 6 · Wolf", "AI 6 · Wolf"]);
});

test("the suggested level is played against, whoever sat at the last game", async () => {
  const page = await openPage((await serve({ settings: { animation: "off" } })).url);
  await askApp(page, "profiles.register", { name: "Ann", password: "" });
  await startGame(page, "Chinese checkers");
  await new GameDriver(page).play("n1-m5");
  await resign(page);
  await new GameDriver(page).reaches({ phase: "over" });
  await button(page, "Back").tap();

  await button(page, /^Gomoku/).tap();
  await choose(page, "White", "Person");
  await startAndLeave(page);
  await button(page, /^Chinese checkers/).tap();
  await radio(page, "Players", "1").check();
  await button(page, "Back").tap();

  await button(page, /^Profiles/).tap();
  await button(page, /^Results/).tap();
  await button(page, /^Play level [\d.]+ next/).tap();
  await expectSeats(page, ["Ann", "Matched to you"]);
});

test("a matched opponent is promised to adapt only where the game is rated", async () => {
  const page = await openPage((await serve()).url);
  const [adapts, stays] = [/^It gets stronger as you win/, /^This game is not rated/];
  await button(page, /^Chinese checkers/).tap();
  await sees(page, adapts);

  await choose(page, "Red", "Type a name…");
  await page.getByRole("dialog").getByRole("textbox").fill("Tom");
  await page.keyboard.press("Enter");
  await sees(page, stays);
  await choose(page, "Red", "Person");
  await sees(page, adapts);

  const headStart = page.getByRole("switch", { name: /^Head start/ });
  await headStart.check();
  await page.locator(".place-stepper button").last().tap();
  await sees(page, stays);
  await headStart.uncheck();
  await sees(page, adapts);

  await askApp(page, "profiles.register", { name: "Ann", password: "" });
  await page.reload();
  await expectSeats(page, ["Ann", "Matched to you"]);
  await sees(page, adapts);
  await choose(page, "Red", "Person");
  await sees(page, stays);
  await choose(page, "Red", "Ann");
  await sees(page, adapts);
  await page.getByRole("radio", { name: /Two colours each/ }).check();
  await sees(page, stays);

  await button(page, "Start").tap();
  const game = new GameDriver(page);
  await game.ownTurn();
  await game.playBest();
  await game.ownTurn();
  await resign(page);
  await sees(page, "Not rated: teams, or several colours each.");
});
