/** Benchmarks: they print their figures, and judge none of them. The size is no timing. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { SITE, temporaryFolder } from "../support/paths";
import { hostSite, openPhone, openTab, visit } from "../support/site";
import { ENGINES, nativeBest, opening, SearchWorker } from "../support/web-search";

const benchmark = test.runIf(process.env.HOPSTONE_BENCH);
const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;

test("the site is at most 4 MB gzipped", () => {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true });
  const bytes = files
    .filter((entry) => entry.isFile())
    .reduce((sum, it) => sum + gzipSync(readFileSync(join(it.parentPath, it.name))).length, 0);
  if (process.env.HOPSTONE_BENCH) console.log(`${bytes} bytes gzipped`);
  expect(bytes).toBeGreaterThan(1e6);
  expect(bytes).toBeLessThanOrEqual(4e6);
});

benchmark("a later start, each in a new browser", async () => {
  const [site, profile] = [await hostSite(), temporaryFolder()];
  const first = await openPhone(profile);
  await visit(first, site);
  await first.close();
  site.stop();
  for (const rate of [1, 4]) {
    const times: [number, number][] = [];
    for (let run = 0; run < 9; run++) {
      const phone = await openPhone(profile);
      const page = await phone.newPage();
      await page.addInitScript(() => {
        // When the first game's name reaches the screen, and when the last board has been drawn.
        new MutationObserver(() =>
          document.querySelector(".home-game .row-title")?.setAttribute("elementtiming", "home"),
        ).observe(document, { childList: true, subtree: true });
        const tiles = new Promise((resolve) =>
          new PerformanceObserver((list) => resolve(list.getEntries()[0]?.startTime)).observe({
            type: "element",
          }),
        );
        const boards = new Promise((resolve) => {
          const check = () =>
            document.querySelector(".home-game:last-child svg")
              ? setTimeout(() => resolve(performance.now()))
              : requestAnimationFrame(check);
          check();
        });
        Object.assign(window, { shown: Promise.all([tiles, boards]) });
      });
      // The browser's own start is no part of the app's.
      await page.waitForTimeout(1500);
      await (await phone.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
      await page.goto(site.url);
      times.push(await page.evaluate("shown"));
      await phone.close();
    }
    for (const [at, what] of ["Home", "Its boards"].entries()) {
      const ms = times.map((it) => Math.round(it[at] ?? 0));
      console.log(`${what} with the CPU slowed ${rate} times: median ${median(ms)} ms of ${ms}`);
    }
  }
});

/** `HOPSTONE_CLI` must name a release build. */
benchmark("the engines against their native speed", { timeout: 600_000 }, async () => {
  const site = await hostSite();
  const worker = await SearchWorker.open(await openTab(await openPhone(), site.blankUrl), site);
  for (const game of ENGINES) {
    const moves = await opening(game, 14);
    const questions = [4, 8, 14].map((plies) => {
      const end = game.startsWith("dice") ? plies - 1 : plies;
      return { game, moves: moves.slice(0, end), ms: 700 };
    });
    await worker.best({ game, moves, ms: 700 });
    const ratios: number[] = [];
    for (const question of [...questions, ...questions, ...questions]) {
      const [native, web] = [await nativeBest(question), await worker.best(question)];
      // An only move is not searched, however long its table takes to make.
      const isSearched = native.ms >= 20 && native.depth > 1;
      if (isSearched) ratios.push(web.nodes / web.ms / (native.nodes / native.ms));
    }
    console.log(
      `${game}: median ${median(ratios).toFixed(2)} of ${ratios.map((it) => it.toFixed(2))}`,
    );
  }
});
