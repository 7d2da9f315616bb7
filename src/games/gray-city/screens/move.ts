/** Stating a goal and staking dice, with the odds in view. */
import {
  act,
  button,
  choiceField,
  draft,
  drafted,
  form,
  goto,
  link,
  menu,
  multiMenu,
  panel,
  redraft,
  textField,
} from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Goto, TextField } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { bullets, counted, lines, listed, type Markdown, md } from "../../../engine/text.ts";
import { LIMITS } from "../content.ts";
import { statusesOf } from "../rules/kit.ts";
import { catIf } from "../rules/lookup.ts";
import { barMove, handful, openClaims } from "../rules/roll.ts";
import { awaitsFirstScene } from "../rules/scene.ts";
import { openingUses } from "../rules/uses.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { OPENING } from "./specials.ts";
import {
  claimOption,
  decodeStake,
  encodeStake,
  mostOf,
  oddsLines,
  rollAction,
  type Stake,
  slotsAt,
  stakeOptions,
  usualStake,
} from "./stake.ts";
import { type Next, type Step, step, withCat } from "./step.ts";
import { isLastBox, lastBoxWarning, statusLabel } from "./wording.ts";

export const MOVE = "move";
export const MOVE_FORM = "move-form";
export const FIRST_MOVE = "first-move";
/** With 0, as many as one menu holds. */
const MOST_IN_FORM = 24;

export function moveSteps(view: View): Step[] {
  const bar = barMove(view, view.viewer);
  const shared = { prompt: view.prompt, label: "Make a move", tone: "green" } as const;
  const cat = catIf(view, view.viewer);
  // No pool is dealt yet, so the goal comes first, and opens the scene.
  const first: Step[] =
    cat && !cat.fate && awaitsFirstScene(view)
      ? [{ ...shared, id: FIRST_MOVE, place: "link", open: () => goalForm(cat, goto(MOVE)) }]
      : [];
  return [
    ...first,
    step(MOVE, bar, {
      ...shared,
      place: "board",
      open: withCat(view, (cat) =>
        draft(encodeStake(usualStake(view, cat)), (text) =>
          stakePanel(view, cat, decodeStake(view, cat, text)),
        ),
      ),
    }),
    step(MOVE_FORM, bar, {
      ...shared,
      place: "link",
      open: withCat(view, (cat) => moveForm(view, cat)),
    }),
  ];
}

function reminders(view: View, cat: Cat): Markdown {
  const waiting = openingUses(view, cat).map(({ part }) => md`**${part.label}**`);
  return bullets([
    cat.harmsWay && "The MC says you are in harm's way.",
    cat.edge === "advantage" && "Advantage: a bonus die.",
    cat.edge === "disadvantage" && "Disadvantage: one staked die is lost unrolled.",
    ...statusesOf(view, cat).map(
      (held) => !held.part.standing && md`${cat.name}: ${statusLabel(held)}.`,
    ),
    waiting.length > 0 && md`Once you roll, it is too late for ${listed(waiting, "or")}.`,
  ]);
}

function stakePage(view: View, cat: Cat, stake: Stake): Page {
  const hand = handful(view, cat, stake.dice, stake.claims);
  const slots = slotsAt(view, cat, stake, hand);
  const left = cat.pool - stake.dice;
  const bonus = hand.total - hand.own;
  const fatal = slots.flatMap(({ slot: { track } }) =>
    track && isLastBox(cat, track) ? track : [],
  );
  return {
    title: `${cat.name} makes a move`,
    text: lines(
      cat.aim && md`“${cat.aim}”`,
      md`You stake **${dice(stake.dice)}** of your ${cat.pool}${bonus > 0 && md`, and add ${bonus} as a bonus`}. Each 4, 5 or 6 fills one slot, and every staked die is spent.`,
      left === 0 && !cat.ranOut && md`Running out earns experience.`,
      reminders(view, cat),
    ),
    sections: [
      {
        heading: `${counted(slots.length, "slot")} to fill`,
        text: bullets(slots.map(({ slot }) => slot.label)),
      },
      {
        heading: "If its slot stays empty",
        text: lines(...fatal.map((track) => lastBoxWarning(cat, track))),
      },
      {
        heading: "Your chance of each number of successes",
        text:
          hand.total > 0
            ? oddsLines(hand.total, slots.length)
            : md`With no dice to roll, every slot stays empty.`,
      },
    ],
  };
}

function stakePanel(view: View, cat: Cat, stake: Stake): Next {
  const amend = (change: Partial<Stake>): Next => redraft(encodeStake({ ...stake, ...change }));
  const claims = openClaims(view, cat);
  const { total } = handful(view, cat, stake.dice, stake.claims);
  const options = cat.pool > 0 ? stakeOptions(view, cat, stake, mostOf(cat)) : [];
  return panel(stakePage(view, cat, stake), [
    menu(
      "dice",
      "How many dice?",
      options,
      (option) => option,
      ({ value }) => amend({ dice: Number(value) }),
    ),
    multiMenu(
      "claims",
      "Does any of this apply?",
      claims,
      (held) => claimOption(held, stake.claims.includes(held.part.id)),
      { min: 0, max: claims.length },
      (made) => amend({ claims: made.map(({ part }) => part.id) }),
    ),
    // The key holds the stake, so a pool that has shrunk since outdates the button.
    button(
      `roll-${stake.dice}`,
      total > 0 ? `Roll ${dice(total)}` : "Move without dice",
      total > 0 ? "green" : "blue",
      () =>
        cat.aim
          ? rollAction(cat.aim, stake)
          : form("Your move", [goalField(cat)], ({ text }) => rollAction(text("goal"), stake)),
    ),
    !cat.harmsWay &&
      button("harm", stake.harmsWay ? "⚠️ In harm's way: yes" : "In harm's way: no", "grey", () =>
        amend({ harmsWay: !stake.harmsWay }),
      ),
    button("aim", cat.aim ? "Change my goal" : "Ask the MC first", "grey", () =>
      goalForm(cat, goto(MOVE, drafted(encodeStake(stake)))),
    ),
    link(OPENING),
  ]);
}

function goalForm(cat: Cat, next: Goto): Next {
  return form("Your goal", [goalField(cat)], ({ text }) =>
    act({ type: "aim", goal: text("goal") }, next),
  );
}

const GOALS = [
  "Slip past the dog and reach the fire escape",
  "Talk the guards into letting us by",
  "Snatch the key before the Catcher turns round",
  "Follow the strange scent to its source",
  "Hold the alley while the others run",
];

function goalField({ aim, pool }: Cat): TextField {
  const example = GOALS[pool % GOALS.length] ?? "";
  return textField({
    key: "goal",
    label: "What do you do, and to what end?",
    limit: LIMITS.goal,
    example,
    value: aim,
  });
}

/** The whole stake in one form, for a bare `/move`. */
function moveForm(view: View, cat: Cat): Next {
  const usual = usualStake(view, cat);
  const claims = openClaims(view, cat).map((held) =>
    claimOption(held, usual.claims.includes(held.part.id)),
  );
  const waiting = openingUses(view, cat).map(({ part }) => part.label);
  const fields = [
    goalField(cat),
    choiceField({
      key: "dice",
      label: `How many of your ${dice(cat.pool)}?`,
      hint:
        waiting.length > 0
          ? `Rolling ends your chance to: ${waiting.join(", ")}. See /special.`
          : "Each 4, 5 or 6 fills one slot.",
      options: stakeOptions(view, cat, usual, Math.min(cat.pool, MOST_IN_FORM)),
    }),
    !cat.harmsWay &&
      choiceField({
        key: "harm",
        label: "Are you in harm's way?",
        options: [
          { value: "no", label: "No", chosen: true },
          { value: "yes", label: "Yes" },
        ],
      }),
    claims.length > 0 &&
      choiceField({
        key: "claims",
        label: "Does any of this apply?",
        options: claims,
        min: 0,
        max: claims.length,
      }),
  ];
  return form("Your move", fields, ({ text, choices }) =>
    rollAction(text("goal"), {
      dice: Number(text("dice")),
      harmsWay: text("harm") === "yes",
      claims: choices("claims"),
    }),
  );
}
