import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, openPage, sees } from "../support/chromium";
import { serve } from "../support/serve";

const clock = (page: Page) => page.getByRole("switch", { name: "Clock" });
const leftInBrowser = (page: Page) => page.evaluate(() => Object.keys(localStorage));

test("what the browser kept moves into the store, and is there on another port", async () => {
  const app = await serve();
  const old = await openPage(app.url);
  await old.evaluate(() => {
    localStorage.setItem("hopstone.choices", '{"timed":true}');
    localStorage.setItem("hopstone.lessons", '{"guest gomoku":"learnt"}');
    localStorage.setItem("hopstone.crossing.guest", '["n2-m6"]');
  });
  await old.reload();
  await expect.poll(() => leftInBrowser(old), { timeout: 20_000 }).toEqual([]);
  await app.stop();

  const page = await openPage((await serve({ dataFolder: app.dataFolder })).url);
  await button(page, /^Gomoku/).tap();
  expect(await clock(page).isChecked()).toBe(true);
  await button(page, "Back").tap();
  await button(page, /^Learn/).tap();
  await page.getByRole("img", { name: "Finished" }).waitFor();
  await button(page, "Back").tap();
  await button(page, /^Puzzles/).tap();
  await button(page, /^Solitaire/).tap();
  await sees(page, /^1 move/);
});

test("a choice shows in another window, and in another copy of the app", async () => {
  const app = await serve();
  const [page, other] = [await openPage(app.url), await openPage(app.url)];
  for (const each of [page, other]) await button(each, /^Gomoku/).tap();
  await clock(page).check();
  await expect.poll(() => clock(other).isChecked(), { timeout: 20_000 }).toBe(true);
  expect(await leftInBrowser(page)).toEqual([]);

  const copy = await openPage((await serve({ dataFolder: app.dataFolder })).url);
  await button(copy, /^Gomoku/).tap();
  expect(await clock(copy).isChecked()).toBe(true);
});
