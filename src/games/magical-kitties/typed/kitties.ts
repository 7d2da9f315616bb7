/** `/kitty`, `/roll`, `/treat` and `/heal`. */

import { act, chosen, drafted, goto, refuse } from "../../../engine/controls.ts";
import { JOIN } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import { byName, guessed, loose, named } from "../../../engine/names.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { spellings, t } from "../../../engine/words.ts";
import { ATTRIBUTES } from "../content.ts";
import { guardRoll, isGentle } from "../rules/check.ts";
import { guardFoeHeal } from "../rules/foes.ts";
import { guardHeal } from "../rules/harm.ts";
import { kittyIf } from "../rules/lookup.ts";
import { guardBorrow, guardTreat } from "../rules/treats.ts";
import { toFoe } from "../screens/foe-forms.ts";
import {
  ANSWER,
  CALL,
  CARE,
  FOES,
  HEAL,
  MY_KITTY,
  NEXT_QUESTION,
  ROLL,
  SHEET,
  TREAT,
} from "../screens/ids.ts";
import { rollAct, writePlan } from "../screens/roll.ts";
import { refused } from "../screens/step.ts";
import { targetOf, usualTarget } from "../screens/targets.ts";
import { cures } from "../screens/treats.ts";
import type { Kitty } from "../state.ts";
import type { View } from "../view.ts";
import type { Intent } from "./reply.ts";
import { unknown } from "./unknown.ts";

export function kitty(view: View): Intent {
  if (view.viewer === view.host || view.stage === "over") return goto(SHEET);
  return goto(kittyIf(view, view.viewer) ? MY_KITTY : JOIN);
}

export interface TypedRoll {
  attribute?: string | undefined;
  difficulty?: number | undefined;
  foe?: string | undefined;
  talent?: string | undefined;
  power?: string | undefined;
  goal?: string | undefined;
  hurt?: boolean | undefined;
  languages?: readonly Language[];
  player?: PlayerId | undefined;
}

/** The Talent or power that was typed. "yes" stands for a kitty's only Talent or power. */
function trait<T extends { name: string }>(
  items: readonly T[],
  typed: string | undefined,
  languages: readonly Language[],
  find = named,
): T | undefined {
  const isYes = ["true", ...spellings(t`Yes`, languages)].map(loose).includes(loose(typed ?? ""));
  return items.length === 1 && isYes ? items[0] : find(items, typed, byName);
}

/** A player's check. From the GM, who never rolls, it is a call for one. */
export function roll(view: View, typed: TypedRoll): Intent {
  const { difficulty, goal, player, languages = [] } = typed;
  const attribute = ATTRIBUTES.find((each) => each === typed.attribute);
  const foe = named(view.foes, typed.foe, byName);
  if (typed.foe && !foe) return unknown("no-such-foe", view.foes, typed.foe);
  if (foe && difficulty !== undefined) return refused({ why: "two-targets" });
  if (view.viewer === view.host) {
    if (typed.talent || typed.power) return refused({ why: "gm-has-no-kitty" });
    return attribute
      ? act({
          type: "call",
          player,
          attribute,
          difficulty,
          foe: foe?.id,
          goal,
          gentle: typed.hurt === false || undefined,
        })
      : goto(CALL);
  }

  const own = kittyIf(view, view.viewer);
  const refusal =
    guardRoll(view, view.viewer) ??
    (player && player !== view.viewer ? guardHost(view, view.viewer) : undefined);
  if (refusal || !own) return refused(refusal ?? { why: "not-seated" });
  // A Talent costs nothing to use, so part of its name will do.
  const [talent, power] = [
    trait(own.talents, typed.talent, languages, guessed),
    trait(own.powers, typed.power, languages),
  ];
  if (typed.talent && !talent) return unknown("no-such-talent", own.talents, typed.talent);
  if (typed.power && !power) return unknown("no-such-power", own.powers, typed.power);
  const stated = foe ? { foe: foe.id } : difficulty !== undefined && { difficulty };
  const call = !stated && (!attribute || attribute === own.call?.attribute) ? own.call : undefined;
  const against = stated || call?.against;
  const aim = against ?? (attribute ? undefined : usualTarget(view, own));
  const gentle = !(typed.hurt ?? (aim && "foe" in aim && !isGentle(aim)));
  const extras = { talent: talent?.id, power: power?.id, gentle };
  if (attribute) return rollAct({ attribute, ...against, ...extras, goal: goal ?? call?.goal });
  const target = targetOf(against ?? usualTarget(view, own));
  return goto(
    call ? ANSWER : ROLL,
    drafted(writePlan({ target, ...extras, asksGoal: goal !== undefined })),
  );
}

export interface TypedTreat {
  use?: string | undefined;
  text?: string | undefined;
  power?: string | undefined;
  player?: PlayerId | undefined;
}

export function treat(view: View, { use, text, power, player }: TypedTreat): Intent {
  if (player) return act({ type: "award", player });
  if (view.viewer === view.host && !use) return goto(CARE);
  const own = kittyIf(view, view.viewer);
  const refusal = guardTreat(view, view.viewer);
  if (refusal || !own) return refused(refusal ?? { why: "not-seated" });
  if (use === "reroll") return act({ type: "reroll" }, goto(NEXT_QUESTION));
  if (use === "avoid-injury") return act({ type: "injury", avoid: true }, goto(NEXT_QUESTION));
  if (use === "bonus-feature" || (power && !use)) return borrow(view, own, power, text);
  if (text) return act({ type: "story", text });
  return use ? goto(TREAT, "story") : goto(TREAT);
}

function borrow(
  view: View,
  { powers }: Kitty,
  typed: string | undefined,
  feature: string | undefined,
): Intent {
  if (!typed && powers.length > 1)
    return refuse(md`Which power is it for? Add \`power\`, or use \`/treat\` alone.`);
  const power = typed ? named(powers, typed, byName) : powers[0];
  if (!power) return unknown("no-such-power", powers, typed);
  const refusal = guardBorrow(view, power);
  if (refusal) return refused(refusal);
  return feature ? act({ type: "borrow", power: power.id, feature }) : goto(TREAT, `p${power.id}`);
}

export interface TypedHeal {
  player?: PlayerId | undefined;
  owies?: number | undefined;
  injuries?: number | undefined;
  foe?: string | undefined;
}

/**
 * Leads the GM to a foe's healing Reaction. With no foe named, the GM is shown those that could
 * heal.
 */
function healAsGm(view: View): Intent {
  const [healer, another] = view.foes.filter(
    (foe) => !guardFoeHeal(view, foe, foe.secrets?.reactions ?? []),
  );
  if (healer) return another ? goto(FOES) : toFoe(healer);
  return refuse(
    md`As GM you heal by a foe's healing Reaction, and no foe can use one now. \`/adjust\` changes any kitty's Owies or Injuries.`,
  );
}

export function heal(view: View, typed: TypedHeal): Intent {
  const { viewer } = view;
  const hasAmount = typed.owies !== undefined || typed.injuries !== undefined;
  if (typed.foe) {
    const foe = named(view.foes, typed.foe, byName);
    if (hasAmount)
      return refuse(md`A Reaction always heals one Owie. Leave out \`owies\` and \`injuries\`.`);
    return foe
      ? act({ type: "foe-heal", foe: foe.id, player: typed.player })
      : unknown("no-such-foe", view.foes, typed.foe);
  }
  if (viewer === view.host) return healAsGm(view);
  const refusal = guardHeal(view, viewer);
  if (refusal) return refused(refusal);
  if (!typed.player && !hasAmount) return goto(HEAL);
  const patient = kittyIf(view, typed.player ?? viewer);
  if (!patient) return refused({ why: "no-such-kitty" });
  const { player } = patient;
  if (hasAmount)
    return act({ type: "heal", player, owies: typed.owies ?? 0, injuries: typed.injuries ?? 0 });
  return cures(patient).length > 0
    ? goto(HEAL, chosen("kitty", player))
    : refused({ why: "nothing-to-heal" });
}
