import * as z from "zod";
import { imageData } from "./image.ts";
import { messageBody } from "./message.ts";

/** A webhook's name. Discord has further rules that it does not publish. */
const name = z
  .string()
  .transform((it) => it.replace(/\s+/g, " ").trim())
  .pipe(
    z
      .string()
      .max(80)
      .regex(/[^\s\p{Default_Ignorable_Code_Point}]/u, "Must be between 1 and 80 in length.")
      .refine((it) => !/clyde|discord/i.test(it), 'Username cannot contain "clyde" or "discord"'),
  );

export const createWebhookBody = z.object({ name, avatar: imageData.nullish() });
export const modifyWebhookBody = createWebhookBody.partial();

/**
 * The body of a webhook's message. It has no nonce and can't reply: Discord drops both without a
 * word.
 */
export const webhookEditBody = messageBody.omit({
  nonce: true,
  enforce_nonce: true,
  message_reference: true,
});

export const executeWebhookBody = webhookEditBody.extend({
  username: name.nullish(),
  avatar_url: z
    .url({ protocol: /^https?$/ })
    .max(2048)
    .nullish(),
  thread_name: z.string().trim().max(100).nullish(),
});
