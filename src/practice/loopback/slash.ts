/** What Discord's client does with a command before the bot hears of it. */
import {
  ApplicationCommandType as CommandType,
  InteractionContextType as Context,
  type Locale,
  ApplicationCommandOptionType as Type,
} from "discord-api-types/v10";
import { isOfType } from "./attachments.ts";
import { fitsType, isBranch, type Localized } from "./bodies/commands.ts";
import { NotPossible } from "./errors.ts";
import { memberMay, memberPermissions } from "./permissions.ts";
import { channelJson, memberJson, messageJson, optionFileJson, userJson } from "./serialize.ts";
import type { DiscordState } from "./state.ts";
import type {
  Channel,
  Command,
  CommandOption,
  Message,
  OptionValue,
  OptionValues,
  Slash,
  User,
} from "./types.ts";

interface Leaf extends Slash {
  readonly command: Command;
  readonly branches: readonly CommandOption[];
}

const leavesOf = new WeakMap<Command, Leaf[]>();

function leaves(command: Command, branches: readonly CommandOption[] = []): Leaf[] {
  const { description, options = [] } = branches.at(-1) ?? command;
  if (options.some(isBranch)) return options.flatMap((it) => leaves(command, [...branches, it]));
  const name = [command, ...branches].map((it) => it.name).join(" ");
  return [{ name, description, options, command, branches }];
}

/** The commands that the client lists for this user in this channel. */
function listed(state: DiscordState, user: User, channel: Channel, type: CommandType): Command[] {
  if (!memberMay(state, user, channel, "UseApplicationCommands")) return [];
  const { guildId } = channel;
  const usable = (command: Command): boolean => {
    const { contexts, dm_permission, default_member_permissions: needed } = command;
    if (!guildId) return contexts?.includes(Context.BotDM) ?? dm_permission !== false;
    if (contexts && !contexts.includes(Context.Guild)) return false;
    if (needed === null) return true;
    return needed !== "0" && (BigInt(needed) & ~memberPermissions(state, user, channel)) === 0n;
  };
  return [guildId ?? "", "global"]
    .flatMap((scope) => state.commands.get(scope) ?? [])
    .filter((command) => command.type === type && usable(command));
}

export function availableMessageCommands(
  state: DiscordState,
  user: User,
  channel: Channel,
): Command[] {
  return listed(state, user, channel, CommandType.Message);
}

/**
 * The `data` of a message command's interaction. The target comes whole, even without the Message
 * Content switch.
 */
export function messageCommandData(state: DiscordState, command: Command, target: Message): object {
  const { id, type, name, guild_id } = command;
  const resolved = { messages: { [target.id]: messageJson(state, target) } };
  return { id, type, name, guild_id, target_id: target.id, resolved };
}

export function availableCommands(state: DiscordState, user: User, channel: Channel): Leaf[] {
  return listed(state, user, channel, CommandType.ChatInput).flatMap((command) => {
    const found = leavesOf.get(command) ?? leaves(command);
    leavesOf.set(command, found);
    return found;
  });
}

/** A command as a client in that locale lists it. What has no translation stays as it is. */
export function localizedSlash(leaf: Leaf, locale = "en-US"): Slash {
  const pick = (text: string, translations: Localized): string =>
    translations?.[locale as Locale] ?? text;
  const own = leaf.branches.at(-1) ?? leaf.command;
  const descriptions = "description_localizations" in own ? own.description_localizations : null;
  return {
    name: leaf.name,
    description: pick(leaf.description, descriptions),
    options: leaf.options.map(({ description_localizations, choices, ...option }) => ({
      ...option,
      description: pick(option.description, description_localizations),
      ...(choices && {
        choices: choices.map((it) => ({
          name: pick(it.name, it.name_localizations),
          value: it.value,
        })),
      }),
    })),
  };
}

const TYPE_NAMES: Partial<Record<Type, string>> = {
  [Type.Integer]: "a whole number",
  [Type.Number]: "a number",
  [Type.Boolean]: "true or false",
};

function optionError(
  state: DiscordState,
  option: CommandOption,
  value: OptionValue,
): string | undefined {
  const { type, choices, min_value, max_value, min_length = 1, max_length = 6000 } = option;
  if (!fitsType(type, value)) return `must be ${TYPE_NAMES[type] ?? "text"}`;
  if (choices && !choices.some((choice) => choice.value === value)) {
    return `must be one of these: ${choices.map((choice) => choice.name).join(", ")}`;
  }
  if (type === Type.User && !state.users.has(String(value)))
    return "must be someone in this server";
  if (type === Type.Channel) {
    const channel = state.channels.get(String(value));
    const kind = channel?.guildId && Object(channelJson(state, channel)).type;
    if (!channel?.guildId || option.channel_types?.includes(kind) === false)
      return "must be a channel of a kind that it takes";
  }
  if (type === Type.Attachment) {
    const file = state.optionFiles.get(String(value));
    if (!file) return "must be a file";
    if (!isOfType(file, option.file_types ?? []))
      return `takes only: ${option.file_types?.join(", ")}`;
  }
  if (typeof value === "number") {
    if (value < (min_value ?? value)) return `must be at least ${min_value}`;
    if (value > (max_value ?? value)) return `must be at most ${max_value}`;
  }
  const length = [...String(value)].length;
  if (type === Type.String && (length < min_length || length > max_length)) {
    return `must be ${min_length} to ${max_length} characters long`;
  }
  return undefined;
}

/** The `resolved` that goes with chosen users, if there are any. */
export function resolveUsers(
  state: DiscordState,
  channel: Channel,
  ids: string[],
): object | undefined {
  const users = ids.flatMap((id) => state.users.get(id) ?? []);
  if (users.length === 0) return undefined;
  const each = (json: (user: User) => object): object =>
    Object.fromEntries(users.map((user) => [user.id, json(user)]));
  return {
    users: each(userJson),
    members: channel.guildId ? each((user) => memberJson(state, user, channel)) : undefined,
  };
}

export interface Typed {
  readonly name: string;
  readonly values: OptionValues;
  /** The option being typed, when asking for suggestions. */
  readonly focused?: string;
}

/** The `data` of a slash command's interaction. */
export function commandData(
  state: DiscordState,
  user: User,
  channel: Channel,
  typed: Typed,
): object {
  const { name, values, focused } = typed;
  const leaf = availableCommands(state, user, channel).find((it) => it.name === name);
  if (!leaf) throw new NotPossible(`There is no /${name} here. Type / to see the commands.`);
  const given = Object.entries(values).map(([key, value]) => {
    const option = leaf.options.find((it) => it.name === key);
    if (!option) throw new NotPossible(`/${name} has no option "${key}".`);
    if (key === focused) {
      if (!option.autocomplete) throw new NotPossible(`"${key}" offers no suggestions.`);
      return { name: key, type: option.type, value, focused: true };
    }
    const fault = optionError(state, option, value);
    if (fault) throw new NotPossible(`"${key}" ${fault}.`);
    return { name: key, type: option.type, value };
  });
  const missing = leaf.options.find((it) => it.required && !(it.name in values));
  if (missing && !focused) throw new NotPossible(`/${name} needs "${missing.name}".`);
  const options = leaf.branches.reduceRight<object[]>(
    (inner, branch) => [{ name: branch.name, type: branch.type, options: inner }],
    given,
  );
  const idsOf = (wanted: Type): string[] =>
    given.filter(({ type }) => type === wanted).map(({ value }) => String(value));
  const users = resolveUsers(state, channel, idsOf(Type.User));
  const files = idsOf(Type.Attachment).flatMap((id) => state.optionFiles.get(id) ?? []);
  const attachments = Object.fromEntries(files.map((it) => [it.id, optionFileJson(state, it)]));
  return {
    id: leaf.command.id,
    type: leaf.command.type,
    name: leaf.command.name,
    guild_id: leaf.command.guild_id,
    options: options.length > 0 ? options : undefined,
    resolved: files.length > 0 ? { ...users, attachments } : users,
  };
}
