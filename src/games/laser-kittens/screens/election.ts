import {
  act,
  button,
  form,
  goto,
  link,
  menu,
  panel,
  present,
  textField,
} from "../../../engine/controls.ts";
import type { Page } from "../../../engine/page.ts";
import { livePlan } from "../../../engine/plan.ts";
import { ALWAYS, type Prompt } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import { inContext, plural, t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { LIMITS } from "../content.ts";
import type { ElectionView, View } from "../view.ts";
import { board } from "./board.ts";
import { asBid, bidStep, cardButtons } from "./hand.ts";
import { ALL_VERDICTS, CAPTAIN, ELECTION, OPEN_CONFLICT } from "./ids.ts";
import { kittenOption } from "./kittens.ts";
import { awaitsPlayOn, isAskedToStand, isTimeToEnd } from "./pacing.ts";
import { stakes } from "./stakes.ts";
import { type Next, refused, type Step, step } from "./step.ts";
import { cardList, kittenOf } from "./wording.ts";

const EXAMPLES = [
  t`We follow a trail of crumbs under the stove`,
  t`Something scratches behind the bookcase at midnight`,
  t`Liza offers to show us the way Outside`,
  t`The pantry door has been left open`,
  t`A rat comes to us with a white flag`,
];

export function electionSteps(view: View, election: ElectionView): Step[] {
  const { prompt } = election;
  const own = election.proposals.find(({ player }) => player === view.viewer);
  const due = isAskedToStand(view, election);
  const isEnding = isTimeToEnd(view);
  const isAskedToEnd = awaitsPlayOn(view, election) && !view.refusals["play-on"];
  return [
    bidStep(view, prompt, md`The highest bid leads scene ${view.scenes + 1}.`),
    step(view, "play", {
      id: ELECTION,
      prompt,
      label: due ? t`Propose or pass` : isAskedToEnd ? t`Is that the end?` : t`The proposals`,
      tone: due || isAskedToEnd ? "green" : "grey",
      place: "next",
      due,
      timely: isEnding && view.secrets !== undefined,
      open: () => electionPanel(view, election, !own && !view.refusals.propose),
    }),
    step(view, "propose", {
      prompt,
      label: own?.premise ? t`Reword my scene` : t`Write my scene`,
      tone: "grey",
      place: "link",
      open: () => premiseForm(view, own?.premise || undefined),
    }),
    step(view, "pass", {
      prompt,
      label: inContext("make no proposal")`Pass`,
      tone: "blue",
      place: "link",
      open: () => act({ type: "pass" }),
    }),
    step(view, "close", {
      prompt,
      label: t`Close proposals`,
      tone: "grey",
      place: "link",
      open: () => act({ type: "close" }),
    }),
  ];
}

function electionPanel(view: View, election: ElectionView, mayStand: boolean): Next {
  const isEnding = isTimeToEnd(view);
  const hand = view.secrets?.hand ?? [];
  const hasPassed = election.passed.some((player) => player === view.viewer);
  const { propose: whyNot } = view.refusals;
  const page: Page = {
    title: t`Who leads scene ${view.scenes + 1}?`,
    text: lines(
      isEnding &&
        md`🌙 That makes ${plural(view.scenes, "# scene", "# scenes")}. If the last was the climax, **End the story**. If not, play another.`,
      mayStand &&
        (livePlan(view)
          ? md`**Tap a card to bid** for the adventure's next scene. The highest card makes its player Captain, who plays the world in it. Every bid is spent.`
          : md`Say what could happen next, and **tap a card to bid for it**. The highest card makes its player Captain, who runs the scene. Every bid is spent.`),
      whyNot && refused(whyNot).reason,
    ),
    sections: present([
      ...election.proposals.map(({ player, premise }) => ({
        heading: t`${kittenOf(view, player).name} proposes`,
        text: md`${premise}`,
      })),
      !mayStand && { heading: t`Your hand`, text: md`${cardList(hand)}` },
    ]),
  };
  const cards = cardButtons(
    election.hands,
    mayStand ? hand.map(asBid) : [],
    undefined,
    ({ card }) => ({ type: "propose", card }),
    isEnding || hasPassed ? "blue" : "green",
  );
  return panel(page, [
    ...cards,
    isEnding && link("last-call"),
    awaitsPlayOn(view, election) &&
      !view.refusals["play-on"] &&
      button<Action>("play-on", t`Play on`, "blue", () => act({ type: "vote", agree: false })),
    link("pass"),
    !livePlan(view) && link("propose"),
    link("close"),
    link("bid"),
  ]);
}

function premiseForm(view: View, value: string | undefined): Next {
  const seat = view.kittens.findIndex(({ player }) => player === view.viewer);
  const premise = textField({
    key: "premise",
    label: t`What happens next?`,
    hint: t`A sentence or two, for everyone to read.`,
    limit: LIMITS.premise,
    example: EXAMPLES[(view.scenes + seat) % EXAMPLES.length] ?? "",
    value,
    long: true,
  });
  return form(t`Propose a scene`, [premise], ({ text }) =>
    act({ type: "propose", premise: text("premise") }, goto("bid")),
  );
}

export function captainSteps(view: View, prompt: Prompt): Step[] {
  const captain = "captain" in view.phase ? view.phase.captain : undefined;
  const others = view.kittens.filter(({ player }) => player !== captain);
  return [
    step(view, "appoint", {
      prompt,
      label: captain ? t`Change the Captain` : t`Appoint a Captain`,
      tone: others.some(({ player }) => stakes(view, { type: "appoint", player })) ? "red" : "grey",
      place: "menu",
      open: () =>
        panel(
          { title: t`Who is to be Captain?`, text: md`They take over at once, and spend no card.` },
          [
            menu("kitten", t`Choose a kitten`, others, kittenOption, ({ player }) =>
              act({ type: "appoint", player }),
            ),
          ],
        ),
    }),
    {
      id: CAPTAIN,
      prompt: ALWAYS,
      label: t`The Captain`,
      tone: "grey",
      place: "link",
      open: () =>
        panel(
          board(view),
          [
            ELECTION,
            "pass",
            "bid",
            OPEN_CONFLICT,
            "world",
            "end-scene",
            "open-verdicts",
            ALL_VERDICTS,
            "close",
            "appoint",
          ].map(link),
        ),
    },
  ];
}
