/** Every kitten's verdict and gift on one screen, which can be changed until it is sent. */

import { act, button, draft, menu, panel, redraft } from "../../../engine/controls.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import { plainList, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { type Card, worth } from "../cards.ts";
import { VERDICTS, type Verdict } from "../state.ts";
import type { KittenView, VerdictsView, View } from "../view.ts";
import { ALL_VERDICTS } from "./ids.ts";
import { showing } from "./pacing.ts";
import { type Next, type Step, step } from "./step.ts";
import { cardLabel, cardList, kittenOf, laserBrief } from "./wording.ts";

/** How many menus fit. A message has five rows, and one is for the button that sends. */
const MOST_MENUS = 4;

/**
 * One kitten's verdict and gift. The draft rides in the controls, so a gift is a place among the
 * Captain's cards.
 */
interface Choice {
  readonly verdict: Verdict;
  readonly gift: number | undefined;
}

interface Row extends Choice {
  readonly kitten: KittenView;
}

/**
 * A choice as two characters of the draft: `m2` is mature with the third card, and `in` is
 * impulsive with none.
 */
function codeOf({ verdict, gift }: Choice): string {
  return `${verdict[0]}${gift ?? "n"}`;
}

export function verdictsStep(view: View, verdicts: VerdictsView): Step {
  return step(view, "judge", {
    id: ALL_VERDICTS,
    prompt: verdicts.prompt,
    label: t`Give verdicts`,
    tone: "green",
    place: "next",
    due: true,
    open: () => draft("", (codes) => verdictsPanel(view, verdicts, codes)),
  });
}

function verdictsPanel(view: View, verdicts: VerdictsView, codes: string): Next {
  const drawn = view.secrets?.drawn ?? [];
  const choices = VERDICTS.flatMap((verdict) =>
    [undefined, ...drawn.keys()].map((gift): Choice => ({ verdict, gift })),
  );
  const favoured = inNeed(view, verdicts);
  const rows = verdicts.unjudged.map((player, at): Row => {
    const choice = choices.find((each) => codeOf(each) === codes.slice(2 * at, 2 * at + 2));
    const place = favoured.indexOf(player);
    const card = drawn[place];
    const gift = card && worth(card) > 0 ? place : undefined;
    return { kitten: kittenOf(view, player), verdict: "mature", gift, ...choice };
  });
  const judgements = rows.map(({ kitten, verdict, gift }) => ({
    player: kitten.player,
    verdict,
    gift: cardAt(drawn, gift),
  }));
  const page = {
    title: t`How did each kitten behave?`,
    text: lines(
      ...rows.map((row) => md`**${rowLabel(row, drawn)}** · ${laserBrief(row.kitten)}`),
      md`You have drawn ${cardList(drawn)} to give.`,
    ),
    footnote: t`Say whether each was mature or impulsive, and send. A card that you give must go into its laser: a high one rewards, and a low one teaches a lesson.`,
  };
  // A fifth kitten shares the fourth's menu.
  const groups = rows
    .slice(0, MOST_MENUS)
    .map((row, at) => (at === MOST_MENUS - 1 ? rows.slice(at) : [row]));
  return panel(page, [
    ...groups.map((group, at) =>
      menu<Action, Row>(
        String(at),
        plainList(
          group.map(({ kitten }) => kitten.name),
          "or",
        ),
        group.flatMap(({ kitten }) => choices.map((choice): Row => ({ kitten, ...choice }))),
        (row) => {
          const rival = rows.find((other) => isRival(other, row));
          const isCurrent = group.every((each) => codeOf(each) === codeOf(row));
          return {
            value: `${row.kitten.player}.${codeOf(row)}`,
            label: rowLabel(row, drawn),
            description: rival && t`Takes the card from ${rival.kitten.name}`,
            chosen: group.length === 1 && isCurrent,
          };
        },
        (row) => redraft(revised(rows, row).map(codeOf).join("")),
      ),
    ),
    button("send", t`Send the verdicts`, "green", () => act({ type: "verdicts", judgements })),
  ]);
}

/**
 * Who is suggested for the Captain's black cards, which lie best first: the weakest laser comes
 * first, and the Captain's own kitten is left to them.
 */
function inNeed(view: View, { unjudged, captain }: VerdictsView): PlayerId[] {
  const charge = (player: PlayerId): number => showing(kittenOf(view, player));
  return unjudged.filter((player) => player !== captain).sort((a, b) => charge(a) - charge(b));
}

function cardAt(drawn: readonly Card[], gift: number | undefined): Card | undefined {
  return gift === undefined ? undefined : drawn[gift];
}

function rowLabel({ kitten: { name }, verdict, gift }: Row, drawn: readonly Card[]): Words {
  const card = cardAt(drawn, gift);
  if (verdict === "mature")
    return card ? t`${name}: mature, gets ${cardLabel(card)}` : t`${name}: mature, no card`;
  return card ? t`${name}: impulsive, gets ${cardLabel(card)}` : t`${name}: impulsive, no card`;
}

function isRival(one: Row, other: Row): boolean {
  return one.kitten !== other.kitten && one.gift !== undefined && one.gift === other.gift;
}

/**
 * The rows with one changed. A card goes to one kitten only, so giving it again takes it from the
 * first.
 */
function revised(rows: readonly Row[], changed: Row): Row[] {
  return rows.map((row) => {
    if (row.kitten === changed.kitten) return changed;
    return isRival(row, changed) ? { ...row, gift: undefined } : row;
  });
}
