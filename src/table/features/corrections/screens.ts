import {
  button,
  draft,
  drafted,
  form,
  goto,
  link,
  menu,
  panel,
  refuse,
  textField,
} from "../../../engine/controls.ts";
import type { Option, Step } from "../../../engine/flow.ts";
import { type Counter, counterLabel, type Game, type GameTypes } from "../../../engine/game.ts";
import { readInteger } from "../../../engine/names.ts";
import { clipped, lines, md, nameOf, paragraphs, timestamp } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { actionLabel } from "../../core/board/news.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { correctable, UNDO_DEPTH } from "../../core/reducer/corrections.ts";
import { isRemote } from "../../core/request/access.ts";
import { guardHost, guardNotOver, type Next, tableStep } from "../../core/request/table-step.ts";
import { SEED_IS_OUT } from "../../core/storage/commit.ts";
import { lastAction } from "../../core/storage/log.ts";
import { isLatest, runningIn } from "../../core/storage/tables.ts";

const MOST_OPTIONS = 25;
/** The draft of the panel that follows an undo. */
const AGAIN = "again";

export function correctionSteps(context: RequestContext, participant: Participant): Step<Effect>[] {
  const disabledReason = guardHost(participant);
  const isSealed = participant.table.settings.seedShown;
  return [
    tableStep(
      STEP.undo,
      t`Undo the last action`,
      () => draft("", (mark) => undoPanel(context, participant, mark === AGAIN)),
      isSealed ? SEED_IS_OUT : disabledReason,
    ),
    tableStep(
      STEP.adjust,
      t`Correct a number`,
      () => ownerPanel(participant),
      guardNotOver(participant) ?? disabledReason,
    ),
  ];
}

function undoPanel(context: RequestContext, { table }: Participant, isAgain: boolean): Next {
  const { services } = context;
  const isOver = table.match.state.stage === "over";
  if (!isOver && isRemote(context)) return goto(STEP.game);
  const last = lastAction(services, table);
  if (!last)
    return refuse(
      md`There is nothing to take back. I keep the last ${UNDO_DEPTH} actions, but none from before a new host, an erasure or a sequel.`,
    );
  const { position, actor, action, news, revealed } = last;
  const isTaken = isOver && !table.row.channelLost && runningIn(services, table.row.channelId);
  const text = paragraphs(
    isOver &&
      !isLatest(services, table) &&
      md`This is your game of **${table.game.title}** that ended ${timestamp(table.row.playedAt, "R")}.`,
    isTaken &&
      md`Another game is being played in its channel, so you would go on elsewhere, with \`/game move\`.`,
    md`**${actionLabel(table.game, action, actor ? nameOf(actor) : t`Someone`)}**`,
    lines(...news.map((each) => each.text)),
    revealed &&
      md`⚠️ **This revealed something.** People can't unsee it, and whatever is rolled or drawn again will be fresh.`,
  );
  const title = isAgain
    ? t`That is taken back. The one before it too?`
    : t`Take back the last action?`;
  return panel({ title, text }, [
    isAgain && link(STEP.next),
    // Keyed by position, so that it can only take back the action that was shown.
    button(String(position), t`Take it back`, "red", () =>
      atTable({ type: "undo", position }, goto(STEP.undo, drafted(AGAIN))),
    ),
  ]);
}

export function countersAt({ game, table }: Participant): readonly Counter<GameTypes>[] {
  return correctable(game, table.match.state);
}

export function counterOption(game: Game, counter: Counter<GameTypes>): Option {
  const { key, owner, detail, value, min, max } = counter;
  const label = counterLabel(game, key);
  const name = detail ? t`${label} (${detail})` : label;
  return {
    value: key,
    label: owner ? t`${clipped(owner, 40)}: ${name}` : name,
    description: t`Now ${value}, from ${min} to ${max}`,
  };
}

function ownerPanel(participant: Participant): Next {
  const { game } = participant;
  const counters = countersAt(participant);
  if (counters.length === 0)
    return refuse(md`There are no numbers to correct yet. Try again once play has begun.`);
  const page = { title: t`Correct a number`, text: md`The table is told of the correction.` };
  const pick = (some: readonly Counter<GameTypes>[]): Next =>
    panel(page, [
      menu(
        "n",
        t`Which number?`,
        some,
        (counter) => counterOption(game, counter),
        (counter) => valueForm(game, counter),
      ),
    ]);
  if (counters.length <= MOST_OPTIONS) return pick(counters);
  const firsts = counters.filter(
    (each, at) => counters.findIndex(({ owner }) => owner === each.owner) === at,
  );
  return panel(page, [
    menu(
      "of",
      t`Whose?`,
      firsts,
      ({ key, owner }) => ({ value: key, label: owner ?? t`The story` }),
      ({ owner }) => pick(counters.filter((each) => each.owner === owner)),
    ),
  ]);
}

function valueForm(game: Game, { key, owner, value, min, max }: Counter<GameTypes>): Next {
  const field = textField({
    key: "value",
    label: counterLabel(game, key),
    hint: t`Now ${value}. A whole number from ${min} to ${max}.`,
    limit: 6,
    example: String(value),
  });
  return form(owner ?? t`Correct a number`, [field], ({ text }) => {
    const typed = readInteger(text("value"));
    return typed === undefined
      ? refuse(md`That is not a whole number. Give one from ${min} to ${max}.`)
      : atTable({ type: "adjust", counter: key, value: typed });
  });
}
