import type { Channel } from "../loopback/index.ts";
import { ChannelAutoplay, type ChannelAutoplayOptions, type Viewer } from "./channel-autoplay.ts";

export interface AutoplayOptions extends ChannelAutoplayOptions {
  readonly tabs: ReadonlySet<Viewer & { readonly channel: Channel | undefined }>;
  report(error: unknown): void;
}

/** Gives the seats on autoplay one move at a time, in each channel that is in view. */
export class Autoplay {
  readonly #options: AutoplayOptions;
  readonly #channels = new WeakMap<Channel, ChannelAutoplay>();
  readonly #stopping = new AbortController();
  #timer?: NodeJS.Timeout;

  constructor(options: AutoplayOptions) {
    this.#options = options;
    this.#schedule();
  }

  stop(): void {
    this.#stopping.abort();
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    if (this.#stopping.signal.aborted) return;
    this.#timer = setTimeout(
      () => this.#round().then(() => this.#schedule()),
      this.#options.paceMs,
    );
  }

  async #round(): Promise<void> {
    const tabs = [...this.#options.tabs];
    for (const channel of new Set(tabs.flatMap((tab) => tab.channel ?? []))) {
      if (channel.kind === "dm") continue;
      const autoplay =
        this.#channels.get(channel) ??
        new ChannelAutoplay(this.#options, channel, this.#stopping.signal);
      this.#channels.set(channel, autoplay);
      await autoplay
        .play(tabs.filter((tab) => tab.channel === channel))
        .catch(this.#options.report);
    }
  }
}
