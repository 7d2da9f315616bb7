import { availableParallelism } from "node:os";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";
import { defineConfig } from "vitest/config";

// The longest seeded runs take about two minutes on a busy machine.
const common = {
  testTimeout: 360_000,
  hookTimeout: 60_000,
  restoreMocks: true,
  server: { deps: { external: [/\/dist\/modules\//] } },
  setupFiles: ["test/support/equal-words.ts"],
};
/** These look at what their process has loaded, so each needs a new one. */
const isolated = ["test/pictures/loading.test.ts", "test/languages/loading.test.ts"];

const ROOT = normalizePath(fileURLToPath(new URL(".", import.meta.url)));

/** Tests import the sources, and get the build: Node runs that itself, much faster than Vitest would. */
const builtProgram: Plugin = {
  name: "built-program",
  enforce: "pre",
  resolveId(source, importer = "") {
    const path = posix.join(posix.dirname(importer), source).replace(ROOT, "");
    const isBuilt = /^(src|commands)\/.*\.ts$/.test(path) && !path.startsWith("src/practice/page/");
    return isBuilt ? `${ROOT}dist/modules/${path.replace(/ts$/, "js")}` : undefined;
  },
};

export default defineConfig({
  test: {
    // One more than the cores, since many tests wait on a child process or a reconnection.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    globalSetup: "test/support/build.ts",
    projects: [
      {
        plugins: [builtProgram],
        test: {
          ...common,
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: isolated,
          // So that discord.js loads, and Discord's schemas compile, once for each worker.
          isolate: false,
        },
      },
      { plugins: [builtProgram], test: { ...common, name: "isolated", include: isolated } },
    ],
  },
});
