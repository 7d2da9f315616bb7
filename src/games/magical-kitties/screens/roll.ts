/** The picker that builds a pool. Every attribute's button rolls at once. */
import {
  act,
  button,
  draft,
  form,
  goto,
  menu,
  panel,
  present,
  redraft,
} from "../../../engine/controls.ts";
import { dice, percent, successOdds } from "../../../engine/dice.ts";
import type { Act, Option } from "../../../engine/flow.ts";
import { lines, type Markdown, md } from "../../../engine/text.ts";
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
import { guardHasDice, guardRoll } from "../rules/check.ts";
import { byId, guardKitty, kittyIf } from "../rules/lookup.ts";
import { isReady, poolOf, sizeOf } from "../rules/pool.ts";
import type { Against, Call, Id, Kitty } from "../state.ts";
import type { FoeView, View } from "../view.ts";
import { difficultyOptions, goalField } from "./fields.ts";
import { type Control, type Next, type Step, step } from "./step.ts";
import { difficultyLabel, foeOption, poolSum } from "./wording.ts";

/** What the player has picked so far. It rides in the controls. */
export interface Plan {
  /** A difficulty such as `4`, or a foe such as `f12`. */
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

export function targetOf(against: Against): string {
  return "foe" in against ? `f${against.foe}` : String(against.difficulty);
}

/** The newest foe is the likeliest target. */
export function usualTarget({ foes }: View): string {
  const foe = foes.findLast(({ kind, defeated }) => kind === "foe" && !defeated);
  return targetOf(foe ? { foe: foe.id } : { difficulty: DIFFICULTY.typical });
}

/** The step at which a kitty picks its bonus, shown as soon as a roll earns one. */
export function bonusStepOf({ player }: Kitty): string {
  return `bonus.${player}`;
}

export function rollSteps(view: View): Step[] {
  const kitty = kittyIf(view, view.viewer);
  const refusal =
    guardRoll(view, view.viewer) ?? guardKitty(view, view.viewer, (own) => guardHasDice(view, own));
  const call = kitty?.call;
  return present([
    kitty &&
      call &&
      step("answer", refusal, {
        prompt: call.prompt,
        label: `${call.everyone ? "Everyone" : kitty.name}: roll ${ATTRIBUTE_NAMES[call.attribute]}`,
        tone: "green",
        place: "next",
        due: true,
        open: () => picker(view, kitty, call),
      }),
    step("roll", refusal, {
      prompt: view.prompt,
      label: "Roll",
      tone: "green",
      place: call ? "menu" : "next",
      open: () => (kitty ? picker(view, kitty, undefined) : goto("join")),
    }),
  ]);
}

function picker(view: View, kitty: Kitty, call: Call | undefined): Next {
  const target = call ? targetOf(call.against) : usualTarget(view);
  return draft(writePlan({ target }), (text) => pickerPanel(view, kitty, call, readPlan(text)));
}

function pickerPanel(view: View, kitty: Kitty, call: Call | undefined, plan: Plan): Next {
  const standing = view.foes.filter(({ defeated }) => !defeated);
  const foe = standing.find(({ id }) => targetOf({ foe: id }) === plan.target);
  const difficulty = foe ? undefined : Number(plan.target) || undefined;
  const powers = kitty.powers.filter((each) => isReady(view, each));
  const [talent, power] = [byId(kitty.talents, plan.talent), byId(powers, plan.power)];
  const pools = (call ? [call.attribute] : ATTRIBUTES).map((each) =>
    poolOf(kitty, each, talent?.name, power?.name),
  );
  // A foe that has gone since the panel was shown leaves nothing to roll against.
  const rollable = foe || difficulty ? pools.filter((pool) => sizeOf(pool) > 0) : [];
  const known = (attribute: Attribute): number | undefined => difficulty ?? foe?.known[attribute];

  function change(changes: Partial<Plan>): Next {
    return redraft(writePlan({ ...plan, ...changes }));
  }
  function toggle(
    key: string,
    label: string,
    on: boolean | undefined,
    changes: Partial<Plan>,
  ): Control {
    return button(key, `${on ? "☑" : "☐"} ${label}`, "grey", () => change(changes));
  }
  function extra(
    slot: "talent" | "power",
    { id, name }: { id: Id; name: string },
    count: number,
  ): Control {
    const on = plan[slot] === id;
    const tone = on || rollable.length > 0 ? "grey" : "blue";
    return button(`x${id}`, `${on ? "☑" : "☐"} ${name} +${count}`, tone, () =>
      change({ [slot]: on ? undefined : id }),
    );
  }
  function rollButton(pool: Pool): Control {
    const { attribute } = pool;
    const rolled = (goal: string | undefined): Act<Action> =>
      rollAct(kitty, {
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
      `Roll ${ATTRIBUTE_NAMES[attribute]} (${dice(sizeOf(pool))})`,
      "green",
      () =>
        plan.asksGoal
          ? form("Your check", [goalField("What is your kitty trying to do?")], ({ text }) =>
              rolled(text("goal") || undefined),
            )
          : rolled(call?.goal),
    );
  }

  const targets: Option[] = [...standing.map(foeOption), ...difficultyOptions(undefined)];
  const page = {
    title: heading(foe, difficulty),
    text: lines(
      call?.goal && md`“${call.goal}”`,
      md`Tick a Talent or power if it helps, then press a green button.`,
      ...pools.map(
        (pool) => md`\n${poolSum(pool)}\n${oddsLine(sizeOf(pool), known(pool.attribute))}`,
      ),
    ),
    footnote: call
      ? undefined
      : "Cute charms, Cunning is clever or sneaky, Fierce is bold or strong.",
  };
  return panel(page, [
    !call &&
      menu(
        "vs",
        "What are you up against?",
        targets,
        (option) => ({ ...option, chosen: option.value === plan.target }),
        ({ value }) => change({ target: value }),
      ),
    ...kitty.talents.map((each) => extra("talent", each, TALENT_DICE)),
    ...powers.map((each) => extra("power", each, POWER_DICE)),
    foe?.kind === "foe" &&
      toggle("hurt", "Give it an Owie", !plan.gentle, { gentle: !plan.gentle }),
    !call && toggle("goal", "Write my goal", plan.asksGoal, { asksGoal: !plan.asksGoal }),
    ...rollable.map(rollButton),
    call && button("pass", "Pass", "grey", () => act({ type: "pass" })),
  ]);
}

export function rollAct(kitty: Kitty, roll: Omit<ActionOf<"roll">, "type">): Act<Action> {
  return act({ type: "roll", ...roll }, goto(bonusStepOf(kitty)));
}

function heading(foe: FoeView | undefined, difficulty: number | undefined): string {
  if (foe) return `Roll against ${foe.name}`;
  return difficulty
    ? `Roll a check: ${difficultyLabel(difficulty)}`
    : "That foe is gone. Pick again";
}

/** The chance of at least so many successes. */
function atLeast(wanted: number, size: number, difficulty: number): string {
  return percent(
    successOdds(size, difficulty)
      .slice(wanted)
      .reduce((sum, chance) => sum + chance, 0),
  );
}

/** While a foe's difficulty is secret, the odds run from the hardest to the easiest. */
function oddsLine(size: number, difficulty: number | undefined): Markdown {
  if (size === 0) return md`No dice, so no roll.`;
  if (!difficulty) {
    return md`${atLeast(1, size, DIFFICULTY.max)} to ${atLeast(1, size, DIFFICULTY.min)} to succeed (secret difficulty)`;
  }
  const clean = size >= 2 && md` · ${atLeast(2, size, difficulty)} with no trouble`;
  const bonus = size >= 3 && md` · ${atLeast(3, size, difficulty)} with a bonus`;
  return md`${atLeast(1, size, difficulty)} to succeed${clean}${bonus}`;
}
