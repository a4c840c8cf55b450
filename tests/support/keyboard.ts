import type { Locator } from "playwright-core";
import { expect } from "vitest";

const MOST_TABS = 40;

/** Reaches a control with Tab, where its focus must show, and presses Enter. */
export async function pressByKeyboard(control: Locator): Promise<void> {
  const { keyboard } = control.page();
  for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs++) {
    expect(tabs, `presses of Tab before ${control} has the focus`).toBeLessThan(MOST_TABS);
    await keyboard.press("Tab");
  }
  expect(await control.evaluate((it) => getComputedStyle(it).outlineStyle)).not.toBe("none");
  await keyboard.press("Enter");
}
