// Bundles the program into dist/src. As a few files, it starts sooner and keeps less in memory.
import fs from "node:fs";
import { createRequire } from "node:module";
import { build, transform } from "esbuild";
import { licencesOf } from "./licences.js";

/**
 * discord.js requires the CommonJS builds of these, so importing the others would load each twice.
 * @type {import("esbuild").Plugin}
 */
const oneCopy = {
  name: "one-copy",
  setup({ onResolve }) {
    const { resolve } = createRequire(import.meta.url);
    onResolve({ filter: /^(@discordjs\/rest|discord-api-types\/v10)$/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path: resolve(path) } : undefined,
    );
  },
};

/**
 * discord.js finds its cache limits by the names of its classes. Keeping every function's name
 * would slow each closure of ours.
 * @type {import("esbuild").Plugin}
 */
const classNames = {
  name: "class-names",
  setup({ onLoad }) {
    onLoad({ filter: /discord\.js.src.(managers|errors)\b/ }, async ({ path }) => {
      const options = {
        keepNames: true,
        sourcefile: path,
        sourcemap: /** @type {const} */ ("inline"),
      };
      return { contents: (await transform(fs.readFileSync(path), options)).code };
    });
  },
};

const { metafile } = await build({
  // The last two are found by name, beside the file that starts them.
  entryPoints: ["src/main.ts", "src/jobs/worker.ts", "src/pictures/portrait/redraw-process.ts"],
  entryNames: "[name]",
  outdir: "dist/src",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  plugins: [oneCopy, classNames],
  // These find files of their own, or are used only if a host has installed them.
  external: [
    ...["better-sqlite3", "@napi-rs/canvas", "piscina"],
    ...["bufferutil", "utf-8-validate", "zlib-sync"],
  ],
  banner: {
    js: 'import $module from "node:module"; const require = $module.createRequire(import.meta.url);',
  },
  // Names stay, for stack traces, and the log reads the maps for their files and lines.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  sourcemap: true,
  sourcesContent: false,
  legalComments: "eof",
  metafile: true,
  logLevel: "warning",
});
fs.writeFileSync("dist/src/LICENSES.txt", licencesOf(Object.keys(metafile.inputs)));
fs.chmodSync("dist/src/main.js", 0o755);
