import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import type { Device } from "./network";
import { CLI, temporaryFolder } from "./paths";

/** A line of `host`, `join` or `rooms`, with the fields that tests read. */
export interface Line {
  event?: string;
  id?: string;
  name?: string;
  address?: string;
  host?: string;
  port?: number;
  seat?: number | null;
  ply?: number;
  move?: string;
  moves?: string[];
}

/** A running `hopstone-cli`, and the JSON lines that it has printed. */
export class Cli {
  readonly lines: Line[] = [];
  readonly exitCode: Promise<number | null>;
  errors = "";

  constructor(readonly child: ChildProcessWithoutNullStreams) {
    createInterface(child.stdout).on("line", (line) => this.lines.push(JSON.parse(line)));
    child.stderr.on("data", (text) => {
      this.errors += text;
    });
    this.exitCode = once(child, "close").then(([code]) => code);
  }

  all(event: string): Line[] {
    return this.lines.filter((line) => line.event === event);
  }

  /** The `count`th line of this event, once it is printed. */
  async nth(event: string, count = 1, timeout = 15_000): Promise<Line> {
    const options = { timeout, interval: 20, message: `waiting for ${event}` };
    await expect.poll(() => this.all(event).length, options).toBeGreaterThanOrEqual(count);
    return this.all(event)[count - 1] ?? {};
  }

  /** All that it printed, once it has exited with success. */
  async output(): Promise<Line[]> {
    expect(await this.exitCode, this.errors).toBe(0);
    return this.lines;
  }
}

/** Runs a command on a device of a test network, or else on loopback alone. */
export function cli(command: string, device?: Device, dataFolder = temporaryFolder()): Cli {
  const options = { env: { ...process.env, HOPSTONE_DATA: dataFolder } };
  const args = command.split(" ");
  if (device) return new Cli(device.spawn(CLI, args, options));
  const child = spawn(CLI, [...args, "--bind", "127.0.0.1", "--no-mdns"], options);
  onTestFinished(() => void child.kill("SIGKILL"));
  return new Cli(child);
}

/** The moves of the game that all of them finish alike. */
export async function agreedGame(players: Cli[]): Promise<string[]> {
  const outputs = await Promise.all(players.map((player) => player.output()));
  const [first, ...others] = outputs.map((lines) => lines.at(-1));
  expect(first?.event).toBe("over");
  for (const other of others) expect(other).toEqual(first);
  return first?.moves ?? [];
}
