import type { Page } from "playwright-core";
import { button, openPage, type PageOptions } from "./chromium";
import { GameDriver } from "./game";
import { heading } from "./screens";
import { type ServedApp, serve } from "./serve";

/** Starts an app under this name, and opens its list of what is nearby. */
export async function appNearby(
  name: string,
  options?: PageOptions,
): Promise<ServedApp & { page: Page }> {
  const app = await serve({ settings: { player_name: name, animation: "off" } });
  const page = await openPage(app.url, options);
  await button(page, /Wi-Fi/).tap();
  return { ...app, page };
}

/** The address that a room or a class shows to those who would join. */
export function shownAddress(page: Page): Promise<string> {
  return page.locator(".invitation-address").innerText();
}

/** Opens a room, after `adjust` has made its choices, and gives its address. */
export async function openRoom(
  page: Page,
  game: string,
  adjust?: () => Promise<unknown>,
): Promise<string> {
  await button(page, /^(Open a room|创建房间)$/).tap();
  await page.getByLabel(/^(Game|棋类)$/).selectOption({ label: game });
  await adjust?.();
  await button(page, /^(Open a room|创建房间)$/).tap();
  return shownAddress(page);
}

export async function joinByAddress(page: Page, address: string): Promise<void> {
  await button(page, "Join by address").tap();
  await page.getByLabel("Address", { exact: true }).fill(address);
  await page.keyboard.press("Enter");
}

export async function enterName(page: Page, name: string): Promise<void> {
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
}

/** A browser in the lobby of the host at this address. */
export async function guestAt(address: string, name: string, options?: PageOptions): Promise<Page> {
  const page = await openPage(`http://${address}/`, options);
  await enterName(page, name);
  await heading(page, options?.locale === "zh-CN" ? "玩家" : "Players");
  return page;
}

/** Gomoku moves with which the first player wins. */
export const QUICK_FIVE = ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"];

/** Two pages play these moves in turn, the first page first. */
export async function playInTurn(pages: [Page, Page], moves: string[]): Promise<void> {
  for (const [index, move] of moves.entries()) {
    const driver = new GameDriver(pages[index % 2 ? 1 : 0]);
    await driver.ownTurn();
    await driver.play(move);
  }
}
