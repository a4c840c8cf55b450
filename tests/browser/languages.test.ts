import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, openPage, sees } from "../support/chromium";
import { heading, radio } from "../support/screens";
import { serve } from "../support/serve";

const LOCALE_FILE = /\/assets\/(en|zh-Han[st])-[\w-]+\.js$/;

async function fetchedLocales(page: Page): Promise<string[]> {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  return urls.flatMap((url) => LOCALE_FILE.exec(url)?.[1] ?? []);
}

test("only the chosen language is fetched, whatever the device's is", async () => {
  const page = await openPage((await serve({ settings: { language: "zh" } })).url);
  await button(page, "设置").tap();
  expect(await fetchedLocales(page)).toEqual(["zh-Hans"]);
  expect(await page.locator("html").getAttribute("lang")).toBe("zh-Hans");
  await radio(page, "语言", "跟随系统").check();
  await heading(page, "Settings");
  expect(await fetchedLocales(page)).toEqual(["zh-Hans", "en"]);
});

test("when a language cannot be fetched, the page says so in the one that it has", async () => {
  const page = await openPage((await serve()).url);
  await button(page, "Settings").tap();
  await page.route(LOCALE_FILE, (route) => route.abort());
  await radio(page, "Language", "中文").check();
  await sees(page, "The connection is down.");
  await heading(page, "Settings");
});
