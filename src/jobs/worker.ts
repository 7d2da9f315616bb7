/**
 * The one worker process. It starts when there is work, and ends when there has been none. A thread
 * would leave tens of megabytes behind with the allocator, and could take the bot down with it.
 */
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { extname } from "node:path";
import type { Services } from "../table/core/model/services.ts";
import { doWork, needsRoom, type Outputs, type Work } from "./work.ts";
import type { Assignment, Reply } from "./worker-process.ts";

export type Worker = <W extends Work>(
  work: W,
  signal: AbortSignal,
) => Promise<Outputs[W["kind"]] | undefined>;

/** Long enough to last from one table of a job to the next. */
const IDLE_MS = 2000;

/** These make glibc give back the memory that is freed. */
const GIVE_BACK = { MALLOC_ARENA_MAX: "1", MALLOC_MMAP_THRESHOLD_: "65536" };
const EXTENSION = extname(import.meta.url);

let running: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;
let last: Promise<unknown> = Promise.resolve();

async function start(): Promise<ChildProcess> {
  const child = fork(new URL(`worker-process${EXTENSION}`, import.meta.url), {
    execArgv: ["--optimize-for-size", ...(EXTENSION === ".ts" ? ["--import", "tsx"] : [])],
    env: { ...process.env, DISCORD_TOKEN: undefined, ...GIVE_BACK },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const forget = (): void => {
    if (running === child) running = undefined;
  };
  await once(child.on("error", forget).on("exit", forget), "spawn");
  return child;
}

async function stop(): Promise<void> {
  const child = running;
  running = undefined;
  if (child?.kill("SIGKILL")) await once(child, "exit");
}

async function replyOf(child: ChildProcess, signal: AbortSignal): Promise<Reply> {
  const settled = new AbortController();
  const abort = (): void => settled.abort();
  signal.addEventListener("abort", abort);
  const [reply] = await Promise.race([
    once(child, "message", settled),
    once(child, "exit", settled).then(([status, killedBy]) => {
      throw new Error(`The worker process ended with ${killedBy ?? `status ${status}`}`);
    }),
  ]).finally(() => {
    signal.removeEventListener("abort", abort);
    abort();
  });
  return reply;
}

async function assign(assignment: Assignment, signal: AbortSignal): Promise<Reply["output"]> {
  signal.throwIfAborted();
  clearTimeout(idle);
  running ??= await start();
  try {
    signal.throwIfAborted();
    const replied = replyOf(running, signal);
    running.send(assignment);
    const { output, error } = await replied;
    if (error) throw error;
    if (needsRoom(output)) await stop();
    else idle = setTimeout(stop, IDLE_MS);
    return output;
  } catch (error) {
    await stop();
    throw error;
  }
}

export function inProcess(databasePath: string): Worker {
  return (work, signal) => {
    const output = last.then(() => assign({ databasePath, work }, signal));
    last = output.catch(() => undefined);
    return output as Promise<never>;
  };
}

/**
 * Works in this process, where another could not: on a database in memory, or on games that are not
 * Clowder's own.
 */
export function inPlace(services: Services): Worker {
  return (work) => doWork(services, work) as Promise<never>;
}
