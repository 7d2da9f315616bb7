import type { Log } from "../log.ts";
import { Failure } from "./terminal.ts";

/**
 * How long a stop may take: just under the ten seconds that Docker allows between SIGTERM and
 * SIGKILL.
 */
const SHUTDOWN_TIMEOUT_MS = 9500;

/** Decides when a long-running command ends, and whether it ends well. */
export class Lifetime {
  /** Resolves once the program should wind up. */
  readonly ended: Promise<void>;
  readonly #ending = new AbortController();
  readonly #log: Log;
  #failure: Failure | undefined;

  constructor(log: Log) {
    this.#log = log;
    this.ended = new Promise((resolve) => this.signal.addEventListener("abort", () => resolve()));
    // A repeat is ignored: Ctrl+C under npm arrives twice.
    for (const signal of ["SIGTERM", "SIGINT"]) {
      process.on(signal, () => {
        if (!this.signal.aborted) log.info({ signal }, "Stopping");
        this.#end();
      });
    }
    // Node's own report prints every field of an error, and a request's fields hold secrets.
    process.on("uncaughtException", (error) => this.crash(error));
    process.on("unhandledRejection", (error) => this.crash(error));
  }

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** The first thing that went wrong, if anything has. */
  get failure(): Failure | undefined {
    return this.#failure;
  }

  /** Ends the program for a cause that its host can act on, or for a defect of ours. */
  crash(error: unknown): void {
    if (error instanceof Failure) this.#failure ??= error;
    else {
      // Hanging up on Discord makes whatever was waiting for it fail.
      if (this.signal.aborted) return void this.#log.debug({ err: error }, "Failed while stopping");
      this.#log.fatal({ err: error }, "An unexpected error is stopping Clowder");
      this.#failure = new Failure("Clowder stopped on an unexpected error, which is in its log.");
    }
    this.#end();
  }

  #end(): void {
    if (this.signal.aborted) return;
    this.#ending.abort();
    setTimeout(() => {
      this.#log.warn("Stopped without finishing. Pending messages will be sent at the next start");
      process.exit(this.#failure ? 1 : 0);
    }, SHUTDOWN_TIMEOUT_MS);
  }
}
