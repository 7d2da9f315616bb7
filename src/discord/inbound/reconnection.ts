/**
 * Paces reconnections to the gateway. Left to itself, @discordjs/ws reconnects twice a second for
 * ever, never gives up a resume host that answers with an error, and fails a login at the first
 * such answer. This relies on when a shard asks for its session, which is not documented, so
 * package.json pins both it and discord.js.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { type IShardingStrategy, SimpleShardingStrategy } from "discord.js";

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** A session is worth a second try, since resuming it brings back the interactions missed. */
const RESUME_TRIES = 2;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

/** The wait before a shard's next try, once so many connections in a row have closed. */
export function reconnectionWait(closings: number): number {
  return closings < 2 ? 0 : Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (closings - 2));
}

/** Paces each shard's reconnections. The client tells it what becomes of them. */
export class Reconnection {
  readonly #troubled = new Map<number, { closings: number; waited: Promise<unknown> }>();
  readonly #ready = new Set<number>();
  #stopping = new AbortController();
  #login: { shards: number; resolve(): void; reject(error: Error): void } | undefined;

  closed(shard: number): void {
    const closings = (this.#troubled.get(shard)?.closings ?? 0) + 1;
    const { signal } = this.#stopping;
    const waited = sleep(reconnectionWait(closings), undefined, { signal }).catch(() => undefined);
    this.#troubled.set(shard, { closings, waited });
  }

  connected(shard: number): void {
    this.#troubled.delete(shard);
    if (this.#ready.add(shard).size === this.#login?.shards) this.#login.resolve();
  }

  closedForGood(code: number): void {
    this.#login?.reject(new Error(`The gateway closed with code ${code}`));
  }

  strategyFor(manager: Manager): IShardingStrategy {
    const { options } = manager;
    const sessionOf = options.retrieveSessionInfo.bind(options);
    // A shard asks for its session just before it connects, and without one goes to the first URL.
    options.retrieveSessionInfo = async (shard) => {
      const trouble = this.#troubled.get(shard);
      if (!trouble) return sessionOf(shard);
      await trouble.waited;
      // A shard that is between connections takes no notice of being destroyed.
      if (this.#stopping.signal.aborted) await new Promise(() => undefined);
      return trouble.closings > RESUME_TRIES ? null : sessionOf(shard);
    };

    const shards = new SimpleShardingStrategy(manager);
    return {
      spawn: (ids) => {
        // A login begins by destroying whatever shards there are.
        this.#stopping = new AbortController();
        return shards.spawn(ids);
      },
      send: (shard, payload) => shards.send(shard, payload),
      fetchStatus: () => shards.fetchStatus(),
      connect: async () => {
        const { length } = await manager.getShardIds();
        await new Promise<void>((resolve, reject) => {
          this.#login = { shards: length, resolve, reject };
          // It rejects at a shard's first error, though the shard goes on trying.
          shards.connect().catch(() => undefined);
        });
      },
      destroy: (how) => {
        this.#stopping.abort();
        return shards.destroy(how);
      },
    };
  }
}
