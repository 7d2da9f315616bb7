import { goto } from "../../src/engine/controls.ts";
import { follow, goTo } from "../../src/engine/follow.ts";
import { screenOf } from "../../src/engine/screen.ts";
import { fullDeck, sorted } from "../../src/games/laser-kittens/cards.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { TestMatch } from "../support/match.ts";

/** Ramen hosts. Grades: Ramen has an A in Astronomy and a C in Physics. */
export const [ramen, tofu, cheerio, dumplin, lutefisk, bartholomew] = [
  "p1",
  "p2",
  "p3",
  "p4",
  "p5",
  "p6",
];
const KITTENS = ["ramen", "tofu", "cheerio", "dumplin", "lutefisk"] as const;

export function allCards(state) {
  const { phase } = state;
  return [
    ...state.deck,
    ...state.discards,
    ...state.kittens.flatMap(({ hand, laser, gift }) => [
      ...hand,
      ...laser.map(({ card }) => card),
      ...(gift ? [gift.card] : []),
    ]),
    ...(phase.conflict?.bidders.flatMap(({ dealt }) => dealt?.extras ?? []) ?? []),
    ...(phase.conflict?.world?.cards ?? []),
    ...(phase.setAside?.flatMap(({ extras }) => extras ?? []) ?? []),
    ...(phase.worldAside?.cards ?? []),
    ...(phase.drawn ?? []),
    ...(phase.judged?.flatMap(({ gift }) => gift ?? []) ?? []),
  ];
}

export function hasAllCardsOnce(state) {
  return sorted(allCards(state)).join() === sorted(fullDeck()).join();
}

export class KittenTable extends TestMatch {
  constructor(seed?) {
    super(laserKittens, seed);
  }

  kitten(player) {
    return this.state.kittens.find((kitten) => kitten.player === player);
  }

  get phase() {
    return this.state.phase;
  }

  get captain() {
    return this.phase.captain;
  }

  /** A player's one step under the board's first button, beside any other that is due. */
  next(player) {
    const [first, second] = this.steps(player).filter(
      ({ place, disabledReason }) => place === "next" && !disabledReason,
    );
    if (second) throw new Error(`${player} has both ${first.id} and ${second.id} next`);
    return first;
  }

  /** A panel's controls as they would be posted now, each with its address. */
  controls(player, step = this.next(player).id, ...path) {
    const steps = this.steps(player);
    const { stop, at, back } = goTo(steps, goto(step, ...path));
    return screenOf(stop, at, back, steps).controls;
  }

  /** The keys of the scene panel's buttons that a player can press. */
  sceneKeys(player) {
    const { controls } = this.open(player, "scene");
    return controls.flatMap(({ key }) => key ?? []);
  }

  /** Where a control that was posted earlier leads now. */
  press(player, { to }) {
    return follow(this.steps(player), to);
  }

  /** Takes the seat again with the kitten that the table kept. */
  comeBack(player) {
    const { id } = this.state.kept.findLast(({ character }) => character.player === player);
    return this.table(player, { type: "return", id });
  }

  event(type) {
    return this.events.find((event) => event.type === type);
  }

  /** Puts cards into a hand, in place of its worst. */
  hold(player, ...cards) {
    const kitten = this.kitten(player);
    kitten.hand = sorted([...cards, ...kitten.hand].slice(0, 5));
    return this;
  }

  charge(player, cards, up = 0) {
    this.kitten(player).laser = cards.map((card, at) => ({ card, up: at < up }));
    return this;
  }

  /** Makes these the next cards drawn. */
  stack(...cards) {
    this.state.deck.unshift(...cards);
    return this.rig(...cards.map(() => 0));
  }

  /** Those named propose and bid; everyone else passes. */
  elect(bids) {
    for (const [player, card] of Object.entries(bids)) {
      this.hold(player, card).act(player, { type: "propose", premise: `${player}'s idea` });
    }
    for (const player of this.view().phase.undecided) this.act(player, { type: "pass" });
    for (const [player, card] of Object.entries(bids)) this.act(player, { type: "bid", card });
    return this;
  }

  enter(...players) {
    for (const player of players) this.act(player, { type: "enter" });
    return this;
  }

  /** Ends the scene with no gifts. */
  finishScene() {
    const { captain } = this;
    this.act(captain, { type: "end-scene" });
    if (this.phase.name === "narration") this.act(captain, { type: "open-verdicts" });
    for (const player of this.phase.unjudged ?? []) {
      this.act(captain, { type: "judge", player, verdict: "mature" });
    }
    return this;
  }

  call(player, details = {}) {
    return this.act(player, { type: "conflict", goal: "Reach the shelf", ...details });
  }

  confirm() {
    return this.act(this.captain, { type: "confirm" });
  }

  bid(player, card) {
    return this.act(player, { type: "bid", card });
  }

  /** Each side's result in the conflict just revealed. */
  get results() {
    const { sides } = this.event("conflict-revealed");
    return Object.fromEntries(sides.map(({ lead, result }) => [lead.player, result]));
  }
}

export function inLobby(seats = 3, seed?) {
  const table = new KittenTable(seed);
  for (const [at, kitten] of KITTENS.slice(0, seats).entries()) {
    table.act(`p${at + 1}`, { type: "join", kitten });
  }
  return table;
}

export function inElection(seats = 3, seed?) {
  return inLobby(seats, seed).act(ramen, { type: "begin" });
}

/** Cheerio is Captain. */
export function inScene(entered = [ramen, tofu], seats = 4) {
  return inElection(seats)
    .elect({ [cheerio]: "5♠" })
    .enter(...entered);
}
