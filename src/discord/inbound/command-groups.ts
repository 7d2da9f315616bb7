/** Discord takes one command of each name, so those that games share are registered as one. */
import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
} from "discord-api-types/v10";
import { canonical } from "../../engine/json.ts";
import { clip } from "../../engine/text.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import type { Command, Definition } from "./command.ts";

export interface CommandGroup {
  readonly definition: Definition;
  readonly commands: readonly [Command, ...Command[]];
}

const DESCRIPTION_LIMIT = 100;

export function groupCommands(commands: readonly Command[]): Map<string, CommandGroup> {
  const groups = new Map<string, CommandGroup>();
  for (const command of commands) {
    const definition = command.definition.toJSON();
    const { name } = definition;
    const group = groups.get(name);
    if (group?.commands.some(({ game }) => !game || !command.game || game.id === command.game.id))
      throw new Error(`Only different games can share the command /${name}`);
    groups.set(
      name,
      group && "description" in group.definition && "description" in definition
        ? {
            definition: {
              ...group.definition,
              description: clip(
                `${group.definition.description} · ${definition.description}`,
                DESCRIPTION_LIMIT,
              ),
              options: mergeOptions(name, group.definition.options, definition.options),
            },
            commands: [...group.commands, command],
          }
        : { definition, commands: [command] },
    );
  }
  return groups;
}

/** The command of the channel's game. Failing that it is the first, which says where it belongs. */
export function commandAt({ commands }: CommandGroup, { participant }: RequestContext): Command {
  return commands.find(({ game }) => game?.id === participant?.game.id) ?? commands[0];
}

type Options = readonly APIApplicationCommandOption[];

/** Every option of either, with only the limits that both set. Each game's rules check the rest. */
function mergeOptions(
  command: string,
  ours: Options = [],
  theirs: Options = [],
): APIApplicationCommandOption[] {
  const isSubcommand = ({ type }: Options[number]): boolean =>
    type === ApplicationCommandOptionType.Subcommand;
  if (ours.some(isSubcommand) !== theirs.some(isSubcommand))
    throw new Error(`Games that share /${command} must all have subcommands, or none`);
  const names = new Set([...ours, ...theirs].map(({ name }) => name));
  const merged = [...names].map((name): object => {
    const [one, other] = [ours, theirs].map((options) =>
      options.find((option) => option.name === name),
    );
    if (!one || !other) return { ...(one ?? other), required: undefined };
    if (one.type !== other.type)
      throw new Error(`Games that share /${command} must give “${name}” one type`);
    if ("options" in one && "options" in other)
      return { ...one, options: mergeOptions(command, one.options, other.options) };
    const shared = Object.entries(one).filter(
      ([key, value]) => canonical(value) === canonical(Object(other)[key]),
    );
    const suggests = [one, other].some((option) => "autocomplete" in option && option.autocomplete);
    return {
      ...Object.fromEntries(shared),
      description: one.description,
      ...(suggests && { autocomplete: true }),
    };
  }) as APIApplicationCommandOption[];
  return merged.sort((a, b) => Number(b.required ?? false) - Number(a.required ?? false));
}
