import type * as z from "zod";
import type { Backend } from "../backend.ts";
import { refuseEphemeral } from "../bodies/message.ts";
import { parse } from "../bodies/parse.ts";
import {
  createWebhookBody,
  executeWebhookBody,
  modifyWebhookBody,
  webhookEditBody,
} from "../bodies/webhook.ts";
import { DiscordError } from "../errors.ts";
import { requireChannel, requirePermission } from "../permissions.ts";
import { messageJson, webhookJson } from "../serialize.ts";
import type { Channel, Message, Webhook } from "../types.ts";
import type { Call, Handlers } from "./route.ts";

const MOST_IN_CHANNEL = 15;
const MOST_IN_GUILD = 1000;

/** Channel webhooks. Managing them takes a permission; using one takes only its token. */
export function webhookRoutes({ state, admin, writer, check }: Backend): Handlers {
  function managed(channelId = ""): Channel {
    const channel = requireChannel(state, channelId);
    if (channel.kind === "dm" || channel.kind === "thread")
      throw new DiscordError("wrongChannelType");
    requirePermission(state, channel, "ManageWebhooks");
    return channel;
  }

  function create({ params, body }: Call): object {
    const channel = managed(params.channel);
    const { name, avatar } = parse(createWebhookBody, body);
    const inGuild = [...state.webhooks.values()].filter(
      ({ channelId }) => state.channels.get(channelId)?.guildId === channel.guildId,
    );
    if (state.webhooksIn(channel).length >= MOST_IN_CHANNEL)
      throw new DiscordError("tooManyWebhooks");
    if (inGuild.length >= MOST_IN_GUILD) throw new DiscordError("tooManyGuildWebhooks");
    return change(state.addWebhook(channel, name), { avatar });
  }

  function change(
    old: Webhook,
    { name = old.name, avatar }: z.infer<typeof modifyWebhookBody>,
  ): object {
    const avatarId =
      avatar === undefined ? old.avatarId : (avatar && state.addPicture(avatar)) || undefined;
    const webhook = { ...old, name, avatarId };
    state.webhooks.set(webhook.id, webhook);
    return webhookJson(state, webhook);
  }

  /** The picture that a link leads to, if this Discord has it. Nothing is ever fetched. */
  function pictureAt(link: string): string | undefined {
    const emojiId = /^https:\/\/cdn\.discordapp\.com\/emojis\/(\d+)\./.exec(link)?.[1];
    if (emojiId) return state.emojis.get(emojiId)?.id;
    const fileId = link.startsWith(`${state.origin}/attachments/`) && link.split("/")[4];
    return fileId && state.uploads.has(fileId) ? fileId : undefined;
  }

  function webhookOf({ params }: Call): Webhook {
    const webhook = state.webhooks.get(params.webhook ?? "");
    if (!webhook) throw new DiscordError("unknownWebhook");
    if (params.token === undefined) managed(webhook.channelId);
    else if (params.token !== webhook.token) throw new DiscordError("badWebhookToken");
    return webhook;
  }

  /** The webhook's channel, or the thread under it that `thread_id` names. */
  function channelOf(call: Call): Channel {
    const { channelId } = webhookOf(call);
    const threadId = call.query.get("thread_id");
    const channel = state.channels.get(threadId ?? channelId);
    if (!channel || (threadId && channel.parentId !== channelId))
      throw new DiscordError("unknownChannel");
    if (state.guildOf(channel)?.bot === "unavailable") throw new DiscordError("unavailable");
    return channel;
  }

  function destination(channel: Channel, threadName: string | null | undefined): Channel {
    const { id, kind, guildId, parentId } = channel;
    if (kind === "forum") {
      if (!threadName) throw new DiscordError("forumThreadMissing");
      return admin.addChannel({ kind: "thread", name: threadName, guildId, parentId: id });
    }
    if (!threadName) return channel;
    const inForum = state.channels.get(parentId ?? "")?.kind === "forum";
    throw new DiscordError(inForum ? "forumThreadTwice" : "notAForum");
  }

  function execute(call: Call): object | undefined {
    const [{ id, name, avatarId }, channel] = [webhookOf(call), channelOf(call)];
    const { username, avatar_url, thread_name, ...body } = parse(executeWebhookBody, call.body);
    check("IncomingWebhookRequestPartial", call.body);
    refuseEphemeral(body);
    const message = writer.post(
      destination(channel, thread_name),
      { body, uploads: call.uploads, via: "webhook" },
      {
        authorId: id,
        webhook: {
          username: username ?? name,
          avatarUrl: avatar_url ?? undefined,
          avatarId: avatar_url ? pictureAt(avatar_url) : avatarId,
        },
      },
    );
    return call.query.get("wait") === "true" ? messageJson(state, message) : undefined;
  }

  function messageOf(call: Call): Message {
    const message = state.history.get(channelOf(call).id, call.params.message ?? "");
    if (message?.authorId !== webhookOf(call).id) throw new DiscordError("unknownMessage");
    return message;
  }

  function edit(call: Call): object {
    const message = messageOf(call);
    const body = parse(webhookEditBody, call.body);
    check("IncomingWebhookUpdateRequestPartial", call.body);
    const edited = writer.edit(channelOf(call), message, {
      body,
      uploads: call.uploads,
      via: "webhook",
    });
    return messageJson(state, edited);
  }

  const remove = (call: Call): undefined => void state.webhooks.delete(webhookOf(call).id);

  return {
    "GET /channels/:channel/webhooks": ({ params }) =>
      state.webhooksIn(managed(params.channel)).map((it) => webhookJson(state, it)),
    "POST /channels/:channel/webhooks": create,
    "DELETE /webhooks/:webhook": remove,
    "DELETE /webhooks/:webhook/:token": remove,
    "GET /webhooks/:webhook/:token": (call) => webhookJson(state, webhookOf(call)),
    "POST /webhooks/:webhook/:token": execute,
    "PATCH /webhooks/:webhook/:token": (call) =>
      change(webhookOf(call), parse(modifyWebhookBody, call.body)),
    "GET /webhooks/:webhook/:token/messages/:message": (call) =>
      messageJson(state, messageOf(call)),
    "PATCH /webhooks/:webhook/:token/messages/:message": edit,
    "DELETE /webhooks/:webhook/:token/messages/:message": (call) =>
      void state.history.remove(messageOf(call)),
  };
}
