// Bundles the program into dist/src. As a few files, it starts sooner and keeps less in memory.
import fs from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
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

/**
 * One letter beyond Latin-1 doubles the memory that a script's text takes. esbuild escapes those in
 * strings, but not those in tagged templates and regular expressions.
 * @type {import("esbuild").Plugin}
 */
const narrowText = {
  name: "narrow-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.(ts|[cm]?js)$/ }, ({ path }) => ({
      contents: fs
        .readFileSync(path, "utf8")
        .replace(
          /[\u0100-\uffff]/g,
          (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
        ),
      loader: "default",
    }));
  },
};

/** @satisfies {import("esbuild").BuildOptions} */
const options = {
  entryNames: "[name]",
  outdir: "dist/src",
  bundle: true,
  platform: "node",
  target: "node20",
  plugins: [oneCopy, classNames, narrowText],
  // These find files of their own, or are used only if a host has installed them.
  external: [
    ...["better-sqlite3", "@napi-rs/canvas"],
    ...["bufferutil", "utf-8-validate", "zlib-sync"],
  ],

  // Names stay, for stack traces, and the log reads the maps for their files and lines.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  sourcemap: true,
  sourcesContent: false,
  legalComments: "eof",
  metafile: true,
  logLevel: "warning",
};

const { metafile } = await build({
  ...options,
  // The last two are found by name, beside the file that starts them.
  entryPoints: [
    "src/main.ts",
    "src/jobs/worker-process.ts",
    "src/pictures/portrait/redraw-process.ts",
  ],
  format: "esm",
  splitting: true,
  banner: {
    js: 'import $module from "node:module"; const require = $module.createRequire(import.meta.url);',
  },
});

// The same as one function, for `loadCompiled`, since Node 20 can save the bytecode of a script but not of a module.
await build({
  ...options,
  entryPoints: { program: "src/program/cli.ts" },
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "$url" },
  // In brackets, V8 parses it once rather than twice.
  banner: { js: "(function (require, module, $url) {" },
  footer: { js: "return module.exports; })" },
});

const url = pathToFileURL("dist/src/program.js");
const script = new Script(fs.readFileSync(url, "utf8"), { filename: "program.js" });
// Only functions that have run have bytecode.
await script.runInThisContext()(createRequire(url), {}, url.href).preload();
const { version, platform, arch } = process;
fs.writeFileSync(`dist/src/${version}-${platform}-${arch}.cache`, script.createCachedData());

fs.writeFileSync("dist/src/LICENSES.txt", licencesOf(Object.keys(metafile.inputs)));
fs.chmodSync("dist/src/main.js", 0o755);
