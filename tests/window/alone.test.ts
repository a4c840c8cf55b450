import { linkSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/paths";
import { COMPOSITED, openWindow } from "../support/window";

test("the real window plays a whole game against the AI", async () => {
  const app = await openWindow({ env: COMPOSITED, settings: { animation: "off", ai_level: 1 } });
  await app.screenshot("home");
  await app.click("Chinese checkers");
  await app.click("Start");
  await app.playToTheEnd(4);
  await app.sees("You win");
  await app.screenshot("result");
});

test("a damaged settings file gives the defaults, and a change replaces it whole", async () => {
  const dataFolder = temporaryFolder();
  const file = join(dataFolder, "settings.json");
  writeFileSync(file, '{"theme": "da');
  // A file that is written in place, and so cut short by a kill, changes under its other name too.
  const otherName = join(dataFolder, "other-name");
  linkSync(file, otherName);
  const app = await openWindow({ dataFolder });
  await app.click("Settings");
  await app.click("Dark", "label");
  const stored = () => JSON.parse(readFileSync(file, "utf8"));
  await expect.poll(stored).toMatchObject({ version: 1, theme: "dark", ai_level: 3 });
  expect(readFileSync(otherName, "utf8")).toBe('{"theme": "da');
});

test("a backup is saved and restored through the system's file dialog", async () => {
  // Without a session bus the dialog is zenity's, and this one chooses the same file each time.
  const folder = temporaryFolder();
  const chosen = join(folder, "备份.sqlite");
  writeFileSync(join(folder, "zenity"), `#!/bin/sh\necho '${chosen}'\n`, { mode: 0o700 });
  const env = { PATH: `${folder}:${process.env.PATH}`, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const app = await openWindow({ env });
  await app.click("Archive");
  await app.click("Back up and restore");
  await app.click("Back up", "dialog button");
  await expect.poll(() => readFileSync(chosen, "latin1").slice(0, 15)).toBe("SQLite format 3");
  await app.sees("The backup is saved");
  await app.click("Restore a backup", "dialog button");
  await app.sees("Restore a backup?");
  await app.click("Restore", "dialog .button-danger");
  await app.sees("Restored.");
});

test("the page can reach no plugin, and runs no inline script", async () => {
  const app = await openWindow();
  const outcome = await app.evaluate(async () => {
    const script = document.createElement("script");
    script.textContent = "document.body.dataset.ran = 'yes'";
    document.body.append(script);
    const { invoke } = Reflect.get(window, "__TAURI_INTERNALS__");
    const store = await invoke("plugin:store|load", { path: "other.json" }).catch(String);
    return { ran: "ran" in document.body.dataset, store };
  });
  expect(outcome).toEqual({ ran: false, store: expect.stringContaining("not allowed") });
});
