import { expect, test } from "vitest";
import { button } from "../support/chromium";
import { ai, type GameDriver, openGame, person } from "../support/game";
import { screenshot } from "../support/looks";

const seats = [person(), person()];

/** The numbered points whose digit lies under an arrow, casing included. */
function coveredDigits({ page }: GameDriver): Promise<string[]> {
  return page.evaluate(() => {
    const strokes = [...document.querySelectorAll<SVGPathElement>("[data-arrows] path")];
    if (strokes.length === 0) return ["there is no arrow"];
    const points = [...document.querySelectorAll<SVGCircleElement>("[data-point]")];
    const isCovered = ({ cx, cy }: SVGCircleElement) =>
      [-0.15, 0, 0.15].some((dx) =>
        [-0.2, 0, 0.2].some((dy) => {
          const spot = new DOMPoint(cx.baseVal.value + dx, cy.baseVal.value + dy);
          return strokes.some((stroke) => stroke.isPointInStroke(spot));
        }),
      );
    const labels = points.filter(isCovered).map((point) => point.ariaLabel ?? "");
    return labels.filter((label) => /,.*\d/.test(label));
  });
}

test.each(["number-chess", "dice-number-chess"])("a hint in %s covers no digit", async (name) => {
  const game = await openGame(name, { seats: [person(), ai(1)] });
  for (let turn = 0; turn < 3; turn++) {
    await game.ownTurn();
    await button(game.page, "Hint").tap();
    await game.page.locator("[data-arrows]").waitFor({ state: "attached" });
    expect(await coveredDigits(game)).toEqual([]);
    await screenshot(game.page, `hint-digits-${name}-${turn}`);
    await game.playBest();
  }
});

test.each([
  ["30", 4],
  ["5", 5],
])("each route to %s shows its number clear of the others, to be tapped", async (end, count) => {
  const game = await openGame("english-draughts", {
    seats,
    start: "W:WK30:B11,18,10,25,19,26,9,17",
  });
  const { page } = game;
  for (const point of ["30", end]) await game.tap(point);
  await game.reaches({ interaction: "routing" });
  await screenshot(page, `game-routes-to-${end}`);
  const tags = await page.locator("[data-tag]").evaluateAll((tags) =>
    tags.map((tag) => {
      const { x, y, width, height } = tag.getBoundingClientRect();
      return { text: tag.textContent, x: x + width / 2, y: y + height / 2, width, height };
    }),
  );
  const numbers = tags.flatMap(({ text }) => text.split(",").map(Number));
  expect(numbers.sort()).toEqual(Array.from({ length: count }, (_, index) => index + 1));
  for (const tag of tags) {
    const touching = tags.filter(
      ({ x, y, width, height }) =>
        Math.abs(x - tag.x) < (width + tag.width) / 2 && Math.abs(y - tag.y) < height,
    );
    expect(touching).toEqual([tag]);
  }
  const [single] = tags.filter(({ text }) => text.length === 1);
  const route = await button(page, new RegExp(`^Route ${single?.text}`)).getAttribute("aria-label");
  await page.touchscreen.tap(single?.x ?? 0, single?.y ?? 0);
  await game.reaches({ ply: 1 });
  expect(route?.split(" ").at(-1)).toBe((await game.moves())[0]);
});

test("a hint takes the place of the last mistake", async () => {
  const game = await openGame("chinese-checkers");
  await game.tap("i5");
  await game.says("There is no piece there");
  await button(game.page, "Hint").tap();
  await game.says(/^Hint: /);
});

test("a marble lands on the marked hole that the finger is on", async () => {
  const game = await openGame("chinese-checkers", { seats });
  const touch = await game.page.context().newCDPSession(game.page);
  const [from, to] = [await game.centreOf("o1"), await game.centreOf("m7")];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await game.reaches({ ply: 1 });
  expect(await game.moves()).toEqual(["o1-m7"]);
});
