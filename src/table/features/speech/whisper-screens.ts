import {
  button,
  draft,
  drafted,
  form,
  menu,
  panel,
  redraft,
  refuse,
} from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { parseMarks, spoken, withoutSpoilers } from "../../../engine/marks.ts";
import type { ScreenButton } from "../../../engine/screen.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { md, nameOf, paragraphs, timestamp } from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import type { Passage } from "../../../store/passages.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import { guardWhisperBack, WHISPER_BACK } from "./operations.ts";
import { speechField } from "./screens.ts";

/** One menu's worth. Older ones are in the player's own export. */
const MOST_LISTED = 25;
const NONE = md`Nobody has whispered to you. \`/whisper\` tells one player something in secret.`;

/** The step for reading whispers at the table, so that they reach a player whose DMs are closed. */
export function whispersStep(
  { services }: RequestContext,
  { table, player }: Participant,
): Step<Effect> {
  const { passages } = services.store;
  const { key } = table.row;

  function show(chosen: string): Next {
    const whispers = passages.whispersTo(key, player, MOST_LISTED);
    const shown = whispers.find(({ id }) => String(id) === chosen) ?? whispers[0];
    if (!shown) return refuse(NONE);
    const { author, text, at } = shown;
    const page = {
      title: t`${nameOf(author)} whispers`,
      text: paragraphs(spoken(text), timestamp(at, "R")),
    };
    return panel(page, [
      menu(
        "other",
        t`Read another`,
        whispers.filter((each) => each !== shown),
        (each) => ({
          value: String(each.id),
          label: nameOf(each.author),
          description: tidy(withoutSpoilers(parseMarks(each.text))),
        }),
        ({ id }) => redraft(String(id)),
      ),
      button<Effect>(
        "reply",
        t`Whisper back`,
        "grey",
        () => replyForm(table, shown),
        // A newer whisper may come first by the time that this is pressed.
        { basis: author },
      ),
    ]);
  }

  const disabledReason = passages.hasWhisperTo(key, player) ? undefined : NONE;
  return tableStep(STEP.whispers, t`Whispers`, () => draft("", show), disabledReason);
}

function replyForm(table: Table, { id, author }: Passage): Next {
  return form(
    t`Whisper to ${nameOf(author)}`,
    [speechField(table, t`For their ears only`)],
    ({ text }) => invoke(WHISPER_BACK, { passage: id, text: text("text") }),
  );
}

/** The button under a whisper's DM. */
export function whisperBackButton({ id }: Passage): ScreenButton {
  const to = { step: STEP.whisperBack, prompt: ALWAYS, path: [drafted(String(id))] };
  return { kind: "button", to, label: t`Whisper back`, tone: "grey" };
}

export function whisperBackStep(context: RequestContext, participant: Participant): Step<Effect> {
  const { table } = participant;
  return tableStep(STEP.whisperBack, t`Whisper back`, () =>
    draft("", (id) => {
      const passage = context.services.store.passages.byId(table.row.key, Number(id));
      const refusal = guardWhisperBack(context, participant, passage);
      return passage && !refusal ? replyForm(table, passage) : refuse(refusal ?? NONE);
    }),
  );
}
