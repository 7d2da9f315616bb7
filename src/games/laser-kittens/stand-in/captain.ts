/** A stand-in as Captain. It never ends a scene, which is left to the people. */

import { isHeldByPlan } from "../../../engine/plan.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import { temperamentOf } from "../../../engine/stand-ins.ts";
import { inLanguage } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { sorted, worth } from "../cards.ts";
import { isPlayedOut, showing } from "../screens/pacing.ts";
import { kittenOf } from "../screens/wording.ts";
import type { Judgement } from "../state.ts";
import type { SceneView, VerdictsView } from "../view.ts";
import { TROUBLES } from "./lines.ts";
import type { Seat } from "./seat.ts";
import { TRAITS } from "./traits.ts";

export function runScene(seat: Seat, scene: SceneView): Action | undefined {
  const { refusals } = seat.view;
  if (!refusals.confirm) return { type: "confirm" };
  if (!refusals.world) return playWorld(seat);
  const challenge = challengeFor(seat, scene);
  if (challenge) return challenge;
  // An owner has until the scene is played out to pick their own moment.
  const [overdue] = scene.volatile;
  const isTime = isPlayedOut(scene) && !scene.conflict && scene.distractions.length === 0;
  return overdue && isTime ? { type: "fire", player: overdue } : undefined;
}

/** With no plan, it gives the scene its first trouble, and a different person each scene. */
function challengeFor(
  { view, kitten, people, isLent }: Seat,
  scene: SceneView,
): Action | undefined {
  const { conflicts, hesitating, present, standInTried } = scene;
  if (isLent || scene.captain !== kitten.player || view.refusals.conflict || isHeldByPlan(view))
    return undefined;
  if (standInTried || conflicts > 0 || hesitating.length > 0) return undefined;
  const here = present.filter((player) => people.includes(player));
  const [player, trouble] = [
    here[view.scenes % here.length],
    TROUBLES[scene.prompt % TROUBLES.length],
  ];
  return player && trouble
    ? {
        type: "conflict",
        goal: inLanguage(trouble.goal, view.language),
        subject: trouble.subject,
        kittens: [player],
      }
    : undefined;
}

function playWorld({
  secrets: { world },
  traits: { sternness },
  chance,
}: Seat): Action | undefined {
  if (!world || world.bid) return undefined;
  const [high, middle, low] = sorted(world.cards);
  const leaning = sternness > 0 ? high : low;
  const card = chance.below(10) < Math.abs(sternness) ? leaning : middle;
  return card && { type: "world", card };
}

/** Gives only black cards, the best first: to people, then the weakest laser, and last to its own kitten. */
export function giveVerdicts(seat: Seat, { unjudged }: VerdictsView): Action {
  const { view, kitten, secrets } = seat;
  const place = (player: PlayerId): number =>
    player === kitten.player ? 2 : Number(isStandIn(player));
  const queue = unjudged.toSorted(
    (a, b) => place(a) - place(b) || showing(kittenOf(view, a)) - showing(kittenOf(view, b)),
  );
  const gifts = sorted(secrets.drawn).filter((card) => worth(card) > 0);
  const judgements = unjudged.map((player): Judgement => {
    const gift = gifts[queue.indexOf(player)];
    return {
      player,
      verdict: wasImpulsive(seat, player) ? "impulsive" : "mature",
      ...(gift && { gift }),
    };
  });
  return { type: "verdicts", judgements };
}

/** It can't follow the story, so it judges a stand-in by its nature and a person, if it is stern, by their laser. */
function wasImpulsive({ view, traits, chance }: Seat, player: PlayerId): boolean {
  if (isStandIn(player))
    return chance.below(10) < TRAITS[temperamentOf(player)].daring + traits.sternness;
  // Entering turned a card up, so a laser with none has gone off since.
  return traits.sternness > 0 && kittenOf(view, player).laser.every(({ up }) => !up);
}
