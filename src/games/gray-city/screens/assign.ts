/** Choosing what to keep and what to give up. */
import {
  act,
  button,
  confirm,
  draft,
  link,
  type Maybe,
  menu,
  panel,
  redraft,
} from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Control } from "../../../engine/flow.ts";
import type { Page, Section } from "../../../engine/page.ts";
import { counted, lines, type Markdown, md } from "../../../engine/text.ts";
import type { Action } from "../actions.ts";
import { choiceOn, type OpenSlot, slotsFor, successesIn } from "../rules/assign.ts";
import { asksChoice, choicesOf } from "../rules/choices.ts";
import { cuedUses } from "../rules/uses.ts";
import type { Cat, Roll } from "../state.ts";
import type { View } from "../view.ts";
import {
  changed,
  decode,
  diceLeft,
  encode,
  type Layout,
  movedTo,
  placed,
  placingOn,
  startingLayout,
} from "./layout.ts";
import { cueId } from "./specials.ts";
import type { Next, Step } from "./step.ts";
import {
  blanksOf,
  emptyCost,
  facesLine,
  isLastBox,
  lastBoxWarning,
  say,
  successes,
} from "./wording.ts";

export function assignStep(view: View, cat: Cat, roll: Roll): Step {
  return {
    id: "assign",
    prompt: roll.prompt,
    label: `Assign: ${cat.name}`,
    tone: "green",
    place: "next",
    due: true,
    open() {
      const slots = slotsFor(view, cat, roll);
      return draft(encode(startingLayout(slots, roll)), (text) =>
        assignPanel(view, cat, decode(slots, roll, text)),
      );
    },
  };
}

function assignPanel(view: View, cat: Cat, layout: Layout): Next {
  const { slots, roll } = layout;
  const page: Page = {
    title: successesIn(roll.faces) < needed(layout) ? "What will you give up?" : "Assign your dice",
    text: lines(
      md`“${roll.goal}”`,
      roll.faces.length > 0 && md`🎲 ${facesLine(roll.faces)}`,
      tally(layout),
      ...warnings(cat, layout),
    ),
    sections: slots.map((open) => slotSection(layout, open)),
    footnote: "Nothing is final until you confirm.",
  };
  return panel(page, [
    ...slots.flatMap((open) =>
      open.slot.stores ? storeButtons(layout, open) : slotButton(layout, open),
    ),
    ...slots.map((open) => choiceMenu(layout, open)),
    confirmButton(cat, layout),
    ...cuedUses(view, cat).map(({ part }) => link(cueId(part, cat))),
  ]);
}

/** How many dice it takes to give up nothing. */
function needed({ slots }: Layout): number {
  return slots.filter(({ slot, free }) => !free && (slot.empty || slot.track)).length;
}

function isFilled(layout: Layout, { slot, free }: OpenSlot): boolean {
  return free || placingOn(layout, slot.id) !== undefined;
}

function hasRoom(layout: Layout): boolean {
  return layout.slots.some(({ slot }) => changed(layout, slot.id, 1));
}

function tally(layout: Layout): Markdown {
  const count = successesIn(layout.roll.faces);
  if (count === 0) return md`**No successes**, so there is nothing to place.`;
  const rolled = md`${successes(count)} for ${counted(needed(layout), "slot")}.`;
  if (hasRoom(layout))
    return md`${rolled} **${dice(diceLeft(layout))} left:** tap what you want to keep.`;
  const spare = diceLeft(layout) > 0 && ` ${dice(diceLeft(layout))} to spare will be lost.`;
  return md`${rolled}${spare} **Confirm**, or tap a slot to change it.`;
}

function lastBoxes({ slots }: Layout): OpenSlot[] {
  return slots.filter(({ slot, holder, free }) => !free && isLastBox(holder.cat, slot.track));
}

function warnings(cat: Cat, layout: Layout): Markdown[] {
  return lastBoxes(layout).flatMap((open) =>
    open.slot.track && !isFilled(layout, open) ? lastBoxWarning(cat, open.slot.track) : [],
  );
}

function canSurvive(layout: Layout): boolean {
  return lastBoxes(layout).length <= successesIn(layout.roll.faces);
}

/** What the slot comes to as things stand, and beneath it the other way it could go. */
function slotSection(layout: Layout, open: OpenSlot): Section {
  const { slot, holder, free } = open;
  const placing = placingOn(layout, slot.id);
  const blanks = { ...blanksOf(holder), choice: choiceOn(open, placing?.choice)?.label };
  const gain = say(slot.filled.text, blanks);
  const cost = emptyCost(open);
  const hasDice = successesIn(layout.roll.faces) > 0;
  if (free) return { heading: `✅ ${slot.label} (free)`, text: md`${gain}` };
  if (slot.stores) {
    return {
      heading: `${placing ? "✅" : "▫️"} ${slot.label}: ${dice(placing?.dice ?? 0)}`,
      text: md`${gain}`,
    };
  }
  if (placing) {
    return {
      heading: `✅ ${slot.label}`,
      text: lines(gain, cost.markdown !== "" && md`↳ *Left empty:* ${cost}`),
    };
  }
  const otherwise = md`↳ *With a die:* ${gain}`;
  if (cost.markdown === "")
    return { heading: `▫️ ${slot.label}`, text: lines("Costs nothing to leave.", otherwise) };
  const sign = isLastBox(holder.cat, slot.track) ? "☠️" : "❌";
  return { heading: `${sign} ${slot.label}`, text: lines(cost, hasDice && otherwise) };
}

function slotButton(layout: Layout, { slot, holder }: OpenSlot): Maybe<Control<Action>> {
  const { id, label } = slot;
  if (placingOn(layout, id))
    return redraftButton(id, `✅ ${label}`, "grey", changed(layout, id, -1));
  const added = changed(layout, id, 1);
  const isVital = isLastBox(holder.cat, slot.track) && canSurvive(layout);
  const tone = isVital ? "green" : added ? "blue" : "grey";
  return redraftButton(id, label, tone, added ?? movedTo(layout, id));
}

function storeButtons(layout: Layout, { slot: { id, label } }: OpenSlot): Maybe<Control<Action>>[] {
  const count = placingOn(layout, id)?.dice ?? 0;
  const added = changed(layout, id, 1);
  const more = added ?? movedTo(layout, id);
  return [
    redraftButton(id, `${label} (${count} → ${count + 1})`, added ? "blue" : "grey", more),
    count > 0 &&
      redraftButton(
        `${id}-less`,
        `${label} (${count} → ${count - 1})`,
        "grey",
        changed(layout, id, -1),
      ),
  ];
}

function redraftButton(
  key: string,
  label: string,
  tone: "green" | "blue" | "grey",
  next: Layout | undefined,
): Maybe<Control<Action>> {
  return next && button(key, label, tone, () => redraft(encode(next)));
}

function choiceMenu(layout: Layout, open: OpenSlot): Maybe<Control<Action>> {
  const { slot, holder } = open;
  const placing = placingOn(layout, slot.id);
  if (!placing || !asksChoice(slot)) return undefined;
  const current = choiceOn(open, placing.choice);
  return menu(
    `${slot.id}-for`,
    slot.label,
    choicesOf(slot, holder),
    ({ value, label }) => ({
      value,
      label,
      description: slot.label,
      chosen: value === current?.value,
    }),
    ({ value }) => redraft(encode(placed(layout, { ...placing, choice: value }) ?? layout)),
  );
}

function confirmButton(cat: Cat, layout: Layout): Control<Action> {
  const action: Action = { type: "assign", placings: [...layout.placings] };
  const doom = warnings(cat, layout);
  const isWasteful = hasRoom(layout);
  if (doom.length > 0 && (canSurvive(layout) || isWasteful)) {
    const page = {
      title: "Mark a last box?",
      text: lines(...doom, md`Go back if you would rather place a die on it.`),
    };
    return button("end", "Confirm, and mark a last box", "red", () =>
      confirm(page, "Mark it", action),
    );
  }
  if (doom.length > 0) return button("accept", "Accept the last box", "blue", () => act(action));
  const label = isWasteful ? `Confirm, wasting ${dice(diceLeft(layout))}` : "Confirm";
  return button("ok", label, isWasteful ? "grey" : "green", () => act(action));
}
