/** The bot as a kitten. It asks the view's refusals what it may do, as a person's steps do. */

import type { Mind, StandIns } from "../../../engine/stand-ins.ts";
import { inLanguage } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import type { Event } from "../events.ts";
import { withLentAway } from "../screens/pacing.ts";
import { ownKitten } from "../screens/wording.ts";
import type { SceneView, View } from "../view.ts";
import { giveVerdicts, runScene } from "./captain.ts";
import { bid, help, start } from "./conflict.ts";
import { inElection } from "./election.ts";
import { fortunesIn } from "./fortunes.ts";
import { enterOrSitOut, fire, swap } from "./laser.ts";
import { EPILOGUES } from "./lines.ts";
import type { Seat } from "./seat.ts";
import { TRAITS } from "./traits.ts";

export const standIns: StandIns<View, Action, Event> = {
  join: { type: "join", kitten: "random" },
  choose: (view, _, mind) => choose(withLentAway(view), mind),
  fortunesIn,
};

function choose(view: View, mind: Mind): Action | undefined {
  const { phase, refusals, secrets } = view;
  const kitten = ownKitten(view);
  if (!kitten || !secrets) return undefined;
  const seat: Seat = { ...mind, view, kitten, secrets, traits: TRAITS[mind.temperament] };
  if (!refusals.agree) return { type: "vote", agree: true };
  if (!refusals.epilogue) {
    const story = mind.isLent ? "" : inLanguage(EPILOGUES[mind.temperament], view.language);
    return { type: "epilogue", story };
  }
  if (refusals.play) return undefined;
  if (!refusals.swap) return swap(seat);
  if (phase.name === "election") return inElection(seat, phase);

  const isCaptain = "captain" in phase && phase.captain === kitten.player;
  const [person] = mind.people;
  if (isCaptain && mind.isLent && person) return { type: "appoint", player: person };
  if (phase.name === "scene") return inScene(seat, phase);
  return isCaptain && phase.name === "verdicts" ? giveVerdicts(seat, phase) : undefined;
}

function inScene(seat: Seat, scene: SceneView): Action | undefined {
  const { view, kitten, chance } = seat;
  if (scene.hesitating.includes(kitten.player)) return enterOrSitOut(seat, scene);
  if (!view.refusals.distract) {
    const { npcs, situations } = view.house;
    const elsewhere = [...npcs, ...situations].filter((line) => line && line !== scene.premise);
    return {
      type: "distract",
      ...(elsewhere.length > 0 && { distraction: chance.pick(elsewhere) }),
    };
  }
  return (
    bid(seat) ??
    runScene(seat, scene) ??
    fire(seat, scene) ??
    (scene.conflict ? help(seat, scene, scene.conflict) : start(seat, scene))
  );
}
