/** Special moves, bonds and recoveries, and learning new moves. */

import {
  act,
  button,
  form,
  goto,
  link,
  type Maybe,
  menu,
  panel,
  textField,
} from "../../../engine/controls.ts";
import type { Act, Control, Link, Option, Tone } from "../../../engine/flow.ts";
import { refuseIf } from "../../../engine/guards.ts";
import type { Page } from "../../../engine/page.ts";
import { bullets, joined, lines, type Markdown, md } from "../../../engine/text.ts";
import { inContext, plainJoined, plural, t, type Words } from "../../../engine/words.ts";
import type { Action, ActionOf } from "../actions.ts";
import { guardLearn, learnable } from "../rules/cats.ts";
import { asksChoice, choicesOf } from "../rules/choices.ts";
import type { Owned } from "../rules/kit.ts";
import { catIf, catless, guardBegun } from "../rules/lookup.ts";
import { holdOn, openClaims } from "../rules/roll.ts";
import { cuedUses, guardUse, openingUses, usable, usesOf } from "../rules/uses.ts";
import type { Holder, Special, Use } from "../sheets/types.ts";
import type { Cat, PublicState } from "../state.ts";
import type { View } from "../view.ts";
import { MOVE, moveInstead, type Next, refused, type Step, step, withCat } from "./step.ts";
import { blanksOf, isLastBox, markCost, priceOf, say } from "./wording.ts";

export const SPECIAL = "special";
const OPENING = "opening";
/** How many moves to learn get a button each. A menu holds any more. */
const MOST_TO_LEARN = 5;
/** How many cued uses fit beside the buttons that roll. */
const MOST_CUES = 2;

export function cueId(use: Use, cat: Cat): string {
  return `use.${use.id}.${cat.player}`;
}

/** Links to what has become timely for a cat, for the panel that it is led to first. */
export function timelyLinks(view: View, cat: Cat): Link[] {
  const cues = cuedUses(view, cat).flatMap(({ part }) => (part.due ? [] : cueId(part, cat)));
  return [...cues.slice(0, MOST_CUES), OPENING].map(link);
}

export function specialSteps(view: View): Step[] {
  const { prompt, viewer } = view;
  const cat = catIf(view, viewer);
  const refusal = cat ? (guardBegun(view) ?? refuseIf(cat.fate, "doomed")) : catless(view, viewer);
  const opening = cat ? openingUses(view, cat) : [];
  const cued = cat ? cuedUses(view, cat) : [];
  return [
    ...cued.map((owned) => cueStep(view, owned)),
    step(OPENING, refusal ?? refuseIf(opening.length === 0, "no-opening"), {
      prompt,
      label: t`Start-of-scene choices`,
      tone: "blue",
      place: "next",
      open: withCat(view, (own) => openingPanel(view, own, opening)),
    }),
    step("learn", guardLearn(view, viewer), {
      prompt,
      label: t`Learn a move`,
      tone: "blue",
      place: "next",
      timely: true,
      open: withCat(view, (own) => learnPanel(view, own)),
    }),
    step(SPECIAL, cat && usable(view, cat).length > 0 ? undefined : refusal, {
      prompt,
      label: t`Special moves`,
      tone: "grey",
      place: view.scene ? "next" : "menu",
      open: withCat(view, (own) => specialPanel(view, own)),
    }),
  ];
}

function cueStep(view: View, owned: Owned<Use>): Step {
  const { part, holder } = owned;
  return {
    id: cueId(part, holder.cat),
    prompt: view.prompt,
    label: part.label,
    tone: "blue",
    place: "next",
    due: part.due ?? false,
    timely: part.timely ?? false,
    open: () => cuePanel(owned),
  };
}

/** A use whose moment has come. One that answers a question is shown with the other answers. */
function cuePanel(owned: Owned<Use>): Next {
  const { state, cat } = owned.holder;
  if (!owned.part.due) return usePanel(owned, [moveInstead(state, cat), link(SPECIAL)]);
  const answers = cuedUses(state, cat).filter(({ part }) => part.due);
  return panel(
    { title: t`${cat.name} must choose`, text: bullets(answers.map(lineFor)) },
    answers.map((answer) => useButton(answer, "green")),
  );
}

/** A button for a use that its panel describes. It acts at once, unless there is more to choose. */
export function useButton(owned: Owned<Use>, tone: Tone): Control<Action> {
  const { part, holder } = owned;
  const next = (): Next => (asksChoice(part) || part.asks ? usePanel(owned) : actOn(owned));
  return button(part.id, part.label, tone, next, { basis: basisFor(holder) });
}

function basisFor({ cat, other }: Holder): unknown {
  return [cat.pool, cat.hidden, cat.marks, other?.player];
}

export function optionFor({ part, holder }: Owned<Use>): Option {
  return {
    value: part.id,
    label: t`${part.label} (${priceOf(part)})`,
    description: say(part.text, blanksOf(holder)),
  };
}

export function lineFor({ part, holder }: Owned<Use>): Markdown {
  return md`**${part.label}** (${priceOf(part)}): ${say(part.text, blanksOf(holder))}`;
}

function purse({ scene }: PublicState, { pool, hidden }: Cat): Words {
  if (!scene) {
    return plainJoined(" ", [
      t`Your pool fills when a scene starts.`,
      hidden > 0 && t`You have ${plural(hidden, "# hidden", "# hidden")}.`,
    ]);
  }
  return hidden > 0
    ? t`You have ${plural(pool, "# die", "# dice")}, and ${plural(hidden, "# hidden", "# hidden")}.`
    : t`You have ${plural(pool, "# die", "# dice")}.`;
}

function specialPanel(view: View, cat: Cat): Next {
  const ready = usable(view, cat);
  const later = usesOf(view, cat).map((owned) => {
    const refusal = guardUse(owned);
    return refusal && md`**${owned.part.label}**: ${refused(refusal).reason}`;
  });
  const claims = openClaims(view, cat).map(({ part, holder }) => say(part.label, blanksOf(holder)));
  const page: Page = {
    title: t`${cat.name}'s special moves`,
    text: lines(
      holdOn(view, cat)?.part.holdsBack,
      ready.length > 0 ? bullets(ready.map(lineFor)) : t`Nothing can be used just now.`,
    ),
    sections: [
      { heading: t`Offered when you make a move`, text: joined(", ", claims) },
      {
        heading: inContext("moves that can't be used just now")`Not now`,
        text: bullets(later),
      },
    ],
    footnote: purse(view, cat),
  };
  return panel(page, [
    menu("use", inContext("a special move")`Use one`, ready, optionFor, (owned) => usePanel(owned)),
    link("sheet"),
  ]);
}

function openingPanel(view: View, cat: Cat, uses: readonly Owned<Use>[]): Next {
  const page = {
    title: t`Before your first move`,
    text: bullets(uses.map(lineFor)),
    footnote: plainJoined(" ", [
      purse(view, cat),
      t`Nobody waits for these, but they lapse when you roll.`,
    ]),
  };
  return panel(page, [...uses.map((owned) => useButton(owned, "blue")), link(MOVE)]);
}

/** Makes a use. Afterwards the player is taken back to whatever they were in the middle of. */
export function actOn(
  { part, holder }: Owned<Use>,
  said: Partial<ActionOf<"use">> = {},
): Act<Action> {
  const next = holder.cat.roll ? goto("assign") : part.time === "opening" ? goto(MOVE) : undefined;
  return act({ ...said, type: "use", use: part.id }, next);
}

function usePanel(owned: Owned<Use>, more: readonly Maybe<Control<Action>>[] = []): Next {
  const { part: use, holder } = owned;
  const { cat } = holder;
  const { asks } = use;
  const box = use.cost?.box;
  if (isLastBox(cat, box)) return actOn(owned);
  const page = {
    title: t`${use.label} (${priceOf(use)})`,
    text: lines(say(use.text, blanksOf(holder)), box && markCost(cat, box)),
    footnote: purse(holder.state, cat),
  };
  const shown = { basis: basisFor(holder) };
  if (asksChoice(use)) {
    const choices = choicesOf(use, holder).map(({ value, label }) =>
      button(value, label, "green", () => actOn(owned, { choice: value }), shown),
    );
    return panel(page, [...choices, ...more]);
  }
  const fields = asks?.map((ask, at) => textField({ key: `text-${at}`, ...ask, optional: true }));
  const unsaid = fields && { texts: fields.map(() => "") };
  return panel(page, [
    button("yes", t`Yes: ${use.label}`, "green", () => actOn(owned, unsaid), shown),
    fields &&
      button(
        "words",
        t`Yes, with words of my own`,
        "blue",
        () =>
          form(use.label, fields, ({ text }) =>
            actOn(owned, { texts: fields.map(({ key }) => text(key)) }),
          ),
        shown,
      ),
    ...more,
  ]);
}

export function moveOption({ id, name, text }: Special): Option {
  return { value: id, label: name, description: text };
}

export function moveLine({ name, text }: Special): Markdown {
  return md`**${name}**: ${text}`;
}

function learnPanel(view: View, cat: Cat): Next {
  const moves = learnable(view, cat);
  const take = ({ id }: Special): Next => act({ type: "learn", move: id }, goto("learn"));
  return panel({ title: t`${cat.name} learns a move`, text: bullets(moves.map(moveLine)) }, [
    ...moves
      .slice(0, MOST_TO_LEARN)
      .map((move) => button(move.id, move.name, "green", () => take(move))),
    moveInstead(view, cat),
    moves.length > MOST_TO_LEARN && menu("learn", t`Learn this move`, moves, moveOption, take),
  ]);
}
