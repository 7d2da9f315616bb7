import { buildSync } from "esbuild";
import { shipped } from "../../src/root.ts";

/** The program as a few files, which start in less than half the time that its modules do. */
export function bundleInto(directory: string): void {
  buildSync({
    entryPoints: [shipped("src", "main.ts"), shipped("src", "jobs", "worker.ts")],
    entryNames: "[name]",
    outdir: directory,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    // discord.js finds its handlers by the names of their classes.
    keepNames: true,
    // These find files of their own.
    external: ["better-sqlite3", "@napi-rs/canvas", "piscina", "pino"],
    banner: {
      js: 'import $module from "node:module"; const require = $module.createRequire(import.meta.url);',
    },
    logLevel: "error",
  });
}
