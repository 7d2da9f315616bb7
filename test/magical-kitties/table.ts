import { goto } from "../../src/engine/controls.ts";
import { goTo } from "../../src/engine/follow.ts";
import { screenOf } from "../../src/engine/screen.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { read, TestMatch } from "../support/match.ts";

export const [gm, mochi, pickle, fig] = ["p1", "p2", "p3", "p4"];

/** Each has Cute 3, Cunning 2 and Fierce 1. Pickle is the healer. */
const KITTIES = [
  { name: "Mochi", power: "Cloud paws" },
  { name: "Pickle", power: "Healing purr", heals: true },
  { name: "Fig", power: "Yarn magic" },
];

export const TROLL = {
  kind: "foe",
  name: "Troll",
  difficulties: { cute: 4, cunning: 3, fierce: 6 },
  owieLimit: 3,
  reactions: [
    { kind: "hurts", text: "Stomps" },
    { kind: "heals", text: "Eats a rock" },
    { kind: "words", text: "Sings badly" },
  ],
};

export class KittyTable extends TestMatch {
  constructor(seed?) {
    super(magicalKitties, seed);
  }

  kitty(player) {
    return this.state.kitties.find((kitty) => kitty.player === player);
  }

  get foe() {
    return this.state.foes[0];
  }

  event(type) {
    return this.events.find((event) => event.type === type);
  }

  set(player, changes) {
    Object.assign(this.kitty(player), changes);
    return this;
  }

  addFoe(changes = {}) {
    return this.act(gm, { type: "add-foe", sheet: { ...TROLL, ...changes } });
  }

  houseRule(rule, value) {
    return this.table(gm, { type: "house-rule", rule, value });
  }

  /** Rolls Cute, and the dice land as given. */
  roll(player, pips, details = {}) {
    return this.rigDice(...pips).act(player, { type: "roll", attribute: "cute", ...details });
  }

  /** Rolls so many successes on Cute and a Talent, and keeps them. */
  score(player, successes, details = {}) {
    const { talents, injuries } = this.kitty(player);
    const pips = Array.from({ length: 4 - injuries }, (_, at) => (at < successes ? 6 : 1));
    this.roll(player, pips, { talent: talents[0].id, ...details });
    return this.kitty(player).check?.awaits === "reroll"
      ? this.act(player, { type: "keep" })
      : this;
  }

  complicate(player, choice) {
    return this.act(gm, { type: "complication", player, choice });
  }

  reaction(kind) {
    const { id, reactions } = this.foe;
    return { kind: "reaction", foe: id, reaction: reactions.find((each) => each.kind === kind).id };
  }

  hit(player, times = 1) {
    for (let hits = 0; hits < times; hits++) this.act(gm, { type: "owie", player });
    return this;
  }

  nextScene() {
    return this.act(gm, { type: "next-scene" });
  }

  endEpisode(feats = []) {
    return this.act(gm, { type: "end-episode" }).act(gm, { type: "experience", feats });
  }

  /** Presses along a path, and does what it leads to. */
  press(player, step, ...path) {
    return this.act(player, this.open(player, step, ...path).action);
  }

  pageText(player, step, ...path) {
    return read(this.open(player, step, ...path).page.text);
  }

  /** The keys of a panel's own controls that can be pressed. */
  keys(player, step, ...path) {
    const { controls } = this.open(player, step, ...path);
    return controls.flatMap(({ key, disabled }) => (key && !disabled ? key : []));
  }

  /** A panel's controls as they are laid out, links and all. */
  controls(player, step, ...path) {
    const steps = this.steps(player);
    const { stop, at, back } = goTo(steps, goto(step, ...path));
    return screenOf(stop, at, back, steps).controls;
  }

  /** What the board's first button offers a player. */
  nextSteps(player) {
    return this.steps(player).filter(
      ({ place, disabledReason }) => place === "next" && !disabledReason,
    );
  }

  warning(action) {
    const warning = this.game.screens.stakes(this.view(gm), action);
    return warning && `${warning.title}\n${read(warning.text)}`;
  }
}

export function inLobby(kitties = 3) {
  const table = new KittyTable();
  const common = {
    attributes: { cute: 3, cunning: 2, fierce: 1 },
    talent: "Tiptoeing",
    flaw: "Shows off",
    heals: false,
  };
  for (const [at, kitty] of KITTIES.slice(0, kitties).entries()) {
    table.act(`p${at + 2}`, { type: "join", ...common, ...kitty });
  }
  return table;
}

export function inScene(kitties = 3) {
  return inLobby(kitties).act(gm, { type: "start-episode" });
}
