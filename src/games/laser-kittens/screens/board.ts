import type { Page, Section } from "../../../engine/page.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import {
  bold,
  clip,
  joined,
  lines,
  listed,
  type Markdown,
  md,
  nameOf,
  paragraphs,
} from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { SEATS, STORY_SCENES } from "../content.ts";
import type { ConflictView, ElectionView, SceneView, View } from "../view.ts";
import { isTimeToEnd, withLentAway } from "./pacing.ts";
import {
  bidderLines,
  conflictTitle,
  kittenOf,
  namesOf,
  STORY_LENGTH,
  standInMark,
  withPlayer,
} from "./wording.ts";

/** How much of a long premise or goal the board shows. Its panel has the whole. */
const GLIMPSE = 70;

export function board(view: View): Page {
  const { phase } = view;
  if (view.stage === "over") {
    return { title: t`Laser Kittens: the end`, sections: [roster(view)] };
  }
  if (phase.name === "lobby") return lobby(view);
  if (view.lastCall) return lastCall(view, view.lastCall.agreed);
  if (view.shortHanded) {
    return {
      title: t`Waiting for another kitten`,
      text: md`The story needs ${SEATS.min} kittens, and goes on as soon as it has them. Or end it here.`,
    };
  }
  switch (phase.name) {
    case "election":
      return election(withLentAway(view), phase);
    case "scene":
      return phase.conflict ? conflict(view, phase.conflict) : scene(view, phase);
    case "narration":
      return {
        title: t`The last lasers`,
        text: isStandIn(phase.captain)
          ? md`Each result says who tells it. Go on once they have.`
          : md`Narrate each laser. Then the Captain, ${nameOf(phase.captain)}, goes on.`,
      };
    case "verdicts":
      return {
        title: t`The Captain's verdicts`,
        text: md`🧢 ${nameOf(phase.captain)} says how each kitten behaved, and may give it a card for its laser.`,
      };
    case "epilogue":
      return {
        title: t`Epilogue`,
        text: md`Each kitten is adopted. Who takes yours home, and what did school teach it?\n${phase.told.length} of ${view.kittens.length} have told.`,
      };
  }
}

function roster({ kittens, stage }: View): Section {
  return {
    heading: stage === "over" ? t`Kittens` : t`Kittens (${kittens.length} of ${SEATS.max})`,
    text: lines(...kittens.map((kitten) => md`${withPlayer(kitten)} · ${kitten.cry}`)),
  };
}

function lobby(view: View): Page {
  const missing = SEATS.min - view.kittens.length;
  return {
    title: "Laser Kittens",
    text: paragraphs(
      t`You are tiny kittens with lasers you can barely control. You tell the story together, and cards settle who gets their way.`,
      missing > 0
        ? md`**Join** to pick a kitten. We need ${missing} more.`
        : md`${nameOf(view.host)} can **Begin** once everyone has joined.`,
    ),
    sections: [roster(view)],
  };
}

function lastCall(view: View, agreed: readonly PlayerId[]): Page {
  const voters = view.kittens.filter(({ player }) => !isStandIn(player));
  return {
    title: t`Is that the end?`,
    text: md`If everyone agrees, the epilogue follows. ${agreed.length} of ${voters.length} agree.`,
  };
}

function swaps(view: View): Markdown | false {
  const gifted = view.kittens.filter(({ swap }) => swap !== undefined);
  return (
    gifted.length > 0 &&
    md`🎁 Yet to swap a gift into their laser: ${listed(gifted.map(({ name }) => name))}`
  );
}

function election(view: View, { proposals }: ElectionView): Page {
  const sealed = proposals.filter((proposal) => proposal.sealed).length;
  return {
    title: t`Who leads scene ${view.scenes + 1}?`,
    text: lines(
      ...proposals.map(({ player, premise }) =>
        premise
          ? md`${bold(kittenOf(view, player))}: “${clip(premise, GLIMPSE)}”`
          : md`${bold(kittenOf(view, player))} proposes a scene.`,
      ),
      proposals.length > 0
        ? t`${sealed} of ${proposals.length} have bid.`
        : t`Bid a card for what happens next, or pass. The highest bid makes its player Captain.`,
      isTimeToEnd(view)
        ? t`🌙 Or end the story, if that was its climax.`
        : view.scenes > 0 && view.scenes < STORY_SCENES && STORY_LENGTH,
      swaps(view),
    ),
  };
}

function scene(view: View, { captain, premise, present, distractions }: SceneView): Page {
  const forced = present.filter((player) => kittenOf(view, player).forced);
  const here = present.map((player) =>
    joined(" ", [kittenOf(view, player).name, standInMark(player)]),
  );
  return {
    title: premise ? t`Scene ${view.scenes}: ${clip(premise, GLIMPSE)}` : t`Scene ${view.scenes}`,
    text: lines(
      joined(" ", [
        md`🧢 ${isStandIn(captain) ? withPlayer(kittenOf(view, captain)) : nameOf(captain)} is Captain.`,
        present.length > 0 && t`Tell the story together.`,
      ]),
      present.length > 0 && md`Here: ${listed(here)}`,
      forced.length > 0 && md`⚡ Laser must go off: ${namesOf(view, forced)}`,
      ...distractions.map(({ player }) => md`🦋 ${nameOf(player)} has a distraction to choose.`),
      swaps(view),
    ),
  };
}

function conflict(view: View, open: ConflictView): Page {
  return {
    title: conflictTitle(clip(open.goal, GLIMPSE)),
    text: lines(
      ...bidderLines(view, open),
      open.bidders.every(({ confirmed }) => confirmed)
        ? t`The highest sealed card wins.`
        : t`The Captain says whether the class fits.`,
    ),
  };
}
