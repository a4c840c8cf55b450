import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { askApp } from "../support/app-calls";
import { button, openPage, sees } from "../support/chromium";
import { GameDriver } from "../support/game";
import { reviewScreen } from "../support/looks";
import { ROOT } from "../support/paths";
import { startGame } from "../support/screens";
import { smallDisk } from "../support/small-disk";

const OLD_ARCHIVE = join(ROOT, "core/app/tests/archive/release-0ca3b1a/hopstone.db");
const FULL = "The disk is full. Games are not being saved for now.";

test("signing out works on a full disk, and holds", async (context) => {
  const disk = await smallDisk(context);
  const app = await disk.serve();
  let page = await openPage(app.url);
  await askApp(page, "profiles.register", { name: "Ann", password: "" });
  disk.fill();
  await button(page, "Profiles: Ann").tap();
  await button(page, "Sign out").tap();
  await button(page, "Ann").waitFor();
  await app.stop("SIGKILL");

  disk.makeRoom();
  page = await openPage((await disk.serve()).url);
  await askApp(page, "profiles.refresh", null);
  await button(page, "Profiles").tap();
  await button(page, "Ann").waitFor();
  expect(await button(page, "Sign out").count()).toBe(0);
});

test("waiting moves are saved at Ctrl+C once there is room", async (context) => {
  const disk = await smallDisk(context);
  const app = await disk.serve();
  const page = await openPage(app.url);
  await startGame(page, "Gomoku");
  disk.fill();
  await new GameDriver(page).play("h8");
  await page.locator('.game[data-ply="2"]').waitFor();
  await sees(page, FULL);
  disk.makeRoom();
  await app.stop("SIGINT");
  expect(JSON.parse(disk.run("games").stdout).plies).toBe(2);
});

test("a start on a full disk says so, shows the archive, and saves once there is room", async (context) => {
  const disk = await smallDisk(context);
  copyFileSync(OLD_ARCHIVE, disk.pathOf("hopstone.db"));
  disk.fill();
  const listed = disk.run("games");
  expect(listed.stderr).toContain("the disk is full");
  expect(listed.stdout.trim().split("\n")).toHaveLength(10);

  const app = await disk.serve();
  const page = await openPage(app.url);
  await sees(page, FULL);
  await button(page, /^Archive/).tap();
  await sees(page, "10 games");
  await reviewScreen(page, "archive-full-disk");
  await button(page, "Back").tap();
  await startGame(page, "Gomoku");
  await new GameDriver(page).play("h8");
  await page.locator('.game[data-ply="2"]').waitFor();
  disk.makeRoom();
  await page.getByText(FULL).waitFor({ state: "detached" });
  await app.stop("SIGKILL");
  expect(disk.run("games").stdout.trim().split("\n")).toHaveLength(11);
});
