/** Once play has begun, a kitty gets better only when the GM agrees and names the cost. */

import { refuseIf } from "../../../engine/guards.ts";
import { canonical, copyOf } from "../../../engine/json.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf, Sheet } from "../actions.ts";
import { ATTRIBUTES } from "../content.ts";
import type { Growth, Kitty, PublicState, State } from "../state.ts";
import type { RuleContext } from "../types.ts";
import { owieLimitOf, trackIncapacity } from "./harm.ts";
import { byId, namedKitty, newId } from "./lookup.ts";

const NO_GROWTH: Growth = { attributes: {}, talents: [], powers: [] };

/** Whether a kitty's gains must be put to the GM. */
export function needsApproval({ stage }: PublicState, { older }: RuleContext): boolean {
  return stage !== "lobby" && !older?.growsFreely;
}

/** Parts a list into as many items as there were, which may be reworded, and the new ones beyond. */
export function splitAdded(
  before: readonly string[],
  after: readonly string[],
): { same: string[]; added: string[] } {
  const isOld = (at: number): boolean => before.includes(after[at] ?? "");
  const beyond = [...after.keys()]
    .toSorted((a, b) => Number(isOld(b)) - Number(isOld(a)))
    .slice(before.length);
  return {
    same: after.filter((_, at) => !beyond.includes(at)),
    added: after.filter((_, at) => beyond.includes(at)),
  };
}

/** Puts the gains to the GM, if there are any, and says whether there were. */
export function askToGrow(
  state: State,
  kitty: Kitty,
  gains: Partial<Growth>,
  context: RuleContext,
): boolean {
  const growth = { ...NO_GROWTH, ...gains };
  growth.powers = growth.powers.filter(
    ({ id, heals, features }) => !id || heals || features.length > 0,
  );
  if (canonical(growth) === canonical(NO_GROWTH)) return false;
  context.forbid(refuseIf(kitty.request, "request-waiting"));
  kitty.request = { prompt: context.prompt, growth: copyOf(growth) };
  context.emit({ type: "growth-asked", kitty: kitty.name, gm: state.host, growth });
  return true;
}

/** The numbers that differ from a kitty's own. */
export function changedNumbers(
  state: PublicState,
  kitty: Kitty,
  { attributes, owieLimit }: Pick<Sheet, "attributes" | "owieLimit">,
): Pick<Growth, "attributes" | "owieLimit"> {
  const changed = ATTRIBUTES.filter((each) => attributes[each] !== kitty.attributes[each]);
  return {
    attributes: Object.fromEntries(changed.map((each) => [each, attributes[each]])),
    ...(owieLimit !== undefined && owieLimit !== owieLimitOf(state, kitty) && { owieLimit }),
  };
}

function takeRequest(kitty: Kitty, context: RuleContext): Growth {
  const { growth } = kitty.request ?? context.refuse({ why: "no-request" });
  delete kitty.request;
  return growth;
}

export function grow(state: State, { player, cost }: ActionOf<"grow">, context: RuleContext): void {
  context.forbid(guardHost(state, context.actor));
  const kitty = namedKitty(state, player, context);
  const growth = takeRequest(kitty, context);
  if (cost > kitty.experience) context.refuse({ why: "too-costly", experience: kitty.experience });
  kitty.experience -= cost;
  context.emit({ type: "grew", kitty: kitty.name, growth, cost });

  trackIncapacity(kitty, context, () => Object.assign(kitty.attributes, growth.attributes));
  if (growth.owieLimit !== undefined) kitty.owieLimit = growth.owieLimit;
  kitty.talents.push(...growth.talents.map((name) => ({ id: newId(state), name })));
  for (const { id, name, heals, features } of growth.powers) {
    const own = byId(kitty.powers, id);
    if (own) {
      own.heals ||= heals;
      own.features.push(...features);
    } else kitty.powers.push({ id: newId(state), name, heals, features, used: false });
  }
}

export function dropRequest(state: State, player: PlayerId, context: RuleContext): void {
  const byGm = context.actor !== player;
  if (byGm) context.forbid(guardHost(state, context.actor));
  const kitty = namedKitty(state, player, context);
  takeRequest(kitty, context);
  context.emit({ type: "growth-dropped", kitty: kitty.name, byGm });
}
