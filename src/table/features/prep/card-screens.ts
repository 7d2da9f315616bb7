/** The scene card: the host's panel while they follow a plan. */

import {
  button,
  draft,
  goto,
  link,
  menu,
  panel,
  present,
  redraft,
} from "../../../engine/controls.ts";
import type { Control, Step } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { isToCome, SCENE_CARD } from "../../../engine/plan.ts";
import { COUNTERS, PREP } from "../../../engine/prep.ts";
import { complicationStep } from "../../../engine/script.ts";
import {
  bullets,
  clip,
  joined,
  lines,
  listed,
  type Markdown,
  md,
  paragraphs,
} from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { HOOK } from "../../core/reducer/desk-kinds.ts";
import { progressAt } from "../../core/reducer/plan.ts";
import { hostsSlots } from "../../core/reducer/slots.ts";
import { guardNotOver, guardRunner, type Next, tableStep } from "../../core/request/table-step.ts";
import { latestRun } from "../../core/storage/log.ts";
import { type Card, cardOf } from "./card.ts";
import { tallyLine } from "./counter-screens.ts";
import { askFor, type Cue, cueOf, onCard, waysCue } from "./cues.ts";
import type { DeskItem } from "./desk.ts";
import { deskOf, revealAction, withPlay } from "./desk.ts";
import { scriptOf } from "./script.ts";

/** The draft of the card whose host wants to leave the scene early. */
const LEAVING = "on";
const WHOLE = "all";
const ONE_MENU = 25;

/** The card's step. Only the host is to know that there is one. */
export function sceneCardStep(
  { services }: RequestContext,
  participant: Participant,
): Step<Effect> | undefined {
  const { game, table } = participant;
  const { state } = table.match;
  if (guardRunner(participant) ?? guardNotOver(participant)) return undefined;
  if (!progressAt(game, state) && !hostsSlots(state).some(isToCome)) return undefined;
  const open = (): Next => {
    const card = cardOf(services, participant);
    if (state.stage === "lobby") return briefing(card);
    return draft("", (mark) =>
      mark === LEAVING
        ? leavingPanel(card)
        : cardPanel(card, mark === WHOLE, justRead(services, table)),
    );
  };
  return tableStep(SCENE_CARD, t`The scene card`, open, undefined, "blue");
}

/** What the last action read out. On a phone the board pushes it out of sight, and the host is to say it aloud. */
function justRead(services: Services, table: Table): Markdown {
  const events = latestRun(services, table).flatMap((entry) => entry.events);
  return lines(
    ...events.map(({ by, event }) => by === "table" && event.type === "revealed" && event.text),
  );
}

/** What a host needs to know before play begins. */
function briefing({ items }: Card): Next {
  const hook = items.find(({ kind }) => kind === HOOK);
  const page: Page = {
    title: hook ? `${HOOK.icon} ${hook.entry.name}` : t`Your plan`,
    text: md`You are ready. Once everyone has joined, press **Begin**. I then read out each part, and this card's green button takes you through to the end.`,
    sections: [{ heading: t`🔒 For you alone`, text: lines(hook?.entry.secret) }],
  };
  return panel(page, [link(STEP.next), link(PREP)]);
}

/** A press counts only on the card as it was shown. */
function greens({ plan }: Card, { buttons }: Cue): Control<Effect>[] {
  return buttons.map((each) => ({ ...each, basis: plan?.prompt }));
}

function titleOf({ at }: Card): Page["title"] {
  return at ? `${at.kind.icon} ${at.entry.name}` : t`The scene card`;
}

function leavingPanel(card: Card): Next {
  const cue = waysCue(card, md`You can leave this scene now.`);
  return panel({ title: titleOf(card), text: cue.advice }, [
    ...greens(card, cue),
    button("stay", t`Stay in this scene`, "grey", () => redraft("")),
    button("close", t`Play on without my plan`, "grey", () =>
      atTable({ type: "prep", prep: { type: "close", id: card.at?.id ?? 0 } }, goto(STEP.next)),
    ),
  ]);
}

/** To fit a phone, it shows only what the moment needs, unless it `isWhole`. */
function cardPanel(card: Card, isWhole: boolean, read: Markdown): Next {
  const { at, plan, direction, participant } = card;
  const cue = cueOf(card);
  const isOn = at !== undefined && !card.isPast && !plan?.isEnding;
  const isLeaving = cue.kind === "leave" || cue.kind === "choice";
  const isFirstCall = (cue.kind === "roll" || cue.kind === "free") && plan?.tries.length === 0;
  const page: Page = {
    title: titleOf(card),
    text: paragraphs(
      !isWhole && !isLeaving && read,
      cue.advice,
      isOn && !isWhole && cue.kind === "roll" && lines(...card.talliesIn().map(tallyLine)),
    ),
    sections: present([
      isWhole && { heading: t`Its opening`, text: lines(at?.entry.text) },
      (isWhole || isFirstCall || plan?.isEnding) && {
        heading: t`🔒 For you alone`,
        text: lines(at?.entry.secret),
      },
      isWhole && isOn && { heading: t`In this scene`, text: outline(card) },
      isWhole && { heading: t`Their own stories`, text: lines(direction.ties?.(participant.view)) },
    ]),
  };
  const mayAsk = isOn && card.pace !== "busy" && cue.kind !== "outcome";
  return panel(page, [
    ...greens(card, cue),
    cue.kind !== "free" &&
      button("tools", direction.tools.label, "blue", () => goto(direction.tools.step)),
    at && !isWhole ? button("whole", t`The whole scene`, "grey", () => redraft(WHOLE)) : link(PREP),
    at && (isWhole || !isLeaving) && button("on", t`Move on`, "grey", () => redraft(LEAVING)),
    isWhole && link(COUNTERS),
    mayAsk && (isWhole || cue.kind === "roll") && rollMenu(card),
    (isWhole || cue.kind === "cast" || cue.kind === "free") && castMenu(card),
    isOn && (isWhole || cue.kind === "free") && complicationMenu(card, at),
  ]);
}

function rollMenu(card: Card): Control<Effect> {
  const { script, direction, plan } = card;
  const rolls = script.rolls.flatMap((roll, nth) => {
    const ask = askFor(card, nth);
    return ask ? { roll, nth, ask } : [];
  });
  const options = menu(
    "roll",
    t`Ask for…`,
    rolls,
    ({ roll, nth }) => ({
      value: String(nth),
      label: roll.goal,
      description: direction.rolls?.details(roll),
    }),
    ({ ask }) => ask,
  );
  return { ...options, basis: plan?.prompt };
}

/** All that is off stage, with this scene's first. */
function castMenu(card: Card): Control<Effect> {
  const offStage = [...new Set([...card.castOf(), ...card.items])].filter(
    ({ kind, shown }) => kind.use === "reveal" && !shown,
  );
  return menu(
    "bring",
    t`Bring on…`,
    offStage.slice(0, ONE_MENU),
    ({ id, kind, entry }) => ({ value: String(id), label: entry.name, description: kind.label }),
    (item) => onCard(revealAction(item)),
  );
}

function complicationMenu({ script, plan }: Card, { id }: DeskItem): Control<Effect> {
  const options = menu(
    "mishap",
    t`Throw in a complication…`,
    [...script.complications.entries()],
    ([nth, text]) => ({ value: String(nth), label: clip(text, 100) }),
    ([complication, text]) =>
      onCard({ type: "prep", prep: { type: "tell", id, text, complication } }),
  );
  return { ...options, basis: plan?.prompt };
}

/** Who can come on, the rolls, the counters, and what ends it. */
function outline(card: Card): Markdown {
  const { script, plan, direction } = card;
  const tallies = card.talliesIn();
  const unmet = card.unmet.map(({ entry }) => entry.name);
  const rolls = script.rolls.map((roll, nth) =>
    joined(" · ", [
      clip(roll.goal, 60),
      direction.rolls?.details(roll),
      !!plan?.tries[nth] && t`asked`,
    ]),
  );
  return lines(
    unmet.length > 0 && md`🎭 To come on: ${listed(unmet)}`,
    bullets(rolls),
    ...tallies.map(tallyLine),
    tallies.length > 0
      ? md`It ends when a counter fills, or its rolls run out.`
      : rolls.length > 0 && md`It ends when these are done.`,
  );
}

/** The scene's unused complications, for a game's own panel to link to while it waits for one. */
export function complicationSteps(
  { services }: Pick<RequestContext, "services">,
  participant: Participant,
): Step<Effect>[] {
  const { game, table, view } = participant;
  const plan = !guardRunner(participant) && progressAt(game, table.match.state);
  const awaited =
    plan && plan.complications.length > 0
      ? (game.prep?.direction?.complications?.(view) ?? [])
      : [];
  if (!plan || awaited.length === 0) return [];
  const [at] = deskOf(services, table, ({ id }) => id === plan.at);
  const texts = at ? scriptOf(game, at.entry).complications : [];
  return awaited.flatMap(({ player, prompt, take }) =>
    plan.complications.map((complication): Step<Effect> => {
      const text = texts[complication] ?? "";
      const { action, next } = take(text);
      return {
        ...{
          id: complicationStep(player, complication),
          prompt,
          label: text,
          tone: "green",
          place: "link",
        },
        open: () => atTable(withPlay({ type: "tell", id: plan.at, complication }, action), next),
      };
    }),
  );
}
