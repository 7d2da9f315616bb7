import {
  InteractionResponseType as Answer,
  InteractionType,
  MessageFlags,
} from "discord-api-types/v10";
import * as z from "zod";
import type { Backend } from "../backend.ts";
import { choices } from "../bodies/commands.ts";
import { formBody } from "../bodies/components.ts";
import { messageBody } from "../bodies/message.ts";
import { parse } from "../bodies/parse.ts";
import { DiscordError, invalid } from "../errors.ts";
import type { Interaction } from "../interactions.ts";
import { messageJson } from "../serialize.ts";
import type { Acknowledgement } from "../types.ts";
import type { Call, Handlers } from "./route.ts";

const callbackBody = z.discriminatedUnion("type", [
  z.object({ type: z.literal(Answer.ChannelMessageWithSource), data: messageBody }),
  z.object({
    type: z.literal(Answer.DeferredChannelMessageWithSource),
    data: z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).nullish(),
  }),
  z.object({ type: z.literal(Answer.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Answer.UpdateMessage), data: messageBody.nullish() }),
  z.object({
    type: z.literal(Answer.ApplicationCommandAutocompleteResult),
    data: z.object({ choices }),
  }),
  z.object({ type: z.literal(Answer.Modal), data: formBody }),
]);

type Callback = z.infer<typeof callbackBody>;

const SCHEMAS = {
  4: "CreateMessageInteractionCallbackRequest",
  5: "CreateMessageInteractionCallbackRequest",
  6: "UpdateMessageInteractionCallbackRequest",
  7: "UpdateMessageInteractionCallbackRequest",
  8: "ApplicationCommandAutocompleteCallbackRequest",
  9: "ModalInteractionCallbackRequest",
};

function allowed({ type, message }: Interaction): Answer[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) {
    return [Answer.ApplicationCommandAutocompleteResult];
  }
  return [
    Answer.ChannelMessageWithSource,
    Answer.DeferredChannelMessageWithSource,
    ...(message ? [Answer.DeferredMessageUpdate, Answer.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Answer.Modal]),
  ];
}

export function callbackRoutes(backend: Backend): Handlers {
  const { state, writer, interactions, clientCache, check } = backend;

  function perform(interaction: Interaction, answer: Callback, { uploads }: Call): Acknowledgement {
    const { id, user, channel, message: source, shown } = interaction;
    const via = "interaction";
    switch (answer.type) {
      case Answer.ChannelMessageWithSource:
      case Answer.DeferredChannelMessageWithSource: {
        const body = answer.data ?? {};
        const loading = answer.type === Answer.DeferredChannelMessageWithSource;
        const onlyFor = (body.flags ?? 0) & MessageFlags.Ephemeral ? user.id : undefined;
        const cause = { interactionId: id, userId: user.id, ...shown };
        const message = writer.post(channel, { body, uploads, via }, { onlyFor, cause, loading });
        interaction.originalId = message.id;
        return { kind: loading ? "defer" : "reply", message };
      }
      case Answer.DeferredMessageUpdate:
        interaction.originalId = source?.id;
        return { kind: "deferUpdate" };
      case Answer.UpdateMessage: {
        const before = source && state.history.get(channel.id, source.id);
        if (!before) throw new DiscordError("unknownMessage");
        const message = writer.edit(channel, before, { body: answer.data ?? {}, uploads, via });
        interaction.originalId = message.id;
        return { kind: "update", message };
      }
      case Answer.ApplicationCommandAutocompleteResult:
        return { kind: "choices", choices: answer.data.choices };
      case Answer.Modal: {
        const form = { ...answer.data, userId: user.id, channelId: channel.id, message: source };
        return { kind: "form", form: clientCache.open(form) };
      }
    }
  }

  function open({ params }: Call): Interaction {
    const interaction = interactions.find(params.token ?? "");
    if (interaction) interactions.expireIfLate(interaction);
    if (!interaction || interaction.id !== params.interaction || interaction.answer === "expired") {
      throw new DiscordError("unknownInteraction");
    }
    if (interaction.answer) throw new DiscordError("alreadyAcknowledged");
    if (!state.channels.has(interaction.channel.id)) throw new DiscordError("unknownChannel");
    return interaction;
  }

  function callback(call: Call): object | undefined {
    const interaction = open(call);
    const answer = parse(callbackBody, call.body);
    if (!allowed(interaction).includes(answer.type)) {
      throw invalid("type", `Value must be one of {${allowed(interaction).join(", ")}}.`);
    }
    check(SCHEMAS[answer.type], call.body);
    const result = perform(interaction, answer, call);
    interactions.settle(interaction, result);
    if (call.query.get("with_response") !== "true") return undefined;
    const { message } = result;
    return {
      interaction: {
        id: interaction.id,
        type: interaction.type,
        response_message_id: interaction.originalId,
        response_message_loading: message?.loading,
        response_message_ephemeral: message && message.onlyFor !== undefined,
      },
      resource: { type: answer.type, message: message && messageJson(state, message) },
    };
  }

  return { "POST /interactions/:interaction/:token/callback": callback };
}
