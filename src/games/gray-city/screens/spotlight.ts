/** Leads an MC with no script to call on the cats that the bot plays, which never move unasked. */

import { act, button, form, link, panel, textField } from "../../../engine/controls.ts";
import type { Act } from "../../../engine/flow.ts";
import { isGuided } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { LIMITS } from "../content.ts";
import { isPending } from "../rules/asking.ts";
import { guardMove } from "../rules/roll.ts";
import { isRipe } from "../rules/scene.ts";
import { isBotPlayed, wouldDecline } from "../stand-in/moves.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { GOALS } from "./move.ts";
import { DESK } from "./ruling.ts";
import type { Next, Step } from "./step.ts";

export function spotlightSteps(view: View): Step[] {
  const { scene, cats, viewer, host } = view;
  if (viewer !== host || isGuided(view) || view.plan?.holdsScene) return [];
  if (!scene || scene.stalled || isRipe(view) || !cats.some((cat) => isBotPlayed(view, cat)))
    return [];
  const able = cats.filter(
    (cat) => cat.pool > 0 && !view.away?.includes(cat.player) && !guardMove(view, cat.player),
  );
  const people = able.filter((cat) => !isBotPlayed(view, cat));
  const willing = able
    .filter((cat) => isBotPlayed(view, cat) && !wouldDecline(view, cat))
    .toSorted((a, b) => b.pool - a.pool);
  const [first] = willing;
  const isQuiet = !cats.some((cat) => cat.roll || isPending(cat));
  if (!first && (people.length > 0 || !isQuiet)) return [];
  // People go first, and a stand-in's turn comes as they spend their dice.
  const isBehind = people.every(({ pool, fresh }) => !fresh && pool <= (first?.pool ?? 0));
  return [
    {
      id: "spotlight",
      prompt: view.prompt,
      label: first ? t`Call on a stand-in` : t`Move the scene on`,
      tone: "green",
      place: isQuiet && isBehind ? "next" : "menu",
      due: isQuiet && people.length === 0,
      timely: isQuiet && isBehind,
      open: () => (first ? spotlightPanel(first, willing) : spentPanel()),
    },
  ];
}

function spotlightPanel(first: Cat, cats: readonly Cat[]): Next {
  const page = {
    title: t`Call on a stand-in`,
    text: md`A stand-in moves when you ask it to. Say what it faces, and then call on it.`,
  };
  return panel(page, [
    ...cats.map((cat) =>
      button(cat.player, cat.name, cat === first ? "green" : "blue", () => call(cat, ""), {
        basis: cat.pool,
      }),
    ),
    button("goal", t`Ask, with a goal`, "blue", () => goalForm(first), { basis: first.player }),
    link(DESK),
  ]);
}

function call({ player }: Cat, goal: string): Act<Action> {
  return act({ type: "call", player, goal, harmsWay: false });
}

function goalForm(cat: Cat): Next {
  const field = textField({
    key: "goal",
    label: t`What is it for?`,
    limit: LIMITS.goal,
    example: GOALS[cat.pool % GOALS.length] ?? "",
  });
  return form(t`${cat.name} makes a move`, [field], ({ text }) => call(cat, text("goal")));
}

function spentPanel(): Next {
  const page = {
    title: t`The scene has stalled`,
    text: md`No cat with dice left will risk another move.`,
  };
  return panel(page, [
    button("end", t`End the scene`, "green", () => act({ type: "end-scene" })),
    link(DESK),
  ]);
}
