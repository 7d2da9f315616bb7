import { present } from "../../../engine/controls.ts";
import type { Page, Section } from "../../../engine/page.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import {
  bold,
  counted,
  lines,
  listed,
  type Markdown,
  md,
  nameOf,
  paragraphs,
} from "../../../engine/text.ts";
import { SEATS } from "../content.ts";
import { WORLD } from "../state.ts";
import type {
  BidderView,
  ConflictView,
  ElectionView,
  SceneView,
  VerdictsView,
  View,
} from "../view.ts";
import { VERDICT_WORDS } from "./news.ts";
import { classLine, goalOf, kittenOf, laserBrief, withPlayer } from "./wording.ts";

export function board(view: View): Page {
  const { phase } = view;
  if (view.stage === "over") {
    return { title: "Laser Kittens: the end", sections: [roster(view)] };
  }
  if (phase.name === "lobby") return lobby(view);
  if (view.lastCall) return lastCall(view, view.lastCall.agreed);
  if (view.shortHanded) {
    return {
      title: "Waiting for another kitten",
      text: md`The story needs ${SEATS.min} kittens, and goes on as soon as it has them. Or end it here.`,
      sections: [roster(view)],
    };
  }
  switch (phase.name) {
    case "election":
      return election(view, phase);
    case "scene":
      return phase.conflict ? conflict(view, phase, phase.conflict) : scene(view, phase);
    case "verdicts":
      return verdicts(view, phase);
    case "epilogue":
      return {
        title: "Epilogue",
        text: md`Each kitten is adopted. Who takes yours home, and what did school teach it?\n${phase.told.length} of ${view.kittens.length} have told.`,
      };
  }
}

function names(view: View, players: readonly PlayerId[]): Markdown {
  return listed(players.map((player) => kittenOf(view, player).name));
}

function roster({ kittens, stage }: View): Section {
  return {
    heading: stage === "over" ? "Kittens" : `Kittens (${kittens.length} of ${SEATS.max})`,
    text: lines(...kittens.map((kitten) => md`${withPlayer(kitten)} · ${kitten.cry}`)),
  };
}

function lobby(view: View): Page {
  const missing = SEATS.min - view.kittens.length;
  return {
    title: "Laser Kittens",
    text: paragraphs(
      "You are tiny kittens with lasers you can barely control. You tell the story together, and cards settle who gets their way.",
      missing > 0
        ? md`**Join** to pick a kitten. We need ${missing} more.`
        : md`${nameOf(view.host)} can **Begin** once everyone has joined.`,
    ),
    sections: [roster(view)],
  };
}

function lastCall(view: View, agreed: readonly PlayerId[]): Page {
  return {
    title: "Is that the end?",
    text: lines(
      "If everyone agrees, the epilogue follows. To go on another day, choose Play on: the game keeps.",
      `${agreed.length} of ${view.kittens.length} agree.`,
    ),
  };
}

function swaps(view: View): Section {
  const owing = view.kittens.filter(({ swap }) => swap !== undefined);
  return { heading: "Gifts to swap in", text: listed(owing.map(({ name }) => name)) };
}

function election(view: View, { proposals, passed, undecided, resting }: ElectionView): Page {
  const sealed = proposals.filter((proposal) => proposal.sealed).length;
  return {
    title: `Who leads scene ${view.scenes + 1}?`,
    text: lines(
      undecided.length > 0
        ? "Propose what happens next and bid a card for it, or pass. The highest card makes its player Captain, who runs the scene."
        : "Proposals are closed. The highest card wins.",
      proposals.length > 0 && md`**${sealed} of ${proposals.length} have bid.**`,
      passed.length > 0 && md`Passed: ${names(view, passed)}`,
      resting.length > 0 && md`Just led, so can't stand: ${names(view, resting)}`,
    ),
    sections: [
      ...proposals.map(({ player, premise, sealed }) => ({
        heading: `${kittenOf(view, player).name} · ${sealed ? "bid sealed" : "yet to bid"}`,
        text: md`${premise}`,
      })),
      swaps(view),
    ],
  };
}

function scene(view: View, phase: SceneView): Page {
  const { captain, premise, hesitating, fired, distractions } = phase;
  const status = (player: PlayerId): Markdown => {
    const kitten = kittenOf(view, player);
    const note = kitten.forced ? md` ⚡ **must go off**` : fired.includes(player) && ", used";
    return md`${bold(kitten)}: ${laserBrief(kitten)}${note}`;
  };
  return {
    title: `Scene ${view.scenes}${premise && `: ${premise}`}`,
    text: lines(
      md`🧢 ${nameOf(captain)} is Captain, and plays the house and everyone in it.`,
      hesitating.length > 0 && md`**Enter** to be in the scene. It flips one of your laser cards.`,
      phase.present.length > 0 &&
        md`Tell the story in chat. When an outcome is in doubt, call a **Conflict**. The Captain ends the scene when its moment comes.`,
      ...distractions.map(({ player }) => md`🦋 ${nameOf(player)} has a distraction to choose.`),
    ),
    sections: [{ heading: "In the scene", text: lines(...phase.present.map(status)) }, swaps(view)],
  };
}

function conflict(view: View, { captain }: SceneView, open: ConflictView): Page {
  const { bidders, world } = open;
  const bidderLine = (bidder: BidderView): Markdown => {
    const { player, side, confirmed, sealed } = bidder;
    const helped = side === WORLD ? "the world" : kittenOf(view, side).name;
    const state = sealed ? "bid sealed" : confirmed ? "yet to bid" : "to be confirmed";
    return md`${bold(kittenOf(view, player))}${side !== player && `, helping ${helped}`} · ${classLine(bidder)} · ${state}`;
  };
  const sealed = bidders.filter((bidder) => bidder.sealed).length;
  return {
    title: `Conflict: ${goalOf(open)}`,
    text: lines(
      ...present([
        bidders.some(({ confirmed }) => !confirmed) &&
          md`🧢 ${nameOf(captain)} confirms the conflict, and which class fits each kitten.`,
        open.confirmed &&
          md`Each side bids one secret card, and the highest wins. **${sealed} of ${bidders.length} have bid.**`,
      ]),
    ),
    sections: [
      {
        heading: world ? "Against the world" : "Kitten against kitten",
        text: lines(
          ...bidders.map(bidderLine),
          open.confirmed &&
            world &&
            md`**The world** · ${world === "sealed" ? "card sealed" : "the Captain chooses"}`,
        ),
      },
      swaps(view),
    ],
  };
}

function verdicts(view: View, { captain, unjudged, judged }: VerdictsView): Page {
  return {
    title: "The Captain's verdicts",
    text: lines(
      md`🧢 ${nameOf(captain)} says how each kitten behaved, and may give it a card for its laser.`,
      ...judged.map(
        ({ player, verdict }) => md`${bold(kittenOf(view, player))}: ${VERDICT_WORDS[verdict]}`,
      ),
      `${counted(unjudged.length, "kitten")} to go.`,
    ),
    sections: [swaps(view)],
  };
}
