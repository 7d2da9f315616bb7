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
  present,
  redraft,
  textField,
} from "../../../engine/controls.ts";
import type { Goto, TextField, Tone } from "../../../engine/flow.ts";
import { inContext, plainJoined, plural, t, type Words } from "../../../engine/words.ts";
import { LIMITS } from "../content.ts";
import { catIf } from "../rules/lookup.ts";
import { guardMove, handful, openClaims } from "../rules/roll.ts";
import { awaitsFirstScene } from "../rules/scene.ts";
import { openingUses } from "../rules/uses.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { SPECIAL, timelyLinks } from "./specials.ts";
import {
  claimOption,
  decodeStake,
  encodeStake,
  mostOf,
  rollAction,
  type Stake,
  stakeBasis,
  stakeOptions,
  usualStake,
} from "./stake.ts";
import { riskHint, stakePage } from "./stake-page.ts";
import { type Next, type Step, step, withCat } from "./step.ts";
import { rollWarning } from "./warnings.ts";

export const MOVE = "move";
export const MOVE_FORM = "move-form";
export const FIRST_MOVE = "first-move";
/** The largest stake that the form offers. With 0, that is as many as one menu holds. */
const MOST_IN_FORM = 24;

export function moveSteps(view: View): Step[] {
  const refusal = guardMove(view, view.viewer);
  const shared = { prompt: view.prompt, label: t`Make a move`, tone: "green" } as const;
  const cat = catIf(view, view.viewer);
  // No pool is dealt yet, so the goal comes first, and opens the scene.
  const first: Step[] =
    cat && !cat.fate && awaitsFirstScene(view)
      ? [{ id: FIRST_MOVE, ...shared, place: "link", open: () => goalForm(cat, goto(MOVE)) }]
      : [];
  return [
    ...first,
    step(MOVE, refusal, {
      place: "next",
      ...shared,
      open: withCat(view, (cat) =>
        draft(encodeStake(usualStake(view, cat)), (text) =>
          stakePanel(view, cat, decodeStake(view, cat, text)),
        ),
      ),
    }),
    step(MOVE_FORM, refusal, {
      place: "link",
      ...shared,
      open: withCat(view, (cat) => moveForm(view, cat)),
    }),
  ];
}

function stakePanel(view: View, cat: Cat, stake: Stake): Next {
  const amend = (change: Partial<Stake>): Next => redraft(encodeStake({ ...stake, ...change }));
  // Bonus dice need a pool die beside them.
  const claims = openClaims(view, cat).filter(({ part }) => cat.pool > 0 || !part.dice);
  const others = cat.pool > 0 ? stakeOptions(view, cat, stake, mostOf(cat)) : [];
  const basis = stakeBasis(view, cat, stake);
  // Only the one that would change something can be pressed, so a double tap is harmless.
  const danger = [true, false].map((harmsWay) =>
    button(
      harmsWay === stake.harmsWay ? "as-is" : "harm",
      t`${harmsWay === stake.harmsWay && "✓ "}${harmsWay ? t`In harm's way` : inContext("not in harm's way")`Safe`}`,
      "grey",
      () => amend({ harmsWay }),
      { disabled: cat.harmsWay || harmsWay === stake.harmsWay },
    ),
  );
  return panel(stakePage(view, cat, stake), [
    {
      ...menu(
        "stake",
        t`Roll another number of dice`,
        others,
        (option) => ({ ...option, chosen: false }),
        ({ value }) => rollForm(view, cat, { ...stake, dice: Number(value) }),
      ),
      basis,
    },
    multiMenu(
      "claims",
      t`Does any of this apply?`,
      claims,
      (owned) => claimOption(owned, stake.claims.includes(owned.part.id)),
      { min: 0, max: claims.length },
      (made) => amend({ claims: made.map(({ part }) => part.id) }),
    ),
    button(
      `roll-${stake.dice}`,
      rollLabel(view, cat, stake),
      rollTone(view, cat, stake),
      () => (cat.aim ? rollAction(cat.aim, stake) : rollForm(view, cat, stake)),
      { basis },
    ),
    ...danger,
    button("aim", cat.aim ? t`Change my goal` : t`Ask the MC first`, "grey", () =>
      goalForm(cat, goto(MOVE, drafted(encodeStake(stake)))),
    ),
    link(SPECIAL),
    ...timelyLinks(view, cat),
  ]);
}

function rollLabel(view: View, cat: Cat, stake: Stake): Words {
  const { total } = handful(view, cat, stake.dice, stake.claims);
  return total > 0 ? t`Roll ${plural(total, "# die", "# dice")}` : t`Move without dice`;
}

function rollTone(view: View, cat: Cat, stake: Stake): Tone {
  if (rollWarning(view, cat, stake)) return "red";
  return handful(view, cat, stake.dice, stake.claims).total > 0 ? "green" : "blue";
}

function rollForm(view: View, cat: Cat, stake: Stake): Next {
  const { total } = handful(view, cat, stake.dice, stake.claims);
  const inDanger =
    total > 0
      ? t`Roll ${plural(total, "# die", "# dice")}, in harm's way`
      : t`Move without dice, in harm's way`;
  const title = stake.harmsWay ? inDanger : rollLabel(view, cat, stake);
  return form(title, [goalField(cat)], ({ text }) => rollAction(text("goal"), stake));
}

function goalForm(cat: Cat, next: Goto): Next {
  return form(t`Your goal`, [goalField(cat)], ({ text }) =>
    act({ type: "aim", goal: text("goal") }, next),
  );
}

const GOALS = [
  t`Slip past the dog and reach the fire escape`,
  t`Talk the guards into letting us by`,
  t`Snatch the key before the Catcher turns round`,
  t`Follow the strange scent to its source`,
  t`Hold the alley while the others run`,
];

function goalField({ aim, pool }: Cat): TextField {
  const example = GOALS[pool % GOALS.length] ?? "";
  return textField({
    key: "goal",
    label: t`What do you do, and to what end?`,
    limit: LIMITS.goal,
    example,
    value: aim,
  });
}

/** The whole stake in one form, for a bare `/move`. */
function moveForm(view: View, cat: Cat): Next {
  const usual = usualStake(view, cat);
  const claims = openClaims(view, cat).map((owned) =>
    claimOption(owned, usual.claims.includes(owned.part.id)),
  );
  const waiting = openingUses(view, cat).map(({ part }) => part.label);
  // A ruling made while the form is open changes the key, so that the old numbers can't be rolled.
  const diceKey = present(["dice", cat.harmsWay && "harm", cat.edge]).join("-");
  const fields = [
    {
      ...goalField(cat),
      hint:
        waiting.length > 0
          ? t`Rolling ends your chance to: ${plainJoined(", ", waiting)}. See /special.`
          : undefined,
    },
    choiceField({
      key: diceKey,
      label: t`How many of your ${plural(cat.pool, "# die", "# dice")}?`,
      hint: riskHint(view, cat, usual),
      options: stakeOptions(view, cat, usual, Math.min(cat.pool, MOST_IN_FORM)),
    }),
    !cat.harmsWay &&
      choiceField({
        key: "harm",
        label: t`Are you in harm's way?`,
        options: [
          { value: "no", label: t`No`, chosen: true },
          { value: "yes", label: t`Yes` },
        ],
      }),
    claims.length > 0 &&
      choiceField({
        key: "claims",
        label: t`Does any of this apply?`,
        options: claims,
        min: 0,
        max: claims.length,
      }),
  ];
  return form(
    cat.harmsWay ? t`Your move, in harm's way` : t`Your move`,
    fields,
    ({ text, choices }) =>
      rollAction(text("goal"), {
        dice: Number(text(diceKey)),
        harmsWay: text("harm") === "yes",
        claims: choices("claims"),
      }),
  );
}
