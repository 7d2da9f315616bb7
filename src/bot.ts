import { resolve as absolute } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "discord.js";
import { Routes } from "discord-api-types/v10";
import { COMMANDS } from "../commands/index.ts";
import { Avatars } from "./discord/channel/avatars.ts";
import { Replies } from "./discord/channel/replies.ts";
import { ChannelWatch } from "./discord/delivery/channel-watch.ts";
import { OutboxDispatcher } from "./discord/delivery/dispatcher.ts";
import { sendReminders } from "./discord/delivery/reminders.ts";
import type { Command } from "./discord/inbound/command.ts";
import { DoubleTaps } from "./discord/inbound/double-taps.ts";
import { createClient, hangUp, isConnected, type Listener } from "./discord/inbound/gateway.ts";
import { register } from "./discord/inbound/registration.ts";
import { Router, type RouterParts } from "./discord/inbound/router.ts";
import { Throttle } from "./discord/inbound/throttle.ts";
import { channelDirectory } from "./discord/inbound/visibility.ts";
import { PictureAttacher } from "./discord/render/attachments.ts";
import { Presenter } from "./discord/reply/presenter.ts";
import { PrivatePanels } from "./discord/reply/private-panels.ts";
import { Api, idOf } from "./discord/rest/api.ts";
import { hasMessageContent, refreshApplication } from "./discord/rest/history.ts";
import { Tasks } from "./discord/rest/tasks.ts";
import type { Game } from "./engine/game.ts";
import { GAMES } from "./games/catalog.ts";
import { JobRunner, type RunnerParts } from "./jobs/runner.ts";
import { inPlace, inProcess } from "./jobs/worker.ts";
import type { Log } from "./log.ts";
import { PictureQueue } from "./pictures/queue.ts";
import { CrashCounter } from "./store/crashes.ts";
import { claimStore, type Store } from "./store/store.ts";
import type { Feature } from "./table/core/model/feature.ts";
import { createServices } from "./table/core/model/services.ts";
import { dropOldDrafts } from "./table/core/request/drafts.ts";
import { wakeTables } from "./table/core/storage/automatic.ts";
import { takeUpBackup } from "./table/core/storage/restore.ts";
import { releaseIdleLobbies, warnOfRemovals } from "./table/features/channels/index.ts";
import { repeatErasures } from "./table/features/erasure/index.ts";
import { FEATURES } from "./table/index.ts";

export interface BotOptions {
  readonly token: string;
  readonly apiUrl: string | undefined;
  readonly guildId?: string | undefined;
  readonly databasePath: string;
  readonly actionsPerSecond: number;
  /** How soon after a redraw a press counts as a double tap. */
  readonly doubleTapMs: number;
  /** Discord's limit on calls a second, if the bot is to spare them as it nears that. */
  readonly callLimit?: number;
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
  /** Other games, commands or features than Clowder's own. */
  readonly catalog?: {
    readonly games: readonly Game[];
    readonly features?: readonly Feature[];
    readonly commands: readonly Command[];
  };
  /** The wait before a failed message's first retry. */
  readonly firstRetryMs?: number;
  /** How long a public reply waits for its picture to be drawn. */
  readonly pictureWaitMs?: number;
}

export interface Bot {
  readonly client: Client;
  readonly store: Store;
  /** Sends the reminders that are due and erases what has expired. It also runs by itself. */
  runDueTasks(): void;
  /** Resolves once nothing is in hand, jobs included. A retry that is waiting its turn does not count. */
  idle(): Promise<void>;
  /** Takes no more interactions, finishes what is in hand, and closes the database. */
  stop(): Promise<void>;
}

const TICK_MS = 10_000;
/** Discord sends no word when Message Content is switched on or off. */
const ASK_SWITCHES_MS = 60_000;
/** Under the ten seconds that Docker allows between SIGTERM and SIGKILL. */
const STOP_WITHIN_MS = 8000;

/** Something other than Discord answers at the API's address. */
export class NotDiscord extends Error {}

/** Wires the parts together, registers the commands and logs in. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { log, signal } = options;
  const { games, commands } = options.catalog ?? { games: GAMES, commands: COMMANDS };
  const store = claimStore(options.databasePath);
  const services = createServices(store, games, options.catalog?.features ?? FEATURES, options);
  const { now } = services;
  const api = new Api(options, options.callLimit);
  const tasks = new Tasks(log);
  const pictureQueue = new PictureQueue({
    onError: (error) => log.warn({ err: error }, "A picture could not be drawn"),
  });
  const attacher = new PictureAttacher(pictureQueue, log, options.pictureWaitMs);
  const isOwn = !options.catalog && options.databasePath !== ":memory:";
  const worker = isOwn ? inProcess(absolute(options.databasePath)) : inPlace(services);
  const replies = new Replies();
  const panels = new PrivatePanels({ attacher, replies, tasks, now });
  const crashes = new CrashCounter(options.databasePath);
  const jobParts = { services, worker, api, panels, tasks, log, crashes };
  try {
    await goBack(jobParts);
  } catch (error) {
    api.close();
    store.close();
    throw error;
  }
  const channelWatch = new ChannelWatch(services, api, (job) => jobs.start(job));
  const avatars = new Avatars({ services, api, tasks, log });
  const dispatcher = new OutboxDispatcher(
    { services, api, attacher, avatars, replies, tasks, log, channelWatch },
    options.firstRetryMs,
  );
  const jobs: JobRunner = new JobRunner({ ...jobParts, dispatcher });
  const router = new Router({
    ...{ services, api, replies, tasks, log, commands, observe: options.observe },
    presenter: new Presenter({ services, dispatcher, attacher, replies, tasks, jobs, panels }),
    doubleTaps: new DoubleTaps(options.doubleTapMs, now),
    throttle: new Throttle(options.actionsPerSecond),
  });

  let isStopping = false;
  const attend = (work: () => unknown): void => {
    if (!isStopping) tasks.run((async () => work())());
  };
  const listener: Listener = {
    interaction: (interaction) => attend(() => router.handle(interaction)),
    channelGone: (channelId) => attend(() => channelWatch.deleted(channelId)),
    channelsListed: (guildId, ids) => attend(() => channelWatch.compare(guildId, ids)),
    threadSeen: (channelId) => attend(() => dispatcher.nudgeIn(channelId)),
    guildPresent: (guildId) => attend(() => store.guilds.markPresent(guildId)),
    guildRemoved: (guildId) =>
      attend(() => {
        store.guilds.markRemoved(guildId, now());
        warnOfRemovals(services);
        jobs.resume();
      }),
    roll: (isMissing) =>
      attend(() => store.transaction(() => store.guilds.takeRoll(isMissing, now()))),
    cutOff: (code) => options.onCutOff?.(code),
  };
  const client = createClient(options, listener, log);
  services.channels = channelDirectory(client);

  let askedAt = now();

  function runDueTasks(): void {
    attend(() => {
      if (now() - askedAt < ASK_SWITCHES_MS) return undefined;
      askedAt = now();
      return refreshApplication(api, services.application);
    });
    attend(() => store.finishTruncating());
    attend(() => {
      for (const key of wakeTables(services)) dispatcher.deliver(key);
      tasks.run(sendReminders(services, api, (key) => dispatcher.deliver(key)));
      dispatcher.sendHeldPings();
      releaseIdleLobbies(services);
      if (isConnected(client)) warnOfRemovals(services);
      dropOldDrafts(services);
      dispatcher.deleteMessages();
      jobs.resume();
      // Otherwise a server that invited the bot back during an outage would lose its games.
      if (isConnected(client)) jobs.purge();
    });
    attend(() => avatars.tidy());
  }
  const ticker = setInterval(
    () => (client.isReady() ? runDueTasks() : attend(() => store.finishTruncating())),
    TICK_MS,
  );

  async function stop(): Promise<void> {
    isStopping = true;
    clearInterval(ticker);
    dispatcher.stop();
    jobs.stop();
    await hangUp(client);
    await Promise.race([tasks.idle(), sleep(STOP_WITHIN_MS, undefined, { ref: false })]);
    await pictureQueue.close();
    api.close();
    store.close();
  }

  async function logIn(): Promise<void> {
    const application = await api.rest.get(Routes.oauth2CurrentApplication());
    const applicationId = idOf(application);
    if (!applicationId) throw new NotDiscord();
    Object.assign(services.application, {
      id: applicationId,
      hasMessageContent: hasMessageContent(application),
    });
    const changed = await register(commands, {
      rest: api.rest,
      applicationId,
      guildId: options.guildId,
    });
    log.info(
      { commands: commands.length },
      changed ? "Registered the commands" : "The commands are up to date",
    );
    signal?.throwIfAborted();
    options.beforeLogin?.();
    await client.login(options.token);
  }

  try {
    await unlessAborted(logIn(), signal);
    log.info({ user: client.user?.tag, shards: client.ws.shards.size }, "Logged in");
    attend(() => store.finishTruncating());
    tasks.run(dispatcher.resume(crashes));
    attend(() => avatars.tidy());
    jobs.resume();
  } catch (error) {
    await stop();
    throw error;
  }
  return { client, store, runDueTasks, idle: () => tasks.idle(), stop };
}

/** Readies a database that has gone back to a backup. Nothing is sent until those erased since are erased again. */
async function goBack(parts: Omit<RunnerParts, "dispatcher">): Promise<void> {
  const { services, tasks, log } = parts;
  const games = takeUpBackup(services);
  if (games !== undefined) log.info({ games }, "Took up the games of a backup");
  const erasures = repeatErasures(services);
  if (erasures.length === 0) return;
  const later = (): undefined => undefined;
  const dispatcher = {
    deliver: later,
    betweenMessages: async <T>(_: number, work: () => T) => work(),
    deleteMessages: later,
    announce: async () => later(),
  };
  const runner = new JobRunner({ ...parts, dispatcher });
  for (const job of erasures) runner.start(job);
  await tasks.idle();
  log.info({ people: erasures.length }, "Erased again those whom a backup had brought back");
}

function unlessAborted(work: Promise<void>, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
