/** What typed commands mean in this game. */

import { act, drafted, goto, refuse } from "../../engine/controls.ts";
import type { Option, Refuse } from "../../engine/flow.ts";
import type { CommandIntent, SharedCommands } from "../../engine/game.ts";
import type { Language } from "../../engine/language.ts";
import { guessed, isSameName, loose } from "../../engine/names.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { md } from "../../engine/text.ts";
import { spellings, t } from "../../engine/words.ts";
import { worth } from "./cards.ts";
import { type Class, READY_IDS, READY_KITTENS } from "./content.ts";
import type { GuardKey } from "./guards.ts";
import { bidLabel, bidsOf } from "./screens/hand.ts";
import { ALL_VERDICTS, CONFLICT_FORM, ELECTION, HAND, SHEET } from "./screens/ids.ts";
import { OWN_KITTEN, readyOption } from "./screens/kittens.ts";
import { refused } from "./screens/step.ts";
import { cardList } from "./screens/wording.ts";
import type { Bid } from "./state.ts";
import { asksForExtra, readCard } from "./typed-card.ts";
import type { LaserKittens } from "./types.ts";
import type { View } from "./view.ts";

type Languages = readonly Language[];
type Intent = CommandIntent<LaserKittens>;

export const commands: SharedCommands<LaserKittens> = {
  characters: ({ free }) => [
    ...free.map(readyOption),
    { value: OWN_KITTEN, label: t`Make my own` },
  ],
  join,
  begin: () => act({ type: "begin" }),
  end: () => act({ type: "last-call" }),
  sheet: (view, player) => {
    if (!player) return goto(SHEET);
    const isSeated = view.kittens.some((kitten) => kitten.player === player);
    return isSeated ? goto(SHEET, drafted(player)) : refused({ why: "no-such-kitten" });
  },
  startScene: (view, title) =>
    title ? propose(view, title, undefined, []) : toStep(view, "propose", ELECTION),
  joinScene: () => act({ type: "enter" }),
  endScene: ({ phase }) =>
    act({ type: phase.name === "narration" ? "open-verdicts" : "end-scene" }, goto(ALL_VERDICTS)),
};

/** Opens a step, or says why not, even in a phase that lacks the step. */
function toStep(view: View, guard: GuardKey, id: string): Intent {
  const refusal = view.refusals[guard];
  return refusal ? refused(refusal) : goto(id);
}

function join(_view: View, character: string | undefined, name: string | undefined): Intent {
  const wanted = character ? loose(character) : name && "random";
  if (!wanted) return goto("join");
  if (wanted === OWN_KITTEN) return goto("join", OWN_KITTEN);
  const kitten =
    wanted === "random"
      ? wanted
      : guessed(READY_IDS, character, (id) => [id, READY_KITTENS[id].name]);
  if (kitten) return act({ type: "join", kitten, name }, goto(SHEET));
  return refuse(
    md`I can't tell which kitten “${character}” is. Use \`/join\` alone to see them all.`,
  );
}

/** What the viewer could bid now: their own cards, or as Captain the world's. */
function playable({ secrets, refusals, phase }: View): Bid[] {
  if (!secrets) return [];
  if (!refusals.bid && secrets.bidding) return bidsOf(secrets.bidding);
  const cards = !refusals.world ? secrets.world?.cards : phase.name === "election" && secrets.hand;
  return (cards || []).map((card) => ({ card, extra: false }));
}

export function cardSuggestions(view: View, typed: string, languages: Languages): Option[] {
  const means = readCard(typed, languages);
  const labels = playable(view)
    .filter(({ card }) => !means || means(card))
    .map(bidLabel);
  const byValue = new Map(labels.map((label) => [label.english, label]));
  return [...byValue].map(([value, label]) => ({ value, label }));
}

function find(view: View, typed: string, languages: Languages): Bid | Refuse {
  const bids = playable(view);
  const suggested = bids.find((bid) =>
    spellings(bidLabel(bid), languages).some((label) => isSameName(label, typed)),
  );
  if (suggested) return suggested;
  const choices = cardList(bids.map(({ card }) => card));
  const means = readCard(typed, languages);
  if (!means) return refuse(md`“${typed}” is not a card I know. Choose from ${choices}.`);
  const matches = bids.filter(({ card }) => means(card));
  if (new Set(matches.map(({ card }) => worth(card))).size > 1) {
    return refuse(
      md`“${typed}” could be red or black. Add its sign or suit: ${cardList(matches.map(({ card }) => card))}.`,
    );
  }
  const wantsExtra = asksForExtra(typed, languages);
  return (
    matches.find(({ extra }) => extra === wantsExtra) ??
    matches[0] ??
    refused({ why: "not-playable", playable: bids.map(({ card }) => card) })
  );
}

export function bid(view: View, typed: string | undefined, languages: Languages): Intent {
  if (!typed) return goto(HAND);
  const { bid: refusal, world: worldRefusal } = view.refusals;
  if (refusal?.why === "no-premise") return propose(view, undefined, typed, languages);
  if (refusal && worldRefusal) return refused(refusal);
  const found = find(view, typed, languages);
  if ("kind" in found) return found;
  return refusal
    ? act({ type: "world", card: found.card }, goto("world"))
    : act({ type: "bid", ...found }, goto("bid"));
}

export function propose(
  view: View,
  premise: string | undefined,
  typed: string | undefined,
  languages: Languages,
): Intent {
  if (view.refusals.propose) return refused(view.refusals.propose);
  const found = typed === undefined ? undefined : find(view, typed, languages);
  if (found && "kind" in found) return found;
  return act({ type: "propose", premise, card: found?.card }, goto("bid"));
}

/**
 * Calls a conflict as it was typed, or opens its form. A Captain whose kitten is elsewhere names
 * the kitten who faces the world.
 */
export function conflict(
  view: View,
  goal: string | undefined,
  against: PlayerId | undefined,
  subject: Class | undefined,
): Intent {
  const { phase, viewer } = view;
  const directs =
    phase.name === "scene" && phase.captain === viewer && !phase.present.includes(viewer);
  if (!goal && !against && !subject) return toStep(view, "conflict", CONFLICT_FORM);
  const sides = directs && against ? { kittens: [against] } : { against };
  return act({ type: "conflict", goal, subject, ...sides });
}
