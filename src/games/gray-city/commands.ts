/** What typed commands mean in this game. */

import { act, chosen, drafted, goto, refuse } from "../../engine/controls.ts";
import type { Option } from "../../engine/flow.ts";
import type { CommandIntent, SharedCommands } from "../../engine/game.ts";
import type { Language } from "../../engine/language.ts";
import { byName, guessed, loose, named, namedInShort, withGuesses } from "../../engine/names.ts";
import { listed, md } from "../../engine/text.ts";
import { inContext, spellings, type Words } from "../../engine/words.ts";
import { awaitsRuling } from "./rules/asking.ts";
import { guardBond, partnersFor } from "./rules/bonds.ts";
import { freeSheets } from "./rules/cats.ts";
import { asksChoice, choicesOf } from "./rules/choices.ts";
import { has } from "./rules/effects.ts";
import { guardNeeds, type Owned, statusesOf } from "./rules/kit.ts";
import { catIf, catless, guardScene } from "./rules/lookup.ts";
import { claimsOf, guardMove, guardStake, openClaims } from "./rules/roll.ts";
import { awaitsFirstScene } from "./rules/scene.ts";
import { guardUse, usable, usesOf } from "./rules/uses.ts";
import { sheetOption } from "./screens/join.ts";
import { FIRST_MOVE, MOVE_FORM } from "./screens/move.ts";
import { SHEET, sheetTitle } from "./screens/sheet.ts";
import { actOn, optionFor, SPECIAL } from "./screens/specials.ts";
import {
  claimOption,
  encodeStake,
  rollAction,
  USUAL_STAKE,
  usualStake,
  withSuggestedDice,
} from "./screens/stake.ts";
import { MOVE, refused } from "./screens/step.ts";
import { blanksOf, say } from "./screens/wording.ts";
import { movesOf, SHEETS, sheetOf, sheetsWith } from "./sheets/index.ts";
import type { Choice, Claim, Use } from "./sheets/types.ts";
import type { Cat } from "./state.ts";
import type { GrayCity } from "./types.ts";
import type { View } from "./view.ts";

type Intent = CommandIntent<GrayCity>;

export const commands: SharedCommands<GrayCity> = {
  characters: (view) => freeSheets(view).map(sheetOption),
  join,
  begin: () => act({ type: "begin" }, goto("start-scene")),
  end: ({ stage }) =>
    stage === "lobby"
      ? refuse(md`There is no story to close yet. \`/game end now:True\` closes the table.`)
      : act({ type: "close" }),
  sheet: (view, player) => {
    if (!player) return goto(SHEET);
    return catIf(view, player) ? goto(SHEET, drafted(player)) : refused({ why: "no-such-cat" });
  },
  startScene: (_view, title) => act({ type: "start-scene", title }),
  joinScene: (view) => {
    const refusal = catIf(view, view.viewer) ? guardScene(view) : catless(view, view.viewer);
    return refusal
      ? refused(refusal)
      : refuse(
          md`Every cat is already in the scene. Say how yours turns up, and \`/move\` when something is at stake.`,
        );
  },
  endScene: () => act({ type: "end-scene", cancelling: true }),
};

type Languages = readonly (Language | undefined)[];

function namesIn(languages: Languages): (owned: Owned<Use | Claim>) => string[] {
  return ({ part, holder }) => [
    part.id,
    ...spellings(say(part.label, blanksOf(holder)), languages),
  ];
}

function isWord(typed: string, word: Words, languages: Languages): boolean {
  return spellings(word, languages).some((each) => loose(each) === loose(typed));
}

function join(view: View, character: string | undefined, name: string | undefined): Intent {
  if (!character && !name) return goto("join");
  const languages = [view.language];
  if (
    !character ||
    isWord(character, inContext("typed as a character, to get one by chance")`random`, languages)
  )
    return act({ type: "join", name }, goto(SHEET));
  const sheet = guessed(sheetsWith(view.homebrew), character, (each) => [
    each.id,
    ...spellings(each.name, languages),
    ...spellings(sheetTitle(each), languages),
  ]);
  return sheet
    ? act({ type: "join", sheet: sheet.id, name }, goto(SHEET))
    : refused({ why: "no-such-sheet" });
}

export interface TypedMove {
  readonly goal?: string | undefined;
  readonly dice?: number | undefined;
  readonly harmsWay?: boolean | undefined;
  readonly using?: string | undefined;
}

/** Makes a typed move. With dice it rolls at once. A goal without dice is put to the MC. */
export function move(
  view: View,
  { goal, dice, harmsWay, using }: TypedMove,
  languages: Languages = [view.language],
): Intent {
  const cat = catIf(view, view.viewer);
  if (!cat) return refused(catless(view, view.viewer));
  const isBare = [goal, dice, harmsWay, using].every((option) => option === undefined);
  const isFirst = awaitsFirstScene(view) && !cat.fate;
  if (isFirst && !goal && dice === undefined) return goto(FIRST_MOVE);
  if (isBare) return goto(cat.roll && view.stage === "playing" ? "assign" : MOVE_FORM);
  // The first move deals the pools, so only the rules can weigh its stake.
  const refusal = isFirst ? undefined : (guardMove(view, cat.player) ?? guardStake(cat, dice ?? 0));
  if (refusal) return refused(refusal);
  const namesOf = namesIn(languages);
  const claim = using === undefined ? undefined : namedInShort(claimsOf(view, cat), using, namesOf);
  if (using && !claim)
    return withGuesses(
      refuse(
        md`Your cat has nothing called “${using}” to add to a roll. \`/move\` alone shows what it has.`,
      ),
      claimsOf(view, cat),
      using,
      namesOf,
    );
  const unmet = claim && guardNeeds(claim);
  if (unmet) return refused(unmet);

  const usual = usualStake(view, cat);
  const claims = [...new Set([...usual.claims, ...(claim ? [claim.part.id] : [])])];
  const stake = { ...usual, harmsWay: harmsWay ?? usual.harmsWay, claims };
  if (dice !== undefined) return rollAction(goal ?? cat.aim, { ...stake, dice });
  const suggested = isFirst ? { ...stake, dice: USUAL_STAKE } : withSuggestedDice(view, cat, stake);
  const staking = goto(MOVE, drafted(encodeStake(suggested)));
  if (!goal) return staking;
  return act(awaitsRuling(cat) ? { type: "aim", goal } : { type: "ask", goal, claims }, staking);
}

export function claimSuggestions(view: View): Option[] {
  const cat = catIf(view, view.viewer);
  return cat ? openClaims(view, cat).map((owned) => claimOption(owned)) : [];
}

export function special(
  view: View,
  typed: string | undefined,
  target: string | undefined,
  languages: Languages = [view.language],
): Intent {
  const cat = catIf(view, view.viewer);
  if (!cat) return refused(catless(view, view.viewer));
  if (!typed) return goto(SPECIAL);
  const owned = namedInShort(usesOf(view, cat), typed, namesIn(languages));
  if (!owned)
    return (
      byBondName(view, cat, typed, target, languages) ?? notAButton(view, cat, typed, languages)
    );
  const refusal = guardUse(owned);
  if (refusal) return refused(refusal);

  const { part: use, holder } = owned;
  const ask = goto(SPECIAL, chosen("use", use.id));
  if (use.asks) return ask;
  if (!asksChoice(use)) return actOn(owned);
  if (!target) return ask;
  const choices = choicesOf(use, holder);
  const choice = named<Choice>(choices, target, ({ value, label }) => [
    value,
    ...spellings(label, languages),
  ]);
  if (choice) return actOn(owned, { choice: choice.value });
  const targets = listed(
    choices.map(({ label }) => label),
    "or",
  );
  return refuse(md`**${use.label}** can't be used on “${target}”. Choose ${targets}.`);
}

/** `rival`, `muse` and the like: choosing that bond, or using the cat's side of it. */
function byBondName(
  view: View,
  cat: Cat,
  typed: string,
  target: string | undefined,
  languages: Languages,
): Intent | undefined {
  const own = sheetOf(cat).bond;
  const bonds = [own, ...SHEETS.flatMap(({ bond }) => (has(cat, bond.gives) ? bond : []))];
  const bond = isWord(typed, inContext("typed for a cat's own bond")`bond`, languages)
    ? own
    : bonds.find(({ name }) => isWord(typed, name, languages));
  if (!bond) return undefined;
  if (bond === own && !guardBond(view, cat.player)) {
    const partner = named(partnersFor(view, cat), target, byName);
    return partner ? act({ type: "bond", partner: partner.player }) : goto("bond");
  }
  const { uses = [] } = bond === own ? bond : bond.gives;
  const owned = usesOf(view, cat).filter(({ part }) => uses.includes(part));
  const use = owned.find((each) => !guardUse(each)) ?? owned[0];
  if (use) return special(view, use.part.id, target, languages);
  const blanks = { cat: cat.name, other: catIf(view, cat.bond)?.name };
  const given = statusesOf(view, cat).find(({ part }) => part === bond.gives);
  const meaning = given ? { cat: given.holder.other?.name, other: cat.name } : blanks;
  return refuse(md`That bond gives you nothing to press. ${say(bond.news, meaning)}`);
}

/**
 * Answers a typed special move that has no button. A move that belongs to a roll opens one. A move
 * that works by itself says so.
 */
function notAButton(view: View, cat: Cat, typed: string, languages: Languages): Intent {
  const namesOf = namesIn(languages);
  if (namedInShort(claimsOf(view, cat), typed, namesOf))
    return move(view, { using: typed }, languages);
  const passive = guessed(movesOf(cat), typed, ({ name }) => spellings(name, languages));
  return passive
    ? refuse(md`**${passive.name}** works by itself. ${passive.text}`)
    : withGuesses(
        refused({ why: "unlearned" }),
        [...usesOf(view, cat), ...claimsOf(view, cat)],
        typed,
        namesOf,
      );
}

export function specialSuggestions(view: View): Option[] {
  const cat = catIf(view, view.viewer);
  return cat ? [...usable(view, cat).map(optionFor), ...claimSuggestions(view)] : [];
}

export function targetSuggestions(view: View): Option[] {
  const cat = catIf(view, view.viewer);
  const choices = cat
    ? usable(view, cat).flatMap(({ part, holder }) => choicesOf(part, holder))
    : [];
  return [...new Map(choices.map((choice) => [choice.value, choice])).values()];
}
