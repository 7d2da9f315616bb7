import * as z from "zod";
import type { Backend } from "../backend.ts";
import { imageData } from "../bodies/image.ts";
import { parse } from "../bodies/parse.ts";
import { DiscordError, invalid } from "../errors.ts";
import { userJson } from "../serialize.ts";
import type { Emoji } from "../types.ts";
import type { Call, Handlers } from "./route.ts";

const MOST_EMOJIS = 2000;
const MOST_BYTES = 256 * 1024;

const emojiBody = z.object({
  name: z.string().regex(/^\w{2,32}$/, "Must be 2 to 32 letters, digits or underscores."),
  image: imageData,
});

/** The application's own emojis. */
export function emojiRoutes({ state }: Backend): Handlers {
  function emojisOf({ params }: Call): Emoji[] {
    if (params.application !== state.bot.id) throw new DiscordError("unknownApplication");
    return [...state.emojis.values()];
  }

  function emojiJson(emoji: Emoji): object {
    const traits = { require_colons: true, managed: false, animated: false, available: true };
    return { ...emoji, ...traits, roles: [], user: userJson(state.bot) };
  }

  function create(call: Call): object {
    const emojis = emojisOf(call);
    const { name, image } = parse(emojiBody, call.body);
    if (image.length > MOST_BYTES) throw new DiscordError("emojiTooLarge");
    if (emojis.length >= MOST_EMOJIS) throw new DiscordError("tooManyEmojis");
    if (emojis.some((it) => it.name === name)) throw invalid("name", "That name is taken.");
    return emojiJson(state.addEmoji(name, image));
  }

  function remove(call: Call): undefined {
    const emoji = emojisOf(call).find(({ id }) => id === call.params.emoji);
    if (!emoji) throw new DiscordError("unknownEmoji");
    state.emojis.delete(emoji.id);
  }

  return {
    "GET /applications/:application/emojis": (call) => ({ items: emojisOf(call).map(emojiJson) }),
    "POST /applications/:application/emojis": create,
    "DELETE /applications/:application/emojis/:emoji": remove,
  };
}
