import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, type TestContext } from "vitest";
import { CLI, temporaryFolder } from "./paths";

const BYTES = 4 << 20;
/** Anyone but root needs a user namespace in which to be root. */
const IS_ROOT = process.getuid?.() === 0;

/** A data folder on a file system that really fills up, and that only its own processes see. */
export async function smallDisk({ skip }: Pick<TestContext, "skip">) {
  const folder = temporaryFolder();
  const unshare = [...(IS_ROOT ? [] : ["--user", "--map-root-user"]), "--mount", "sh", "-c"];
  const mount = `mount -t tmpfs -o size=${BYTES} tmpfs "$0"`;
  if (spawnSync("unshare", [...unshare, mount, folder]).status !== 0) {
    const reason = "no file system can be mounted here";
    if (process.env.HOPSTONE_STRICT) throw new Error(reason);
    skip(reason);
  }
  const holder = spawn("unshare", [...unshare, `${mount} && echo made && exec cat`, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, "data");

  const user = IS_ROOT ? [] : ["--user", "--preserve-credentials"];
  const enter = ["--target", String(holder.pid), ...user, "--mount", "--", CLI];
  const env = { ...process.env, HOPSTONE_DATA: folder };
  /** The way to a file from outside. */
  const pathOf = (name: string) => join(`/proc/${holder.pid}/root`, folder, name);
  return {
    pathOf,
    fill() {
      expect(() => writeFileSync(pathOf("filler"), Buffer.alloc(BYTES, 1))).toThrow("ENOSPC");
    },
    makeRoom: () => rmSync(pathOf("filler")),
    run: (...args: string[]) =>
      spawnSync("nsenter", [...enter, ...args], { env, encoding: "utf8" }),
    async serve() {
      const args = ["serve", "--bind", "127.0.0.1", "--no-mdns"];
      const child = spawn("nsenter", [...enter, ...args], { env });
      const closed = once(child, "close");
      const stop = async (signal: NodeJS.Signals) => {
        child.kill(signal);
        await closed;
      };
      onTestFinished(() => stop("SIGKILL"));
      const [url] = await once(createInterface(child.stdout), "line");
      return { url: String(url), stop };
    },
  };
}
