/** The whole program as one script, with the bytecode that the build saved. It starts sooner so. */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import type * as Cli from "./cli.ts";

/** Gives nothing if another Node made the build. V8 can't always tell, so the file's name does. */
export function loadCompiled(): typeof Cli | undefined {
  const url = new URL("program.js", import.meta.url);
  const bytecode = new URL(`${process.version}-${process.platform}-${process.arch}.cache`, url);
  if (!existsSync(bytecode)) return undefined;
  const options = { filename: "program.js", cachedData: readFileSync(bytecode) };
  const script = new Script(readFileSync(url, "utf8"), options);
  return script.runInThisContext()(createRequire(url), {}, url.href);
}
