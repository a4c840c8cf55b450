import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, openPage } from "../support/chromium";
import { openGame, person } from "../support/game";
import { serve } from "../support/serve";

const seats = [person("Mei"), person("Tom")];

/** Gives a function that tells what has sounded or vibrated since it was last called. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  const sensed = await page.evaluateHandle(() => {
    const sensed = new Set<string>();
    OscillatorNode.prototype.start = () => sensed.add("sound");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => Boolean(sensed.add("vibration"));
    return sensed;
  });
  return () => sensed.evaluate((it) => [...it].filter((kind) => it.delete(kind)).sort());
}

test("a move is heard and felt, and the game's menu mutes it", async () => {
  const game = await openGame("english-draughts", { seats });
  const sensed = await listen(game.page);
  await game.play("11-15");
  await expect.poll(sensed).toEqual(["sound", "vibration"]);
  await button(game.page, "Game menu").tap();
  await game.page.getByRole("switch", { name: "Sound" }).uncheck();
  await button(game.page, "Close").tap();
  await sensed();
  await game.play("24-20");
  await expect.poll(sensed).toEqual(["vibration"]);
});

test("a new volume is heard at once, and none is silent", async () => {
  const page = await openPage((await serve()).url);
  await button(page, "Settings").tap();
  const sensed = await listen(page);
  await page.getByLabel("Volume").fill("30");
  expect(await sensed()).toContain("sound");
  await page.getByLabel("Volume").fill("0");
  expect(await sensed()).not.toContain("sound");
});

test("pieces do not travel when the system asks for reduced motion", async () => {
  const game = await openGame("english-draughts", { seats, settings: { animation: "slow" } });
  const travels = await game.page.evaluateHandle(() => {
    const travels: unknown[] = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      travels.push(args);
      return animate.apply(this, args);
    };
    return travels;
  });
  const travelsOf = async (move: string) => {
    await game.play(move);
    await game.ownTurn();
    return travels.evaluate((it) => it.splice(0).length);
  };
  expect(await travelsOf("11-15")).toBeGreaterThan(0);
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await travelsOf("24-20")).toBe(0);
});
