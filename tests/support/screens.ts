import type { Page } from "playwright-core";
import { button } from "./chromium";

export function choose(page: Page, label: string, option: string): Promise<unknown> {
  return page.getByLabel(label, { exact: true }).selectOption({ label: option });
}

export function radio(page: Page, group: string, name: string) {
  return page.getByRole("radiogroup", { name: group }).getByRole("radio", { name, exact: true });
}

export function heading(page: Page, name: string): Promise<void> {
  return page.getByRole("heading", { name }).first().waitFor();
}

/** The two taps from the home screen to a game, as it was last set up. */
export async function startGame(page: Page, name: string): Promise<void> {
  await button(page, new RegExp(`^${name}`)).tap();
  await button(page, "Start").tap();
  await page.locator(".game").waitFor();
}

/** Loads the page afresh at the home screen. A reload would stay where it is. */
export function loadHome(page: Page): Promise<unknown> {
  return page.goto(page.url().replace(/#.*/, ""));
}

export async function resign(page: Page): Promise<void> {
  for (const name of ["Game menu", "Resign", "Resign"]) await button(page, name).tap();
}
