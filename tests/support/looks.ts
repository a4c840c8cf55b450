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
      const list = target.closest("ol");
      const scrollsSideways = list && getComputedStyle(list).overflow === "auto hidden";
      const isClipped = !scrollsSideways && (left < -1 || right > innerWidth + 1);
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

/** From the smallest phone to a projector, upright and sideways, and about each change of layout. */
const SIZES = `320x568 360x640 375x667 360x719 360x720 360x740 390x844 412x915 600x600 600x960
  768x1024 820x1180 900x840 1024x1366 1080x1920 568x320 640x360 844x390 915x421 800x480 900x560
  1024x600 1024x768 1180x820 1280x800 1366x768 1920x1080`.split(/\s+/);

/** What `check` finds wrong at each size of screen. */
export async function faultsOverSizes(page: Page, check: () => Promise<string[]>) {
  const original = page.viewportSize();
  const faults: string[] = [];
  for (const size of SIZES) {
    const [width = 0, height = 0] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    // The board follows its room a frame later.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    faults.push(...(await check()).map((fault) => `${size}: ${fault}`));
  }
  if (original) await page.setViewportSize(original);
  return faults;
}

/** The scrolling parts that show less than one whole line, and controls pushed off the screen. */
export function collapsedParts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const LINE_PX = 28;
    const root = document.querySelector("dialog[open]") ?? document.body;
    const shown = [...root.querySelectorAll<HTMLElement>("*")].filter((it) => it.checkVisibility());
    const lists = shown.filter((it) => /auto|scroll/.test(getComputedStyle(it).overflow));
    const collapsed = lists.filter((list) => {
      // In a game the list gives way whole where no line fits, and is then in the menu.
      if (list.matches(".game > .moves") && list.offsetHeight === 0) return false;
      const line = list.querySelector<HTMLElement>("button")?.offsetHeight ?? LINE_PX;
      const { top, bottom } = list.getBoundingClientRect();
      const isInList = lists.some((outer) => outer !== list && outer.contains(list));
      const seen = isInList ? bottom - top : Math.min(bottom, innerHeight) - Math.max(top, 0);
      return seen + 1 < Math.min(list.scrollHeight, line, 44);
    });
    const lost = shown.filter(
      (it) =>
        it.matches("button") &&
        !lists.some((list) => list.contains(it)) &&
        it.getBoundingClientRect().bottom > innerHeight + 1,
    );
    return [
      ...collapsed.map((it) => `.${it.className} is ${it.offsetHeight} px high`),
      ...lost.map((it) => `${it.ariaLabel ?? it.textContent} is off the screen`),
    ];
  });
}
