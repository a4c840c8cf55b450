import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, openPage } from "../support/chromium";
import { openGame } from "../support/game";
import { faultsOverSizes } from "../support/looks";
import { choose, radio, resign } from "../support/screens";
import { serve } from "../support/serve";

/** The seats' choices that are wider than their lists. */
function cutChoices(page: Page): Promise<string[]> {
  return page.locator(".row select").evaluateAll((lists: HTMLSelectElement[]) => {
    const pen = document.createElement("canvas").getContext("2d");
    if (!pen) throw new Error("there is no canvas");
    return lists.flatMap((list) => {
      const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(list);
      const text = list.selectedOptions[0]?.text ?? "";
      const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      pen.font = `${fontSize} ${fontFamily}`;
      return pen.measureText(text).width > room ? [text] : [];
    });
  });
}

/** The words, or other parts, of these texts that run over two lines. */
function brokenWords(page: Page, selector: string, part = /\S+/): Promise<string[]> {
  return page.locator(selector).evaluateAll(
    (all, source) =>
      all.flatMap(({ firstChild: text }) => {
        if (!(text instanceof Text)) return [];
        return [...text.data.matchAll(new RegExp(source, "g"))].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1 ? [word] : [];
        });
      }),
    part.source,
  );
}

test("a seat's opponent is spelled out at any size", async () => {
  const page = await openPage((await serve()).url);
  await button(page, /^Chinese checkers/).tap();
  await radio(page, "Players", "3").check();
  await choose(page, "Blue", "In between…");
  for (const name of ["1 Duckling", "A little stronger", "Choose"]) await button(page, name).tap();
  await expect
    .poll(() => page.locator(".place option:checked").allTextContents())
    .toEqual(["Person", "AI 1.1 · Duckling", "Matched to you"]);
  await page.locator(".matched-note .face").waitFor();
  expect(await faultsOverSizes(page, () => cutChoices(page))).toEqual([]);
});

test("a matched opponent is spelled out in Play from here", async () => {
  const page = await openPage((await serve()).url);
  for (const name of [/^Analysis board/, /menu|More/i, "Play from here"])
    await button(page, name).tap();
  await page.locator(".matched-note .face").waitFor();
  expect(await faultsOverSizes(page, () => cutChoices(page))).toEqual([]);
});

test("no game's name breaks within a word on the home screen", async () => {
  const page = await openPage((await serve()).url);
  await button(page, /^International draughts/).waitFor();
  expect(await faultsOverSizes(page, () => brokenWords(page, ".home-game .row-title"))).toEqual([]);
});

test("a result beside the next opponent leaves no last word on a line of its own", async () => {
  const game = await openGame("gomoku");
  const { page } = game;
  await page.setViewportSize({ width: 320, height: 568 });
  await game.play("h8");
  await game.ownTurn();
  await resign(page);
  await button(page, /^Next game/).waitFor();
  const detail = ".status > p > span:has-text('in all.')";
  await page.locator(detail).waitFor();
  expect(await brokenWords(page, detail, /in all\./)).toEqual([]);
});
