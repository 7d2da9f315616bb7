/** A new host's first question: an adventure of ours, or a story of their own. */

import * as z from "zod";
import { button, goto, link, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { hostOf, isGuided } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { gameSteps, isTurn, nextSteps } from "../../core/board/board.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import { type TableValue, valueAt } from "../../core/model/setting.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { forbid } from "../../core/reducer/context.ts";
import { HOOK } from "../../core/reducer/desk-kinds.ts";
import { hostsSlots } from "../../core/reducer/slots.ts";
import { tableOperation } from "../../core/request/operations.ts";
import type { Next } from "../../core/request/table-step.ts";
import { dueStep, guardRunner } from "../../core/request/table-step.ts";
import { saveValue } from "../../core/storage/tables.ts";
import { hasAdventures } from "./adventures.ts";

/** The host has said that they will make up their own. */
export const OWN_STORY: TableValue<boolean> = {
  key: "ownStory",
  schema: z.boolean(),
  initial: false,
};

export const MAKE_UP_OWN = tableOperation("make-up-own", ({ services }, participant) => {
  forbid(guardRunner(participant));
  return {
    table: saveValue(services, participant.table, OWN_STORY, true),
    receipt: md`I will prompt you as you go. To plan scenes, or to pick an adventure after all, use \`/prep\`.`,
  };
});

/** Any but `ALWAYS`, so that its panel is closed once the question has gone. */
const PROMPT = 1;

/** Whether a lobby's host has yet to choose its story. */
export function isStoryOpen(table: Table): boolean {
  const { state } = table.match;
  if (state.stage !== "lobby" || !hasAdventures(table.game)) return false;
  const slots = hostsSlots(state);
  return isGuided(state)
    ? !slots.some(({ kind }) => kind === HOOK.id)
    : slots.length === 0 && !valueAt(table, OWN_STORY);
}

export function firstQuestion(table: Table, player: PlayerId): Step<Effect>[] {
  const { state } = table.match;
  if (player !== hostOf(state) || !isStoryOpen(table)) return [];
  if (isGuided(state))
    return [dueStep("t.story", PROMPT, t`Choose a story`, () => goto(STEP.packs))];
  const own = nextSteps(gameSteps(table, player));

  const page = {
    title: t`What story will you tell?`,
    text: md`An adventure has all its words written, and takes you through it a tap at a time. It is the easiest way to run a first game.`,
  };
  const open = (): Next =>
    panel(page, [
      button("pick", t`Pick an adventure`, "green", () => goto(STEP.packs)),
      button("own", t`Make up my own`, "blue", () =>
        invoke(MAKE_UP_OWN, undefined, goto(STEP.next)),
      ),
      link(STEP.guide),
      ...own.map(({ id }) => link(id)),
      link(STEP.begin),
    ]);
  return [
    {
      id: "t.story",
      prompt: PROMPT,
      timely: own.some(isTurn),
      label: t`Choose a story`,
      tone: "green",
      place: "next",
      open,
    },
  ];
}
