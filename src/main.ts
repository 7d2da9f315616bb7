#!/usr/bin/env node
import { run } from "./program/cli.ts";

const status = await run(process.argv.slice(2));
// A connection that Discord never answered would otherwise keep the process alive.
process.stdout.write("", () => process.stderr.write("", () => process.exit(status)));
