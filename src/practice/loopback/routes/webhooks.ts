import type { Backend } from "../backend.ts";
import { refuseEphemeral } from "../bodies/message.ts";
import { parse } from "../bodies/parse.ts";
import { createWebhookBody, executeWebhookBody, webhookEditBody } from "../bodies/webhook.ts";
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
    const { name } = parse(createWebhookBody, body);
    const inGuild = [...state.webhooks.values()].filter(
      ({ channelId }) => state.channels.get(channelId)?.guildId === channel.guildId,
    );
    if (state.webhooksIn(channel).length >= MOST_IN_CHANNEL)
      throw new DiscordError("tooManyWebhooks");
    if (inGuild.length >= MOST_IN_GUILD) throw new DiscordError("tooManyGuildWebhooks");
    return webhookJson(state, state.addWebhook(channel, name));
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
    const [{ id, name }, channel] = [webhookOf(call), channelOf(call)];
    const { username, avatar_url, thread_name, ...body } = parse(executeWebhookBody, call.body);
    check("IncomingWebhookRequestPartial", call.body);
    refuseEphemeral(body);
    const message = writer.post(
      destination(channel, thread_name),
      { body, uploads: call.uploads, via: "webhook" },
      { authorId: id, webhook: { username: username ?? name, avatarUrl: avatar_url ?? undefined } },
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
    "GET /webhooks/:webhook/:token/messages/:message": (call) =>
      messageJson(state, messageOf(call)),
    "PATCH /webhooks/:webhook/:token/messages/:message": edit,
    "DELETE /webhooks/:webhook/:token/messages/:message": (call) =>
      void state.history.remove(messageOf(call)),
  };
}
