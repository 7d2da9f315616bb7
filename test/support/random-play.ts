import { isDeepStrictEqual } from "node:util";
import { toModal, toRows } from "../../src/discord/render/components.ts";
import { CUT_SHORT, toEmbed } from "../../src/discord/render/embed.ts";
import { type Chance, chanceAt } from "../../src/engine/chance.ts";
import { chosen } from "../../src/engine/controls.ts";
import type { Field, Step } from "../../src/engine/flow.ts";
import { type Address, addressOf, follow } from "../../src/engine/follow.ts";
import { basisOf, submit } from "../../src/engine/forms.ts";
import type { Game, GameTypes } from "../../src/engine/game.ts";
import { ENGLISH, OFFERED } from "../../src/engine/language.ts";
import { screenOf } from "../../src/engine/screen.ts";
import { returnable } from "../../src/engine/seating.ts";
import { inLanguage } from "../../src/engine/words.ts";
import { actionLabel, newsOf } from "../../src/table/core/board/news.ts";
import { isDue } from "../../src/table/core/reducer/absence.ts";
import { actionId, type TableAction } from "../../src/table/core/reducer/actions.ts";
import { eventsSchema } from "../../src/table/core/reducer/events.ts";
import { participants } from "../../src/table/core/reducer/state.ts";
import { regulars } from "../../src/table/core/reducer/vote.ts";
import { read, TestMatch } from "./match.ts";

const RENDER = { table: "t".repeat(10), stamp: 36 ** 3, colour: 0, name: () => "N".repeat(32) };

function check(condition, problem) {
  if (!condition) throw new Error(problem);
}

/** Throws unless a page goes into one Discord message whole. */
export function checkPage(page, language = ENGLISH) {
  const embed = toEmbed(page, { ...RENDER, language });
  check(
    !embed.footer?.text.includes(CUT_SHORT.in(language)),
    `“${page.title}” is too long for one message in ${language}`,
  );
  check(
    !/undefined|\[object|NaN/.test(JSON.stringify(embed)),
    `Unworded: ${JSON.stringify(embed)}`,
  );
}

/** Throws unless a panel or form is within Discord's limits. */
export function checkStop({ stop, at, back }, steps) {
  const long = { ...at, prompt: 36 ** 3 };
  if (stop.kind === "panel") {
    checkPage(stop.page);
    for (const row of toRows(screenOf(stop, long, back, steps).controls, RENDER)) {
      for (const menu of row.components.filter((each) => "options" in each)) checkMenu(menu);
    }
    const keys = stop.controls.flatMap(({ key }) => key ?? []);
    check(new Set(keys).size === keys.length, `Two controls share a key in “${stop.page.title}”`);
  }
  if (stop.kind === "form") {
    const { components } = toModal({ ...stop, to: long, basis: basisOf(stop) }, RENDER);
    check(components.length >= 1 && components.length <= 5, `“${stop.title}” needs 1 to 5 fields`);
    for (const { component } of components) if (component?.options) checkMenu(component);
    for (const { label } of stop.fields)
      check(String(label).length <= 45, `“${label}” would be cut`);
  }
}

function checkMenu({ options, min_values, max_values }) {
  const values = options.map(({ value }) => value);
  check(values.length >= 1 && values.length <= 25, `A menu has ${values.length} options`);
  check(new Set(values).size === values.length, `A menu repeats a value: ${values}`);
  check(
    values.every((value) => /^[\w.-]{1,100}$/.test(value)),
    `A menu has an unfit value: ${values}`,
  );
  check(
    options.every(({ label }) => label),
    "An option has no label",
  );
  check(min_values <= max_values, "A menu asks for more options than it has");
  check(
    options.filter((option) => option.default).length <= max_values,
    "Too many are preselected",
  );
}

/** Checks every screen within `depth` presses of a player's steps, and that its page fits in each language. */
export function checkEveryScreen(table, player, depth = 3) {
  const steps = table.steps(player);
  const seen = new Set();
  function walk(address, left) {
    const destination = follow(steps, address);
    check(destination, `${JSON.stringify(address)} leads nowhere`);
    const place = JSON.stringify(destination.at);
    if (seen.has(place)) return;
    seen.add(place);
    checkStop(destination, steps);
    if (destination.stop.kind !== "panel") return;
    for (const language of OFFERED) checkPage(destination.stop.page, language);
    if (left === 0) return;
    for (const control of destination.stop.controls) {
      for (const part of partsOf(control)) {
        walk({ ...destination.at, path: [...destination.at.path, part] }, left - 1);
      }
    }
  }
  for (const step of steps) walk(addressOf(step), depth);
  for (const language of OFFERED) checkPage(table.game.screens.board(table.view()), language);
  return seen.size;
}

function partsOf(control) {
  if (control.kind !== "menu") return control.kind === "button" ? [control.key] : [];
  const values = control.options.map(({ value }) => value);
  if ((control.max ?? 1) === 1) return values.map((value) => chosen(control.key, value));
  return values.length > 0 ? [chosen(control.key, ...values.slice(0, control.max))] : [];
}

export function someOf({ options, min = 1, max = 1 }, chance: Chance) {
  const most = Math.min(max, options.length);
  return chance.sample(options, min + chance.below(most - min + 1)).map(({ value }) => value);
}

export function fill(field: Field, chance: Chance, language?): string[] {
  if (field.kind === "choice") {
    const preset = field.options.filter((option) => option.chosen).map(({ value }) => value);
    return preset.length > 0 && chance.below(2) ? preset : someOf(field, chance);
  }
  if (field.optional && chance.below(3) === 0) return [""];
  if (field.value && chance.below(2)) return [field.value];
  const example = inLanguage(field.example, language);
  return [/^\d+$/.test(example) ? example : `${example} ${chance.below(1000)}`.slice(-field.limit)];
}

function weighted<T>(items: readonly T[], weight: (item: T) => number, chance: Chance) {
  const pool = items.flatMap((item) => Array(weight(item)).fill(item));
  return pool.length > 0 ? chance.pick(pool) : undefined;
}

const TONES = { green: 8, blue: 4, grey: 1, red: 1 };

/** Stands for a step of the table's, such as the desk, where a game's own steps end. */
const tablesOwn = (id: string) => ({ id, prompt: 0, open: () => ({ kind: "refuse" }) });

/** Presses through one step as a curious player would, checking each screen on the way. */
export function wander<A>(
  steps: readonly Step<A>[],
  step: Step<A>,
  chance: Chance,
  avoid = [],
  language?,
) {
  let address: Address = addressOf(step);
  for (let presses = 0; presses < 12; presses++) {
    const destination = follow((id) => (id.startsWith("t.") ? [tablesOwn(id)] : steps), address);
    check(destination, `${JSON.stringify(address)} leads nowhere`);
    checkStop(destination, steps);
    const { stop, at } = destination;
    if (stop.kind === "act") return { action: stop.action, typed: false };
    if (stop.kind === "refuse") return undefined;
    if (stop.kind === "form") {
      const entries = Object.fromEntries(
        stop.fields.map((field) => [field.key, fill(field, chance, language)]),
      );
      const result = submit(stop, entries);
      return result?.kind === "act" ? { action: result.action, typed: true } : undefined;
    }
    const { controls } = screenOf(stop, at, undefined, steps);
    const wanted = controls.filter(({ to }) => !avoid.includes(to.step));
    const control = weighted(wanted, (each) => TONES[each.tone ?? "blue"], chance);
    if (!control) return undefined;
    address = control.to;
    if (control.kind === "menu") {
      const path = [
        ...address.path.slice(0, -1),
        chosen(address.path.at(-1), ...someOf(control, chance)),
      ];
      address = { ...address, path };
    }
  }
  return undefined;
}

/** Something that people do to a game rather than in it. */
export function disturbance(table, people, chance: Chance): [string, TableAction] {
  const { game, state } = table;
  const player = chance.pick(people);
  const [kept] = returnable(state, player);
  const options: [string, TableAction][] = [
    [player, { type: "leave" }],
    [state.host, { type: "kick", player }],
    [state.host, { type: "offer-host", player }],
    [state.host, { type: "skip", player }],
    [state.host, { type: "skip", player }],
    [player, { type: "away", away: !table.match.tableState.away.includes(player) }],
  ];
  if (kept) options.push([player, { type: "return", id: kept.id }]);
  const counters = game.rules.counters?.(state) ?? [];
  if (counters.length > 0) {
    const { key, min, max } = chance.pick(counters);
    const value = min + chance.below(Math.min(max - min, 12) + 1);
    options.push([state.host, { type: "adjust", counter: key, value }]);
  }
  if (game.houseRules?.length > 0) {
    const { key, options: values } = chance.pick(game.houseRules);
    options.push([state.host, { type: "house-rule", rule: key, value: chance.pick(values).value }]);
  }
  return chance.pick(options);
}

export function seeds(count: number, name: string) {
  return Array.from({ length: count }, (_, at) => `${name} ${at}`);
}

export interface RandomPlay<T extends GameTypes> {
  seed: string;
  /** How many people are about, the host among them. */
  people: number;
  actions: number;
  /** Percent of actions that are leaves, kicks, skips, corrections and the like. */
  disturbed?: number;
  /** Steps left alone, such as the one that ends the story. */
  avoid?: readonly string[];
  /** Runs after every accepted action. */
  after?(table: TestMatch<T>, player: string, action: TableAction): void;
}

/**
 * Plays by the steps that the game offers. It throws if an offered action is refused, a screen does
 * not fit Discord, a state does not survive storage, or nobody has a way to move play on.
 */
export function playRandomly<T extends GameTypes>(
  game: Game<T>,
  options: RandomPlay<T>,
  table = new TestMatch(game, options.seed),
) {
  const chance = chanceAt(`players ${options.seed}`, table.position);
  const people = Array.from({ length: options.people }, (_, at) => `p${at + 1}`);
  const last = table.position + options.actions;
  for (let idle = 0; table.position < last && table.state.stage !== "over"; idle++) {
    const where = `seed ${options.seed}, action ${table.position + 1}`;
    check(idle < 500, `Play is stuck (${where}): ${JSON.stringify(table.state)}`);
    const move =
      answerToTable(table) ??
      (chance.below(100) < (options.disturbed ?? 0)
        ? [...disturbance(table, people, chance), true]
        : randomMove(table, people, options.avoid ?? [], chance));
    if (!move) continue;
    const [player, action, mayBeRefused] = move;
    const outcome = table.attempt(player, action);
    if (!outcome.ok && read(outcome.reason).includes("approves each player")) {
      table.attempt(table.state.host, { type: "invite", player });
      continue;
    }
    if (!outcome.ok) {
      check(
        mayBeRefused || outcome.refusal?.why === "too-many-characters",
        `Offered but refused (${where}): ${JSON.stringify(action)} ${read(outcome.reason)}`,
      );
      continue;
    }
    idle = 0;
    checkTable(table, action, people, where);
    options.after?.(table, player, action);
  }
  return table;
}

/** An offer of the table is accepted, and whoever was kicked is invited back, so that play goes on. */
function answerToTable({ game, match }) {
  const { offer, vacancy, kicked, formerHost } = match.tableState;
  const heir = offer?.player ?? (vacancy && (regulars(game, match)[0] ?? formerHost));
  if (heir) return [heir, { type: "take-host" }];
  return kicked[0] && [match.state.host, { type: "invite", player: kicked[0] }];
}

function randomMove(table, people, avoid, chance: Chance) {
  const player = chance.pick(people);
  const steps = table.steps(player);
  const offered = steps.filter(
    ({ id, disabledReason, place }) => !disabledReason && place !== "link" && !avoid.includes(id),
  );
  const step = weighted(offered, (each) => (isDue(each) ? 24 : TONES[each.tone]), chance);
  const found = step && wander(steps, step, chance, avoid, table.state.language);
  return found && [player, { type: "play", action: found.action }, found.typed];
}

function checkTable(table, action, people, where) {
  const { game, state } = table;
  const stored = JSON.parse(JSON.stringify(state));
  check(
    isDeepStrictEqual(game.rules.state.parse(stored), stored),
    `The schema drops some state (${where})`,
  );
  check(
    /^Tabby .+\.$/.test(actionLabel(game, actionId(action), "Tabby").english),
    `${JSON.stringify(action)} has no description`,
  );
  for (const logged of table.logged) {
    const words = read(newsOf(game, JSON.parse(JSON.stringify(logged))).text);
    check(words && !/undefined|\[object|NaN/.test(words), `Unworded news (${where}): ${words}`);
  }
  const events = JSON.parse(JSON.stringify(table.logged));
  check(
    isDeepStrictEqual(eventsSchema(game).safeParse(events).data, events),
    `An event does not fit its schema (${where}): ${JSON.stringify(events)}`,
  );
  checkPage(game.screens.board(table.view()));
  if (state.stage === "over" || table.match.tableState.vacancy) return;
  const movesOn = (player) =>
    table
      .steps(player)
      .some(
        ({ disabledReason, place, tone }) => !disabledReason && place === "next" && tone !== "grey",
      );
  const anyone = state.stage === "lobby" ? people : participants(game, state);
  check(anyone.some(movesOn), `The board offers no way on (${where}): ${JSON.stringify(state)}`);
}

/** All that a viewer could be shown: their view, the board, their steps and what those open. */
export function everythingShown(table, viewer) {
  const steps = table.steps(viewer);
  const opened = steps.map((step) => follow(steps, addressOf(step)));
  const view = table.view(viewer);
  return JSON.stringify([view, table.game.screens.board(table.view()), steps, opened]);
}
