/** Requests from people who try anything. */
import { chosen } from "../../src/engine/controls.ts";
import { resolvePlayerId } from "../../src/table/core/request/context.ts";
import { CATALOG } from "./games.ts";
import { fill, someOf } from "./random-play.ts";

const OPTION = { subcommand: 1, text: 3, integer: 4, boolean: 5, user: 6 };

/** Two of them have Manage Channels, and the last three start as onlookers. */
export const PEOPLE = [1, 2, 3, 4, 5, 6, 7].map((seat) => ({
  userId: `10${seat}`,
  name: `Cat ${seat}`,
  moderator: seat === 3 || seat === 7,
}));

/** A command with options at random, its text taken from what it suggests. */
export function typed(context, chance) {
  const { game } = context.participant;
  const command = chance.pick(
    CATALOG.commands.filter(
      (each) => (each.game?.id ?? game.id) === game.id && each.definition.toJSON().type !== 3,
    ),
  );
  const { options = [] } = command.definition.toJSON();
  const sub = options[0]?.type === OPTION.subcommand ? chance.pick(options) : undefined;
  const values = {};
  for (const option of sub ? (sub.options ?? []) : options) {
    if (!option.required && chance.below(2)) continue;
    const offered =
      option.choices ??
      (option.autocomplete &&
        command.suggest(context, {
          subcommand: sub?.name,
          option: option.name,
          typed: "",
          languages: [],
        })) ??
      [];
    values[option.name] = {
      [OPTION.text]: () =>
        offered.length > 0 ? chance.pick(offered).value : `Words ${chance.below(99)}`,
      [OPTION.integer]: () => (option.min_value ?? 0) + chance.below(4),
      [OPTION.boolean]: () => chance.below(option.name === "now" ? 20 : 2) === 0,
      [OPTION.user]: () => resolvePlayerId(context.participant, chance.pick(PEOPLE)),
    }[option.type]?.();
  }
  const value = (name) => values[name];
  const given = new Proxy(
    {
      subcommand: sub?.name,
      languages: [],
      text: value,
      integer: value,
      boolean: value,
      player: value,
      person: (name) => values[name] && chance.pick(PEOPLE),
    },
    { get: (known, key) => (key in known ? known[key] : value) },
  );
  return sub?.name === "start" && !command.game && "game" in values
    ? undefined
    : { intent: command.run(context, given) };
}

/** A use of one control of what someone was last shown. */
export function pressed(result, chance, language?) {
  if (result.kind === "form") {
    const { to, fields, basis } = result.form;
    const entries = Object.fromEntries(
      fields.map((field) => [field.key, fill(field, chance, language)]),
    );
    return { address: to, form: { entries, basis }, isPrivate: true };
  }
  const controls = result.screen?.controls.filter(({ disabled }) => !disabled) ?? [];
  if (controls.length === 0) return undefined;
  const { to, ...control } = chance.below(2) ? controls[0] : chance.pick(controls);
  const last =
    control.kind === "menu"
      ? [chosen(to.path.at(-1), ...someOf(control, chance))]
      : to.path.slice(-1);
  return { address: { ...to, path: [...to.path.slice(0, -1), ...last] }, isPrivate: true };
}
