import { MessageFlags } from "discord-api-types/v10";
import * as z from "zod";
import { invalid } from "../errors.ts";
import { rows } from "./components.ts";
import { snowflake, trimmedText } from "./parse.ts";

const image = z.object({
  url: z
    .string()
    .max(2048)
    .regex(/^(https?:\/\/.+|attachment:\/\/[\w.-]+\.(png|jpe?g|webp|gif))$/i, "Not an image URL"),
});

const embed = z.object({
  title: z.string().trim().max(256).nullish(),
  description: z.string().trim().max(4096).nullish(),
  url: z.url().max(2048).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: trimmedText(256) }).nullish(),
  footer: z.object({ text: trimmedText(2048) }).nullish(),
  image: image.nullish(),
  thumbnail: image.nullish(),
  fields: z
    .array(
      z.object({ name: trimmedText(256), value: trimmedText(1024), inline: z.boolean().nullish() }),
    )
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

/** Every piece of an embed's text: what counts toward the 6000 characters. */
export function embedText({ title, description, author, footer, fields }: Embed): string[] {
  const named = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [title, description, author?.name, footer?.text, ...named].flatMap((it) => it || []);
}

/** A message's content and the text of its embeds. */
export function textOf(message: {
  readonly content?: string | null;
  readonly embeds?: readonly Embed[] | null;
}): string {
  return [message.content ?? "", ...(message.embeds ?? []).flatMap(embedText)].join("\n");
}

const embeds = z
  .array(
    embed.refine((it) => embedText(it).length > 0 || it.image || it.thumbnail, "Embed is empty"),
  )
  .max(10)
  .refine((all) => {
    const text = all.flatMap(embedText).join("");
    return text.length <= 6000 || [...text].length <= 6000;
  }, "Embed size exceeds maximum size of 6000");

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (it) => (["users", "roles"] as const).every((k) => !it.parse?.includes(k) || !it[k]?.length),
    "parse and a list of ids are mutually exclusive",
  );

const SETTABLE_FLAGS =
  MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

export const messageBody = z.object({
  content: z.string().trim().max(2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([snowflake, z.int().min(0).transform(String)]),
        filename: z.string().min(1).max(1024).nullish(),
        description: z.string().max(1024).nullish(),
      }),
    )
    .nullish(),
  flags: z
    .int()
    .refine((it) => (it & ~SETTABLE_FLAGS) === 0, "Unsupported flag (Components V2 is not served)")
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z
    .object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() })
    .nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
export type AllowedMentions = z.infer<typeof allowedMentions>;

export function refuseEphemeral({ flags }: Pick<MessageBody, "flags">): void {
  if ((flags ?? 0) & MessageFlags.Ephemeral) {
    throw invalid("flags", "Only an answer to an interaction can be ephemeral");
  }
}
