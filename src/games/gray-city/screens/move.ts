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
import type { Control, Goto, TextField } from "../../../engine/flow.ts";
import { isHeldByPlan } from "../../../engine/plan.ts";
import { isGuided } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import { plainJoined, plural, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { LIMITS } from "../content.ts";
import { awaitsRuling, isAnswered, isPending } from "../rules/asking.ts";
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
  withSuggestedDice,
} from "./stake.ts";
import { riskHint, stakePage } from "./stake-page.ts";
import { MOVE, type Next, type Step, step, withCat } from "./step.ts";
import { rollWarning } from "./warnings.ts";

export const MOVE_FORM = "move-form";
export const FIRST_MOVE = "first-move";
/** The largest stake that the form offers. With 0, that is as many as one menu holds. */
const MOST_IN_FORM = 24;

export function moveSteps(view: View): Step[] {
  const refusal = guardMove(view, view.viewer);
  const cat = catIf(view, view.viewer);
  const tone = cat?.pool === 0 && view.scene && !isAnswered(cat) ? "blue" : "green";
  const shared = { prompt: view.prompt, label: t`Make a move`, tone } as const;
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
      // Each ruling brings the panel afresh.
      prompt: cat?.ruled ?? view.prompt,
      due: cat !== undefined && isPending(cat),
      unhurried: cat !== undefined && awaitsRuling(cat),
      timely: cat?.ruled !== undefined && cat.pool > 0,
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
  const amend = (change: Partial<Stake>): Next =>
    redraft(encodeStake(withSuggestedDice(view, cat, { ...stake, ...change })));
  const here = goto(MOVE, drafted(encodeStake(stake)));
  // Bonus dice need a pool die beside them.
  const claims = openClaims(view, cat).filter(({ part }) => cat.pool > 0 || !part.dice);
  const others = cat.pool > 0 ? stakeOptions(view, cat, stake, mostOf(cat)) : [];
  const basis = stakeBasis(view, cat, stake);
  const page = stakePage(view, cat, stake);
  const advice =
    isHeldByPlan(view) &&
    !isPending(cat) &&
    (isGuided(view)
      ? md`**My next step** has this scene's choices. Or roll for an idea of your own.`
      : md`Say what your cat does, and the MC will ask for a move. Or make one of your own.`);
  return panel(advice ? { ...page, text: lines(advice, page.text) } : page, [
    ...rollButtons(view, cat, stake, basis),
    !cat.harmsWay &&
      !isAnswered(cat) &&
      button(
        stake.harmsWay ? "safe" : "harm",
        stake.harmsWay ? t`I'm not in harm's way` : t`I'm in harm's way`,
        "grey",
        () => amend({ harmsWay: !stake.harmsWay }),
      ),
    isPending(cat)
      ? button("withdraw", cat.asked ? t`Withdraw the move` : t`No move just now`, "grey", () =>
          act({ type: "withdraw" }),
        )
      : button("ask", t`Ask the MC first`, "blue", () =>
          act({ type: "ask", claims: [...stake.claims] }, here),
        ),
    button("aim", cat.aim ? t`Change my goal` : t`Add a goal`, "grey", () => goalForm(cat, here)),
    link(SPECIAL),
    ...timelyLinks(view, cat),
    multiMenu(
      "claims",
      t`Does any of this apply?`,
      claims,
      (owned) => claimOption(owned, stake.claims.includes(owned.part.id)),
      { min: 0, max: claims.length },
      (made) => amend({ claims: made.map(({ part }) => part.id) }),
    ),
    {
      ...menu(
        "stake",
        t`Roll another number of dice`,
        others,
        (option) => ({ ...option, chosen: false }),
        ({ value }) => rollAction(cat.aim, { ...stake, dice: Number(value) }),
      ),
      basis,
    },
  ]);
}

/** A button for the suggested stake, and one for the whole pool. A menu has the rest. */
function rollButtons(view: View, cat: Cat, stake: Stake, basis: unknown): Control<Action>[] {
  const most = mostOf(cat);
  return [...new Set([stake.dice, most])].flatMap((dice) => {
    const chosen = { ...stake, dice };
    const { total } = handful(view, cat, dice, stake.claims);
    const isSuggested = dice === stake.dice;
    if (total === 0 && !isSuggested) return [];
    // With no dice it is the way on only once the MC has answered, when play waits for it.
    const isWayOn =
      isSuggested &&
      (isAnswered(cat) || (total > 0 && !cat.asked && (isPending(cat) || !isHeldByPlan(view))));
    const tone = rollWarning(view, cat, chosen) ? "red" : isWayOn ? "green" : "blue";
    const brief = dice === cat.pool ? t`Roll them all` : t`Roll ${total}`;
    const label = isSuggested ? rollLabel(total) : brief;
    return button(`roll-${dice}`, label, tone, () => rollAction(cat.aim, chosen), { basis });
  });
}

function rollLabel(total: number): Words {
  return total > 0 ? t`Roll ${plural(total, "# die", "# dice")}` : t`Move without dice`;
}

function goalForm(cat: Cat, next: Goto): Next {
  return form(t`Your goal`, [goalField(cat)], ({ text }) =>
    act({ type: "aim", goal: text("goal") }, next),
  );
}

export const GOALS = [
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
    value: aim || undefined,
    optional: true,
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
