import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { askApp } from "../support/app-calls";
import { button, openPage, sees } from "../support/chromium";
import { GameDriver } from "../support/game";
import { reviewScreen } from "../support/looks";
import { loadHome, startGame } from "../support/screens";
import { serve } from "../support/serve";

const settings = { animation: "off", ai_level: 1, confirm_placement: false } as const;

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const register = (page: Page, name: string, password: string) =>
  askApp(page, "profiles.register", { name, password });

async function typeNewPassword(page: Page, label: string, password: string): Promise<void> {
  await field(page, label).fill(password);
  await field(page, "Repeat the password").fill(password);
}

async function takeCode(page: Page): Promise<string> {
  const code = await page.locator(".recovery-code").innerText();
  await button(page, "I have written it down").tap();
  return code;
}

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).tap()]);
  return { url: file.url(), name: file.suggestedFilename(), path: await file.path() };
}

/** Kid begins a game and signs out. Mum is the administrator. */
async function family() {
  const app = await serve({ settings });
  const page = await openPage(app.url);
  await register(page, "Mum", "mum's");
  const code = await register(page, "Kid", "kid's");
  await button(page, "Profiles: Kid").waitFor();
  await startGame(page, "Gomoku");
  await new GameDriver(page).tap("a1");
  await page.locator('.game[data-ply="2"]').waitFor();
  await askApp(page, "profiles.signOut", null);
  await page.goto(app.url);
  return { app, page, code: code ?? "" };
}

test("a recovery code stays until it is written down, and can be renewed", async () => {
  const page = await openPage((await serve({ settings })).url);
  await button(page, "Profiles").tap();
  await button(page, "New profile").tap();
  await field(page, "Name").fill("Ann");
  await typeNewPassword(page, "Password (optional)", "ann's");
  await sees(page, "This profile becomes the administrator");
  await button(page, "Create").tap();
  await page.locator(".recovery-code").waitFor();
  await page.touchscreen.tap(4, 4);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
  await page.goBack();
  const question = page.waitForEvent("dialog");
  await page.evaluate("void setTimeout(() => location.reload())");
  await (await question).dismiss();
  await reviewScreen(page, "recovery-code");
  const code = await takeCode(page);

  await sees(page, "Signed in · Administrator");
  await button(page, "New recovery code").tap();
  await field(page, "Current password").fill("ann's");
  await button(page, "Make a new code").tap();
  expect(await takeCode(page)).not.toBe(code);
});

test("an administrator is chosen by everyone, and changed by choice", async () => {
  const page = await openPage((await serve({ settings })).url);
  await register(page, "Baby", "");
  await register(page, "Kid", "kid's");
  await register(page, "Mum", "mum's");
  await button(page, "Profiles: Mum").tap();
  await button(page, /^Choose an administrator/).tap();
  await field(page, "Mum’s password").fill("mum's");
  await button(page, "Save").tap();
  await sees(page, "That is not Kid’s password.");
  await reviewScreen(page, "admin-choose");
  await field(page, "Kid’s password").fill("kid's");
  await button(page, "Save").tap();
  await sees(page, "Signed in · Administrator");
  await reviewScreen(page, "admin-profiles");

  await button(page, "Delete profile").tap();
  await field(page, "Current password").fill("mum's");
  await page.keyboard.press("Enter");
  await sees(page, "Choose another administrator first.");
  await button(page, "Cancel").tap();
  await button(page, "Change the administrator").tap();
  await field(page, "Mum’s password").fill("mum's");
  await field(page, "Kid’s password").fill("kid's");
  await button(page, "Save").tap();
  await button(page, /^Kid ?Administrator/).waitFor();
});

test("a forgotten password is reset from the prompt for a seat", async () => {
  const { page, code } = await family();
  await button(page, /^Continue/).tap();
  await button(page, "Forgot the password?").tap();
  await page.getByRole("textbox", { name: "Recovery code" }).fill(code);
  await typeNewPassword(page, "New password", "new");
  await button(page, "Save").tap();
  expect(await takeCode(page)).not.toBe(code);
  await page.locator('.game[data-ply="2"]').waitFor();
});

test("deleting a protected game, backing up and restoring ask for a password", async () => {
  const { app, page } = await family();
  await button(page, /^Archive/).tap();
  await button(page, "Back up and restore").tap();
  await button(page, "Back up").tap();
  await field(page, "Mum’s password").fill("mum's");
  await reviewScreen(page, "backup-password");
  const backup = await download(page, "Save the backup");
  expect(backup.name).toMatch(/^hopstone-[\d-]+\.hopstone$/);
  expect(existsSync(join(app.dataFolder, "backups"))).toBe(false);
  expect((await fetch(backup.url)).status).toBe(404);
  expect((await fetch(backup.url.replace(/\?.*/, ""))).status).toBe(403);
  await sees(page, "The backup is in your browser’s downloads.");
  await button(page, "Close").tap();

  await button(page, /^Delete Kid/).tap();
  await button(page, "Cancel").tap();
  await sees(page, /^1 game$/);
  await button(page, /^Delete Kid/).tap();
  await reviewScreen(page, "delete-password");
  await page.getByRole("radio", { name: "Administrator" }).tap();
  await field(page, "Mum’s password").fill("mum's");
  await button(page, "Delete").tap();
  await sees(page, /^0 games$/);

  await button(page, "Back up and restore").tap();
  await page.locator("input[type=file]").setInputFiles(backup.path);
  await field(page, "Mum’s password").fill("kid's");
  await button(page, "Restore").tap();
  await sees(page, "That is not Mum’s password.");
  await reviewScreen(page, "restore-password");
  await field(page, "Mum’s password").fill("mum's");
  await button(page, "Restore").tap();
  await sees(page, "Restored.");
  await sees(page, /^1 game$/);
});

test("someone who forgot everything takes the games to a fresh installation", async () => {
  const { app, page } = await family();
  await button(page, "Profiles").tap();
  await button(page, /^Mum/).tap();
  await button(page, "Forgot the password?").tap();
  await button(page, "Lost the code too?").tap();
  await reviewScreen(page, "all-lost");
  const { path } = await download(page, "Save all games");
  expect(readFileSync(path, "latin1")).not.toContain("argon2");

  const fresh = await openPage((await serve({ settings })).url);
  await button(fresh, /^Archive/).tap();
  await button(fresh, "Back up and restore").tap();
  await fresh.locator("input[type=file]").setInputFiles(path);
  await button(fresh, "Restore").tap();
  await sees(fresh, "Restored.");
  await loadHome(fresh);
  await button(fresh, /^Continue/).tap();
  await fresh.locator('.game[data-ply="2"]').waitFor();

  const chinese = await openPage(app.url, { locale: "zh-CN" });
  await button(chinese, "用户").tap();
  await reviewScreen(chinese, "admin-profiles-zh");
  await button(chinese, /^Kid/).tap();
  await button(chinese, "忘记密码？").tap();
  await button(chinese, "恢复码也丢了？").tap();
  await sees(chinese, "管理员 Mum");
  await reviewScreen(chinese, "all-lost-zh");
});
