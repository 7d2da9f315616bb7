import { ChannelType } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import type { Backend } from "../backend.ts";
import { type MessageBody, messageBody, refuseEphemeral } from "../bodies/message.ts";
import { parse } from "../bodies/parse.ts";
import { threadBody, threadChange } from "../bodies/thread.ts";
import { DiscordError, invalid } from "../errors.ts";
import type { Draft } from "../message-writer.ts";
import { requireCanPost, requireChannel, requirePermission } from "../permissions.ts";
import { channelJson, fetchedMessageJson, messageJson } from "../serialize.ts";
import type { Channel, Message } from "../types.ts";
import type { Call, Handlers } from "./route.ts";

/**
 * How long a nonce is remembered. Discord says "a few minutes", and this is the least that can
 * mean.
 */
const NONCE_LIFE_MS = 2 * 60_000;

export function channelRoutes({ state, admin, writer, check }: Backend): Handlers {
  const nonces = new LRUCache<string, Pick<Message, "id" | "channelId" | "createdAt">>({
    maxSize: state.keep.interactions,
    sizeCalculation: () => 1,
  });

  function channelOf({ params }: Call): Channel {
    return requireChannel(state, params.channel ?? "");
  }

  function shared(channel: Channel, id = ""): Message | undefined {
    const message = state.history.get(channel.id, id);
    return message?.onlyFor ? undefined : message;
  }

  function messageOf(call: Call): Message {
    const message = shared(channelOf(call), call.params.message);
    if (!message) throw new DiscordError("unknownMessage");
    return message;
  }

  function draftOf(call: Call, channel: Channel, schemaName: string): Draft {
    const body = parse(messageBody, call.body);
    check(schemaName, call.body);
    refuseEphemeral(body);
    if (body.embeds?.length) requirePermission(state, channel, "EmbedLinks");
    if (call.uploads.length > 0) requirePermission(state, channel, "AttachFiles");
    return { body, uploads: call.uploads, via: "channel" };
  }

  function repeatOf({ nonce, enforce_nonce }: MessageBody): Message | undefined {
    const first = enforce_nonce && nonce != null ? nonces.peek(String(nonce)) : undefined;
    if (!first || state.now() - first.createdAt > NONCE_LIFE_MS) return undefined;
    const message = state.history.get(first.channelId, first.id);
    if (!message) throw new DiscordError("unknownMessage");
    return message;
  }

  function repliedTo(channel: Channel, { message_reference: to }: MessageBody): string | undefined {
    if (!to) return undefined;
    requirePermission(state, channel, "ReadMessageHistory");
    const target = shared(channel, to.message_id);
    if (target || to.fail_if_not_exists === false) return target?.id;
    throw invalid("message_reference", "Unknown message");
  }

  function create(call: Call): object {
    const channel = channelOf(call);
    requireCanPost(state, channel);
    const draft = draftOf(call, channel, "MessageCreateRequest");
    const { body } = draft;
    const message =
      repeatOf(body) ?? writer.post(channel, draft, { replyTo: repliedTo(channel, body) });
    const { id, channelId, createdAt } = message;
    if (body.nonce != null) nonces.set(String(body.nonce), { id, channelId, createdAt });
    return { ...messageJson(state, message), nonce: body.nonce ?? undefined };
  }

  function edit(call: Call): object {
    const [channel, message] = [channelOf(call), messageOf(call)];
    if (message.authorId !== state.bot.id) throw new DiscordError("notTheAuthor");
    const draft = draftOf(call, channel, "MessageEditRequestPartial");
    return messageJson(state, writer.edit(channel, message, draft));
  }

  function remove(call: Call): undefined {
    const message = messageOf(call);
    if (message.authorId !== state.bot.id) throw new DiscordError("missingPermissions");
    writer.delete(message);
  }

  function createThread(call: Call): object {
    const parent = channelOf(call);
    const { name, type } = parse(threadBody, call.body);
    check("CreateTextThreadWithoutMessageRequest", call.body);
    if (parent.kind !== "text") throw new DiscordError("wrongChannelType");
    const isPublic = type === ChannelType.PublicThread;
    requirePermission(state, parent, isPublic ? "CreatePublicThreads" : "CreatePrivateThreads");
    const place = {
      kind: "thread",
      name,
      guildId: parent.guildId,
      parentId: parent.id,
      isBots: true,
    } as const;
    return channelJson(
      state,
      admin.addChannel(isPublic ? place : { ...place, privacy: "with-bot" }),
    );
  }

  /**
   * Changes a thread. Without Manage Threads only its creator can, and an archived one has to be
   * opened.
   */
  function editThread(call: Call): object {
    const thread = channelOf(call);
    const { name = thread.name, archived = thread.archived } = parse(threadChange, call.body);
    check("UpdateThreadRequestPartial", call.body);
    if (!thread.isBots) throw new DiscordError("missingPermissions");
    if (thread.locked) throw new DiscordError("threadLocked");
    if (thread.archived && archived) throw new DiscordError("threadArchived");
    return channelJson(state, Object.assign(thread, { name, archived }));
  }

  return {
    "PATCH /channels/:channel": editThread,
    "POST /channels/:channel/threads": createThread,
    "GET /channels/:channel": (call) => channelJson(state, channelOf(call)),
    "POST /channels/:channel/messages": create,
    "GET /channels/:channel/messages/:message": (call) => {
      requirePermission(state, channelOf(call), "ReadMessageHistory");
      return fetchedMessageJson(state, messageOf(call));
    },
    "PATCH /channels/:channel/messages/:message": edit,
    "DELETE /channels/:channel/messages/:message": remove,
  };
}
