import {
  ApplicationCommandType as CommandType,
  Locale,
  ApplicationCommandOptionType as Type,
} from "discord-api-types/v10";
import * as z from "zod";
import { distinct, trimmedText } from "./parse.ts";

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u, "Command name is invalid")
  .refine((it) => it === it.toLowerCase(), "Command name must be lowercase");

function localized(text: z.ZodType<string>): z.ZodType<Localized> {
  return z.partialRecord(z.enum(Locale), text).nullish();
}
export type Localized = Partial<Record<Locale, string>> | null | undefined;

const localizations = {
  name_localizations: localized(name).optional(),
  description_localizations: localized(trimmedText(100)).optional(),
};

const choice = z.object({
  name: trimmedText(100),
  name_localizations: localized(trimmedText(100)).optional(),
  value: z.union([z.string().max(100), z.number()]),
});
export const choices = z.array(choice).max(25);
export type Choice = z.infer<typeof choice>;

export interface CommandOption {
  type: Type;
  name: string;
  description: string;
  description_localizations?: Localized;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  channel_types?: number[];
  file_types?: string[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export function isBranch({ type }: CommandOption): boolean {
  return type === Type.Subcommand || type === Type.SubcommandGroup;
}

export function fitsType(type: Type, value: unknown): boolean {
  if (type === Type.Integer) return Number.isSafeInteger(value);
  if (type === Type.Number) return Number.isFinite(value);
  return typeof value === (type === Type.Boolean ? "boolean" : "string");
}

function nestsProperly({ type, options = [] }: CommandOption): boolean {
  if (type === Type.SubcommandGroup) return options.every((it) => it.type === Type.Subcommand);
  return type === Type.Subcommand ? !options.some(isBranch) : options.length === 0;
}

// Discord leaves false flags and empty lists out of what it returns.
const flag = z
  .boolean()
  .nullable()
  .transform((it) => it || undefined)
  .optional();

function unlessEmpty<T>(list: T[] | null): T[] | undefined {
  return list?.length ? list : undefined;
}

const OFFERS_CHOICES = [Type.String, Type.Integer, Type.Number];

const option: z.ZodType<CommandOption> = z
  .object({
    type: z.enum(Type),
    name,
    description: trimmedText(100),
    ...localizations,
    required: flag,
    autocomplete: flag,
    choices: choices.nullable().transform(unlessEmpty).optional(),
    options: z.lazy(() => options).optional(),
    channel_types: z.array(z.int()).optional(),
    file_types: z
      .array(z.string().regex(/^(image|video|audio|\.[\w.-]+)$/))
      .max(10)
      .optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((it) => !(it.choices && it.autocomplete), "Choices exclude autocomplete")
  .refine(
    (it) => OFFERS_CHOICES.includes(it.type) || !(it.choices || it.autocomplete),
    "Only text and numbers can offer choices",
  )
  .refine(
    (it) => (it.choices ?? []).every(({ value }) => fitsType(it.type, value)),
    "A choice is not of the option's type",
  )
  .refine((it) => !(isBranch(it) && it.required), "A subcommand cannot be required")
  .refine(nestsProperly, "Options nest as command, group, subcommand at most");

const options: z.ZodType<CommandOption[] | undefined> = z
  .array(option)
  .max(25)
  .refine((all) => distinct(all.map((it) => it.name)), "Option names must be unique")
  .refine(
    (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
    "Required options must be placed before non-required options",
  )
  .refine(
    (all) => all.every(isBranch) || !all.some(isBranch),
    "Subcommands cannot stand beside other options",
  )
  .nullable()
  .transform(unlessEmpty);

function size(it: Pick<CommandOption, "name" | "description" | "choices" | "options">): number {
  const offered = (it.choices ?? []).map((each) => `${each.name}${each.value}`);
  const own = [it.name, it.description, ...offered].join("").length;
  return (it.options ?? []).reduce((total, each) => total + size(each), own);
}

const common = {
  default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
  contexts: z.array(z.int().min(0).max(2)).min(1).nullish(),
  integration_types: z.array(z.int().min(0).max(1)).min(1).nullish(),
  dm_permission: z.boolean().nullish(),
  nsfw: z.boolean().default(false),
};

const slashCommand = z
  .object({
    ...common,
    type: z.literal(CommandType.ChatInput).default(CommandType.ChatInput),
    name,
    description: trimmedText(100),
    ...localizations,
    options: options.optional(),
  })
  .refine((it) => size(it) <= 8000, "Command exceeds maximum size (8000)");

const messageCommand = z.object({
  ...common,
  type: z.literal(CommandType.Message),
  name: trimmedText(32),
  name_localizations: localized(trimmedText(32)).optional(),
  description: z.literal("", "Context menu commands cannot have a description").default(""),
  options: z
    .tuple([], "Context menu commands cannot have options")
    .nullable()
    .transform(() => undefined)
    .optional(),
});

const entryPoint = z.object({
  ...common,
  type: z.literal(CommandType.PrimaryEntryPoint),
  name,
  description: trimmedText(100),
  ...localizations,
  handler: z.literal([1, 2]),
  options: z.undefined().optional(),
});

const command = z.discriminatedUnion(
  "type",
  [slashCommand, messageCommand, entryPoint],
  "Only slash, message and Entry Point commands are served",
);

export function isEntryPoint({ type }: { type: CommandType }): boolean {
  return type === CommandType.PrimaryEntryPoint;
}

/** What tells commands apart: a name need be unique only among those of its type. */
export function commandKey({ type, name }: { type: CommandType; name: string }): string {
  return `${type} ${name}`;
}

function countOf(all: readonly { type: CommandType }[], type: CommandType): number {
  return all.filter((it) => it.type === type).length;
}

export const commandsBody = z
  .array(command)
  .refine((all) => countOf(all, CommandType.ChatInput) <= 100, "At most 100 slash commands")
  .refine((all) => countOf(all, CommandType.Message) <= 15, "At most 15 message commands")
  .refine((all) => distinct(all.map(commandKey)), "Command names must be unique");

export type Command = z.infer<typeof command> & {
  id: string;
  application_id: string;
  version: string;
  guild_id?: string;
};
