import type { Handover } from "../discord/reply/presenter.ts";
import type { Tasks } from "../discord/rest/tasks.ts";
import { type Markdown, md, verbatim } from "../engine/text.ts";
import type { Log } from "../log.ts";
import { type CrashCounter, MOST_CRASHES } from "../store/crashes.ts";
import type { SavedJob } from "../table/core/model/job.ts";
import { savedJobs } from "../table/core/storage/jobs.ts";
import { readTableIfSound } from "../table/core/storage/tables.ts";
import { reopen } from "../table/features/channels/index.ts";
import { abandonedGuilds, dueForPurge } from "../table/features/deletion/index.ts";
import type { JobContext } from "./context.ts";
import { banFromTables, tellHosts } from "./each-table.ts";
import { deleteLongGame, erasePerson, eraseWords, patchLogs, purge, unname } from "./erasing.ts";
import { exportGame } from "./exporting.ts";
import { Requester } from "./requester.ts";

export type RunnerParts = Omit<JobContext, "signal" | "inTurn"> & {
  readonly tasks: Tasks;
  readonly log: Log;
  readonly crashes: CrashCounter;
};

/** The ids of purging and patching, which are saved as servers' removals and log patches, not jobs. */
const [PURGE, PATCH] = [-1, -2];
/** A job that has failed for a reason that won't pass must not fill the log. */
const RETRY_DEFECT_MS = 10 * 60 * 1000;

/** A job that keeps killing the process waits this long after each start, so that play goes on. */
const SET_ASIDE_MS = 6 * 60 * 60 * 1000;

const TOO_MUCH = md`I could not make those files, and have stopped trying. The game is safe. Tell whoever runs the bot.`;
const ERASED = md`Your name, id, settings, characters and words are erased, and you have left every game. Older messages in the channels stay there.`;
const PARTLY_ERASED = md`You have left every game, and your name, id and settings are erased. Some of your words could not be erased yet, and I will keep trying.`;

/** Does the saved jobs. Several may be in hand, and they take turns, a table at a time. */
export class JobRunner {
  readonly #context: JobContext;
  readonly #tasks: Tasks;
  readonly #log: Log;
  readonly #crashes: CrashCounter;
  readonly #setAside = new Set<number>();
  readonly #stopping = new AbortController();
  readonly #inHand = new Set<number>();
  readonly #notBefore = new Map<number, number>();
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor({ tasks, log, crashes, ...parts }: RunnerParts) {
    this.#crashes = crashes;
    this.#tasks = tasks;
    this.#log = log;
    this.#context = { ...parts, signal: this.#stopping.signal, inTurn: this.#inTurn.bind(this) };
  }

  start(job: SavedJob, handover?: Handover): void {
    const isFatal = this.#isFatal(job.id);
    if (job.kind === "export" && isFatal) {
      this.#context.services.store.jobs.remove(job.id);
      this.#crashes.forget(`job ${job.id}`);
      this.#tasks.run(this.#requester(job, handover).say(TOO_MUCH));
      return;
    }
    this.#tasks.run(
      this.#attempt(job.id, async () => {
        await handover?.answered.catch(() => undefined);
        await this.#run(job, handover);
      }),
    );
  }

  /** Takes up what a stop or a failure left undone. */
  resume(): void {
    const { store } = this.#context.services;
    if (store.jobs.firstPatch())
      this.#tasks.run(this.#attempt(PATCH, () => this.#inTurn(async () => this.#tidy())));
    for (const job of savedJobs(store)) this.start(job);
  }

  /**
   * Erases the games whose time is up. Call it only while connected, or a server that invited the
   * bot back during downtime would lose its games.
   */
  purge(): void {
    const { services } = this.#context;
    if (abandonedGuilds(services).length + dueForPurge(services).length === 0) return;
    this.#tasks.run(
      this.#attempt(PURGE, async () => {
        const games = await purge(this.#context, (job) => this.#finish(job));
        this.#tidy();
        if (games > 0)
          this.#log.info(
            { games },
            "Erased games that were deleted, or whose servers removed the bot",
          );
      }),
    );
  }

  stop(): void {
    this.#stopping.abort();
  }

  async #run(job: SavedJob, handover: Handover | undefined): Promise<void> {
    const context = this.#context;
    const { api, services, dispatcher } = context;
    const { store } = services;
    if (job.kind === "export") {
      const requester = this.#requester(job, handover);
      const failure = await exportGame(context, job, requester, handover?.uploadLimit).catch(
        (error: unknown) => this.#exportFailed(error),
      );
      store.jobs.remove(job.id);
      if (failure) await requester.say(failure);
    } else if (job.kind === "unname-thread") await unname(context, job);
    else if (job.kind === "tell-hosts") await tellHosts(context, job);
    else if (job.kind === "ban") await banFromTables(context, job);
    else if (job.kind === "reopen") {
      const telling = await context.inTurn(async () => reopen(services, job));
      if (telling) this.start(telling);
    } else if (job.kind === "erase-person") {
      let isWhole = true;
      await erasePerson(context, job, async (rest) => {
        if (!(await this.#attempt(rest.id, () => this.#finish(rest)))) isWhole = false;
      });
      this.#tidy();
      const requester = new Requester(
        api,
        handover?.responder,
        job.mayDm ? job.userId : undefined,
        { language: job.language, plainText: job.plainText === true },
      );
      await requester.say(isWhole ? ERASED : PARTLY_ERASED);
    } else {
      const table = readTableIfSound(services, store.tables.byKey(job.table));
      await context.inTurn(() => this.#finish(job));
      this.#tidy();
      if (job.kind === "delete" && job.farewell && table)
        await dispatcher.announce(table, { text: verbatim(job.farewell), controls: [] });
    }
  }

  #requester({ userId, language }: SavedJob<"export">, handover: Handover | undefined): Requester {
    const { api, services } = this.#context;
    const { dms: mayDm, plainText } = services.store.people.preferences(userId);
    return new Requester(api, handover?.responder, mayDm ? userId : undefined, {
      language,
      plainText,
    });
  }

  /** Whether the process has kept dying in this job. If so it is set aside, once in each run. */
  #isFatal(id: number): boolean {
    if (
      this.#inHand.has(id) ||
      this.#setAside.has(id) ||
      this.#crashes.of(`job ${id}`) < MOST_CRASHES
    )
      return false;
    this.#log.error({ job: id }, "Set aside a job during which the process keeps dying");
    this.#setAside.add(id);
    this.#notBefore.set(id, this.#context.services.now() + SET_ASIDE_MS);
    return true;
  }

  /** The work at one table. Its caller has the turn. */
  async #finish(job: SavedJob): Promise<void> {
    if (job.kind === "erase-words") await eraseWords(this.#context, job);
    else if (job.kind === "delete") await deleteLongGame(this.#context, job);
  }

  /** Reports a failed export, and words it. It is not tried again, since its person can ask again. */
  #exportFailed(error: unknown): Markdown {
    this.#context.signal.throwIfAborted();
    const { reference } = this.#tasks.report(error, "An export failed");
    return md`I could not finish making or sending those files. The game is safe, so try again. If it keeps happening, tell the bot's owner: \`${reference}\`.`;
  }

  #tidy(): void {
    this.#context.services.store.truncateWal();
    this.#context.dispatcher.deleteMessages();
    for (const job of savedJobs(this.#context.services.store))
      if (job.kind === "unname-thread") this.start(job);
  }

  /** Runs some work, and says whether it was done. What fails stays saved, for `resume`. */
  async #attempt(id: number, work: () => Promise<void>): Promise<boolean> {
    const { now } = this.#context.services;
    if (this.#isFatal(id) || this.#inHand.has(id) || now() < (this.#notBefore.get(id) ?? 0))
      return false;
    this.#inHand.add(id);
    this.#notBefore.delete(id);
    try {
      await this.#crashes.during(`job ${id}`, work);
      return true;
    } catch (error) {
      if (this.#context.signal.aborted) return false;
      const { kind } = this.#tasks.report(error, "A job was interrupted");
      if (kind === "defect") this.#notBefore.set(id, now() + RETRY_DEFECT_MS);
      return false;
    } finally {
      this.#inHand.delete(id);
    }
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(async () => {
      this.#context.signal.throwIfAborted();
      await patchLogs(this.#context);
      return work();
    });
    this.#lastTurn = turn.then(
      () => undefined,
      () => undefined,
    );
    return turn;
  }
}
