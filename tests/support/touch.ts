import type { Locator, Page } from "playwright-core";
import { pauseFor } from "./pace";

export interface Spot {
  x: number;
  y: number;
}

export async function centreOf(target: Locator): Promise<Spot> {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Taps each spot, with `between` awaited after all but the last. The taps are stamped 150 ms
 * apart, so that they are as quick to the page however slow the machine is.
 */
export async function quickTaps(page: Page, spots: Spot[], between?: () => Promise<unknown>) {
  const touch = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, spot] of spots.entries()) {
    if (index > 0) await between?.();
    const timestamp = start + index * 0.15;
    const send = (type: "touchStart" | "touchEnd", touchPoints: Spot[]) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await Promise.all([send("touchStart", [spot]), send("touchEnd", [])]);
  }
  await touch.detach();
}

/** Two taps on one place, the second a little off, and after `between` if that is given. */
export async function doubleTap(target: Locator, between?: () => Promise<unknown>): Promise<void> {
  await pauseFor(target);
  const { x, y } = await centreOf(target);
  const spots = [0, 3].map((off) => ({ x: x + off, y: y + off }));
  await quickTaps(target.page(), spots, between);
}
