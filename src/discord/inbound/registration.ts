import type { REST } from "@discordjs/rest";
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Routes,
} from "discord-api-types/v10";
import type { Command } from "./command.ts";
import { groupCommands } from "./command-groups.ts";
import { localized } from "./localize.ts";

export interface Registry {
  readonly rest: REST;
  readonly applicationId: string;
  /** Registers in this one server, rather than everywhere. */
  readonly guildId: string | undefined;
}

function routeOf({ applicationId, guildId }: Registry): `/${string}` {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}

function definitionsOf(commands: readonly Command[], { guildId }: Registry): object[] {
  const { Guild, BotDM } = InteractionContextType;
  const definitions = [...groupCommands(commands).values()].map((group) => ({
    ...group.definition,
    // Discord takes these two only for global commands.
    ...(!guildId && {
      contexts: group.commands.some(({ inDms }) => inDms) ? [Guild, BotDM] : [Guild],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    }),
  }));
  return localized(definitions);
}

/** The keys that are compared even when we don't set them, since an earlier version may have. */
const COMPARED = [
  ...["type", "name", "name_localizations", "description", "description_localizations"],
  ...["default_member_permissions", "nsfw", "options", "required", "autocomplete"],
  ...["choices", "value", "channel_types", "file_types"],
  ...["min_value", "max_value", "min_length", "max_length"],
];

/**
 * A field's value, for comparing. Discord drops some defaults, such as `required: false`, and fills
 * in others.
 */
function normalised(key: string, value: unknown): unknown {
  const isEmpty = typeof value === "object" && Object.keys(value ?? {}).length === 0;
  if (isEmpty || value === false || (key === "description" && value === "")) return undefined;
  // As a list, since a locale is no field, and one of them is called `id`.
  return key.endsWith("_localizations") && value ? Object.entries(value).sort() : value;
}

function plain(command: object): unknown {
  const type = Object(command).type ?? ApplicationCommandType.ChatInput;
  return JSON.parse(JSON.stringify({ ...command, type }, normalised));
}

function keysIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const own = Array.isArray(value) ? [] : Object.keys(value);
  return [...own, ...Object.values(value).flatMap(keysIn)];
}

/** Commands as one text to compare. Only `keys` count, and not the ids or fields that Discord adds. */
function essence(commands: readonly unknown[], keys: string[]): string {
  const texts = commands.map((command) => JSON.stringify(command, keys));
  return texts.sort().join();
}

async function registeredIn(registry: Registry): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: "true" });
  const registered = await registry.rest.get(routeOf(registry), { query });
  return Array.isArray(registered) ? registered : [];
}

/** Whether it is the command of an app with Activities on. Discord refuses any list without it. */
function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

function holds(
  registered: readonly APIApplicationCommand[],
  definitions: readonly object[],
): boolean {
  const wanted = definitions.map(plain);
  const keys = [...COMPARED, ...keysIn(wanted)];
  const ours = registered.filter((command) => !isEntryPoint(command));
  return essence(ours.map(plain), keys) === essence(wanted, keys);
}

export async function areRegistered(
  commands: readonly Command[],
  registry: Registry,
): Promise<boolean> {
  return holds(await registeredIn(registry), definitionsOf(commands, registry));
}

/** Registers the commands unless Discord already has them, and says whether it had to. */
export async function register(commands: readonly Command[], registry: Registry): Promise<boolean> {
  const definitions = definitionsOf(commands, registry);
  const registered = await registeredIn(registry).catch(() => []);
  if (holds(registered, definitions)) return false;
  const body = [...definitions, ...registered.filter(isEntryPoint)];
  await registry.rest.put(routeOf(registry), { body });
  return true;
}
