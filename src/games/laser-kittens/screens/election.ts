import { act, form, goto, link, menu, panel, textField } from "../../../engine/controls.ts";
import { ALWAYS, type Prompt } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { LIMITS } from "../content.ts";
import type { ElectionView, View } from "../view.ts";
import { board } from "./board.ts";
import { bidStep } from "./hand.ts";
import { kittenOption } from "./kittens.ts";
import { type Step, step } from "./step.ts";

export const CAPTAIN = "captain";

const EXAMPLES = [
  "We follow a trail of crumbs under the stove",
  "Something scratches behind the bookcase at midnight",
  "Liza offers to show us the way Outside",
  "The pantry door has been left open",
  "A rat comes to us with a white flag",
];

export function electionSteps(view: View, election: ElectionView): Step[] {
  const { prompt } = election;
  const own = election.proposals.find(({ player }) => player === view.viewer);
  const due = election.undecided.some((player) => player === view.viewer);
  const seat = view.kittens.findIndex(({ player }) => player === view.viewer);
  return [
    step(view, "propose", {
      prompt,
      label: own ? "Reword my scene" : "Propose a scene",
      tone: due ? "green" : "grey",
      place: due ? "next" : "menu",
      due,
      open: () => {
        const premise = textField({
          key: "premise",
          label: "What happens next?",
          hint: "A sentence or two. You bid a card for it afterwards.",
          limit: LIMITS.premise,
          example: EXAMPLES[(view.scenes + seat) % EXAMPLES.length] ?? "",
          value: own?.premise,
          long: true,
        });
        return form("Propose a scene", [premise], ({ text }) =>
          act({ type: "propose", premise: text("premise") }, goto("bid")),
        );
      },
    }),
    step(view, "pass", {
      prompt,
      label: "Pass",
      tone: "blue",
      place: "next",
      open: () => act({ type: "pass" }),
    }),
    bidStep(view, prompt, md`The highest bid leads scene ${view.scenes + 1}.`),
    step(view, "close", {
      prompt,
      label: "Close proposals",
      tone: "blue",
      place: "menu",
      open: () => act({ type: "close" }),
    }),
  ];
}

export function captainSteps(view: View, prompt: Prompt): Step[] {
  const captain = "captain" in view.phase ? view.phase.captain : undefined;
  const others = view.kittens.filter(({ player }) => player !== captain);
  return [
    step(view, "appoint", {
      prompt,
      label: captain ? "Change the Captain" : "Appoint a Captain",
      tone: "grey",
      place: "menu",
      open: () =>
        panel(
          { title: "Who is to be Captain?", text: md`They take over at once, and spend no card.` },
          [
            menu("kitten", "Choose a kitten", others, kittenOption, ({ player }) =>
              act({ type: "appoint", player }),
            ),
          ],
        ),
    }),
    {
      id: CAPTAIN,
      prompt: ALWAYS,
      label: "The Captain",
      tone: "grey",
      place: "link",
      open: () =>
        panel(
          board(view),
          [
            "propose",
            "pass",
            "bid",
            "confirm",
            "world",
            "end-scene",
            "judge",
            "close",
            "appoint",
          ].map(link),
        ),
    },
  ];
}
