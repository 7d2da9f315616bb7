import {
  act,
  form,
  goto,
  link,
  menu,
  panel,
  present,
  textField,
} from "../../../engine/controls.ts";
import type { Page } from "../../../engine/page.ts";
import { PLANNED } from "../../../engine/prep.ts";
import { ALWAYS, type Prompt } from "../../../engine/seats.ts";
import { type Markdown, md } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import { LIMITS } from "../content.ts";
import type { ElectionView, View } from "../view.ts";
import { board } from "./board.ts";
import { bidStep } from "./hand.ts";
import { ALL_VERDICTS, CAPTAIN, ELECTION, OPEN_CONFLICT } from "./ids.ts";
import { kittenOption } from "./kittens.ts";
import { stakes } from "./stakes.ts";
import { type Next, pinned, type Step, step } from "./step.ts";
import { cardList, kittenOf } from "./wording.ts";

const EXAMPLES = [
  t`We follow a trail of crumbs under the stove`,
  t`Something scratches behind the bookcase at midnight`,
  t`Liza offers to show us the way Outside`,
  t`The pantry door has been left open`,
  t`A rat comes to us with a white flag`,
];

/** Until this many scenes are played, ending the story is offered only under More. */
const SHORTEST_STORY = 3;

export function electionSteps(view: View, election: ElectionView): Step[] {
  const { prompt } = election;
  const own = election.proposals.find(({ player }) => player === view.viewer);
  const due = election.undecided.some((player) => player === view.viewer);
  const propose = step(view, "propose", {
    prompt,
    label: own ? t`Reword my scene` : t`Propose a scene`,
    tone: due ? "green" : "grey",
    place: "link",
    open: () => premiseForm(view, own?.premise),
  });
  const pass = step(view, "pass", {
    prompt,
    label: inContext("make no proposal")`Pass`,
    tone: "blue",
    place: "link",
    open: () => act({ type: "pass" }),
  });
  const close = step(view, "close", {
    prompt,
    label: t`Close proposals`,
    tone: "blue",
    place: "menu",
    open: () => act({ type: "close" }),
  });
  return [
    bidStep(view, prompt, md`The highest bid leads scene ${view.scenes + 1}.`),
    step(view, "play", {
      id: ELECTION,
      prompt,
      label: due ? t`Propose or pass` : t`The proposals`,
      tone: due ? "green" : "grey",
      place: "next",
      due,
      open: () =>
        panel(electionPage(view, election, propose.disabledReason), [
          pinned(propose),
          pinned(pass),
          view.viewer === view.host && pinned(close),
          view.scenes >= SHORTEST_STORY && link("last-call"),
          link("bid"),
          link(PLANNED),
        ]),
    }),
    propose,
    pass,
    close,
  ];
}

function electionPage(view: View, { proposals }: ElectionView, whyNot: Markdown | undefined): Page {
  return {
    title: t`Who leads scene ${view.scenes + 1}?`,
    text:
      whyNot ??
      md`Propose what happens next, then bid a card for it. The highest card makes its player Captain, who runs the scene.`,
    sections: present([
      ...proposals.map(({ player, premise }) => ({
        heading: t`${kittenOf(view, player).name} proposes`,
        text: md`${premise}`,
      })),
      view.secrets && { heading: t`Your hand`, text: md`${cardList(view.secrets.hand)}` },
    ]),
  };
}

function premiseForm(view: View, value: string | undefined): Next {
  const seat = view.kittens.findIndex(({ player }) => player === view.viewer);
  const premise = textField({
    key: "premise",
    label: t`What happens next?`,
    hint: t`A sentence or two. You bid a card for it afterwards.`,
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
            "propose",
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
