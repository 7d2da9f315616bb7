import { grayCity } from "../../src/games/gray-city/index.ts";
import { read, TestMatch } from "../support/match.ts";

export const mc = "p1";

export const FIRST_MOVES = {
  bruiser: ["grudge", "pin-down"],
  shadow: ["black-as-night", "into-the-dark"],
  magus: ["99-lives"],
  gremlin: ["monkeypaw"],
  "acro-cat": ["aerialist", "great-leap"],
  dandy: ["silver-tongue"],
  wildcat: ["predator", "wildspeak"],
};

/** A table at which each cat is called by its sheet. */
export class CityTable extends TestMatch {
  constructor(seed?) {
    super(grayCity, seed);
  }

  cat(sheet) {
    return this.state.cats.find((cat) => cat.sheet === sheet);
  }

  id(sheet) {
    return this.cat(sheet).player;
  }

  get pools() {
    return this.state.cats.map(({ pool }) => pool);
  }

  /** Changes a cat directly, to set a scene. */
  set(sheet, changes) {
    Object.assign(this.cat(sheet), changes);
    return this;
  }

  teach(sheet, ...moves) {
    const cat = this.cat(sheet);
    return this.set(sheet, { moves: [...new Set([...cat.moves, ...moves])] });
  }

  statuses(sheet) {
    return this.cat(sheet).statuses.map(({ id }) => id);
  }

  /** Stakes a die for each face, and they land that way. */
  roll(sheet, faces, details = {}) {
    const action = { type: "roll", goal: "Reach the roof", dice: faces.length, ...details };
    return this.rigDice(...faces).act(this.id(sheet), action);
  }

  /** Each slot is an id, or a whole placing. */
  assign(sheet, ...slots) {
    const placings = slots.map((slot) => (typeof slot === "string" ? { slot, dice: 1 } : slot));
    return this.act(this.id(sheet), { type: "assign", placings });
  }

  /** Rolls just enough successes for these slots, and fills them. */
  move(sheet, slots, details = {}) {
    const count = slots.reduce((sum, slot) => sum + (slot.dice ?? 1), 0);
    return this.roll(sheet, Array(count).fill(6), details).assign(sheet, ...slots);
  }

  /** How many dice land when one is staked. The move is then cancelled. */
  rolledFromOne(sheet, ...claims) {
    const { length } = this.roll(sheet, [1], { claims }).cat(sheet).roll.faces;
    this.rule("cancel", sheet);
    return length;
  }

  use(sheet, use, details = {}) {
    return this.act(this.id(sheet), { type: "use", use, ...details });
  }

  cannotUse(sheet, use, details = {}) {
    return this.refusal(this.id(sheet), { type: "use", use, ...details });
  }

  cannotRoll(sheet, details = {}) {
    return this.refusal(this.id(sheet), {
      type: "roll",
      goal: "Reach the roof",
      dice: 1,
      ...details,
    });
  }

  rule(type, sheet, details = {}) {
    return this.act(mc, { type, player: this.id(sheet), ...details });
  }

  nextScene() {
    return this.act(mc, { type: "end-scene" }).act(mc, { type: "start-scene" });
  }

  /** The words of the panel at the end of a path. */
  reads(player, step, ...path) {
    const { page } = this.open(player, step, ...path);
    const sections = (page.sections ?? []).map(({ heading, text }) => `${heading}\n${read(text)}`);
    return [page.title, read(page.text ?? ""), ...sections].join("\n");
  }

  /** What a player must agree to before an action, in words. */
  warning(player, action) {
    const warning = grayCity.screens.stakes(this.view(player), action);
    return warning && `${warning.title}\n${read(warning.text)}`;
  }

  /** The steps that a panel links to and that are open to the player, by label. */
  links(player, step) {
    const linked = this.open(player, step).controls.map((control) => control.step);
    return this.steps(player).flatMap(({ id, label, disabledReason }) =>
      linked.includes(id) && !disabledReason ? String(label) : [],
    );
  }

  /** A player leaves, and the table keeps their cat. */
  leave(player) {
    return this.table(player, { type: "leave" });
  }

  /** The labels of the steps under the first button of the board, for one player. */
  next(player) {
    return this.steps(player).flatMap(({ disabledReason, place, label }) =>
      !disabledReason && place === "next" ? String(label) : [],
    );
  }
}

export function inLobby(...sheets) {
  const table = new CityTable();
  for (const [at, sheet] of sheets.entries()) {
    const name = sheet[0].toUpperCase() + sheet.slice(1);
    table.act(`p${at + 2}`, { type: "join", sheet, name, moves: FIRST_MOVES[sheet] });
  }
  return table;
}

/** Each cat is bonded to the next, and the last to the first. */
export function inScene(...sheets) {
  const table = inLobby(...sheets);
  for (const [at, sheet] of sheets.entries()) {
    table.act(table.id(sheet), {
      type: "bond",
      partner: table.id(sheets[(at + 1) % sheets.length]),
    });
  }
  return table.act(mc, { type: "begin" }).act(mc, { type: "start-scene" });
}

/** One cat, with a companion whose bond moves no dice unasked. */
export function withCompanion(sheet, ...moves) {
  return inScene(sheet, sheet === "gremlin" ? "acro-cat" : "gremlin").teach(sheet, ...moves);
}
