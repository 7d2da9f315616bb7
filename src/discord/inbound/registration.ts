import type { REST } from "@discordjs/rest";
import { ApplicationIntegrationType, InteractionContextType, Routes } from "discord-api-types/v10";
import type { Command } from "./command.ts";
import { groupCommands } from "./command-groups.ts";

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
  return [...groupCommands(commands).values()].map((group) => ({
    ...group.definition,
    // Discord takes these two only for global commands.
    ...(!guildId && {
      contexts: group.commands.some(({ inDms }) => inDms) ? [Guild, BotDM] : [Guild],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    }),
  }));
}

const COMPARED = [
  "name",
  "description",
  "type",
  "required",
  "autocomplete",
  "options",
  "choices",
  "value",
  "min_value",
  "max_value",
  "min_length",
  "max_length",
];

/** What we set of each command. Discord adds ids, and drops defaults such as `required: false`. */
function essence(commands: readonly object[], { guildId }: Registry): string {
  const keys = guildId ? COMPARED : [...COMPARED, "contexts"];
  const isDefault = (value: unknown): boolean =>
    value === false ||
    value === null ||
    value === "" ||
    (Array.isArray(value) && value.length === 0);
  const texts = commands.map((command) =>
    JSON.stringify(
      JSON.parse(JSON.stringify({ type: 1, ...command }, keys)),
      (_, value: unknown) => (isDefault(value) ? undefined : value),
    ),
  );
  return texts.sort().join();
}

export async function areRegistered(
  commands: readonly Command[],
  registry: Registry,
): Promise<boolean> {
  const registered = await registry.rest.get(routeOf(registry));
  return (
    Array.isArray(registered) &&
    essence(registered, registry) === essence(definitionsOf(commands, registry), registry)
  );
}

/** Registers the commands unless Discord already has them, and says whether it had to. */
export async function register(commands: readonly Command[], registry: Registry): Promise<boolean> {
  if (await areRegistered(commands, registry).catch(() => false)) return false;
  await registry.rest.put(routeOf(registry), { body: definitionsOf(commands, registry) });
  return true;
}
