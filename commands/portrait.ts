import { SlashCommandBuilder } from "discord.js";
import { type Command, matching, type Options, withTable } from "../src/discord/inbound/command.ts";
import { type CastMember, isPlayedBy, PORTRAIT_STEP } from "../src/engine/cast.ts";
import { drafted, goto, refuse } from "../src/engine/controls.ts";
import type { Refuse } from "../src/engine/flow.ts";
import { castOf } from "../src/engine/game.ts";
import { byName, named, withGuesses } from "../src/engine/names.ts";
import { UPLOAD_LIMITS } from "../src/engine/portrait.ts";
import { type Markdown, md } from "../src/engine/text.ts";
import { type NotRedrawn, redraw } from "../src/pictures/portrait/redraw.ts";
import { isHost, type Participant } from "../src/table/core/model/request.ts";
import {
  changing,
  guardArtist,
  NO_CHARACTER,
  NOT_IN_CAST,
  ownCharacter,
  portraitSubjects,
  subjectOption,
} from "../src/table/features/portraits/index.ts";

const NOT_REDRAWN: Record<NotRedrawn, Markdown> = {
  "no-picture": md`That file is not a picture that I can read. Use a PNG, JPEG, GIF or WebP.`,
  "cut-off": md`That file is cut off before the end of its picture, as when a download stops early. Save or download it again.`,
  "too-many-pixels": md`That picture has more than ${UPLOAD_LIMITS.pixels / 1e6} million pixels. Use a smaller one, or a screenshot of it.`,
  "too-slow": md`That picture took too long to read. Use a smaller one, or a screenshot of it.`,
  busy: md`I am busy with other pictures. Try again in a minute.`,
};

/** Whom the command is about: the one named, or else the caller's own character. */
function subjectOf(participant: Participant, options: Options): CastMember | Refuse {
  const { game, table, player } = participant;
  const cast = castOf(game, table.match.state, player);
  const typed = options.text("of");
  if (typed === undefined) {
    const unnamed =
      isHost(participant) || cast.some((member) => isPlayedBy(member, player))
        ? md`Say whose picture it is, with the option \`of\`.`
        : NO_CHARACTER;
    return ownCharacter(cast, participant) ?? refuse(unnamed);
  }
  return (
    cast.find(({ id }) => id === typed) ??
    named(cast, typed, byName) ??
    withGuesses(refuse(NOT_IN_CAST), cast, typed, byName)
  );
}

export const portrait: Command = {
  definition: new SlashCommandBuilder()
    .setName("portrait")
    .setDescription("Change how your character looks")
    .addAttachmentOption((option) =>
      option.setName("image").setDescription("A picture of your own: PNG, JPEG, GIF or WebP"),
    )
    .addStringOption((option) =>
      option
        .setName("of")
        .setDescription("Whose, if not your own: the host draws the supporting cast")
        .setAutocomplete(true),
    ),
  run: (context, options) =>
    withTable(context, (participant) => {
      const attachment = options.attachment("image");
      if (!attachment && options.text("of") === undefined) return goto(PORTRAIT_STEP);
      const subject = subjectOf(participant, options);
      if ("kind" in subject) return subject;
      const refusal = attachment && guardArtist(participant, subject);
      return refusal ? refuse(refusal) : goto(PORTRAIT_STEP, drafted(subject.id));
    }),
  file({ participant }, options) {
    const attachment = options.attachment("image");
    if (!participant || !attachment) return undefined;
    const subject = subjectOf(participant, options);
    if ("kind" in subject || guardArtist(participant, subject)) return undefined;
    return {
      attachment,
      limits: UPLOAD_LIMITS,
      async use(bytes) {
        const picture = await redraw(bytes);
        return typeof picture === "string"
          ? refuse(NOT_REDRAWN[picture])
          : changing(subject.id, { kind: "upload", picture });
      },
    };
  },
  suggest: (context, typing) =>
    context.participant
      ? matching(portraitSubjects(context, context.participant).map(subjectOption), typing)
      : [],
};
