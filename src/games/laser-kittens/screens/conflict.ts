/** An open conflict: its bids, those who join in, and the Captain's say. */

import { act, button, link, panel, present } from "../../../engine/controls.ts";
import type { Button } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { bold, lines, md, nameOf } from "../../../engine/text.ts";
import { t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { CLASSES, gradeIn } from "../content.ts";
import { WORLD } from "../state.ts";
import type { BidderView, ConflictView, SceneView, View } from "../view.ts";
import { bidStep, worldStep } from "./hand.ts";
import { OPEN_CONFLICT, SCENE } from "./ids.ts";
import { type Next, type Step, step } from "./step.ts";
import {
  bidderLines,
  CLASS_LABELS,
  classLine,
  conflictLine,
  conflictTitle,
  kittenOf,
} from "./wording.ts";

export function conflictSteps(view: View, scene: SceneView, conflict: ConflictView): Step[] {
  const { prompt, bidders } = conflict;
  const own = bidders.find(({ player }) => player === view.viewer);
  const isAsked = !view.refusals.confirm;
  const leads = bidders.flatMap(({ player, side }) =>
    player === side ? kittenOf(view, player) : [],
  );
  const question = conflict.world
    ? conflictLine(leads, undefined, conflict.goal)
    : conflictLine(leads.slice(0, 1), leads[1], conflict.goal);
  const overview = step(view, "play", {
    id: OPEN_CONFLICT,
    prompt: isAsked ? conflict.claim : prompt,
    label: isAsked ? t`Rule on the class` : t`The conflict`,
    tone: isAsked ? "green" : "grey",
    place: "next",
    due: isAsked,
    timely: own !== undefined || view.viewer === scene.captain || !view.refusals["take-side"],
    open: () => (isAsked ? claimPanel(view, conflict) : conflictPanel(view, scene, conflict)),
  });
  const cards = [bidStep(view, prompt, question), worldStep(view, prompt, question)];
  return present([
    ...(isAsked ? [overview, ...cards] : [...cards, overview]),
    own &&
      step(view, "own-class", {
        prompt,
        label: t`Use a class`,
        tone: "grey",
        place: "link",
        open: () => classPanel(view, own),
      }),
    step(view, "withdraw", {
      prompt,
      label: t`Withdraw`,
      tone: "grey",
      place: "link",
      open: () => act({ type: "withdraw" }),
    }),
    step(view, "cancel", {
      prompt,
      label: t`Call it off`,
      tone: "red",
      place: "link",
      open: () => act({ type: "cancel" }),
    }),
  ]);
}

/** The one question that a conflict puts to the Captain: whether a claimed A applies. */
function claimPanel(view: View, conflict: ConflictView): Next {
  const claims = conflict.bidders.filter(({ confirmed }) => !confirmed);
  const basis = claims.map(({ player, side, subject }) => [player, side, subject]);
  const text = lines(
    ...bidderLines(view, conflict),
    md`Does the class fit? An A draws two extra cards. Be generous: loosely related is enough.`,
  );
  return panel({ title: conflictTitle(conflict.goal), text }, [
    button("confirm", t`It fits`, "green", () => act({ type: "confirm" }), { basis }),
    ...claims.map(({ player }) =>
      button<Action>(`no.${player}`, t`No class for ${kittenOf(view, player).name}`, "blue", () =>
        act({ type: "set-class", player }),
      ),
    ),
    ...rulingButtons(view, conflict),
    link("cancel"),
  ]);
}

function conflictPanel(view: View, scene: SceneView, conflict: ConflictView): Next {
  return panel(conflictPage(view, scene, conflict), [
    link("bid"),
    link("world"),
    ...sideButtons(view, conflict),
    ...(view.viewer === scene.captain ? rulingButtons(view, conflict) : [link("own-class")]),
    link("withdraw"),
    link(SCENE),
    link("cancel"),
  ]);
}

function conflictPage(view: View, { captain }: SceneView, conflict: ConflictView): Page {
  const { "take-side": joinIn, world } = view.refusals;
  return {
    title: conflictTitle(conflict.goal),
    text: lines(
      ...bidderLines(view, conflict),
      conflict.bidders.some(({ confirmed }) => !confirmed) &&
        md`The Captain, ${nameOf(captain)}, is deciding whether the class fits.`,
      !joinIn &&
        t`You may join in, or just watch. A helper bids too, and a side plays its best card.`,
      !joinIn &&
        conflict.world &&
        md`With **Try it too**, you bid against the world for an outcome of your own.`,
      !joinIn && !world && t`If your kitten joins in, the world draws again after your bid.`,
      joinIn?.why === "not-present" &&
        view.viewer !== captain &&
        t`To take a side, enter the scene first.`,
    ),
  };
}

function sideButtons(view: View, { bidders, world }: ConflictView): Button<Action>[] {
  if (view.refusals["take-side"] || !view.viewer) return [];
  const leads = bidders.filter(({ player, side }) => player === side);
  return present([
    ...leads.map(({ player }) => ({ side: player, label: t`Help ${kittenOf(view, player).name}` })),
    world && { side: view.viewer, label: t`Try it too` },
    world && { side: WORLD, label: t`Side with the world` },
  ]).map(({ side, label }) => button(side, label, "blue", () => act({ type: "take-side", side })));
}

function rulingButtons(view: View, { bidders }: ConflictView): Button<Action>[] {
  const rulable = bidders.filter(({ maySetClass }) => maySetClass);
  return present([
    rulable.length > 0 &&
      button("classes", t`Set a class`, "grey", () => whoseClass(view, rulable)),
    ...bidders.map(
      ({ player, mayTurnAway }) =>
        mayTurnAway &&
        button<Action>(`out.${player}`, t`Keep ${kittenOf(view, player).name} out`, "grey", () =>
          act({ type: "turn-away", player }),
        ),
    ),
  ]);
}

function classHeading(view: View, bidder: BidderView): Words {
  return t`${kittenOf(view, bidder.player).name}: ${classLine(bidder)}`;
}

function whoseClass(view: View, bidders: readonly BidderView[]): Next {
  const [only, second] = bidders;
  if (only && !second) return classPanel(view, only);
  return panel(
    { title: t`Whose class?`, text: lines(...bidders.map((each) => classHeading(view, each))) },
    bidders.map((bidder) =>
      button(bidder.player, kittenOf(view, bidder.player).name, "grey", () =>
        classPanel(view, bidder),
      ),
    ),
  );
}

function classPanel(view: View, bidder: BidderView): Next {
  const { player } = bidder;
  const kitten = kittenOf(view, player);
  const text = lines(
    md`Which class does it call on? An **A** draws two extra cards, if the Captain agrees. A **B** changes nothing. With a **C**, the bid comes from just three cards of the hand, picked by chance.`,
    bidder.sealed && md`${bold(kitten)} then bids again.`,
  );
  return panel({ title: classHeading(view, bidder), text }, [
    ...[...CLASSES, undefined]
      .filter((subject) => subject !== bidder.subject)
      .map((subject) =>
        button<Action>(
          subject ?? "none",
          subject ? t`${CLASS_LABELS[subject]}: ${gradeIn(kitten, subject)}` : t`No class fits`,
          "blue",
          () => act({ type: "set-class", player, subject }),
        ),
      ),
    link("bid"),
  ]);
}
