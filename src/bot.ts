import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "discord.js";
import { Routes } from "discord-api-types/v10";
import { COMMANDS } from "../commands/index.ts";
import { Api, idOf } from "./discord/api.ts";
import { Courier } from "./discord/delivery/courier.ts";
import { createClient, hangUp, type Listener } from "./discord/gateway.ts";
import { Illustrator } from "./discord/illustrator.ts";
import { Presenter } from "./discord/presenter.ts";
import { register } from "./discord/registration.ts";
import { Router, type RouterParts } from "./discord/router.ts";
import { Tasks } from "./discord/tasks.ts";
import { Throttle } from "./discord/throttle.ts";
import { GAMES } from "./games/catalog.ts";
import type { Log } from "./log.ts";
import { Painter } from "./pictures/painter.ts";
import { openStore, type Store } from "./store/store.ts";
import { eraseAbandoned } from "./table/erase.ts";
import { remind } from "./table/reminders.ts";
import { openVenue } from "./table/venue.ts";

export interface BotOptions {
  readonly token: string;
  readonly apiUrl: string | undefined;
  readonly guildId?: string | undefined;
  readonly databasePath: string;
  readonly actionsPerSecond: number;
  readonly log: Log;
  readonly observe?: RouterParts["observe"];
  /** Discord has closed the connection for good, with this code. */
  onCutOff?(code: number): void;
  /** Called just before the login, which Discord counts against a daily limit. */
  beforeLogin?(): void;
  /** Gives up a start that has not finished. */
  readonly signal?: AbortSignal;
  /** The clock for reminders, the log and erasing. */
  now?(): number;
  /** Each new game's seed, for tests that must repeat. */
  newSeed?(): string;
  /** The wait before a failed message's first retry. */
  readonly firstRetryMs?: number;
}

export interface Bot {
  readonly client: Client;
  readonly store: Store;
  /** Sends the reminders that are due and erases what has expired. It also runs by itself. */
  doChores(): void;
  /** Resolves once nothing is in hand. A retry that is waiting its turn does not count. */
  idle(): Promise<void>;
  /** Takes no more interactions, finishes what is in hand, and closes the database. */
  stop(): Promise<void>;
}

const CHORES_EVERY_MS = 10_000;
/** Under the ten seconds that Docker allows between SIGTERM and SIGKILL. */
const STOP_WITHIN_MS = 8000;

/** Something other than Discord answers at the API's address. */
export class NotDiscord extends Error {}

/** Wires the parts together, registers the commands and logs in. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { log, signal } = options;
  const store = openStore(options.databasePath);
  const venue = openVenue(store, GAMES, options);
  const { now } = venue;
  const api = new Api(options);
  const tasks = new Tasks(log);
  const painter = new Painter({
    onError: (error) => log.warn({ err: error }, "A picture could not be drawn"),
  });
  const illustrator = new Illustrator(painter, log);
  const courier = new Courier({ venue, api, illustrator, tasks, log }, options.firstRetryMs);
  const router = new Router({
    ...{ venue, api, tasks, log, commands: COMMANDS, observe: options.observe },
    presenter: new Presenter(courier, illustrator, tasks),
    throttle: new Throttle(options.actionsPerSecond),
  });

  let isStopping = false;
  const attend = (work: () => unknown): void => {
    if (!isStopping) tasks.run((async () => work())());
  };
  const listener: Listener = {
    interaction: (interaction) => attend(() => router.handle(interaction)),
    channelGone: (channelId) => attend(() => courier.channelGone(channelId)),
    guildPresent: (guildId) => attend(() => store.guilds.markPresent(guildId)),
    guildRemoved: (guildId) => attend(() => store.guilds.markRemoved(guildId, now())),
    roll: (isMissing) =>
      attend(() => store.atomically(() => store.guilds.takeRoll(isMissing, now()))),
    cutOff: (code) => options.onCutOff?.(code),
  };
  const client = createClient(options, listener, log);

  function doChores(): void {
    attend(() => {
      for (const key of remind(venue)) courier.deliver(key);
      const erased = eraseAbandoned(venue);
      if (erased > 0)
        log.info({ games: erased }, "Erased the games of servers that removed the bot");
    });
  }
  // Only while connected, or a server that invited the bot back during downtime would lose its games.
  const chores = setInterval(() => client.isReady() && doChores(), CHORES_EVERY_MS);

  async function stop(): Promise<void> {
    isStopping = true;
    clearInterval(chores);
    courier.stop();
    await hangUp(client);
    await Promise.race([tasks.idle(), sleep(STOP_WITHIN_MS, undefined, { ref: false })]);
    await painter.close();
    api.close();
    store.close();
  }

  async function logIn(): Promise<void> {
    const applicationId = idOf(await api.rest.get(Routes.oauth2CurrentApplication()));
    if (!applicationId) throw new NotDiscord();
    const changed = await register(COMMANDS, {
      rest: api.rest,
      applicationId,
      guildId: options.guildId,
    });
    log.info(
      { commands: COMMANDS.length },
      changed ? "Registered the commands" : "The commands are up to date",
    );
    signal?.throwIfAborted();
    options.beforeLogin?.();
    await client.login(options.token);
  }

  try {
    await unlessAborted(logIn(), signal);
    log.info({ user: client.user?.tag, shards: client.ws.shards.size }, "Logged in");
    courier.resume();
  } catch (error) {
    await stop();
    throw error;
  }
  return { client, store, doChores, idle: () => tasks.idle(), stop };
}

function unlessAborted(work: Promise<void>, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
