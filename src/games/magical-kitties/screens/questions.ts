/** What waits on one kitty's roll or Injury. Nobody else is held up by it. */

import { act, button, form, goto, link, multiMenu, panel } from "../../../engine/controls.ts";
import { dicePicture } from "../../../engine/dice.ts";
import type { Panel } from "../../../engine/flow.ts";
import type { Prompt } from "../../../engine/seats.ts";
import { bold, lines, md } from "../../../engine/text.ts";
import { type Plain, plural, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { rerollOffer } from "../rules/check.ts";
import { kittyIf } from "../rules/lookup.ts";
import { misses, resultOf } from "../rules/pool.ts";
import type { Check, Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { bonusPanel, superBonusPanel } from "./bonuses.ts";
import { complicationPanel } from "./complications.ts";
import { storyField } from "./fields.ts";
import { GM_PANEL, NEXT_QUESTION, questionId } from "./ids.ts";
import type { Next, Step } from "./step.ts";
import { difficultyLabel, rollLine, treatsLeft } from "./wording.ts";

/**
 * The questions that wait for the viewer. The first is the viewer's next step, and each answer
 * leads to the one after.
 */
export function questionSteps(view: View): Step[] {
  const kitty = kittyIf(view, view.viewer);
  const steps = kitty ? playerSteps(view, kitty) : view.viewer === view.host ? gmSteps(view) : [];
  const first =
    steps.find(({ due }) => due) ??
    steps.find(({ id }) => kitty && id === questionId("reroll", kitty));
  if (!first) return steps;
  return [
    ...steps,
    {
      id: NEXT_QUESTION,
      prompt: first.prompt,
      label: first.label,
      tone: first.tone,
      place: "link",
      open: () => goto(first.id),
    },
  ];
}

function asked(id: string, { prompt }: { prompt: Prompt }, label: Plain, open: () => Next): Step {
  return { id, prompt, label, tone: "green", place: "next", due: true, open };
}

/**
 * The GM's questions, oldest first, so that a new roll never takes the place of the one being
 * answered.
 */
function gmSteps(view: View): Step[] {
  const waiting = view.kitties
    .flatMap((kitty) =>
      kitty.check && (kitty.check.idea || kitty.check.awaits === "complication")
        ? [{ kitty, check: kitty.check }]
        : [],
    )
    .toSorted((a, b) => a.check.prompt - b.check.prompt);
  return waiting.map(({ kitty, check }, at) => {
    const others = at === 0 ? waiting.slice(1).map(gmQuestionId) : [];
    const open = (): Next => {
      const { page, controls } = check.idea
        ? ideaPanel(kitty, check)
        : complicationPanel(view, kitty, check);
      return panel(page, [...controls, ...others.map(link)]);
    };
    const label = check.idea ? t`Answer an idea` : t`What goes wrong?`;
    const question = asked(gmQuestionId({ kitty, check }), check, label, open);
    return at === 0
      ? question
      : {
          ...question,
          label: t`Answer ${kitty.name} first`,
          tone: "grey",
          place: "link",
          due: false,
        };
  });
}

function gmQuestionId({ kitty, check }: { kitty: Kitty; check: Check }): string {
  return questionId(check.idea ? "rule" : "trouble", kitty);
}

function playerSteps(view: View, kitty: Kitty): Step[] {
  const { threat, check } = kitty;
  if (threat)
    return [
      asked(questionId("injury", kitty), threat, t`Treat or Injury?`, () => threatPanel(kitty)),
    ];
  return [...(check ? outcomeSteps(view, kitty, check) : []), ...rerollSteps(kitty)];
}

/** Whether a reroll is the usual choice. A last Treat is saved, unless the roll has failed. */
function isWorthATreat({ treats, freeTreats }: Kitty, check: Check): boolean {
  const result = resultOf(check);
  return result === "failure" || (result === "success-but" && treats + freeTreats > 1);
}

function rerollSteps(kitty: Kitty): Step[] {
  const check = rerollOffer(kitty);
  if (!check) return [];
  const question = asked(questionId("reroll", kitty), check, t`Keep or reroll`, () =>
    rerollPanel(kitty, check),
  );
  return [
    kitty.rerollable
      ? { ...question, label: t`Reroll (1 Treat)`, tone: "blue", place: "menu", due: false }
      : question,
    {
      ...asked(questionId("keep", kitty), check, t`Keep it`, () =>
        act({ type: "keep" }, goto(NEXT_QUESTION)),
      ),
      tone: isWorthATreat(kitty, check) ? "blue" : "green",
      place: "link",
      due: false,
    },
  ];
}

function outcomeSteps(view: View, kitty: Kitty, check: Check): Step[] {
  const { prompt, awaits, idea } = check;
  if (awaits === "reroll") return [];
  if (awaits === "complication") {
    const label = t`Suggest what goes wrong`;
    const open = (): Next => mishapPanel(kitty, check);
    return idea ? [] : [{ id: "suggest", prompt, label, tone: "green", place: "next", open }];
  }
  const id = questionId("bonus", kitty);
  const pick =
    awaits === "bonus"
      ? asked(id, check, t`Pick a bonus`, () => bonusPanel(view, kitty, check))
      : asked(id, check, t`Pick a super bonus`, () => superBonusPanel(view, kitty, check));
  // While the GM thinks, the player may still fall back on a listed bonus.
  return [idea ? { ...pick, tone: "blue", due: false } : pick];
}

function rerollPanel(kitty: Kitty, check: Check): Next {
  const reroll = (places?: number[]): Next =>
    act({ type: "reroll", dice: places }, goto(NEXT_QUESTION));
  const missed = misses(check).length;
  const page = {
    title: kitty.rerollable ? t`You did it!` : t`Keep it, or reroll?`,
    text: lines(
      md`${bold(kitty)} ${rollLine(check)}`,
      kitty.rerollable && md`That stands, and nobody is waiting for you.`,
      md`A Treat buys one reroll, at ${difficultyLabel(check.difficulty)}. You have ${treatsLeft(kitty)}.`,
    ),
    picture: dicePicture(check.dice, check.difficulty),
  };
  return panel(page, [
    !kitty.rerollable && link(questionId("keep", kitty)),
    button(
      "misses",
      t`Reroll ${plural(missed, "the die that missed", "the # dice that missed")}`,
      isWorthATreat(kitty, check) ? "green" : "blue",
      () => reroll(),
      { basis: treatsLeft(kitty) },
    ),
    multiMenu(
      "dice",
      t`Or pick the dice to reroll`,
      [...check.dice.entries()],
      ([place, pips]) => ({
        value: String(place),
        label: pips >= check.difficulty ? t`${pips} ✓ success` : t`${pips} ✗ miss`,
      }),
      { max: check.dice.length },
      (picked) => reroll(picked.map(([place]) => place)),
    ),
  ]);
}

function threatPanel(kitty: Kitty): Next {
  const page = {
    title: t`Stop the Injury?`,
    text: md`Each Injury takes one die off all your rolls. A Treat stops this one. You have ${treatsLeft(kitty)}.`,
  };
  const answer = (avoid: boolean): Next => act({ type: "injury", avoid }, goto(NEXT_QUESTION));
  return panel(page, [
    button("avoid", t`Spend a Treat`, "green", () => answer(true), { basis: treatsLeft(kitty) }),
    button("take", t`Take the Injury`, "blue", () => answer(false), { basis: kitty.injuries }),
  ]);
}

function mishapPanel(kitty: Kitty, check: Check): Next {
  const page = {
    title: t`The GM picks what goes wrong`,
    text: lines(
      md`${bold(kitty)} ${rollLine(check)}`,
      check.offersFlaw
        ? md`You have offered your Flaw, and the GM is choosing.`
        : md`You can just wait, or offer your Flaw: **${kitty.flaw}**`,
    ),
  };
  return panel(page, [
    !check.offersFlaw &&
      button("flaw", t`Offer my Flaw`, "green", () => act({ type: "offer-flaw" })),
    button("idea", t`My own idea`, "blue", mishapForm),
  ]);
}

function mishapForm(): Next {
  return form(
    t`Your idea, for the GM`,
    [storyField(t`What goes wrong?`, t`I knock the cake off the table`)],
    ({ text }) => act({ type: "suggest", text: text("text") }),
  );
}

function ideaPanel({ player, name }: Kitty, { idea, awaits }: Check): Panel<Action> {
  const titles: Partial<Record<Check["awaits"], Words>> = {
    bonus: t`${name}'s own bonus`,
    "super-bonus": t`${name}'s own super bonus`,
  };
  return panel({ title: titles[awaits] ?? t`${name}'s own complication`, text: md`“${idea}”` }, [
    button("yes", t`Yes, it happens`, "green", () =>
      act({ type: "rule", player, approve: true }, goto(NEXT_QUESTION)),
    ),
    button("no", t`Not this time`, "blue", () =>
      act({ type: "rule", player, approve: false }, goto(NEXT_QUESTION)),
    ),
    link(GM_PANEL),
  ]);
}
