import { shipped } from "../root.ts";
import { type Loopback, type LoopbackOptions, startLoopback } from "./loopback/index.ts";
import { PracticeGuild } from "./server/guild.ts";
import { Storage } from "./server/storage.ts";
import { type Hooks, Tab } from "./server/tab.ts";
import { serveWeb } from "./server/web.ts";

export { PracticeError } from "./server/web.ts";

const KEEP = { messages: 300, requests: 1000, interactions: 5000 };
/** How long changes are gathered, to be shown and saved together. */
const DEBOUNCE_MS = 30;
/** How often tabs are refreshed regardless, since the bot's coming and going raises no event. */
const REFRESH_MS = 500;

export interface PracticeOptions {
  /** The page's port; 0 takes any free one. */
  readonly port: number;
  /** Where messages and uploads are kept between runs. */
  readonly directory: string;
  /** Stops the bot, wipes its practice database and starts it again. */
  readonly onClear: () => Promise<void>;
  /** Called when the clock, `discord.now`, has been moved on. The bot should do what has fallen due. */
  readonly onAdvance?: () => void;
  /** Hears of failures that do not stop the table, such as a save to a full disk. */
  readonly onError?: (error: unknown) => void;
  /** Where the page's files are. Default: the built page that ships with Clowder. */
  readonly pageDirectory?: string;
  readonly loopback?: Pick<LoopbackOptions, "checkBody" | "acknowledgeWithinMs">;
}

export interface Practice {
  /** The page's address. */
  readonly url: string;
  /** The bot's way in, with `token`. Both hold until `close`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly discord: Loopback;
  close(): Promise<void>;
}

/** Starts a loopback Discord and its page. A port in use rejects with a `PracticeError`. */
export async function startPractice(options: PracticeOptions): Promise<Practice> {
  const { onClear, onError: report = console.error } = options;
  const storage = new Storage(options.directory);
  const saved = storage.load(report);
  const discord = await startLoopback({
    messageContent: saved?.discord.messageContent ?? true,
    ...options.loopback,
    keep: KEEP,
    strictClient: true,
    restore: saved?.discord,
  });
  const guild = new PracticeGuild(discord, saved);
  const tabs = new Set<Tab>();
  let debounce: NodeJS.Timeout | undefined;
  let clearing: Promise<void> | undefined;
  let closed = false;

  function refresh(): void {
    for (const tab of tabs) tab.refresh();
  }

  function flush(): void {
    clearTimeout(debounce);
    debounce = undefined;
    refresh();
    try {
      storage.save(guild.toSaved(), discord.uploads);
    } catch (error) {
      report(error);
    }
  }

  async function clear(): Promise<void> {
    await onClear();
    guild.clear();
  }

  const hooks: Hooks = {
    report,
    changed(): void {
      if (!closed) debounce ??= setTimeout(flush, DEBOUNCE_MS);
    },
    async advance(ms: number): Promise<void> {
      // An interaction that is under way would expire.
      await discord.quiet();
      guild.advanceClock(ms);
      options.onAdvance?.();
    },
    clear(): Promise<void> {
      clearing ??= clear().finally(() => {
        clearing = undefined;
      });
      return clearing;
    },
  };

  const web = await serveWeb({
    port: options.port,
    pageDirectory: options.pageDirectory ?? shipped("dist", "page"),
    upload: (id) => discord.uploads.get(id) ?? storage.upload(id),
    receive: (filename, bytes, type) => discord.upload(filename, bytes, type).id,
    connect(socket): void {
      const tab = new Tab(socket, guild, hooks);
      tabs.add(tab);
      socket.on("close", () => tabs.delete(tab));
    },
  }).catch(async (error: unknown) => {
    await discord.close();
    throw error;
  });
  discord.watch(hooks.changed);
  const refreshing = setInterval(refresh, REFRESH_MS);

  return {
    url: web.url,
    apiUrl: discord.apiUrl,
    token: discord.token,
    discord,
    async close(): Promise<void> {
      closed = true;
      clearInterval(refreshing);
      await web.close();
      await discord.close();
      flush();
    },
  };
}
