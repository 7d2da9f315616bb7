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
import type { Control, Goto, TextField } from "../../../engine/flow.ts";
import { lines } from "../../../engine/text.ts";
import type { Action } from "../actions.ts";
import { LIMITS } from "../content.ts";
import { catIf } from "../rules/lookup.ts";
import { guardMove, handful, openClaims } from "../rules/roll.ts";
import { awaitsFirstScene } from "../rules/scene.ts";
import { cuedUses, openingUses } from "../rules/uses.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { cueId, OPENING } from "./specials.ts";
import {
  claimOption,
  decodeStake,
  encodeStake,
  mostOf,
  rollAction,
  type Stake,
  slotsAt,
  stakeOptions,
  usualStake,
} from "./stake.ts";
import { lastBoxWarnings, stakePage } from "./stake-page.ts";
import { type Next, type Step, step, withCat } from "./step.ts";

export const MOVE = "move";
export const MOVE_FORM = "move-form";
export const FIRST_MOVE = "first-move";
/** With 0, as many as one menu holds. */
const MOST_IN_FORM = 24;

export function moveSteps(view: View): Step[] {
  const refusal = guardMove(view, view.viewer);
  const shared = { prompt: view.prompt, label: "Make a move", tone: "green" } as const;
  const cat = catIf(view, view.viewer);
  // No pool is dealt yet, so the goal comes first, and opens the scene.
  const first: Step[] =
    cat && !cat.fate && awaitsFirstScene(view)
      ? [{ ...shared, id: FIRST_MOVE, place: "link", open: () => goalForm(cat, goto(MOVE)) }]
      : [];
  return [
    ...first,
    step(MOVE, refusal, {
      ...shared,
      place: "next",
      open: withCat(view, (cat) =>
        draft(encodeStake(usualStake(view, cat)), (text) =>
          stakePanel(view, cat, decodeStake(view, cat, text)),
        ),
      ),
    }),
    step(MOVE_FORM, refusal, {
      ...shared,
      place: "link",
      open: withCat(view, (cat) => moveForm(view, cat)),
    }),
  ];
}

function stakePanel(view: View, cat: Cat, stake: Stake): Next {
  const amend = (change: Partial<Stake>): Next => redraft(encodeStake({ ...stake, ...change }));
  // Bonus dice need a pool die beside them.
  const claims = openClaims(view, cat).filter(({ part }) => cat.pool > 0 || !part.dice);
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
    rollButton(view, cat, stake),
    !cat.harmsWay &&
      button("harm", stake.harmsWay ? "⚠️ In harm's way: yes" : "In harm's way: no", "grey", () =>
        amend({ harmsWay: !stake.harmsWay }),
      ),
    button("aim", cat.aim ? "Change my goal" : "Ask the MC first", "grey", () =>
      goalForm(cat, goto(MOVE, drafted(encodeStake(stake)))),
    ),
    link(OPENING),
    ...(cat.pool === 0 ? cuedUses(view, cat) : []).map(({ part }) => link(cueId(part, cat))),
  ]);
}

function rollButton(view: View, cat: Cat, stake: Stake): Control<Action> {
  const hand = handful(view, cat, stake.dice, stake.claims);
  // The key holds the stake, so a pool that has shrunk since outdates the button.
  const key = `roll-${stake.dice}`;
  const roll = (): Next =>
    cat.aim
      ? rollAction(cat.aim, stake)
      : form("Your move", [goalField(cat)], ({ text }) => rollAction(text("goal"), stake));
  if (hand.total > 0) return button(key, `Roll ${dice(hand.total)}`, "green", roll);

  const doom = lastBoxWarnings(cat, slotsAt(view, cat, stake, hand));
  if (doom.length === 0) return button(key, "Move without dice", "blue", roll);
  const page = {
    title: "Mark a last box?",
    text: lines(...doom, "With no dice, that is certain."),
  };
  return button(key, "Move without dice", "red", () =>
    panel(page, [button("yes", "Move all the same", "red", roll)]),
  );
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
