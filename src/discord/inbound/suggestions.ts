/** Suggestions for a command's option. A client may send one's label in place of its value. */

import type { APIApplicationCommandOption } from "discord-api-types/v10";
import type { Option } from "../../engine/flow.ts";
import { isSameName, toldApart } from "../../engine/names.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import { plain } from "../render/context.ts";
import { callerContext } from "../render/message.ts";
import type { Command, Definition, Typing } from "./command.ts";

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

const LIMIT = 100;

/**
 * The suggestions for what is being typed. Each has the label that it has in the whole list, where
 * no two are alike.
 */
export function suggestionsFor(
  command: Command,
  context: RequestContext,
  typing: Typing,
): Suggestion[] {
  const suggest = (typed: string): readonly Option[] =>
    command.suggest?.(context, { ...typing, typed }) ?? [];
  const found = suggest(typing.typed);
  const byValue = new Map(
    [...(typing.typed ? suggest("") : []), ...found].map((option) => [option.value, option]),
  );
  const render = callerContext(context);
  const labels = toldApart(
    [...byValue.values()].map(({ label }) => plain(label, LIMIT, render)),
    LIMIT,
  );
  const names = new Map([...byValue.keys()].map((value, at) => [value, labels[at] ?? value]));
  return [...new Set(found.map(({ value }) => value))].map((value) => ({
    name: names.get(value) ?? value,
    value,
  }));
}

/** What was typed, unless it is the label of a suggestion, which may be from before the other options were filled in. */
export function suggestedValue(
  command: Command,
  context: RequestContext,
  { typed, others = {}, ...typing }: Typing,
): string {
  const find = (given: typeof others): string | undefined => {
    const all = suggestionsFor(command, context, { ...typing, typed: "", others: given });
    if (all.some(({ value }) => value === typed)) return typed;
    return all.find(({ name }) => isSameName(name, typed))?.value;
  };
  const hasOthers = Object.keys(others).some((name) => name !== typing.option);
  return find(others) ?? (hasOthers ? find({}) : undefined) ?? typed;
}

const suggesting = new WeakMap<Command, ReadonlySet<string>>();

export function hasSuggestions(command: Command, option: string, subcommand = ""): boolean {
  const known =
    suggesting.get(command) ?? new Set(optionsWithSuggestions(command.definition.toJSON()));
  suggesting.set(command, known);
  return known.has(`${subcommand} ${option}`);
}

function optionsWithSuggestions(
  parent: Definition | APIApplicationCommandOption,
  subcommand = "",
): string[] {
  const options: readonly APIApplicationCommandOption[] =
    ("options" in parent && parent.options) || [];
  return options.flatMap((option) =>
    "autocomplete" in option && option.autocomplete
      ? `${subcommand} ${option.name}`
      : optionsWithSuggestions(option, option.name),
  );
}
