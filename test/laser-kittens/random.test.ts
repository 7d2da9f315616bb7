import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { NO_HOST } from "../../src/engine/seats.ts";
import { fullDeck } from "../../src/games/laser-kittens/cards.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { IS_LONG_RUN, runLength } from "../support/long-tests.ts";
import { TestMatch } from "../support/match.ts";
import { everythingShown, playRandomly, seeds } from "../support/random-play.ts";
import { hasAllCardsOnce } from "./table.ts";

/** The host asks to end, and moves on without anyone who is waited for. */
function bringToEnd(table) {
  for (let tries = 0; table.state.stage !== "over" && tries < 40; tries++) {
    if (table.state.host === NO_HOST)
      table.state.kittens.some(({ player }) => table.attempt(player, { type: "take-host" }).ok);
    const { host } = table.state;
    if (table.attempt(host, { type: "play", action: { type: "last-call" } }).ok) continue;
    table.waitingFor.some((player) => table.attempt(host, { type: "skip", player }).ok);
  }
}

test("in random games all 80 cards are always somewhere once, and each game can end", () => {
  const told = new Set();
  for (const [at, seed] of seeds(runLength(4, 300), "game").entries()) {
    const table = playRandomly(laserKittens, {
      seed,
      people: 3 + (at % 4),
      actions: 30 + (at % 7) * 20,
      disturbed: at % 2 ? 12 : 0,
      avoid: at % 5 ? ["last-call"] : [],
      after: ({ state, events }) => {
        expect(hasAllCardsOnce(state), seed).toBe(true);
        for (const { type } of events) told.add(type);
        if (state.stage !== "playing") return;
        expect(
          state.kittens.every(({ hand, laser }) => hand.length === 5 && laser.length === 5),
        ).toBe(true);
      },
    });
    if (table.state.stage === "lobby") continue;
    bringToEnd(table);
    expect(table.state.stage, seed).toBe("over");
    expect(hasAllCardsOnce(table.state), seed).toBe(true);
  }
  // A short run may miss the rarer events.
  if (!IS_LONG_RUN) return;
  expect([...told]).toEqual(
    expect.arrayContaining([
      "reshuffled",
      "conflict-revealed",
      "distracted",
      "fired",
      "swapped",
      "finished",
    ]),
  );
});

/** Changes every card that `viewer` may not see. */
function scramble(state, viewer, chance) {
  const other = () => chance.pick(fullDeck());
  const others = (cards) => cards.map(other);
  const { phase } = state;
  for (const { character } of state.kept) {
    character.hand = others(character.hand);
    for (const slot of character.laser) slot.card = other();
  }
  state.deck = others(state.deck);
  state.discards = others(state.discards);
  for (const kitten of state.kittens) {
    const own = kitten.player === viewer;
    const mayLook = own && state.houseRules["owners-look"] === "on";
    for (const slot of kitten.laser) if (!slot.up && !mayLook) slot.card = other();
    if (own) continue;
    kitten.hand = others(kitten.hand);
    if (kitten.gift) kitten.gift.card = other();
  }
  for (const proposal of phase.proposals ?? []) {
    if (proposal.player !== viewer && proposal.bid) proposal.bid = other();
  }
  for (const { player, dealt, bid } of phase.conflict?.bidders ?? []) {
    if (player === viewer) continue;
    if (dealt)
      Object.assign(dealt, { playable: others(dealt.playable), extras: others(dealt.extras) });
    if (bid) Object.assign(bid, { card: other(), extra: !bid.extra });
  }
  const world = phase.conflict?.world;
  if (world && world.seenBy !== viewer) {
    Object.assign(world, { cards: others(world.cards), bid: world.bid && other() });
  }
  if (phase.name === "verdicts" && phase.captain !== viewer) {
    phase.drawn = others(phase.drawn);
    for (const each of phase.judged) each.gift &&= other();
  }
}

test("changing a secret changes nothing shown to anyone who may not see it", () => {
  const chance = chanceAt("scramble", 0);
  for (const seed of seeds(runLength(1, 40), "secret")) {
    playRandomly(laserKittens, {
      seed,
      people: 5,
      actions: 80,
      disturbed: 4,
      avoid: ["last-call"],
      after: (table) => {
        const viewer = chance.pick([undefined, "p1", "p2", "p3", "p4", "p5", "p9"]);
        const altered = new TestMatch(laserKittens);
        altered.match = structuredClone(table.match);
        scramble(altered.state, viewer, chance);
        expect(everythingShown(altered, viewer)).toBe(everythingShown(table, viewer));
      },
    });
  }
});
