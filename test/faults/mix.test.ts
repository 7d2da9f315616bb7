import { expect, test } from "vitest";
import { type Chance, chanceAt } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import type { Loopback, Message } from "../../src/practice/loopback/index.ts";
import { startTestServer, type TestServer } from "../support/discord.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { audit } from "./support/audit.ts";
import { Party } from "./support/party.ts";
import { CALLBACK, drained, FOLLOW_UP, IN_STEP, rig } from "./support/scene.ts";

/** `MIX_SEEDS=20 MIX_ACTIONS=45 npx vitest run test/faults/mix` looks further. */
const SEEDS = Array.from({ length: Number(process.env.MIX_SEEDS ?? 1) }, (_, seed) => seed);
const ACTIONS = Number(process.env.MIX_ACTIONS ?? runLength(20, 45));
const MOST_MOVES = 1500;

/** Strikes about one request in four. */
function misbehave({ faults, log }: Loopback, chance: Chance) {
  // The request after a failed one is spared, or an interaction would be waited for in real time.
  const spared = new Set<string>();
  const lineOf = ({ route, channelId }) => `${route} ${channelId}`;
  faults.slow({
    ms: 0,
    when: (request) => spared.delete(lineOf(request)) || request.route.startsWith("GET"),
  });
  const isFirstTry = (request) =>
    !log.requests.findLast((each) => lineOf(each) === lineOf(request))?.injected;
  const oneIn = (odds: number) => () => chance.below(odds) === 0;
  const once = (odds: number) => (request) => oneIn(odds)() && Boolean(spared.add(lineOf(request)));
  faults.serverError({
    after: true,
    when: (request) => request.route !== FOLLOW_UP && isFirstTry(request) && once(20)(request),
  });
  faults.rateLimit({ retryAfterMs: 0, when: once(25) });
  faults.serverError({ when: once(20) });
  faults.slow({ ms: 30, when: oneIn(20) });
  faults.slow({ ms: 30, after: true, when: oneIn(20) });
  faults.expireInteractions({ when: oneIn(25) });
  faults.refuseEdits({ status: 400, when: oneIn(12) });
  faults.refuseEdits({ status: 429, retryAfterMs: 0, when: oneIn(12) });
}

/** What can befall a table between two moves. */
function mishaps(server: TestServer, party: Party, deleted: Message[]) {
  const { discord } = server;
  const { channel } = party;
  const settled = (mishap: () => unknown) => () => server.bot.idle().then(mishap);
  const remove = (message?: Message) => message && discord.deleteMessage(message);
  return [
    () => discord.faults.deliverTwice(),
    () =>
      discord.faults.serverError({
        times: 6,
        when: ({ route }) => route !== CALLBACK && !route.startsWith("GET"),
      }),
    () =>
      party.people[1].command(channel, "pause", { veil: `Storm ${discord.log.totals.requests}` }),
    settled(() => discord.advance(16 * 60_000)),
    settled(() => discord.deny(channel, ["SendMessages"])),
    settled(() => discord.deny(channel, ["ViewChannel"])),
    settled(() => discord.deny(channel, [])),
    settled(() => discord.deny(channel, [])),
    settled(() => {
      if (party.board) deleted.push(party.board);
      remove(party.board);
    }),
    settled(() => remove(party.people[1].sees(party.people[1].dm).find(({ onlyFor }) => !onlyFor))),
  ];
}

test.each(
  cases(GAMES, "magical-kitties").flatMap((game) =>
    SEEDS.map((seed) => ({ game, title: game.title, seed })),
  ),
)(
  "$title agrees with its stored state after a mix of faults (seed $seed)",
  async ({ game, seed }) => {
    const server = await startTestServer({ people: 0, discord: { lastMessageId: seed % 4 < 2 } });
    const { discord } = server;
    const chance = chanceAt(game.id, seed);
    const party = new Party(discord, server.guild, game, chance, (interaction) => interaction());
    server.channel = party.channel;
    server.expectsHazards = true;
    await party.move();
    rig(server, party.channel, seed, seed % 2 === 1);
    while (!party.hasBegun) await party.move();

    const deleted: Message[] = [];
    // Only where the bot may not post can it be driven to a reply that Discord draws badly.
    const unprovoked: Message[] = [];
    discord.watch(({ kind, message }) => {
      if (kind === "created" && message.exposes && party.channel.denied.length === 0)
        unprovoked.push(message);
    });
    misbehave(discord, chanceAt(`${game.id} faults`, seed));
    const goal = server.position + ACTIONS;
    for (let moves = 0; server.position < goal && !party.isOver && moves < MOST_MOVES; moves++) {
      if (chance.below(8) === 0) await chance.pick(mishaps(server, party, deleted))();
      await party.move();
      if (chance.below(3) > 0) await server.bot.idle();
    }
    expect(party.isOver || server.position >= goal).toBe(true);
    expect(discord.log.requests.filter(({ injected }) => injected).length).toBeGreaterThan(10);

    discord.faults.clear();
    discord.deny(party.channel, []);
    // Discord does not tell the bot of a deleted message, so somebody has to ask for it.
    await party.people[0].command(party.channel, "game status");
    if (game.screens.dm) await party.people[1].command(party.channel, "hand");
    await server.bot.idle();
    await drained(server);
    expect(audit(discord, server.bot.store, party.channel, deleted)).toEqual(IN_STEP);
    expect(unprovoked).toEqual([]);
    expect(discord.log.hazards.filter(({ kind }) => !kind.startsWith("orphaned"))).toEqual([]);
  },
);
