import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/paths";
import { openWindow } from "../support/window";

test("the real window plays a whole game against the AI", async () => {
  const app = await openWindow({ settings: { animation: "off", ai_level: 1 } });
  await app.sees("Chinese checkers");
  await app.screenshot("home");
  await app.click("Chinese checkers");
  await app.click("Start");
  await app.playToTheEnd(4);
  await app.sees("You win");
  await app.screenshot("result");
});

test("a damaged settings file gives the defaults, and a change is saved", async () => {
  const dataFolder = temporaryFolder();
  const file = join(dataFolder, "settings.json");
  writeFileSync(file, '{"theme": "da');
  const app = await openWindow({ dataFolder });
  await app.click("Settings");
  await app.click("Dark", "label");
  const stored = () => JSON.parse(readFileSync(file, "utf8"));
  await expect.poll(stored).toMatchObject({ version: 1, theme: "dark", ai_level: 3 });
});

test("the page can reach no plugin, and runs no inline script", async () => {
  const app = await openWindow();
  await app.sees("Chinese checkers");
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
