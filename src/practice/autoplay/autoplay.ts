import { type Channel, NotPossible } from "../loopback/index.ts";
import { Company, type CompanyParts, type Onlooker } from "./company.ts";

export interface AutoplayParts extends CompanyParts {
  readonly tabs: ReadonlySet<Onlooker & { readonly channel: Channel | undefined }>;
  report(error: unknown): void;
}

/** Gives the seats on autoplay one move at a time, in each channel that is in view. */
export class Autoplay {
  readonly #parts: AutoplayParts;
  readonly #companies = new WeakMap<Channel, Company>();
  readonly #stopping = new AbortController();
  #timer?: NodeJS.Timeout;

  constructor(parts: AutoplayParts) {
    this.#parts = parts;
    this.#schedule();
  }

  stop(): void {
    this.#stopping.abort();
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    if (this.#stopping.signal.aborted) return;
    this.#timer = setTimeout(() => this.#round().then(() => this.#schedule()), this.#parts.paceMs);
  }

  async #round(): Promise<void> {
    const tabs = [...this.#parts.tabs];
    for (const channel of new Set(tabs.flatMap((tab) => tab.channel ?? []))) {
      if (channel.kind === "dm") continue;
      const company =
        this.#companies.get(channel) ?? new Company(this.#parts, channel, this.#stopping.signal);
      this.#companies.set(channel, company);
      await company.play(tabs.filter((tab) => tab.channel === channel)).catch((error: unknown) => {
        if (!(error instanceof NotPossible)) this.#parts.report(error);
      });
    }
  }
}
