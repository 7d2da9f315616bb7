/** How the scene card runs a story in the Gray City. */

import * as z from "zod";
import { act, choiceField } from "../../engine/controls.ts";
import { nextInTurn } from "../../engine/plan.ts";
import type { Direction, Guidance, Rolls } from "../../engine/script.ts";
import { bold, lines, md } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import type { Action } from "./actions.ts";
import { EDGES } from "./content.ts";
import type { Event } from "./events.ts";
import { askers, isPending } from "./rules/asking.ts";
import { reachesGoal } from "./rules/assign.ts";
import { catIf } from "./rules/lookup.ts";
import { guardMove } from "./rules/roll.ts";
import { isRipe, sceneOf } from "./rules/scene.ts";
import { DESK } from "./screens/ruling.ts";
import { isLastBox, rulingLabel } from "./screens/wording.ts";
import { sheetOf, slotNamed, trackIf } from "./sheets/index.ts";
import { GOAL, HARM } from "./sheets/parts.ts";
import { isCornered, isLentCat, wouldDecline } from "./stand-in/moves.ts";
import type { State } from "./state.ts";
import type { View } from "./view.ts";

const Terms = z.object({ "harms-way": z.boolean().optional(), edge: z.enum(EDGES).optional() });

const rolls: Rolls<View, Action, Event> = {
  key: "moves",
  addLabel: t`Add a move`,
  fields: Terms.shape,
  questions: [
    choiceField({
      key: "harm",
      label: t`Is it in harm's way?`,
      options: [
        { value: "no", label: t`No`, chosen: true },
        { value: "yes", label: t`Yes` },
      ],
    }),
  ],
  read: ({ text }) => ({ "harms-way": text("harm") === "yes" || undefined }),
  details(move) {
    const { "harms-way": harmsWay = false, edge } = Terms.parse(move);
    return rulingLabel(harmsWay, edge);
  },
  /** A cat whom one box of Harm would end is not put in harm's way. */
  call(view, move, last, preferred) {
    const { "harms-way": isPerilous, edge } = Terms.parse(move);
    const able = view.cats.filter(
      (cat) =>
        cat.pool > 0 &&
        !view.away?.includes(cat.player) &&
        !guardMove(view, cat.player) &&
        !wouldDecline(view, cat),
    );
    const cat = isRipe(view) ? undefined : nextInTurn(able, last, preferred);
    if (!cat) return undefined;
    const harmsWay = isPerilous === true && !isLastBox(cat, trackIf(cat, HARM));
    return {
      action: { type: "call", player: cat.player, goal: move.goal, harmsWay, edge },
      who: [cat.player],
    };
  },
  resultsIn(event) {
    if (event.type !== "assigned") return [];
    const won = event.rescued === true || reachesGoal(event.results);
    return [{ player: event.who.player, won }];
  },
};

/** The guide puts about one in so many of the moves that it is asked about in harm's way. */
const PERIL = 3;

const guidance: Guidance<View, Action, Event> = {
  // An empty slot, the goal aside, that leaves something to the MC.
  isMishap: (event) =>
    event.type === "assigned" &&
    event.results.some(
      ({ slot, dice, free }) =>
        slot !== GOAL && !free && dice === 0 && slotNamed(event.who, slot).empty?.mc,
    ),
  approaches: [
    { id: "careful", label: t`Carefully`, terms: () => ({}) },
    { id: "bold", label: t`Boldly`, terms: () => ({ "harms-way": true, edge: "advantage" }) },
  ],
  answer(view) {
    // Dice are never assigned for someone who is away, and the story can't wait for them.
    const held = view.cats.find(
      (cat) =>
        cat.roll &&
        (isLentCat(view, cat) ? isCornered(view, cat) : view.away?.includes(cat.player)),
    );
    if (held) return { type: "cancel", player: held.player };
    const [cat] = askers(view);
    if (!cat) return undefined;
    const isPerilous =
      (cat.asked?.prompt ?? 0) % PERIL === 0 && !isLastBox(cat, trackIf(cat, HARM));
    return {
      type: "rule",
      player: cat.player,
      harmsWay: cat.harmsWay || isPerilous,
      edge: cat.edge,
    };
  },
};

export const direction: Direction<View, Action, Event> = {
  rolls,
  guidance,
  sceneOf: (state) => sceneOf(state as State),
  pace(view) {
    if (view.cats.some((cat) => cat.roll || isPending(cat))) return "busy";
    if (!view.scene) return "between";
    return isRipe(view) ? "played" : "playing";
  },
  tools: { step: DESK, label: t`MC's desk` },
  moveOn({ scene }, title) {
    if (!title) return scene && act({ type: "end-scene" });
    return scene && !scene.unset
      ? act({ type: "end-scene", ending: "onward", title })
      : act({ type: "start-scene", title });
  },
  finish: () => act({ type: "conclude", isTold: true }),
  finishLabel: t`End the story`,
  ties: (view) =>
    lines(
      ...view.cats.map((cat) => {
        const partner = catIf(view, cat.bond);
        return partner && md`${bold(partner)} is ${bold(cat)}'s ${sheetOf(cat).bond.name}.`;
      }),
    ),
};
