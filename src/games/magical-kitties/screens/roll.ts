/** The picker that builds a pool. Every attribute's button rolls at once. */

import {
  act,
  button,
  draft,
  form,
  goto,
  link,
  panel,
  present,
  redraft,
} from "../../../engine/controls.ts";
import { dice, percent, successOdds } from "../../../engine/dice.ts";
import type { Act, Tone } from "../../../engine/flow.ts";
import { JOIN } from "../../../engine/game.ts";
import { isHeldByPlan } from "../../../engine/plan.ts";
import { isGuided } from "../../../engine/seats.ts";
import { joined, lines, listed, type Markdown, md } from "../../../engine/text.ts";
import { inContext, type Plain, t, type Words } from "../../../engine/words.ts";
import type { Action, ActionOf } from "../actions.ts";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  type Attribute,
  DIFFICULTY,
  POWER_DICE,
  TALENT_DICE,
} from "../content.ts";
import type { Pool } from "../events.ts";
import { guardHasDice, guardRoll, isGentle } from "../rules/check.ts";
import { byId, guardKitty, kittyIf } from "../rules/lookup.ts";
import { isReady, poolOf, sizeOf } from "../rules/pool.ts";
import type { Call, Id, Kitty } from "../state.ts";
import type { FoeView, View } from "../view.ts";
import { goalField } from "./fields.ts";
import { ANSWER, HEAL, NEXT_QUESTION, ROLL, TREAT } from "./ids.ts";
import { type Control, type Next, type Step, step } from "./step.ts";
import { againstOf, targetMenu, targetOf, usualTarget } from "./targets.ts";
import { ATTRIBUTE_HINT, difficultyLabel, poolSum, toggleLabel } from "./wording.ts";

/** What the player has picked so far. It rides in the controls. */
export interface Plan {
  readonly target: string;
  readonly talent?: Id | undefined;
  readonly power?: Id | undefined;
  readonly gentle?: boolean | undefined;
  readonly asksGoal?: boolean | undefined;
}

export function writePlan({ target, talent, power, gentle, asksGoal }: Plan): string {
  return [target, talent, power, (gentle ? "g" : "") + (asksGoal ? "a" : "")].join(".");
}

function readPlan(text: string): Plan {
  const [target = "", talent, power, flags = ""] = text.split(".");
  return {
    target,
    talent: Number(talent) || undefined,
    power: Number(power) || undefined,
    gentle: flags.includes("g"),
    asksGoal: flags.includes("a"),
  };
}

export function rollSteps(view: View): Step[] {
  const kitty = kittyIf(view, view.viewer);
  const refusal =
    guardRoll(view, view.viewer) ?? guardKitty(view, view.viewer, (own) => guardHasDice(view, own));
  const call = kitty?.call;
  return present([
    kitty &&
      call &&
      step(ANSWER, refusal, {
        prompt: call.prompt,
        label: t`Roll ${ATTRIBUTE_NAMES[call.attribute]}`,
        tone: "green",
        place: "next",
        due: true,
        open: () => picker(view, kitty, call),
      }),
    step(ROLL, refusal, {
      prompt: view.prompt,
      label: call ? t`Roll something else` : inContext("button: roll the dice")`Roll`,
      tone: call ? "blue" : "green",
      place: call ? "link" : "next",
      open: () => (kitty ? picker(view, kitty, undefined) : goto(JOIN)),
    }),
  ]);
}

function picker(view: View, kitty: Kitty, call: Call | undefined): Next {
  const against = call?.against ?? usualTarget(view, kitty);
  return draft(writePlan({ target: targetOf(against), gentle: isGentle(against) }), (text) =>
    pickerPanel(view, kitty, call, readPlan(text)),
  );
}

function pickerPanel(view: View, kitty: Kitty, call: Call | undefined, plan: Plan): Next {
  const against = againstOf(view, plan.target);
  const foe = against && "foe" in against ? byId(view.foes, against.foe) : undefined;
  const difficulty = against && "difficulty" in against ? against.difficulty : undefined;
  const isSpared = call && isGentle(call.against);
  const canHurt = foe?.kind === "foe" && !isSpared;
  const hurts = canHurt && !plan.gentle;
  const powers = kitty.powers.filter((each) => isReady(view, each));
  const spent = kitty.powers.filter((each) => !powers.includes(each));
  const [talent, power] = [byId(kitty.talents, plan.talent), byId(powers, plan.power)];
  const pools = (call ? [call.attribute] : ATTRIBUTES).map((each) =>
    poolOf(kitty, each, talent?.name, power?.name),
  );
  const isUnasked = !call && isHeldByPlan(view);
  const hasDice = pools.some((pool) => sizeOf(pool) > 0);
  const known = (attribute: Attribute): number | undefined => difficulty ?? foe?.known[attribute];

  function change(changes: Partial<Plan>): Next {
    return redraft(writePlan({ ...plan, ...changes }));
  }
  function toggle(
    key: string,
    label: Plain,
    on: boolean | undefined,
    changes: Partial<Plan>,
    tone: Tone = "grey",
  ): Control {
    return button(key, toggleLabel(label, on), on ? "grey" : tone, () => change(changes));
  }
  function extra(
    slot: "talent" | "power",
    { id, name }: { id: Id; name: string },
    count: number,
  ): Control {
    const on = plan[slot] === id;
    const tone = hasDice || plan[slot] || isUnasked ? "grey" : "green";
    return toggle(`x${id}`, `${name} +${count}`, on, { [slot]: on ? undefined : id }, tone);
  }
  function rollButton(pool: Pool): Control {
    const { attribute } = pool;
    const rolled = (goal: string | undefined): Act<Action> =>
      rollAct({
        attribute,
        difficulty,
        foe: foe?.id,
        talent: talent?.id,
        power: power?.id,
        gentle: plan.gentle,
        goal,
      });
    return button(
      attribute,
      t`Roll ${ATTRIBUTE_NAMES[attribute]} (${dice(sizeOf(pool))})`,
      isUnasked ? "blue" : "green",
      () =>
        plan.asksGoal
          ? form(t`Your check`, [goalField(t`What is your kitty trying to do?`)], ({ text }) =>
              rolled(text("goal") || undefined),
            )
          : rolled(call?.goal),
      { basis: [pool, known(attribute)] },
    );
  }

  const page = {
    title: heading(foe, difficulty),
    text: lines(
      call?.goal && md`“${call.goal}”`,
      isUnasked
        ? isGuided(view)
          ? md`**My next step** has this scene's choices. Or roll for an idea of your own.`
          : md`Say what your kitty does, and the GM will ask for a roll. Or roll for an idea of your own.`
        : md`Tick a Talent or power if it helps, then press a green button.`,
      canHurt &&
        (hurts ? md`A success gives it an Owie.` : md`To hurt it, tick **Give it an Owie**.`),
      isSpared && md`The GM says that this roll gives it no Owie.`,
      ...pools.map(
        (pool) => md`${poolSum(pool)}\n${oddsLine(sizeOf(pool), known(pool.attribute))}`,
      ),
      spent.length > 0 && md`Used in this scene: ${listed(spent.map(({ name }) => name))}`,
    ),
    footnote: call ? undefined : ATTRIBUTE_HINT,
  };
  return panel(page, [
    !call && targetMenu(view, plan.target, (target) => change({ target, gentle: true })),
    ...pools.filter((pool) => against && sizeOf(pool) > 0).map(rollButton),
    ...kitty.talents.map((each) => extra("talent", each, TALENT_DICE)),
    ...powers.map((each) => extra("power", each, POWER_DICE)),
    !call && toggle("goal", t`Write my goal`, plan.asksGoal, { asksGoal: !plan.asksGoal }),
    call && button("pass", inContext("decline to roll")`Pass`, "grey", () => act({ type: "pass" })),
    canHurt && toggle("hurt", t`Give it an Owie`, hurts, { gentle: hurts }, "blue"),
    call && link(ROLL),
    link(TREAT),
    link(HEAL),
  ]);
}

export function rollAct(roll: Omit<ActionOf<"roll">, "type">): Act<Action> {
  return act({ type: "roll", ...roll }, goto(NEXT_QUESTION));
}

function heading(foe: FoeView | undefined, difficulty: number | undefined): Words {
  if (foe) return t`Roll against ${foe.name}`;
  return difficulty
    ? t`Roll a check: ${difficultyLabel(difficulty)}`
    : t`That foe is gone. Pick again`;
}

/** The chance of at least so many successes. */
function atLeast(wanted: number, size: number, difficulty: number): Words {
  return percent(
    successOdds(size, difficulty)
      .slice(wanted)
      .reduce((sum, chance) => sum + chance, 0),
  );
}

/**
 * The odds of a roll. While a foe's difficulty is secret, the odds run from the hardest to the
 * easiest.
 */
function oddsLine(size: number, difficulty: number | undefined): Markdown {
  if (size === 0) return md`No dice, so no roll.`;
  if (!difficulty) {
    return md`${atLeast(1, size, DIFFICULTY.max)} to ${atLeast(1, size, DIFFICULTY.min)} to succeed (secret difficulty)`;
  }
  return joined(" · ", [
    md`${atLeast(1, size, difficulty)} to succeed`,
    size >= 2 && md`${atLeast(2, size, difficulty)} with no trouble`,
    size >= 3 && md`${atLeast(3, size, difficulty)} with a bonus`,
  ]);
}
