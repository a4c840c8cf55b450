import { join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { DEVICES } from "./chromium";
import { SCREENSHOTS } from "./paths";

const LEAST_CONTROL_PX = 44;

export async function screenshot(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), animations: "disabled" });
}

/** Fails on a serious violation that axe-core finds. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(async () => {
    // Text that is still fading in would fail on contrast.
    const ending = document.getAnimations().filter(({ effect }) => {
      return effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY;
    });
    await Promise.allSettled(ending.map(({ finished }) => finished));
    return (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
  });
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(serious).toEqual([]);
}

/** Fails if a control is too small for a finger, or reaches over the side of the page. */
export async function expectTouchable(page: Page): Promise<void> {
  const faulty = await page.evaluate((least) => {
    const controls = document.querySelectorAll<HTMLElement>("button, select, input, summary");
    return [...controls].flatMap((control) => {
      const target = control.closest("label") ?? control;
      const { left, right } = target.getBoundingClientRect();
      // By its layout, as a button is drawn smaller for a moment after a tap.
      const isSmall = Math.min(target.offsetWidth, target.offsetHeight) < least;
      const isClipped = left < -1 || right > innerWidth + 1;
      return control.checkVisibility() && (isSmall || isClipped) ? [control.outerHTML] : [];
    });
  }, LEAST_CONTROL_PX);
  expect(faulty).toEqual([]);
}

/**
 * Checks the current screen for access and touch, and takes its picture. With
 * `HOPSTONE_GALLERY` set, it does so at every size, light and dark.
 */
export async function reviewScreen(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await expectTouchable(page);
  await screenshot(page, name);
  const original = page.viewportSize();
  if (!process.env.HOPSTONE_GALLERY || !original) return;
  const wasDark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  for (const colorScheme of wasDark ? (["light", "dark"] as const) : (["dark", "light"] as const)) {
    await page.emulateMedia({ colorScheme });
    for (const [device, size] of Object.entries(DEVICES)) {
      await page.setViewportSize(size);
      await screenshot(page, `gallery/${name}-${device}-${colorScheme}`);
      await expectTouchable(page);
    }
  }
  await page.setViewportSize(original);
}
