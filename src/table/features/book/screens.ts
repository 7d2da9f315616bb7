/** The book's own panels: what goes in it, and who gets it. */

import {
  button,
  choiceField,
  confirm,
  draft,
  form,
  goto,
  link,
  menu,
  panel,
  redraft,
  refuse,
  textField,
} from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { clipRuns, forDiscord, parseMarks } from "../../../engine/marks.ts";
import { lines, md, paragraphs, verbatim } from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect, Intent } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import { isHost, type Participant, type RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { guardHost, type Next, tableStep } from "../../core/request/table-step.ts";
import { settingControl } from "../settings/index.ts";
import { CHAT, isWoven, ownChatButton } from "./chat-settings.ts";
import { POST_BOOK } from "./export-operations.ts";
import { TAKE_OUT } from "./keeping.ts";
import { headingOf } from "./story/chapters.ts";
import { recentScenes } from "./story/lately.ts";
import { guardSummary, SUM_UP, SUMMARY_LIMIT } from "./summaries.ts";

const MOST_SCENES = 5;
const MOST_LISTED = 25;
/** A scene that has no more than this in it has only just opened. */
const FEW_BLOCKS = 2;
const NO_SCENE = md`There is no recent scene to sum up.`;

export function bookSteps(context: RequestContext, participant: Participant): Step<Effect>[] {
  return [
    tableStep(STEP.summary, t`Sum up a scene`, () => summaryForm(context, participant)),
    tableStep(STEP.book, t`The book`, () => bookPanel(context, participant)),
  ];
}

/** Those that only a panel or a command leads to. */
export function bookLinks(context: RequestContext, participant: Participant): Step<Effect>[] {
  const post = (): Next =>
    panel(
      {
        title: t`Post the storybook?`,
        text: md`Everyone who can see this channel can then keep a copy. It has nobody's whispers.`,
      },
      [button("yes", t`Post it`, "green", () => invoke(POST_BOOK, undefined))],
    );
  return [
    tableStep(STEP.postBook, t`Post the storybook here`, post, guardHost(participant)),
    tableStep(STEP.ownWords, t`Take out my words`, () => ownWords(context, participant)),
  ];
}

function bookPanel(context: RequestContext, participant: Participant): Next {
  const { services, caller } = context;

  const { chatInBooks } = services.store.people.preferences(caller.userId);
  const again = goto(STEP.book);
  const text = paragraphs(
    md`The journal and the storybook tell what happens in play, with all that is said by \`/say\` or **Narrate**.`,
    isWoven(participant.table)
      ? md`To keep a chat message that would be left out, hold it and choose **Apps**, then **Add to journal**.`
      : md`To keep a chat message too, hold it and choose **Apps**, then **Add to journal**.`,
    lines(
      isWoven(participant.table)
        ? md`Players' chat woven in: **On**`
        : md`Players' chat woven in: **Off**`,
      !services.application.hasMessageContent &&
        md`Chat can be woven in only if this bot's owner switches on Message Content.`,
      isWoven(participant.table) &&
        md`-# A remark in \`((brackets))\`, or after \`//\` or \`ooc\`, stays out.`,
      chatInBooks ? md`My chat in books: **Allowed**` : md`My chat in books: **Left out**`,
    ),
  );
  return panel({ title: t`The book`, text }, [
    link(STEP.export),
    link(STEP.postBook),
    link(STEP.ownWords),
    link(STEP.strike),
    link(STEP.fairDice),
    ownChatButton(chatInBooks, again),
    isHost(participant) && settingControl(services, participant.table, CHAT, again),
  ]);
}

/**
 * The panel for taking one's own words out of the book. The draft is the id of the passage on show,
 * and is empty for the list.
 */
function ownWords({ services: { store } }: RequestContext, { table, player }: Participant): Next {
  const { key } = table.row;
  return draft("", (id) => {
    const passage = id ? store.passages.byId(key, Number(id)) : undefined;
    if (passage?.author === player && !passage.leftOut) {
      const page = {
        title: t`Take this out of the book?`,
        text: verbatim(forDiscord(clipRuns(parseMarks(passage.text), 1000))),
      };
      return confirm(page, t`Take it out`, invoke(TAKE_OUT, { passage: passage.id }).action);
    }
    const own = store.passages.inBookBy(key, player, MOST_LISTED);
    const text =
      own.length > 0
        ? md`These are your latest. For an older one, use **Add to journal** on its message.`
        : md`The book has no speech, kept chat or summary of yours.`;
    return panel({ title: t`Your words in the book`, text }, [
      menu(
        "which",
        t`Choose one to take out`,
        own,
        (each) => ({ value: String(each.id), label: tidy(each.text) }),
        (each) => redraft(String(each.id)),
      ),
    ]);
  });
}

function summaryForm({ services }: RequestContext, { table }: Participant): Next {
  const scenes = recentScenes(services, table).slice(-MOST_SCENES).reverse();
  const [latest, before] = scenes;
  if (!latest) return refuse(NO_SCENE);
  const likeliest = before && latest.blocks.length <= FEW_BLOCKS ? before : latest;
  const options = scenes.map((scene) => ({
    value: String(scene.position),
    label: headingOf(scene),
    chosen: scene === likeliest,
  }));
  const fields = [
    choiceField({ key: "scene", label: t`Which scene`, options }),
    textField({
      key: "summary",
      label: t`What happened, in short`,
      limit: SUMMARY_LIMIT,
      example: t`We got the key, but the dog knows where we live.`,
      long: true,
    }),
  ];
  return form(t`Sum up a scene`, fields, (answers) => {
    const scene = scenes.find(({ position }) => String(position) === answers.text("scene"));
    return scene ? invoke(SUM_UP, { scene, text: answers.text("summary") }) : refuse(NO_SCENE);
  });
}

/** Has the latest scene summed up as well, unless `ending` it is refused. */
export function withSummary(
  context: RequestContext,
  participant: Participant,
  ending: Intent,
  text: string,
): Intent {
  if (ending.kind === "refuse") return ending;
  const scene = recentScenes(context.services, participant.table).at(-1);
  if (!scene) return refuse(NO_SCENE);
  const refusal = guardSummary(context, participant, scene, text);
  return refusal ? refuse(refusal) : { ...ending, also: invoke(SUM_UP, { scene, text }).action };
}
