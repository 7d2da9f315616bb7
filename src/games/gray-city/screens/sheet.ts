import { PORTRAIT_STEP } from "../../../engine/cast.ts";
import { button, draft, link, menu, panel, redraft, refuse } from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Page } from "../../../engine/page.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import {
  bullets,
  isEmpty,
  joined,
  lines,
  type Markdown,
  md,
  nameOf,
  paragraphs,
} from "../../../engine/text.ts";
import { inContext, plainJoined, plural, t, type Words } from "../../../engine/words.ts";
import { EXPERIENCE_BOXES, FIRST_MOVES } from "../content.ts";
import { marked, tallied } from "../rules/effects.ts";
import { statusesOf, talliesOf, tracksOf } from "../rules/kit.ts";
import { catIf, othersOf } from "../rules/lookup.ts";
import { usesOf } from "../rules/uses.ts";
import { movesOf, sheetOf } from "../sheets/index.ts";
import { HARM } from "../sheets/parts.ts";
import type { Sheet, Slot, Track, Use } from "../sheets/types.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { moveLine } from "./specials.ts";
import type { Next, Step } from "./step.ts";
import {
  type Blanks,
  blanksOf,
  boxesOf,
  catOption,
  hiddenDice,
  priceOf,
  say,
  statusLabel,
  trackCount,
} from "./wording.ts";

export const SHEET = "sheet";

export function sheetStep(view: View): Step {
  return {
    id: SHEET,
    prompt: ALWAYS,
    label: t`Sheets`,
    tone: "grey",
    place: "board",
    open: () => draft(view.viewer ?? "", (player) => sheets(view, player)),
  };
}

function sheets(view: View, player: string): Next {
  const cat = catIf(view, player) ?? view.cats[0];
  if (!cat) return refuse(md`There are no cats yet. \`/join\` gives you one.`);
  return panel(sheetPage(view, cat), [
    menu("cat", t`Look at another cat`, othersOf(view, cat), catOption, (other) =>
      redraft(other.player),
    ),
    button("slots", t`Slots and recoveries`, "grey", () => panel(backPage(view, cat))),
    ...(cat.player === view.viewer
      ? ["bond", "learn", "special", "revise", PORTRAIT_STEP].map(link)
      : []),
  ]);
}

function slotLine({ id, label, filled, empty, track }: Slot): Markdown {
  const gain = say(filled.text, { choice: t`(your choice)` });
  const cost = joined(" ", [empty && say(empty.text, {}), track && t`Mark ${track.name}.`]);
  const slot = id === HARM ? md`**${label}** (in harm's way)` : md`**${label}**`;
  return joined(" ", [md`${slot}: ${gain}`, !isEmpty(cost) && md`*Empty:* ${cost}`]);
}

function abilityLine(use: Use, blanks: Blanks = {}): Markdown {
  const when = use.time === "opening" && t`before your first move`;
  return md`**${use.label}** (${joined(", ", [priceOf(use), when])}): ${say(use.text, blanks)}`;
}

function trackLine(cat: Cat, track: Track): Markdown {
  const boxes = track.boxes.map((box, at) => (at < marked(cat, track) ? md`**${box}**` : box));
  return md`${boxesOf(cat, track)} ${trackCount(cat, track)}: ${joined(" → ", boxes)}`;
}

function sheetPage(view: View, cat: Cat): Page {
  const sheet = sheetOf(cat);
  const partner = catIf(view, cat.bond);
  const numbers = [
    view.scene ? t`🎲 ${dice(cat.pool)}` : t`🎲 ${plural(sheet.dice, "# die", "# dice")} a scene`,
    cat.hidden > 0 && hiddenDice(cat),
    t`Experience ${cat.experience} of ${EXPERIENCE_BOXES}`,
    ...talliesOf(cat).map((tally) => t`${tally.name} ${tallied(cat, tally)}`),
  ];
  return {
    title: t`${sheet.icon} ${cat.name}, the ${sheet.name}`,
    portrait: { player: cat.player },
    text: lines(md`Played by ${nameOf(cat.player)}`, cat.look, joined(" · ", numbers)),
    sections: [
      {
        heading: t`Special moves`,
        text: bullets(movesOf(cat).map(moveLine)),
      },
      {
        heading: partner
          ? t`${cat.name}'s ${sheet.bond.name}: ${partner.name}`
          : t`${cat.name}'s ${sheet.bond.name}: not yet chosen`,
        text: md`${sheet.bond.text}`,
      },
      {
        heading: inContext("tick boxes on a sheet")`Boxes`,
        text: lines(...tracksOf(cat).map((track) => trackLine(cat, track))),
      },
      { heading: t`Right now`, text: bullets(statusesOf(view, cat).map(statusLabel)) },
    ],
  };
}

/** What seldom changes, kept off the front so that the front fits a phone. */
function backPage(view: View, cat: Cat): Page {
  const knacks = usesOf(view, cat).filter(({ part }) => !cat.moves.includes(part.id));
  return {
    title: t`${cat.name}'s slots and recoveries`,
    sections: [
      { heading: t`Slots in a move`, text: bullets(sheetOf(cat).slots.map(slotLine)) },
      {
        heading: t`Recoveries and knacks`,
        text: bullets(knacks.map(({ part, holder }) => abilityLine(part, blanksOf(holder)))),
      },
    ],
  };
}

export function sheetTitle(sheet: Sheet): Words {
  return inContext("before the name of a sheet")`The ${sheet.name}`;
}

/** A page as one text, with its headings in bold. */
export function flattened({ text, sections = [] }: Page): Markdown {
  return paragraphs(
    text,
    ...sections
      .filter((section) => !isEmpty(section.text))
      .map((section) => lines(md`**${section.heading}**`, section.text)),
  );
}

/** A sheet that nobody has filled in, for choosing one and for help. */
export function blankSheet(sheet: Sheet): Page {
  const { icon, text, bond, moves, given, slots, uses = [] } = sheet;
  const first = moves.find(({ id }) => id === given);
  const tracks = slots.flatMap(({ track }) =>
    track ? t`${track.name}: ${plainJoined(" → ", track.boxes)}` : [],
  );
  return {
    title: t`${icon} ${sheetTitle(sheet)}`,
    text: lines(text, t`${plural(sheet.dice, "# die", "# dice")} a scene.`),
    sections: [
      {
        heading: first
          ? t`Special moves: ${first.name} and one more`
          : moves.length > FIRST_MOVES
            ? t`Special moves: any two`
            : t`Special moves`,
        text: bullets(moves.map(moveLine)),
      },
      { heading: t`Bond: your ${bond.name}`, text: md`${bond.text}` },
      { heading: t`Slots in a move`, text: bullets(slots.map(slotLine)) },
      { heading: inContext("tick boxes on a sheet")`Boxes`, text: bullets(tracks) },
      { heading: t`Recoveries and knacks`, text: bullets(uses.map((use) => abilityLine(use))) },
    ],
  };
}
