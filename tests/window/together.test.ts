import { expect, test } from "vitest";
import { button, openPage } from "../support/chromium";
import { GameDriver } from "../support/game";
import { enterName } from "../support/lan";
import { screenshot } from "../support/looks";
import { makeNetwork } from "../support/network";
import { COMPOSITED, openWindow } from "../support/window";

test("two windows on two hosts find each other and finish a game", async (context) => {
  const network = await makeNetwork(context);
  const open = async (player_name: string) =>
    openWindow({
      device: await network.addDevice(),
      env: COMPOSITED,
      settings: { player_name, animation: "off" },
    });
  const [owner, friend] = [await open("Mei"), await open("小明")];
  for (const app of [owner, friend]) await app.click("Play over Wi-Fi");
  await friend.sees("Looking for rooms");

  await owner.click("Open a room");
  await owner.sees("Chinese checkers");
  await owner.click("Open a room");
  const opened = performance.now();
  await friend.sees("1 seat free");
  const delay = Math.round(performance.now() - opened);
  await context.annotate(`the room showed after ${delay} ms`);
  expect(delay).toBeLessThan(2000);
  await owner.screenshot("room");
  await friend.screenshot("nearby");
  await friend.click("Join");

  await Promise.all([owner.playToTheEnd(4), friend.playToTheEnd(1)]);
  const [ownersGame, friendsGame] = [await owner.game(), await friend.game()];
  expect(friendsGame).toMatchObject({ position: ownersGame.position, ply: ownersGame.ply });
  await owner.sees("You win");
  await friend.sees("Mei wins");
  await friend.screenshot("lost");
}, 240_000);

test("a phone's browser joins a window's room, reloads, and finishes the game", async (context) => {
  const network = await makeNetwork(context);
  const [laptop, phone] = [await network.addDevice(), await network.addDevice()];
  const owner = await openWindow({
    device: laptop,
    settings: { player_name: "Mei", animation: "off" },
  });
  await owner.click("Play over Wi-Fi");
  await owner.click("Open a room");
  await owner.sees("Chinese checkers");
  await owner.click("Open a room");
  await owner.sees(`${laptop.ip}:12345`);

  const page = await openPage(`http://${laptop.ip}:12345/`, { on: phone });
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await enterName(page, "Bo");
  await button(page, "Join: Mei’s room").tap();
  const guest = new GameDriver(page);
  const playWithAReload = async () => {
    for (let turn = 0; turn < 10 && (await guest.ownTurn()); turn++) await guest.playBest();
    await page.reload();
    await guest.playToTheEnd();
  };
  await Promise.all([owner.playToTheEnd(1), playWithAReload()]);
  expect(await guest.read("position")).toBe((await owner.game()).position);
  await guest.says("You win");
  await screenshot(page, "guest-of-a-window");
}, 240_000);
