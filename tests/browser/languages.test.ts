import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, openPage, sees } from "../support/chromium";
import { reviewScreen } from "../support/looks";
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
  await radio(page, "语言", "跟随系统").tap();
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

test("a device from Taiwan gets Traditional Chinese, which is called a model's translation", async () => {
  const page = await openPage((await serve({ settings: { animation: "off" } })).url, {
    locale: "zh-TW",
  });
  await sees(page, "棋譜庫");
  expect(await fetchedLocales(page)).toEqual(["zh-Hant"]);
  expect(await page.locator("html").getAttribute("lang")).toBe("zh-Hant");
  await reviewScreen(page, "home-zh-hant");
  await button(page, "設定").tap();
  await sees(page, "繁體中文由 AI 模型翻譯。");
  await page.setViewportSize({ width: 320, height: 568 });
  await reviewScreen(page, "settings-zh-hant");
  await button(page, "返回").tap();
  await button(page, /^西洋跳棋/).tap();
  await button(page, "開始").tap();
  await sees(page, "輪到你了");
  await button(page, "規則").tap();
  await sees(page, "兵到達對方底線就升為王棋");
  await reviewScreen(page, "rules-zh-hant");
});

test("Traditional Chinese can be chosen on any device, and is there after a restart", async () => {
  const app = await serve();
  const page = await openPage(app.url);
  await button(page, "Settings").tap();
  await sees(page, "繁體中文 was translated by an AI model.");
  await radio(page, "Language", "繁體中文").check();
  await heading(page, "設定");
  await expect
    .poll(() => readFileSync(join(app.dataFolder, "settings.json"), "utf8"))
    .toContain("zh-");
  await app.stop();

  const again = await openPage((await serve({ dataFolder: app.dataFolder })).url);
  await button(again, "設定").tap();
  expect(await radio(again, "語言", "繁體中文").isChecked()).toBe(true);
});
