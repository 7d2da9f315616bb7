/** Reads what is typed into the slash-command box. */
import { ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import type { CommandOption, OptionValue, Slash } from "../loopback/types.ts";
import type { View } from "../server/protocol.ts";

export type Entries = Readonly<Record<string, string>>;

export interface Draft {
  readonly command: Slash;
  readonly entries: Entries;
}

/** Reads `/bid card:7s`. Words before any `name:` go to the first option. */
export function readCommand(text: string, commands: readonly Slash[]): Draft | undefined {
  const command = commands.find(({ name }) => `${text.trim()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const entries: Record<string, string> = {};
  let current = command.options[0]?.name;
  const rest = text.trim().slice(command.name.length + 1);
  for (const word of rest.split(" ").filter(Boolean)) {
    const named = command.options.find(({ name }) => word.startsWith(`${name}:`))?.name;
    current = named ?? current;
    if (!current) break;
    const value = named ? word.slice(named.length + 1) : word;
    entries[current] = `${entries[current] ?? ""} ${value}`.trim();
  }
  return { command, entries };
}

/** The fixed answers that an option takes, if it has any. */
export function fixedChoices(
  { type, choices }: CommandOption,
  { seats, channels }: Pick<View, "seats" | "channels">,
): { name: string; value: OptionValue }[] | undefined {
  if (type === Type.Channel)
    return channels.flatMap(({ id, name, dm }) => (dm ? [] : { name, value: id }));
  if (type === Type.User) return seats.map(({ id, name }) => ({ name, value: id }));
  if (type === Type.Boolean) return [true, false].map((value) => ({ name: String(value), value }));
  return choices;
}

/**
 * Turns typed text into options' values. What does not fit its option stays text, for the server to
 * refuse with the reason.
 */
export function valuesOf(
  { command, entries }: Draft,
  view: Pick<View, "seats" | "channels">,
): Record<string, OptionValue> {
  const values: Record<string, OptionValue> = {};
  for (const option of command.options) {
    const text = entries[option.name]?.trim();
    if (!text) continue;
    const wanted = text.replace(/^[@#]/, "").toLowerCase();
    const choice = fixedChoices(option, view)?.find(
      ({ name, value }) => String(value) === text || name.toLowerCase() === wanted,
    );
    const numeric = [Type.Integer, Type.Number].includes(option.type) && Number.isFinite(+text);
    values[option.name] = choice?.value ?? (numeric ? Number(text) : text);
  }
  return values;
}
