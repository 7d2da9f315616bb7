import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Bot } from "../bot.ts";
import type { InteractionStatus } from "../discord/inbound/router.ts";
import { healthOf } from "./health.ts";

/** The buckets for answer times. The last is Discord's deadline. */
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3];

export interface Metrics {
  readonly registry: Registry;
  observe(outcome: InteractionStatus, seconds: number): void;
}

export function createMetrics(current: () => Bot | undefined): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  function gauge(name: string, help: string, read: (bot: Bot) => number | boolean): void {
    new Gauge({
      ...{ name, help, registers },
      collect(): void {
        const bot = current();
        try {
          this.set(bot ? Number(read(bot)) : 0);
        } catch {
          // A failing database must not take the other figures with it.
          this.set(Number.NaN);
        }
      },
    });
  }
  gauge("clowder_outbox_backlog", "Messages waiting to be sent.", (bot) =>
    bot.store.outbox.backlog(),
  );
  gauge("clowder_guilds", "Servers that the bot is in.", (bot) => bot.client.guilds.cache.size);
  gauge("clowder_shards", "Gateway shards.", (bot) => bot.client.ws.shards.size);
  gauge("clowder_gateway_up", "1 if every shard is connected.", (bot) => healthOf(bot).gateway);
  gauge("clowder_database_up", "1 if an action could be saved.", (bot) => healthOf(bot).database);

  const interactions = new Counter({
    name: "clowder_interactions_total",
    help: "Interactions acknowledged, by how they ended.",
    labelNames: ["outcome"],
    registers,
  });
  const acknowledging = new Histogram({
    name: "clowder_acknowledge_seconds",
    help: "Time from an interaction's arrival to its acknowledgement.",
    buckets: SECONDS,
    registers,
  });
  return {
    registry,
    observe(outcome, seconds): void {
      interactions.inc({ outcome });
      acknowledging.observe(seconds);
    },
  };
}
