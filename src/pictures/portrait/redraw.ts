/**
 * Makes a small copy of a player's own picture, as new pixels and nothing else.
 * A process of its own decodes it, since that can be stopped, or crash, without harm to the bot.
 */
import { execFile } from "node:child_process";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { UPLOAD_LIMITS } from "../../engine/portrait.ts";
import { EXIT_CODES, type Unfit } from "./redraw-codes.ts";

export type NotRedrawn = Unfit | "too-slow" | "busy";

const EXTENSION = extname(import.meta.url);
const SCRIPT = fileURLToPath(new URL(`redraw-process${EXTENSION}`, import.meta.url));
const ARGUMENTS = EXTENSION === ".ts" ? ["--import", "tsx", SCRIPT] : [SCRIPT];
const MOST_WAITING = 4;

let waiting = 0;
let last: Promise<unknown> = Promise.resolve();

/**
 * Redraws a player's picture. One is done at a time, since the largest takes some hundreds of
 * megabytes to decode.
 */
export async function redraw(
  bytes: Uint8Array,
  seconds: number = UPLOAD_LIMITS.seconds,
): Promise<Buffer | NotRedrawn> {
  if (waiting >= MOST_WAITING) return "busy";
  waiting++;
  const result = last.then(() => run(bytes, seconds)).finally(() => waiting--);
  last = result.catch(() => undefined);
  return result;
}

function run(bytes: Uint8Array, seconds: number): Promise<Buffer | NotRedrawn> {
  return new Promise((resolve, reject) => {
    // With no environment, it can't read the bot's token from there.
    const options = {
      encoding: "buffer",
      env: {},
      killSignal: "SIGKILL",
      maxBuffer: 2 ** 22,
    } as const;
    const timeout = seconds * 1000;
    const child = execFile(process.execPath, ARGUMENTS, { ...options, timeout }, (error, copy) => {
      if (!error) resolve(copy);
      else if (error.killed) resolve("too-slow");
      else if (error.code === EXIT_CODES["too-many-pixels"]) resolve("too-many-pixels");
      else if (error.code === EXIT_CODES["cut-off"]) resolve("cut-off");
      else if (error.code === EXIT_CODES["no-picture"] || error.signal) resolve("no-picture");
      else reject(error);
    });
    // A process that ends early breaks the pipe, and its exit says why.
    child.stdin?.on("error", () => undefined).end(bytes);
  });
}
