import { ButtonStyle, ComponentType } from "discord-api-types/v10";
import * as z from "zod";
import { distinct, trimmedText } from "./parse.ts";

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target predates the v flag
const EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");

const customId = z.string().min(1).max(100);

const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish() })
  .refine(
    ({ id, name }) => Boolean(id) || EMOJI.test(name ?? "") || EMOJI.test(`${name}\uFE0F`),
    "Invalid emoji",
  );

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: trimmedText(80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: z.url().max(512).nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine(({ label, emoji }) => label || emoji, "A button needs a label or an emoji")
  .refine(
    ({ style, url, custom_id }) =>
      style === ButtonStyle.Link ? url && !custom_id : custom_id && !url,
    "A link button needs a url, any other a custom id, and none may have both",
  );

const menu = {
  custom_id: customId,
  placeholder: z.string().max(150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};

const option = z.object({
  label: trimmedText(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const stringMenu = z
  .object({
    ...menu,
    type: z.literal(ComponentType.StringSelect),
    options: z.array(option).min(1).max(25),
  })
  .refine(({ options }) => distinct(options.map(({ value }) => value)), "Option values repeat")
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), "min_values exceeds max_values")
  .refine((it) => (it.max_values ?? 1) <= it.options.length, "max_values exceeds the options")
  .refine(
    (it) => it.options.filter((each) => each.default).length <= (it.max_values ?? 1),
    "More defaults than max_values",
  );

const userMenu = z
  .object({ ...menu, type: z.literal(ComponentType.UserSelect) })
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), "min_values exceeds max_values");

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion("type", [button, stringMenu, userMenu]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    "A menu needs a row to itself",
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => distinct(all.flatMap((each) => each.components.flatMap((it) => it.custom_id ?? []))),
    "Component custom id cannot be duplicated",
  );

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.int().min(1).max(2),
    label: z.null("A text input inside a Label has no label of its own").optional(),
    placeholder: z.string().max(100).nullish(),
    value: z.string().max(4000).nullish(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
    required: z.boolean().nullish(),
  })
  .refine((it) => (it.min_length ?? 0) <= (it.max_length ?? 4000), "min_length exceeds max_length")
  .refine(
    (it) => [...(it.value ?? "")].length <= (it.max_length ?? 4000),
    "The value exceeds max_length",
  );

const field = z
  .object({
    type: z.literal(ComponentType.Label),
    label: trimmedText(45),
    description: trimmedText(100).nullish(),
    component: z.discriminatedUnion("type", [textInput, stringMenu, userMenu]),
  })
  .refine(
    ({ component: it }) => it.type === ComponentType.TextInput || !it.disabled,
    "Nothing in a modal can be disabled",
  )
  .refine(
    ({ component: it }) =>
      it.type === ComponentType.TextInput || it.required === false || it.min_values !== 0,
    "A required menu cannot have a min_values of 0",
  );

const note = z.object({ type: z.literal(ComponentType.TextDisplay), content: trimmedText(4000) });

export const formBody = z.object({
  custom_id: customId,
  title: trimmedText(45),
  components: z
    .array(z.discriminatedUnion("type", [field, note]))
    .min(1)
    .max(5)
    .refine(
      (all) => distinct(all.flatMap((it) => ("component" in it ? it.component.custom_id : []))),
      "Component custom id cannot be duplicated",
    ),
});

export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof stringMenu> | z.infer<typeof userMenu>;
export type Control = Button | Menu;
export type Row = z.infer<typeof row>;
export type Field = z.infer<typeof field>;
export type FormBody = z.infer<typeof formBody>;
