/** Choosing what to keep and what to give up. */

import {
  act,
  button,
  draft,
  link,
  type Maybe,
  menu,
  multiMenu,
  panel,
  redraft,
} from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Control, Tone } from "../../../engine/flow.ts";
import type { Page, Section } from "../../../engine/page.ts";
import { isEmpty, joined, lines, type Markdown, md } from "../../../engine/text.ts";
import { inContext, plural, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { choiceOn, type OpenSlot, slotsFor, successesIn, toFill } from "../rules/assign.ts";
import { asksChoice, choicesOf } from "../rules/choices.ts";
import { cuedUses } from "../rules/uses.ts";
import type { Cat, Roll } from "../state.ts";
import type { View } from "../view.ts";
import {
  changed,
  decode,
  diceLeft,
  encode,
  keeping,
  type Layout,
  placed,
  placingOn,
  withOneMore,
} from "./layout.ts";
import { cueId, useButton } from "./specials.ts";
import type { Next, Step } from "./step.ts";
import { escapeFor, lastBoxesIn, suggestedLayout } from "./suggestion.ts";
import { assignWarning } from "./warnings.ts";
import {
  blanksOf,
  emptyCost,
  emptySlot,
  facesLine,
  isLastBox,
  lastBoxWarnings,
  quoted,
  say,
} from "./wording.ts";

export function assignStep(view: View, cat: Cat, roll: Roll): Step {
  return {
    id: "assign",
    prompt: roll.prompt,
    label: t`Assign dice`,
    tone: "green",
    place: "next",
    due: true,
    open() {
      const layout = suggestedLayout(slotsFor(view, cat, roll), roll);
      return draft(encode(layout), (text) =>
        assignPanel(view, cat, decode(layout.slots, roll, text)),
      );
    },
  };
}

function assignPanel(view: View, cat: Cat, layout: Layout): Next {
  const { slots, roll } = layout;
  const count = successesIn(roll.faces);
  const lost = lastBoxesIn(layout).map(({ slot }) => slot.track);
  const way = escapeFor(view, cat, layout);
  const page: Page = {
    title: count < toFill(slots).length ? t`What will you give up?` : t`Assign your dice`,
    text: lines(
      quoted(roll.goal),
      roll.faces.length > 0 && md`🎲 ${facesLine(roll.faces)}`,
      tally(layout),
      ...lastBoxWarnings(cat, lost),
    ),
    sections: slots.map((open) => slotSection(layout, open)),
    // On a phone, a cat with many slots pushes the dice off the top.
    footnote: t`You rolled ${plural(count, "# success", "# successes")}. Nothing is final until you confirm.`,
  };
  const placing = [
    slotMenu(layout),
    ...slots.map((open) => asksChoice(open.slot) && choiceMenu(layout, open)),
  ];
  const stores = slots.filter(({ slot }) => slot.stores && count > 0);
  return panel(page, [
    ...(count > 0 ? placing : []),
    way && useButton(way, "green"),
    confirmButton(view, cat, layout),
    ...stores.flatMap((open) => storeButtons(layout, open)),
    ...cuedUses(view, cat).map(({ part }) => part !== way?.part && link(cueId(part, cat))),
  ]);
}

function hasRoom(layout: Layout): boolean {
  return layout.slots.some(({ slot }) => changed(layout, slot.id, 1));
}

function tally(layout: Layout): Markdown {
  const count = successesIn(layout.roll.faces);
  if (count === 0) return md`**No successes**, so there is nothing to place.`;
  const free = layout.slots.filter((open) => open.free).length;
  const slots = toFill(layout.slots).length + free;
  const left = diceLeft(layout);
  const rolled =
    free > 0
      ? md`${plural(count, "# success", "# successes")} for ${plural(slots, "# slot", "# slots")}, ${plural(free, "# of them free", "# of them free")}.`
      : md`${plural(count, "# success", "# successes")} for ${plural(slots, "# slot", "# slots")}.`;
  if (hasRoom(layout))
    return joined(" ", [
      rolled,
      md`**${plural(left, "# die", "# dice")} left:** choose what to keep.`,
    ]);
  return joined(" ", [
    rolled,
    left > 0 && md`${plural(left, "# die", "# dice")} to spare will be lost.`,
    md`**Confirm**, or choose again.`,
  ]);
}

/** What the slot comes to as things stand, and beneath it the other way it could go. */
function slotSection(layout: Layout, open: OpenSlot): Section {
  const { slot, holder, free } = open;
  const placing = placingOn(layout, slot.id);
  const blanks = { ...blanksOf(holder), choice: choiceOn(open, placing?.choice)?.label };
  const gain = say(slot.filled.text, blanks);
  const cost = emptyCost(open);
  const hasDice = successesIn(layout.roll.faces) > 0;
  if (free)
    return {
      heading: inContext("a slot that needs no die")`✅ ${slot.label} (free)`,
      text: md`${gain}`,
    };
  if (slot.stores) {
    return {
      heading: t`${placing ? "✅" : "▫️"} ${slot.label}: ${dice(placing?.dice ?? 0)}`,
      text: md`${gain}`,
    };
  }
  if (placing) {
    return {
      heading: t`✅ ${slot.label}`,
      text: lines(gain, !isEmpty(cost) && md`↳ *Left empty:* ${cost}`),
    };
  }
  const otherwise = md`↳ *With a die:* ${gain}`;
  if (isEmpty(cost))
    return {
      heading: t`▫️ ${emptySlot(slot.label)}`,
      text: lines(t`Costs nothing to leave.`, otherwise),
    };
  const sign = isLastBox(holder.cat, slot.track) ? "☠️" : "❌";
  return { heading: t`${sign} ${emptySlot(slot.label)}`, text: lines(cost, hasDice && otherwise) };
}

function slotMenu(layout: Layout): Control<Action> {
  const slots = toFill(layout.slots);
  const max = Math.min(successesIn(layout.roll.faces), slots.length);
  return multiMenu(
    "keep",
    t`Choose ${plural(max, "# slot", "# slots")} to keep`,
    slots,
    ({ slot, holder }) => ({
      value: slot.id,
      label: slot.label,
      description: isLastBox(holder.cat, slot.track)
        ? t`☠️ Left empty, it marks the last box of ${slot.track?.name}`
        : say(slot.filled.text, blanksOf(holder)),
      chosen: placingOn(layout, slot.id) !== undefined,
    }),
    { min: 0, max },
    (kept) => redraft(encode(keeping(layout, kept))),
  );
}

/** The menu for what a slot decides. Choosing here also puts a die on the slot. */
function choiceMenu(layout: Layout, open: OpenSlot): Control<Action> {
  const { slot, holder } = open;
  const placing = placingOn(layout, slot.id);
  const current = placing && choiceOn(open, placing.choice);
  return menu(
    `${slot.id}-for`,
    t`${slot.label}: choose`,
    choicesOf(slot, holder),
    ({ value, label }) => ({
      value,
      label,
      description: slot.label,
      chosen: value === current?.value,
    }),
    ({ value }) => {
      const filled = (placing ? layout : withOneMore(layout, slot.id)) ?? layout;
      return redraft(encode(placed(filled, { slot: slot.id, dice: 1, choice: value }) ?? layout));
    },
  );
}

function storeButtons(layout: Layout, { slot: { id, label } }: OpenSlot): Maybe<Control<Action>>[] {
  const change = (key: string, sign: string, next: Layout | undefined): Maybe<Control<Action>> =>
    next && button(key, t`${label} ${sign}1`, "grey", () => redraft(encode(next)));
  return [
    change(id, "+", withOneMore(layout, id)),
    change(`${id}-less`, "−", placingOn(layout, id) && changed(layout, id, -1)),
  ];
}

function confirmButton(view: View, cat: Cat, layout: Layout): Control<Action> {
  const confirm = (label: Words, tone: Tone): Control<Action> =>
    button("ok", label, tone, () => act({ type: "assign", placings: [...layout.placings] }), {
      basis: [layout.slots.map(({ slot }) => slot.id), cat.marks],
    });
  if (lastBoxesIn(layout).length > 0)
    return confirm(
      t`Confirm, and mark a last box`,
      assignWarning(view, cat, layout) ? "red" : "green",
    );
  if (!hasRoom(layout)) return confirm(t`Confirm`, "green");
  return confirm(
    t`Confirm, wasting ${plural(diceLeft(layout), "# die", "# dice")}`,
    layout.placings.length > 0 ? "blue" : "grey",
  );
}
