/** Speaking as a character, and mending what was said. */

import { type CastMember, NARRATOR, shownName } from "../../../engine/cast.ts";
import {
  button,
  choiceField,
  confirm,
  draft,
  form,
  panel,
  present,
  refuse,
  textField,
} from "../../../engine/controls.ts";
import type { Option, Step, TextField } from "../../../engine/flow.ts";
import { clipRuns, forDiscord, parseMarks } from "../../../engine/marks.ts";
import { md, paragraphs, timestamp, verbatim } from "../../../engine/text.ts";
import { inContext, type Plain, t } from "../../../engine/words.ts";
import { type Effect, type Intent, oneOf } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { memberOf, nameAt, type Table, viewAt } from "../../core/model/table.ts";
import { participants, without } from "../../core/reducer/state.ts";
import { hasExtraSeat } from "../../core/request/seat-flows.ts";
import { choosePlayer, type Next, tableStep } from "../../core/request/table-step.ts";
import { openCalls } from "../turns/index.ts";
import { spokenLine } from "./line.ts";
import { EDIT_LINE, REMOVE_LINE, SAY, SPOTLIGHT } from "./operations.ts";
import { guardSpeech, NO_VOICE, runsScene, SPEECH_LIMITS, voicesOf } from "./voices.ts";

/** As many as Discord puts in one menu. */
const MOST_VOICES = 25;

/** They take turns in the empty box, as a nudge for someone who is stuck for words. */
const EXAMPLES = [
  t`A tail twitches. Then, very slowly, something begins to tip.`,
  t`For a moment nobody breathes. Even the dust holds still.`,
  t`There is a crash, a scrabble of claws, and a very dignified silence.`,
  t`Somewhere close by, a door creaks. We are not alone here.`,
  t`Ears flatten all round. That did not go as anyone expected.`,
  t`One paw, then another. Nobody has noticed. Not yet.`,
  t`The whiskers knew it first: everything is about to change.`,
  t`Something small rolls away into the dark, and keeps on rolling.`,
  t`It is a perfect landing, apart from the part where the floor was.`,
  t`A long silence follows. It seems a good moment to wash a paw.`,
  t`Far off, a spoon rings on a tin. Every head turns at once.`,
] as const;

export function speechField({ row }: Table, label: Plain, value?: string): TextField {
  const example = EXAMPLES[row.position % EXAMPLES.length] ?? EXAMPLES[0];
  return textField({ key: "text", label, example, value, long: true, limit: SPEECH_LIMITS.text });
}

export function voiceOption(voice: CastMember): Option {
  return { value: voice.id, label: shownName(voice) };
}

/** The steps that the board's **Narrate** and `/say` lead to. */
export function speechSteps(context: RequestContext, participant: Participant): Step<Effect>[] {
  const disabledReason = guardSpeech(context, participant);
  return [
    tableStep(
      STEP.narrate,
      t`Narrate`,
      () => speechForm(participant, tellsAsSelf(participant) ? "" : NARRATOR.id),
      disabledReason,
    ),
    tableStep(
      STEP.say,
      t`Say something`,
      () => draft("", (id) => speechForm(participant, id)),
      disabledReason,
    ),
  ];
}

/** It needs no table here, since a line's game may have moved. */
export function lineStep(context: RequestContext): Step<Effect> {
  return tableStep(STEP.line, t`Who said this?`, () => draft("", (id) => linePanel(context, id)));
}

/** Whether it is their character's moment: they are called to tell it, or they run no scene and only host. */
function tellsAsSelf({ game, table, player }: Participant): boolean {
  const call = openCalls(table).find((each) => each.player === player);
  if (call) return call.kind === "spotlight" || call.asSelf === true;
  return game.seats.hostPlays && !game.screens.sceneRunner?.(viewAt(table, undefined));
}

/**
 * The form for a line. It opens in the `preferred` voice if the caller has it, and otherwise in
 * their own.
 */
function speechForm(participant: Participant, preferred: string): Next {
  const voices = voicesOf(participant);
  const usual = voices.find(({ id }) => id === preferred) ?? voices[0];
  if (!usual) return refuse(NO_VOICE);
  const isRunner = runsScene(participant);
  if (!isRunner && voices.length === 1) {
    return form(
      t`Speak as ${usual.name}`,
      [speechField(participant.table, t`What you say and do`)],
      ({ text }) => invoke(SAY, { text: text("text"), as: undefined }),
    );
  }
  const options = [usual, ...voices.filter((voice) => voice !== usual)]
    .slice(0, MOST_VOICES)
    .map((voice) => ({ ...voiceOption(voice), chosen: voice === usual }));
  const fields = [
    speechField(participant.table, t`What happens, or is said`),
    options.length > 1 && choiceField({ key: "as", label: t`In whose voice`, options }),
    isRunner &&
      textField({
        key: "name",
        label: t`Or as someone else, by name`,
        example: t`The postman`,
        limit: SPEECH_LIMITS.name,
        optional: true,
      }),
  ];
  return form(isRunner ? t`Narrate` : t`Say something`, fields, ({ text }) =>
    invoke(SAY, { text: text("text"), as: text("name") || text("as") || usual.id }),
  );
}

function linePanel(context: RequestContext, messageId: string): Next {
  const line = spokenLine(context, messageId);
  if (!line) return refuse(md`That is no character's line in a game that I keep.`);
  const { table, passage, mayEdit, mayRemove } = line;
  const author = memberOf(table, passage.author);
  const mention = verbatim(`<@${author?.userId}>`);
  const page = {
    title: t`Who said this?`,
    text: md`**${nameAt(table, passage.author)}** (${mention}) said it as **${passage.speakerName ?? NARRATOR.name}**, ${timestamp(passage.at, "R")}.`,
  };
  const removal = {
    title: t`Remove this line?`,
    text: paragraphs(
      md`It goes from the channel and from the story, for good.`,
      verbatim(forDiscord(clipRuns(parseMarks(passage.text), 200))),
    ),
  };
  return panel<Effect>(
    page,
    present([
      mayEdit &&
        button<Effect>("edit", inContext("change a spoken line")`Edit`, "grey", () =>
          form(
            t`Edit your line`,
            [speechField(table, t`What it should say`, passage.text)],
            ({ text }) => invoke(EDIT_LINE, { messageId, text: text("text") }),
          ),
        ),
      mayRemove &&
        button<Effect>("remove", t`Remove`, "red", () =>
          confirm(removal, t`Remove it`, invoke(REMOVE_LINE, { messageId }).action),
        ),
    ]),
  );
}

export function spotlightStep(context: RequestContext, participant: Participant): Step<Effect> {
  const { game, table, player } = participant;
  const page = { title: t`Whose turn is it?`, text: md`They are pinged, and asked what they do.` };
  return tableStep(
    STEP.spotlight,
    t`Hand over the spotlight`,
    () =>
      choosePlayer(
        participant,
        page,
        without(participants(game, table.match.state), player),
        (to) => invoke(SPOTLIGHT, { to, text: undefined }),
      ),
    guardSpeech(context, participant),
  );
}

/** Speaks in the caller's one voice, or asks which of several seats it is. */
export function sayAsWhoever(participant: Participant, text: string): Intent {
  const say = (as?: string): Intent => invoke(SAY, { text, as });
  const voices = hasExtraSeat(participant) ? voicesOf(participant) : [];
  const choices = voices.flatMap((voice) =>
    voice.role === "supporting" ? [] : { label: shownName(voice), intent: say(voice.id) },
  );
  return oneOf(t`Who says it?`, choices) ?? say();
}
