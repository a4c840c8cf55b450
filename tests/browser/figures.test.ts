import { expect, test } from "vitest";
import { askApp } from "../support/app-calls";
import { button, openPage, sees } from "../support/chromium";
import { ai, GameDriver, openGame, person } from "../support/game";
import { appNearby, guestAt, openRoom } from "../support/lan";
import { reviewScreen } from "../support/looks";
import { resign } from "../support/screens";
import { serve } from "../support/serve";

const seats = [person("Mei"), person("Tom")];

test("home, the archive and the replay count moves as the move list does", async () => {
  const start = ".0.1.2...c.b.a. 1 -";
  const game = await openGame("dice-number-chess", { seats, start });
  const { page } = game;
  // A step of one cell fits every roll.
  for (const move of ["2-1", "14-15", "1-2"]) await game.play(move);
  await game.reaches({ ply: 7, animating: false });
  expect(await page.locator(".moves-number").allTextContents()).toEqual(["1", "2"]);
  await button(page, "Back").tap();
  await button(page, "Leave").tap();
  await sees(page, /Dice number chess · move 2$/);
  await page.locator(".home-links").last().getByRole("button").first().tap();
  await sees(page, /· 2 moves$/);
  await button(page, /^Mei/).tap();
  await button(page, "To the end").tap();
  await page.locator('.replay[data-ply="7"]').waitFor();
  expect(await page.locator(".tree-number").allTextContents()).toEqual(["1", "2"]);
  await page.setViewportSize({ width: 390, height: 844 });
  await reviewScreen(page, "replay-dice");
});

test("practice mode shows the sum as the player wrote it, also after a reload", async () => {
  const game = await openGame("number-chess", { seats: [person(), ai(1)], practice: true });
  const { page } = game;
  for (const point of ["o1", "k4"]) await game.tap(point);
  await page.getByLabel("Your sum").fill("(4+5)-9");
  await button(page, "Check").tap();
  await sees(page, "(4 + 5) − 9 = 0");
  await reviewScreen(page, "game-own-sum");
  await page.reload();
  await sees(page, "(4 + 5) − 9 = 0");
});

test("over the network each side sees the sum that the other wrote", async () => {
  const { page: host } = await appNearby("Ada");
  const practise = () => host.getByRole("radio", { name: "Write sums" }).check();
  const guest = await guestAt(await openRoom(host, "Number chess", practise), "Bo");
  await button(guest, "Join: Ada’s room").tap();
  for (const [writer, reader, points, sum] of [
    [host, guest, ["o1", "k4"], "(4 + 5) − 9"],
    [guest, host, ["a1", "e8"], "9 − (5 + 4)"],
  ] as const) {
    const game = new GameDriver(writer);
    await game.ownTurn();
    for (const point of points) await game.tap(point);
    await writer.getByLabel("Your sum").fill(sum);
    await button(writer, "Check").tap();
    await sees(reader, `${sum} = 0`);
  }
});

/** Seat 1 has all ten pieces in, with its 8 and 9 swapped: 284. Seat 2 has 285, and its 0 out. */
const BEHIND_BY_ONE = `0987651324a${".".repeat(67)}ecdbfghji. 1`;

test.for([
  ["en-GB", "Call stop", [person(), ai(1)], "You: 284 points. Blue: 285 points. You would lose."],
  ["zh-CN", "叫停", seats, "Mei 284 分，Tom 285 分。现在叫停，Mei会输。"],
] as const)("calling stop names each score and the loser, in %s", async (row) => {
  const [locale, stop, players, words] = row;
  const { page } = await openGame("number-chess", {
    seats: [...players],
    start: BEHIND_BY_ONE,
    locale,
  });
  await button(page, stop).tap();
  await sees(page, words);
  await reviewScreen(page, `game-stop-${locale}`);
});

test("the AIs left by a resignation are ranked by distance", async () => {
  const start = `${"......1".padEnd(56, ".")}${"2...3".padEnd(65, ".")} 1`;
  const game = await openGame("chinese-checkers:players=3", {
    seats: [person("Mei"), ai(1), ai(1)],
    start,
  });
  await resign(game.page);
  await game.says(/wins You resigned. Distance ranks the rest./);
  const places = await game.page.locator(".player-place").allInnerTexts();
  expect(places.sort()).toEqual(["1st", "2nd", "3rd"]);
  await reviewScreen(game.page, "game-ranked");
  await game.expectNothingClipped();
});

/** A gomoku game of 60 moves with variations, `size` moves in all. */
function treeOf(size: number): string {
  // Without every fifth row and column, nobody can make five.
  const letters = [..."abcdfghiklmn"];
  const points = letters.flatMap((x) => letters.map((y) => x + y));
  const grow = (used: string[], point: string, count: number, length: number): string => {
    const node = `;${used.length % 2 ? "W" : "B"}[${point}]${count % 9 ? "" : "C[A remark.]"}`;
    const path = [...used, point];
    const free = points.filter((it) => !path.includes(it));
    const next = (index: number) => free[(count * 7 + index * 11) % free.length] ?? "";
    if (count === 1) return node;
    const spare = count - 1 - Math.max(1, length - 1);
    const aside = Math.floor(spare / (length > 1 ? 8 : 3));
    if (aside < 4) return node + grow(path, next(0), count - 1, length - 1);
    const own = grow(path, next(0), count - 1 - 2 * aside, length - 1);
    return `${node}(${own})${[1, 2].map((index) => `(${grow(path, next(index), aside, 1)})`).join("")}`;
  };
  return `(;FF[4]GM[4]SZ[15]PB[Mei]PW[Tom]${grow([], "hh", size, 60)})`;
}

/** A benchmark: it prints its figures, and judges none of them. */
test.runIf(process.env.HOPSTONE_BENCH).each([30_000, 300_000])(
  "a tree of %i moves, on a CPU slowed four times",
  { timeout: 600_000 },
  async (size) => {
    const importing = await serve();
    const importer = await openPage(`${importing.url}#/archive`);
    await button(importer, "Import").first().tap();
    const file = { name: "tree.sgf", mimeType: "", buffer: Buffer.from(treeOf(size)) };
    await importer.locator("input[type=file]").first().setInputFiles(file);
    const imported = async () =>
      (await askApp(importer, "archive.list", { filter: {}, offset: 0, limit: 1 })).games[0]
        ?.tree_moves;
    await expect.poll(imported, { timeout: 300_000 }).toBe(size);
    // A new run of the app has nothing of the tree in memory.
    await importing.stop();
    const page = await openPage(
      `${(await serve({ dataFolder: importing.dataFolder })).url}#/archive`,
    );
    await page.locator(".archive-game .row").waitFor();
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

    /** From a click until the frame that shows its effect is painted. */
    const time = (control: string, effect: string) =>
      page.evaluate(
        ([control = "", effect = ""]) =>
          new Promise<number>((resolve) => {
            const start = performance.now();
            const observer = new MutationObserver(() => {
              if (!document.querySelector(effect)) return;
              observer.disconnect();
              const note = () => resolve(Math.round(performance.now() - start));
              requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
            });
            observer.observe(document.body, { childList: true, subtree: true, attributes: true });
            document.querySelector<HTMLElement>(control)?.click();
          }),
        [control, effect],
      );
    const opening = await time(".archive-game .row", ".analysis .tree-move");
    const steps: number[] = [];
    for (let ply = 1; ply <= 40; ply++) {
      await page.locator('.analysis[data-animating="false"]').waitFor();
      steps.push(await time('[aria-label="Next move"]', `.analysis[data-ply="${ply}"]`));
    }
    await time('[aria-label="To the start"]', '.analysis[data-ply="0"]');
    for (const ply of [1, 2, 3, 4])
      await time('[aria-label="Next move"]', `.analysis[data-ply="${ply}"]`);
    await page.locator('.analysis[data-animating="false"]').waitFor();
    const firstLine = await time('button[aria-label="Engine"]', ".engine-lines button");
    steps.sort((a, b) => a - b);
    console.log(
      `${size} moves: opens in ${opening} ms; 40 steps: median ${steps[19]} ms, slowest ${steps[39]} ms;`,
      `the engine's first line in ${firstLine} ms`,
    );
  },
);
