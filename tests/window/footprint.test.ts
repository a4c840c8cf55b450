/** Benchmarks: they print their figures, and judge none. docs/figures.md has the command. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, test } from "vitest";
import { ROOT, temporaryFolder } from "../support/paths";
import { openWindow } from "../support/window";

const STARTS = 7;
const IDLE_SECONDS = 20;
const EMPTY_APP = join(ROOT, "target/release/examples/empty");

const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** What the app sets for itself where there is no GPU. */
const PLAIN_PAINTING = { WEBKIT_DISABLE_COMPOSITING_MODE: "1" };

async function timeToShow(text: string, env: object, binary?: string): Promise<number> {
  const app = await openWindow({ binary, env: { ...env } });
  await app.sees(text);
  await app.painted();
  const elapsed = performance.now() - app.session.startedAt;
  await app.session.send("DELETE", "");
  return elapsed;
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
    const program = (name: string, text: string, binary?: string, setting = {}) => {
      const env = { XDG_CACHE_HOME: temporaryFolder(), ...setting };
      return { name, start: () => timeToShow(text, env, binary), times: [] as number[] };
    };
    const ours = program("Hopstone", "Dice number chess");
    const programs = [
      ours,
      program("empty", "Empty", EMPTY_APP),
      program("empty, painting plainly", "Empty", EMPTY_APP, PLAIN_PAINTING),
    ];
    for (let round = 0; round <= STARTS; round++) {
      for (const { start, times } of programs) times.push(await start());
    }
    // The first start of each fills the system's caches of fonts and shaders.
    const usual = (times: number[]) => median(times.slice(1));
    for (const { name, times } of programs) {
      const ratio = (usual(ours.times) / usual(times)).toFixed(2);
      await annotate(
        `${name}: ${usual(times).toFixed()} ms (ours is ${ratio} of it); ${times[0]?.toFixed()} ms at first`,
      );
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
