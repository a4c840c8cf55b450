/** Drives a real window with the mouse. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import type { Settings } from "../../ui/src/generated/api";
import { cli } from "./game";
import { pauseBefore } from "./pace";
import { SCREENSHOTS, temporaryFolder } from "./paths";
import { type Launch, launch, type Session } from "./webdriver";

const PATIENCE = { timeout: 30_000, interval: 20 };

/** Paints as with a GPU. The driver's screenshots need that, and otherwise never return. */
export const COMPOSITED = { WEBKIT_DISABLE_COMPOSITING_MODE: "0" };

export class AppWindow {
  constructor(readonly session: Session) {}

  /** Runs a function in the page, and answers with its awaited result. */
  evaluate<Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args) {
    const script = `return (${work})(...arguments)`;
    return this.session.send<Awaited<Result>>("POST", "/execute/sync", { script, args });
  }

  text(): Promise<string> {
    return this.evaluate(() => document.body.textContent);
  }

  async sees(text: string): Promise<void> {
    await expect.poll(() => this.text(), PATIENCE).toContain(text);
  }

  /** Clicks the first element that matches and whose label starts with `label`, once it shows. */
  async click(label: string, selector = "button"): Promise<void> {
    const locate = (label: string, selector: string) => {
      const element = [...document.querySelectorAll<HTMLElement>(selector)].find(
        (it) =>
          it.getClientRects().length > 0 &&
          (it.textContent?.trim() || it.getAttribute("aria-label") || "").startsWith(label),
      );
      if (element instanceof HTMLElement) element.scrollIntoView({ block: "nearest" });
      return element;
    };
    const aimAt = (element: Element) => {
      const box = element.getBoundingClientRect();
      return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    const script = `const element = (${locate})(...arguments);
      return element && { centre: (${aimAt})(element), pause: (${pauseBefore})(element) };`;
    let centre: object | undefined;
    const find = async () => {
      type Aim = { centre: object; pause: number } | null;
      const args = [label, selector];
      const aim = await this.session.send<Aim>("POST", "/execute/sync", { script, args });
      centre = aim?.centre;
      // After a pause it is looked for afresh.
      await sleep(aim?.pause ?? 0);
      return aim?.pause === 0;
    };
    await expect.poll(find, { ...PATIENCE, message: `${selector} "${label}"` }).toBeTruthy();
    const actions = [
      { type: "pointerMove", ...centre },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.session.send("POST", "/actions", {
      actions: [{ type: "pointer", id: "mouse", actions }],
    });
  }

  /** The game screen's data attributes. */
  game(): Promise<DOMStringMap> {
    return this.evaluate(() => ({ ...document.querySelector<HTMLElement>("main.game")?.dataset }));
  }

  private async gameWhere(isWanted: (game: DOMStringMap) => boolean): Promise<DOMStringMap> {
    await expect.poll(() => this.game(), PATIENCE).toSatisfy(isWanted);
    return this.game();
  }

  /** Plays this window's seat in Chinese checkers, with the engine's moves, until the end. */
  async playToTheEnd(level: number): Promise<void> {
    for (;;) {
      const {
        phase,
        game = "",
        position = "",
        ply = "",
      } = await this.gameWhere(
        (it) => it.animating === "false" && (it.ownTurn === "true" || it.phase === "over"),
      );
      if (phase === "over") return;
      const flags = ["--position", position, "--level", String(level), "--seed", ply];
      const { move } = await cli<{ move: string }>("best", game, ...flags);
      for (const point of move.split("-")) await this.click("", `[data-point="${point}"]`);
      await this.gameWhere((it) => it.ply !== ply);
    }
  }

  async painted(): Promise<void> {
    await this.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async screenshot(name: string): Promise<void> {
    await this.painted();
    mkdirSync(SCREENSHOTS, { recursive: true });
    const picture = await this.session.send<string>("GET", "/screenshot");
    writeFileSync(join(SCREENSHOTS, `window-${name}.png`), picture, "base64");
  }
}

interface Options extends Partial<Launch> {
  /** Written to the settings file first. */
  settings?: Partial<Settings>;
}

/** Starts the app, and waits for its home screen. */
export async function openWindow(options: Options = {}): Promise<AppWindow> {
  const { dataFolder = temporaryFolder(), settings, ...where } = options;
  if (settings) writeFileSync(join(dataFolder, "settings.json"), JSON.stringify(settings));
  const app = new AppWindow(await launch({ ...where, dataFolder }));
  if (!where.binary) await app.sees("Dice number chess");
  return app;
}
