import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { ai, openGame, person } from "../support/game";

const ROUNDS = 10;
/** Playwright lifts the finger at once, so that the press would be timed as part of the release. */
const FINGER_MS = { reaching: 200, down: 80 };

const percentile = (values: number[], share: number) =>
  [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)]?.toFixed(1);

/** A benchmark: it prints its figures, and judges none of them. */
test.runIf(process.env.HOPSTONE_BENCH)("six players, on a CPU slowed four times", async () => {
  const game = await openGame("chinese-checkers:players=6", {
    seats: [person(), ai(2), ai(2), ai(2), ai(2), ai(2)],
    settings: { animation: "normal" },
  });
  const devTools = await game.page.context().newCDPSession(game.page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const recording = await game.screen.evaluateHandle((screen) => {
    const times = { frames: [] as number[], taps: [] as number[] };
    let last = performance.now();
    const onFrame = (now: number) => {
      if (screen.dataset.animating === "true") times.frames.push(now - last);
      last = now;
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
    // A task queued by a frame's callback runs once that frame is painted. A timer would also wait
    // for whatever came next, such as the app's answer.
    screen.addEventListener("pointerup", ({ timeStamp }) => {
      const note = () => times.taps.push(performance.now() - timeStamp);
      requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    });
    return times;
  });
  const tap = async (point: string) => {
    const touchPoints = [await game.centreOf(point)];
    await sleep(FINGER_MS.reaching);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await sleep(FINGER_MS.down);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(FINGER_MS.reaching);
  };
  for (let round = 0; round < ROUNDS; round++) {
    await game.playBest(tap);
    await game.ownTurn();
  }
  const { frames, taps } = await recording.jsonValue();
  expect(taps).toHaveLength(2 * ROUNDS);
  console.log(
    `${frames.length} frames: median ${percentile(frames, 0.5)} ms, p95 ${percentile(frames, 0.95)} ms;`,
    `${taps.length} taps: median ${percentile(taps, 0.5)} ms, p95 ${percentile(taps, 0.95)} ms, slowest ${percentile(taps, 1)} ms`,
  );
});
