import { defineConfig } from "vitest/config";

const project = (name: string) => ({
  extends: true as const,
  test: { name, include: [`${name}/**/*.test.ts`] },
});

export default defineConfig({
  test: {
    // Each file runs real programs, which would starve those of another on a small machine.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    projects: ["browser", "network", "window"].map(project),
  },
});
