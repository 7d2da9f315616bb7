/** The host's and moderators' panels for taking others' words out of the story. */

import {
  button,
  draft,
  drafted,
  goto,
  menu,
  panel,
  redraft,
  refuse,
} from "../../../engine/controls.ts";
import type { Goto, Step } from "../../../engine/flow.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { clip, lines, md, nameOf } from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { valueAt } from "../../core/model/setting.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { memberOf } from "../../core/model/table.ts";
import {
  choosePlayer,
  guardAuthority,
  type Next,
  tableStep,
} from "../../core/request/table-step.ts";
import { CHAT, STRUCK_AUTHORS } from "./chat-settings.ts";
import { STRIKE } from "./strike.ts";

/** One menu's worth. */
const ON_A_PAGE = 25;
const NOTHING = md`The story has no speech, kept chat or summary to take out.`;

/** Where a kick leads. It shows nothing for someone who has written nothing. */
export function toWordsOf(author: PlayerId, skip = 0): Goto {
  return goto(STEP.strike, drafted(`${author}.${skip}`));
}

export function toPassage(id: number): Goto {
  return goto(STEP.strike, drafted(String(id)));
}

export function strikeStep(context: RequestContext, participant: Participant): Step<Effect> {
  function show(place: string): Next {
    const [first = "", skip] = place.split(".");
    if (skip !== undefined) return authorPanel(context, participant, first, Number(skip));
    return first
      ? passagePanel(context, participant, Number(first))
      : authorsPanel(context, participant);
  }
  return tableStep(
    STEP.strike,
    t`Take out someone's words`,
    () => draft("", show),
    guardAuthority(context, participant),
  );
}

function authorsPanel({ services }: RequestContext, participant: Participant): Next {
  const { row, members } = participant.table;
  const authors = valueAt(participant.table, CHAT)
    ? members.flatMap(({ player, userId }) => (userId ? player : []))
    : services.store.passages.publicCounts(row.key).map(({ author }) => author);
  if (authors.length === 0) return refuse(NOTHING);
  return choosePlayer(
    participant,
    { title: t`Whose words?` },
    authors.slice(-4 * ON_A_PAGE),
    (author) => redraft(`${author}.0`),
  );
}

function authorPanel(
  { services }: RequestContext,
  { table }: Participant,
  author: PlayerId,
  skip: number,
): Next {
  const { passages } = services.store;
  const { row } = table;
  const hasChat = valueAt(table, CHAT);
  const { all = 0, struck = 0 } =
    passages.publicCounts(row.key).find((each) => each.author === author) ?? {};
  if (!memberOf(table, author) || (all === 0 && !hasChat)) return refuse(NOTHING);
  const isChatOut = valueAt(table, STRUCK_AUTHORS).includes(author);
  const strikeAll = (isStruck: boolean): Next =>
    invoke(STRIKE, { of: { author }, isStruck }, toWordsOf(author));
  const text = lines(
    md`In the story: **${all - struck}**. Taken out: **${struck}**.`,
    md`What you take out leaves the storybook, the journal and the recaps, and you can put it back. Messages in the channel stay.`,
    hasChat && md`Taking it all out leaves out their woven chat too.`,
  );
  return panel({ title: t`Take out what ${nameOf(author)} wrote?`, text }, [
    menu(
      "which",
      t`Choose one line`,
      passages.publicBy(row.key, author, skip, ON_A_PAGE),
      (each) => ({
        value: String(each.id),
        label: tidy(each.text),
        description: each.struck ? t`Taken out` : undefined,
      }),
      ({ id }) => redraft(String(id)),
    ),
    (struck < all || (hasChat && !isChatOut)) &&
      button("out", t`Take it all out`, "blue", () => strikeAll(true)),
    (struck > 0 || isChatOut) && button("in", t`Put it all back`, "blue", () => strikeAll(false)),
    all > ON_A_PAGE &&
      button("older", t`Show others`, "grey", () =>
        redraft(`${author}.${skip + ON_A_PAGE < all ? skip + ON_A_PAGE : 0}`),
      ),
  ]);
}

function passagePanel({ services }: RequestContext, { table }: Participant, id: number): Next {
  const passage = services.store.passages.byId(table.row.key, id);
  if (!passage || passage.kind === "whisper" || passage.leftOut)
    return refuse(md`That line is no longer in the story.`);
  const { author, struck, text } = passage;
  const page = {
    title: struck ? t`This is out of the story` : t`This is in the story`,
    text: md`**${nameOf(author)}:** ${clip(text, 1000)}`,
  };
  return panel(page, [
    button(struck ? "in" : "out", struck ? t`Put it back` : t`Take it out`, "blue", () =>
      invoke(STRIKE, { of: { passage: id }, isStruck: !struck }, toPassage(id)),
    ),
    button("all", t`All that they wrote`, "grey", () => redraft(`${author}.0`)),
  ]);
}
