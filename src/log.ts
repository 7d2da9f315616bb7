import { createRequire } from "node:module";
import { type DestinationStream, type Logger, pino } from "pino";
import type pretty from "pino-pretty";
import { inSources } from "./stack-trace.ts";

export type Log = Logger;

export const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

/** Errors from Discord carry the request, which may hold a token or a hand. Only the cause is kept. */
function withoutSecrets(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  const { code, status } = error as { code?: unknown; status?: unknown };
  return { name, message, code, status, stack: stack && inSources(stack) };
}

/** JSON lines, or readable text on a terminal. */
export function createLog(
  level: (typeof LOG_LEVELS)[number],
  destination?: DestinationStream,
): Log {
  const options = {
    level,
    base: undefined,
    serializers: { err: withoutSecrets },
    formatters: { level: (label: string) => ({ level: label }) },
  };
  if (destination) return pino(options, destination);
  if (!process.stdout.isTTY) return pino(options, pino.destination({ sync: true }));
  const prettify: typeof pretty = createRequire(import.meta.url)("pino-pretty");
  return pino(options, prettify({ sync: true }));
}
