/** Reads what Discord sends. */

import { createHash } from "node:crypto";
import {
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type APIMessageApplicationCommandInteractionData,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ChannelType,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import { chosen } from "../../engine/controls.ts";
import type { Entries } from "../../engine/forms.ts";
import { languageFor } from "../../engine/language.ts";
import type { Caller, Person, Press, RequestContext } from "../../table/core/model/request.ts";
import { resolvePlayerId, typedLanguages } from "../../table/core/request/context.ts";
import type { CustomId } from "../render/custom-id.ts";
import { isProxied } from "../rest/history.ts";
import {
  allows,
  isThread,
  lacking,
  mayWrite,
  slowModeOf,
  whyNoThread,
} from "../rest/permissions.ts";
import { spelledOut } from "./codes.ts";
import type { Command, Options, TargetMessage, Typing } from "./command.ts";
import { hasSuggestions, suggestedValue } from "./suggestions.ts";

type CommandData = Pick<APIChatInputApplicationCommandInteractionData, "resolved"> & {
  readonly options?: readonly APIApplicationCommandInteractionDataOption[] | undefined;
};

function personOf(user: APIUser, nickname: string | null | undefined): Person {
  return { userId: user.id, name: nickname ?? user.global_name ?? user.username };
}

/** Enough to answer someone in their language, however little else of the interaction can be read. */
export function identityOf(interaction: APIInteraction): Pick<Caller, "userId" | "locale"> {
  return {
    userId: (interaction.member?.user ?? interaction.user)?.id ?? "",
    locale: languageFor("locale" in interaction ? interaction.locale : undefined) ?? null,
  };
}

export function callerOf(interaction: APIInteraction): Caller {
  const { member, channel, guild_id: guildId, app_permissions: granted } = interaction;
  const user = member?.user ?? interaction.user;
  const channelId = channel?.id ?? interaction.channel_id;
  if (!user || !channelId) throw new Error("An interaction came without its user or channel");
  return {
    channelId,
    guildId,
    ...personOf(user, member?.nick),
    ...identityOf(interaction),
    moderator:
      member !== undefined && allows(member.permissions, PermissionFlagsBits.ManageChannels),
    inPrivateThread: channel?.type === ChannelType.PrivateThread,
    managesServer:
      member !== undefined && allows(member.permissions, PermissionFlagsBits.ManageGuild),
    roles: member?.roles ?? [],
    parentId:
      (isThread(channel?.type) && channel && "parent_id" in channel && channel.parent_id) ||
      undefined,
    noThread: whyNoThread(interaction),
    lacking: guildId ? lacking(granted, channel?.type) : [],
    mayWrite: member !== undefined && mayWrite(member, channel, interaction.id),
    slowMode: slowModeOf(interaction),
    allowsWebhooks: allows(granted, PermissionFlagsBits.ManageWebhooks),
  };
}

function leavesOf({ options = [] }: CommandData): { subcommand?: string; leaves: typeof options } {
  const [first] = options;
  return first?.type === ApplicationCommandOptionType.Subcommand
    ? { subcommand: first.name, leaves: first.options ?? [] }
    : { leaves: options };
}

export function optionsOf(data: CommandData, context: RequestContext, command: Command): Options {
  const { participant } = context;
  const { subcommand, leaves } = leavesOf(data);
  const given = (name: string): unknown => {
    const option = leaves.find((each) => each.name === name);
    return option && "value" in option ? option.value : undefined;
  };
  const raw = (name: string): string | undefined => String(given(name) ?? "").trim() || undefined;
  function text(name: string): string | undefined {
    const typed = raw(name);
    if (typed === undefined) return undefined;
    const plain = spelledOut(typed, context, data.resolved);
    return command.suggest && hasSuggestions(command, name, subcommand)
      ? suggestedValue(command, context, { ...typingOf(data, context), option: name, typed: plain })
      : plain;
  }
  function person(name: string): Person | undefined {
    const id = raw(name) ?? "";
    const user = data.resolved?.users?.[id];
    return user && personOf(user, data.resolved?.members?.[id]?.nick);
  }

  return {
    subcommand,
    languages: typedLanguages(context),
    text,
    raw,
    person,
    integer: (name) => (raw(name) === undefined ? undefined : Number(given(name))),
    boolean: (name) => (given(name) === undefined ? undefined : given(name) === true),
    attachment: (name) => data.resolved?.attachments?.[text(name) ?? ""],
    player(name) {
      const named = person(name);
      return participant && named && resolvePlayerId(participant, named);
    },
  };
}

export function targetOf(
  { target_id: id, resolved }: APIMessageApplicationCommandInteractionData,
  applicationId: string,
): TargetMessage | undefined {
  const message = resolved.messages[id];
  return (
    message && {
      id,
      author: personOf(message.author, undefined),
      isAutomatic: message.author.bot === true || message.webhook_id !== undefined,
      isProxied: isProxied(message, applicationId),
      content: message.content,
      at: Date.parse(message.timestamp),
    }
  );
}

/** Whether an option names a bot as a player. Text may mention whom it likes. */
export function namesBot(data: CommandData): boolean {
  return leavesOf(data).leaves.some(
    (option) =>
      option.type === ApplicationCommandOptionType.User &&
      data.resolved?.users?.[option.value]?.bot,
  );
}

export function typingOf(data: CommandData, context: RequestContext): Typing {
  const focused = leavesOf(data).leaves.find((option) => "focused" in option && option.focused);
  return {
    languages: typedLanguages(context),
    option: focused?.name ?? "",
    typed: focused && "value" in focused ? String(focused.value) : "",
    subcommand: leavesOf(data).subcommand,
    others: Object.fromEntries(
      leavesOf(data).leaves.map((each) => [each.name, "value" in each && each.value]),
    ),
  };
}

/** A pressed button, a choice in a menu, or a form handed in. */
export function pressOf(
  interaction: APIMessageComponentInteraction | APIModalSubmitInteraction,
  { address: at, basis = "", table, stamp }: CustomId,
  context: RequestContext,
): Press {
  const isForm = interaction.type === InteractionType.ModalSubmit;
  const entries = isForm ? entriesOf(interaction, context) : undefined;
  const values = !isForm && "values" in interaction.data ? interaction.data.values : undefined;
  const path = values
    ? [...at.path.slice(0, -1), chosen(at.path.at(-1) ?? "", ...values)]
    : at.path;
  const press = createHash("sha256").update(
    JSON.stringify([interaction.data.custom_id, values, entries]),
  );
  return {
    interactionId: interaction.id,
    address: { ...at, path },
    drawn: { table, stamp },
    form: entries && { entries, basis },
    isPrivate: ((interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
    press: press.digest("base64url").slice(0, 12),
  };
}

function entriesOf({ data }: APIModalSubmitInteraction, context: RequestContext): Entries {
  const inputs = data.components.flatMap((part) => {
    if (part.type === ComponentType.Label) return [part.component];
    return part.type === ComponentType.ActionRow ? part.components : [];
  });
  return Object.fromEntries(
    inputs.map((input) => [
      input.custom_id,
      "values" in input
        ? input.values
        : [spelledOut(String(input.value ?? ""), context, data.resolved)],
    ]),
  );
}
