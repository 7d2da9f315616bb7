import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These look at what their process has loaded, so each needs a new one. */
const ISOLATED = ["test/pictures/loading.test.ts"];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // One more than the cores, since many tests wait on a child process or a reconnection.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    restoreMocks: true,
    projects: [
      {
        extends: true,
        // Files share a process, so discord.js loads, and Discord's schemas compile, once in each.
        test: { name: "shared", include: ["test/**/*.test.ts"], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
  },
});
