/** The process's one worker thread. It starts when there is work, and goes when there has been none. */
import { createRequire } from "node:module";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Piscina } from "piscina";
import type { Services } from "../table/core/model/services.ts";
import { doWork, needsRoom, type Outputs, type Work } from "./work.ts";
import type { Assignment } from "./worker.ts";

export type Worker = <W extends Work>(
  work: W,
  signal: AbortSignal,
) => Promise<Outputs[W["kind"]] | undefined>;

/** Long enough to last from one table of a job to the next. An idle thread keeps tens of megabytes. */
const IDLE_MS = 2000;

let pool: Promise<Piscina<Assignment>> | undefined;

async function createPool(): Promise<Piscina<Assignment>> {
  const { Piscina } = await import("piscina");
  const extension = extname(import.meta.url);
  return new Piscina({
    filename: new URL(`./worker${extension}`, import.meta.url).href,
    // A checkout's tests and benchmarks run the sources, which a new thread must be taught to read.
    ...(extension === ".ts" && { execArgv: ["--import", typeScriptLoader()] }),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    // Where cores are few, play comes first.
    niceIncrement: 10,
    atomics: "disabled",
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
}

function typeScriptLoader(): string {
  const api = pathToFileURL(createRequire(import.meta.url).resolve("tsx/esm/api")).href;
  const source = `import tsx from ${JSON.stringify(api)}; tsx.register();`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

export function inThread(databasePath: string): Worker {
  return async (work, signal) => {
    pool ??= createPool();
    const threads = await pool;
    const output = await threads.run({ databasePath, work }, { signal });
    if (needsRoom(output)) {
      pool = undefined;
      await threads.close();
    }
    return output;
  };
}

/**
 * Works on this thread, where another could not: on a database in memory, or on games that are not
 * Clowder's own.
 */
export function inPlace(services: Services): Worker {
  return (work) => doWork(services, work) as Promise<never>;
}
