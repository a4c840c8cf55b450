/** Benchmarks: they print their figures, and judge none. docs/install.md has the command. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { APP, ROOT, temporaryFolder } from "../support/paths";
import { openWindow } from "../support/window";

const STARTS = 7;
const IDLE_SECONDS = 20;
const EMPTY_APP = join(ROOT, "target/release/examples/empty");

const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;

interface Start {
  /** Until the page made the performance entry of the given name. */
  usable: number;
  /** Until all of it was painted. */
  whole: number;
}

async function timeStart(entry: string, cache: string, binary = APP): Promise<Start> {
  const app = await openWindow({ binary, env: { XDG_CACHE_HOME: cache } });
  const read = () =>
    app.evaluate((name) => {
      const [made] = performance.getEntriesByName(name);
      return made ? performance.timeOrigin + made.startTime : 0;
    }, entry);
  await expect.poll(read, { interval: 20 }).toBeGreaterThan(0);
  await app.painted();
  const { startedAt } = app.session;
  const start = { whole: Date.now() - startedAt, usable: (await read()) - startedAt };
  await app.session.send("DELETE", "");
  return start;
}

/** The CPU time of a process group, in hundredths of a second. */
function cpuTime(group: number): number {
  const pids = String(execFileSync("pgrep", ["--pgroup", String(group)]))
    .trim()
    .split("\n");
  return pids.reduce((sum, pid) => {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
    return sum + Number(fields[11]) + Number(fields[12]);
  }, 0);
}

describe.runIf(process.env.HOPSTONE_BENCH)("footprint", () => {
  test("start-up, beside an empty Tauri app", async ({ annotate }) => {
    const [ours, empty]: [Start[], Start[]] = [[], []];
    const [ownCache, emptyCache] = [temporaryFolder(), temporaryFolder()];
    for (let start = 0; start <= STARTS; start++) {
      empty.push(await timeStart("first-contentful-paint", emptyCache, EMPTY_APP));
      ours.push(await timeStart("usable", ownCache));
    }
    for (const moment of ["usable", "whole"] as const) {
      // The first start of each fills the system's caches of fonts and shaders.
      const [first = 0, ...later] = ours.map((start) => Math.round(start[moment]));
      const [emptyFirst = 0, ...emptyLater] = empty.map((start) => Math.round(start[moment]));
      const [own, yardstick] = [median(later), median(emptyLater)];
      await annotate(
        `${moment}: ${own} ms against ${yardstick} ms, ${(own / yardstick).toFixed(2)}`,
      );
      await annotate(`${moment}, first start: ${first} ms against ${emptyFirst} ms`);
    }
  });

  test("an idle board", async ({ annotate }) => {
    const app = await openWindow();
    await app.click("Chinese checkers");
    await app.click("Start");
    for (const point of ["n3", "m8"]) await app.click("", `[data-point="${point}"]`);
    await sleep(5000);
    const before = cpuTime(app.session.group);
    await sleep(IDLE_SECONDS * 1000);
    await annotate(`${(cpuTime(app.session.group) - before) / IDLE_SECONDS}% of one core`);
  });
});
