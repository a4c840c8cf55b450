import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = process.env.HOPSTONE_CLI ?? join(ROOT, "target/debug/hopstone-cli");
export const APP = process.env.HOPSTONE_APP ?? join(ROOT, "target/debug/hopstone");
export const SCREENSHOTS = join(ROOT, "tests/screenshots");

export function onPath(program: string): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = folders.map((folder) => join(folder, program)).find(existsSync);
  if (!found) throw new Error(`${program} is not on the PATH; scripts/test installs it`);
  return found;
}

/** An empty folder that goes when the test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "hopstone-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
