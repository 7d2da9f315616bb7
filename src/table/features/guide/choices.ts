/** A guided game's choices: the scene's rolls, a player's own idea, and the way on. */

import type { Maybe } from "../../../engine/controls.ts";
import {
  button,
  choiceField,
  draft,
  drafted,
  form,
  goto,
  link,
  panel,
  redraft,
  refuse,
  textField,
} from "../../../engine/controls.ts";
import type { Act, Button, Goto, Refuse, Step } from "../../../engine/flow.ts";
import { nextInTurn } from "../../../engine/plan.ts";
import type { Approach } from "../../../engine/script.ts";
import { SCRIPT_LIMITS } from "../../../engine/script.ts";
import type { BaseView, PlayerId, Prompt } from "../../../engine/seats.ts";
import { GUIDE, isGuided } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { bullets, joined, lines, md, nameOf } from "../../../engine/text.ts";
import type { Plain } from "../../../engine/words.ts";
import { inContext, t } from "../../../engine/words.ts";
import { gameView, isTurn, nextSteps, stepsOfPerson } from "../../core/board/board.ts";
import type { Effect } from "../../core/model/effect.ts";
import { atTable } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { languageAt } from "../../core/model/table.ts";
import { isAwaited } from "../../core/reducer/absence.ts";
import { prepOf } from "../../core/reducer/actions.ts";
import { isStopped, seatsOf } from "../../core/reducer/state.ts";
import type { Next } from "../../core/request/table-step.ts";
import { dueStep, tableStep } from "../../core/request/table-step.ts";
import { latestRun } from "../../core/storage/log.ts";
import type { Card, Cue } from "../prep/index.ts";
import { askFor, cueOf, OWN_ROLL, openRolls, waysCue } from "../prep/index.ts";
import { actionIn, choosers, runnersCard } from "./moves.ts";

/** The draft of a player who wants to leave the scene early. */
const LEAVING = "on";
const GOAL_LIMIT = SCRIPT_LIMITS.goal;

/** Whether the guide has come to rest at a choice, which this person may make. */
function mayChoose(table: Table, player: PlayerId): boolean {
  const {
    game,
    match: { state },
  } = table;
  if (!isGuided(state) || state.stage !== "playing" || isStopped(table)) return false;
  const isChooser = choosers(table).some((each) => each.player === player);
  return isChooser && game.prep?.direction?.pace(gameView(table, GUIDE)) !== "busy";
}

function promptAt({ match }: Table): Prompt {
  return match.state.plan?.prompt ?? 1;
}

function spotlit(table: Table): PlayerId | undefined {
  return nextInTurn(choosers(table), table.match.state.plan?.chooser)?.player;
}

/** People are waited for in turn, though any of them may choose. The game's own questions come first. */
export function choiceQuestion(table: Table, player: PlayerId): Step<Effect>[] {
  if (!mayChoose(table, player) || stepsOfPerson(table, player).some(isAwaited)) return [];
  const step = dueStep("t.choose", promptAt(table), t`What do you do?`, () => goto(STEP.choices));
  return [{ ...step, due: spotlit(table) === player }];
}

export function choicesStep(
  { services }: RequestContext,
  participant: Participant,
): Maybe<Step<Effect>> {
  const { table, player } = participant;
  const open = (): Next =>
    draft("", (mark) => choicesPanel(services, participant, mark === LEAVING));
  return mayChoose(table, player) && tableStep(STEP.choices, t`What do you do?`, open);
}

/** Has the guide do what one of its own buttons would. */
function ofGuide(flow: Next | undefined, next?: Goto): Act<Effect> | Refuse {
  const action = actionIn(flow);
  return action
    ? atTable({ ...action, seat: GUIDE }, next)
    : refuse(md`Nobody can try that just now.`);
}

function choicesPanel(services: Services, participant: Participant, isLeaving: boolean): Next {
  const { game, table, player } = participant;
  const card = runnersCard(services, table);
  const cue = isLeaving ? waysCue(card) : cueOf(card);
  const own = seatsOf(game, table.match.state, player);
  const isOn = cue.kind === "roll" || cue.kind === "free";
  const basis = promptAt(table);
  const rolls = (cue.kind === "roll" ? openRolls(card) : []).flatMap(({ roll, nth }) => {
    const ask = askFor(card, nth, own);
    return ask ? { roll, nth, ask } : [];
  });
  const turn = spotlit(table);
  const text = lines(
    isOn ? md`**What do you do?**` : wayText(services, card, cue),
    bullets(
      rolls.map(({ roll }) => joined(" · ", [roll.goal, card.direction.rolls?.details(roll)])),
    ),
    isOn &&
      turn !== undefined &&
      turn !== player &&
      md`-# It is ${nameOf(turn)}'s turn to choose, but anyone may.`,
  );
  const mayTry =
    !card.plan?.isEnding &&
    !isLeaving &&
    tryingOwn(card, own, "", card.direction.guidance?.approaches[0]);
  const ways = cue.kind === "free" ? waysCue(card) : cue;
  return panel({ title: card.at?.entry.name ?? t`What do you do?`, text }, [
    ...rolls.map(({ roll, nth, ask }, at) =>
      button(`r${nth}`, roll.goal, at === 0 ? "green" : "blue", () => ofGuide(ask), { basis }),
    ),
    ...(cue.kind === "roll" ? [] : ways.buttons).map((way) =>
      button(
        way.key,
        wayLabel(card, ways, way),
        "green",
        () =>
          ofGuide(
            way.next(),
            ways.kind === "choice" ? goto(STEP.choices, drafted(LEAVING)) : undefined,
          ),
        { basis },
      ),
    ),
    mayTry && button("own", t`Try something else`, "blue", () => ownPanel(card, own)),
    ...nextSteps(stepsOfPerson(table, player).filter(isTurn)).map(({ id }) => link(id)),
    link(STEP.oracle),
    cue.kind === "roll" && button("on", t`Move on`, "grey", () => redraft(LEAVING)),
    isLeaving && button("stay", t`Stay in this scene`, "grey", () => redraft("")),
  ]);
}

function wayText(services: Services, { script, ways, participant }: Card, { kind }: Cue): Markdown {
  if (kind === "finish" || ways.length === 0)
    return md`That is the story. Have your last word, and then end it.`;
  if (kind !== "leave" || ways.length === 1) return md`When you are ready, the story goes on.`;
  const isJustRead = latestRun(services, participant.table).some(({ action }) => {
    const change = prepOf(action);
    return change?.type === "tell" && change.key === "choice";
  });
  return lines(!isJustRead && script.choice, md`**Where do you go?**`);
}

/** A scene's title is off stage, unless it is one of several to choose from. */
function wayLabel({ ways }: Card, { kind }: Cue, { label }: Button<Effect>): Plain {
  return kind === "choice" || (kind === "leave" && ways.length === 1)
    ? inContext("with the story")`Go on`
    : label;
}

function tryingOwn(
  card: Card,
  seats: readonly PlayerId[],
  goal: string,
  approach: Approach<BaseView> | undefined,
): Next | undefined {
  const { view, table } = card.participant;
  const words = goal || t`An idea of their own`.in(languageAt(table));
  const roll = approach && { ...approach.terms(view, card.script.rolls), goal: words };
  return roll && askFor(card, OWN_ROLL, seats, roll);
}

function ownPanel(card: Card, seats: readonly PlayerId[]): Next {
  const { view } = card.participant;
  const { approaches = [] } = card.direction.guidance ?? {};
  const termsOf = (approach: Approach<BaseView>): Plain | undefined =>
    card.direction.rolls?.details({ ...approach.terms(view, card.script.rolls), goal: "" });
  const fields = [
    textField({
      key: "goal",
      label: t`What do you try?`,
      limit: GOAL_LIMIT,
      example: t`Climb the curtain for a better look`,
    }),
    choiceField({
      key: "how",
      label: t`How do you go about it?`,
      options: approaches.map((each, at) => ({
        value: each.id,
        label: each.label,
        description: termsOf(each),
        chosen: at === 0,
      })),
    }),
  ];
  const written = (): Next =>
    form(t`Try something else`, fields, ({ text }) =>
      ofGuide(
        tryingOwn(
          card,
          seats,
          text("goal"),
          approaches.find(({ id }) => id === text("how")),
        ),
      ),
    );
  const text = lines(
    md`Say what you try, and pick how you go about it. The dice say whether it works, and you tell how it goes, with **Narrate** if you like.`,
    bullets(approaches.map((each) => joined(" · ", [each.label, termsOf(each)]))),
  );
  return panel({ title: t`Try something else`, text }, [
    ...approaches.map((each) =>
      button(each.id, each.label, "green", () => ofGuide(tryingOwn(card, seats, "", each))),
    ),
    button("write", t`Write it down`, "blue", written),
  ]);
}
