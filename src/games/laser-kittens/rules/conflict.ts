/** Calling a conflict and choosing sides: all that comes before the cards. */

import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { sorted } from "../cards.ts";
import { gradeIn } from "../content.ts";
import { type Bidder, type Conflict, type State, WORLD } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { discard, draw } from "./deck.ts";
import {
  barNonCaptain,
  barOutside,
  barUnseated,
  conflictIf,
  kittenOf,
  phaseOf,
  who,
} from "./lookup.ts";

const A_CLASS_EXTRAS = 2;
const C_CLASS_CHOICES = 3;

export function bidderOf(state: State, player: PlayerId | undefined): Bidder | undefined {
  return conflictIf(state)?.bidders.find((bidder) => bidder.player === player);
}

export function conflictOf(state: State): Conflict {
  const conflict = conflictIf(state);
  if (!conflict) throw new Error("Expected an open conflict");
  return conflict;
}

/** The kittens whom the conflict is about. The other bidders help one of them, or the world. */
export function leads({ bidders }: Conflict): PlayerId[] {
  return bidders.filter(({ player, side }) => player === side).map(({ player }) => player);
}

export function barNoConflict(state: State): Bar {
  return barOutside(state, "scene") ?? barIf(!conflictIf(state), "no-conflict");
}

/** A kitten in the scene may call a conflict, and so may the Captain, for others. */
export function barCall(state: State, player: PlayerId): Bar {
  const bar = barUnseated(state, player) ?? barOutside(state, "scene");
  if (bar) return bar;
  const { conflict, present, captain } = phaseOf(state, "scene");
  return (
    barIf(conflict, "conflict-open") ??
    (player === captain
      ? barIf(present.length === 0, "they-are-not-present")
      : barIf(!present.includes(player), "not-present"))
  );
}

export function call(state: State, action: ActionOf<"conflict">, turn: Turn): void {
  const { goal, against, subject } = action;
  turn.forbid(barCall(state, turn.actor));
  const scene = phaseOf(state, "scene");
  const kittens = action.kittens?.length ? [...new Set(action.kittens)] : [turn.actor];
  if (kittens.some((player) => player !== turn.actor))
    turn.forbid(barNonCaptain(state, turn.actor));
  else turn.forbid(barIf(!scene.present.includes(turn.actor), "not-present"));
  turn.forbid(barIf(against && (kittens.includes(against) || kittens.length > 1), "against-self"));
  const everyone = against ? [...kittens, against] : kittens;
  turn.forbid(
    barIf(
      everyone.some((player) => !scene.present.includes(player)),
      "they-are-not-present",
    ),
  );

  scene.conflict = {
    prompt: turn.prompt,
    goal,
    initiator: turn.actor,
    againstWorld: !against,
    confirmed: false,
    bidders: everyone.map((player) => ({ player, side: player, subject })),
  };
  turn.tell({
    type: "conflict-called",
    goal,
    kittens: kittens.map((player) => who(state, player)),
    against: against ? who(state, against) : undefined,
  });
}

export function barTakeSide(state: State, player: PlayerId): Bar {
  return (
    barUnseated(state, player) ??
    barNoConflict(state) ??
    barIf(!phaseOf(state, "scene").present.includes(player), "not-present") ??
    barIf(bidderOf(state, player), "in-conflict") ??
    barIf(conflictOf(state).world?.seenBy === player, "seen-world")
  );
}

/** One helps a kitten or the world, or takes one's own side to face the same world card. */
export function takeSide(state: State, { side, subject }: ActionOf<"take-side">, turn: Turn): void {
  turn.forbid(barTakeSide(state, turn.actor));
  const conflict = conflictOf(state);
  const sides = [...leads(conflict), ...(conflict.againstWorld ? [turn.actor, WORLD] : [])];
  turn.forbid(barIf(!sides.includes(side), "no-such-side"));
  conflict.bidders.push({ player: turn.actor, side, subject });
}

/** A bidder may ask for a class and the Captain may overrule, until it is confirmed. */
export function barSetClass(state: State, actor: PlayerId, player: PlayerId): Bar {
  return (
    barNoConflict(state) ??
    (actor === player ? undefined : barNonCaptain(state, actor)) ??
    barIf(!bidderOf(state, player), "not-in-conflict") ??
    barIf(bidderOf(state, player)?.dealt, "already-confirmed")
  );
}

export function setClass(state: State, action: ActionOf<"set-class">, turn: Turn): void {
  turn.forbid(barSetClass(state, turn.actor, action.player));
  const bidder = bidderOf(state, action.player);
  if (bidder) bidder.subject = action.subject;
}

export function barConfirm(state: State, player: PlayerId): Bar {
  return (
    barNoConflict(state) ??
    barNonCaptain(state, player) ??
    barIf(
      conflictOf(state).bidders.every(({ dealt }) => dealt),
      "already-confirmed",
    )
  );
}

/** An A class chooses from seven cards, and a C class from a random three. */
export function confirm(state: State, turn: Turn): void {
  turn.forbid(barConfirm(state, turn.actor));
  const conflict = conflictOf(state);
  conflict.confirmed = true;
  for (const bidder of conflict.bidders.filter(({ dealt }) => !dealt)) {
    const kitten = kittenOf(state, bidder.player);
    const grade = gradeIn(kitten, bidder.subject);
    bidder.dealt = {
      prompt: turn.prompt,
      playable: sorted(
        grade === "C" ? turn.chance.sample(kitten.hand, C_CLASS_CHOICES) : kitten.hand,
      ),
      extras: sorted(grade === "A" ? draw(state, A_CLASS_EXTRAS, turn) : []),
    };
  }
}

/** Only before any card is drawn, so that cancelling never buys a fresh draw. */
export function barCancel(state: State, player: PlayerId): Bar {
  return (
    barNoConflict(state) ??
    (player === conflictOf(state).initiator ? undefined : barNonCaptain(state, player)) ??
    barIf(conflictOf(state).confirmed, "already-confirmed")
  );
}

export function cancel(state: State, turn: Turn): void {
  turn.forbid(barCancel(state, turn.actor));
  dropConflict(state, turn);
}

export function dropConflict(state: State, turn: Turn): void {
  const { bidders, world } = conflictOf(state);
  discard(state, ...bidders.flatMap(({ dealt }) => dealt?.extras ?? []), ...(world?.cards ?? []));
  delete phaseOf(state, "scene").conflict;
  turn.tell({ type: "conflict-dropped" });
}
