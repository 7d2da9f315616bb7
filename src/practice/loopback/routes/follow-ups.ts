import { MessageFlags } from "discord-api-types/v10";
import type { Backend } from "../backend.ts";
import { messageBody } from "../bodies/message.ts";
import { parse } from "../bodies/parse.ts";
import { DiscordError } from "../errors.ts";
import { type Interaction, TOKEN_LIFE_MS } from "../interactions.ts";
import type { Draft } from "../message-writer.ts";
import { messageJson } from "../serialize.ts";
import type { Message } from "../types.ts";
import type { Call, Handlers } from "./route.ts";

export function followUpRoutes({ state, writer, interactions, log, check }: Backend): Handlers {
  /**
   * The interaction whose webhook a call names. That exists from its acknowledgement until its
   * token dies.
   */
  function webhookOf({ params }: Call): Interaction {
    const interaction = interactions.find(params.token ?? "");
    if (!interaction) throw new DiscordError("badWebhookToken");
    const { answer = "expired", createdAt, channel } = interaction;
    if (params.application !== state.bot.id || answer === "expired" || answer === "choices") {
      throw new DiscordError("unknownWebhook");
    }
    if (state.now() - createdAt > TOKEN_LIFE_MS) throw new DiscordError("badWebhookToken");
    if (!state.channels.has(channel.id)) throw new DiscordError("unknownChannel");
    return interaction;
  }

  function messageOf(call: Call): Message {
    const { originalId, followUpIds, channel } = webhookOf(call);
    const id = call.params.message === "@original" ? originalId : call.params.message;
    const own = id && (id === originalId || followUpIds.includes(id));
    const message = own && state.history.get(channel.id, id);
    if (!message) throw new DiscordError("unknownMessage");
    return message;
  }

  function draftOf({ body, uploads }: Call, schemaName: string): Draft {
    const draft: Draft = { body: parse(messageBody, body), uploads, via: "interaction" };
    check(schemaName, body);
    return draft;
  }

  function followUp(call: Call): object {
    const { id, user, channel, originalId, followUpIds, shown } = webhookOf(call);
    const draft = draftOf(call, "IncomingWebhookRequestPartial");
    const original = state.history.get(channel.id, originalId ?? "");
    // Straight after a defer, a follow-up fills the placeholder and takes its visibility.
    if (original?.loading) return messageJson(state, writer.edit(channel, original, draft));
    const onlyFor = (draft.body.flags ?? 0) & MessageFlags.Ephemeral ? user.id : undefined;
    const isMissing = originalId !== undefined && (!original || original.onlyFor !== undefined);
    const orphaned = isMissing && !onlyFor && channel.kind !== "dm";
    const cause = { interactionId: id, userId: user.id };
    const exposes = orphaned ? { ...cause, ...shown } : undefined;
    const message = writer.post(channel, draft, { onlyFor, cause, exposes, replyTo: originalId });
    if (orphaned) log.addHazard({ kind: "orphanedFollowUp", message });
    if (onlyFor && !original && writer.hasDeleted(originalId))
      log.addHazard({ kind: "orphanedPanel", message });
    followUpIds.push(message.id);
    return messageJson(state, message);
  }

  function edit(call: Call): object {
    const message = messageOf(call);
    const draft = draftOf(call, "IncomingWebhookUpdateRequestPartial");
    return messageJson(state, writer.edit(webhookOf(call).channel, message, draft));
  }

  return {
    "POST /webhooks/:application/:token": followUp,
    "GET /webhooks/:application/:token/messages/:message": (call) =>
      messageJson(state, messageOf(call)),
    "PATCH /webhooks/:application/:token/messages/:message": edit,
    "DELETE /webhooks/:application/:token/messages/:message": (call) =>
      void writer.delete(messageOf(call)),
  };
}
