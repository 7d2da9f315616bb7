#!/usr/bin/env node
import { loadCompiled } from "./program/compiled.ts";

const args = process.argv.slice(2);
// Only the bot needs nearly all of the program. Other commands are lighter as modules.
const isBot = (args[0] ?? "start") === "start";
const { run } = (isBot && loadCompiled()) || (await import("./program/cli.ts"));
const status = await run(args);
// A connection that Discord never answered would otherwise keep the process alive.
process.stdout.write("", () => process.stderr.write("", () => process.exit(status)));
