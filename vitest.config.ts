import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// The longest seeded runs take about two minutes on a busy machine.
const common = {
  testTimeout: 360_000,
  hookTimeout: 60_000,
  restoreMocks: true,
  setupFiles: ["test/support/equal-words.ts"],
};
/** These look at what their process has loaded, or replace a module, so each needs a new one. */
const isolated = [
  "test/laser-kittens/language.test.ts",
  "test/prep/language.test.ts",
  "test/pictures/loading.test.ts",
];

export default defineConfig({
  test: {
    // One more than the cores, since many tests wait on a child process or a reconnection.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      {
        test: {
          ...common,
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: isolated,
          // So that discord.js loads, and Discord's schemas compile, once for each worker.
          isolate: false,
        },
      },
      { test: { ...common, name: "isolated", include: isolated } },
    ],
  },
});
