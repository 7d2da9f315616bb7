/** What the scene card would have its host do now. Its green buttons come from here. */

import { button, goto, present } from "../../../engine/controls.ts";
import type { Button } from "../../../engine/flow.ts";
import type { GameTypes } from "../../../engine/game.ts";
import { isSameName } from "../../../engine/names.ts";
import { SCENE_CARD } from "../../../engine/plan.ts";
import type { Move, SuggestedRoll } from "../../../engine/script.ts";
import { SCRIPT_LIMITS } from "../../../engine/script.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { bold, lines, listed, type Markdown, md } from "../../../engine/text.ts";
import { type Plain, t } from "../../../engine/words.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { TableAction } from "../../core/reducer/actions.ts";
import type { PrepChange } from "../../core/reducer/desk-changes.ts";
import { ENDING, HOOK } from "../../core/reducer/desk-kinds.ts";
import type { Next } from "../../core/request/table-step.ts";
import { type Card, countOf, type Tally } from "./card.ts";
import { type DeskItem, revealAction, withPlay } from "./desk.ts";

export interface Cue {
  readonly advice: Markdown;
  /** One way on, or several to choose from. */
  readonly buttons: readonly Button<Effect>[];
  readonly kind?: "cast" | "roll" | "outcome" | "free" | "choice" | "leave" | "finish";
}

/** How often green asks for one roll, so that no run of bad dice holds a scene up for good. */
const MOST_TRIES = 4;

const WAITING: Cue = {
  advice: md`Play is with the table. I will bring this card back when you are needed.`,
  buttons: [],
};

/** Takes an action, and comes back to the card. */
export function onCard(action: TableAction): Next {
  return atTable(action, goto(SCENE_CARD));
}

function green(key: string, label: Plain, next: () => Next): Button<Effect> {
  return button(key, label, "green", next);
}

function cue(advice: Markdown, key: string, label: Plain, next: () => Next): Cue {
  return { advice, buttons: [green(key, label, next)] };
}

function change(prep: PrepChange): Next {
  return onCard({ type: "prep", prep });
}

export function cueOf(card: Card): Cue {
  const { at, plan, pace } = card;
  if (pace === "busy") return WAITING;
  const hook = card.items.find((item) => item.kind === HOOK && card.isToCome(item));
  if (hook)
    return cue(
      md`The hook tells the players how it all starts.`,
      `r${hook.id}`,
      t`Read the hook`,
      () => onCard(revealAction(hook)),
    );
  if (plan?.isEnding) return finishCue(card, md`Let everyone have their last word first.`);
  if (!at) return waysCue(card);
  const result = outcomeCue(card, at) ?? filledCue(card);
  if (result) return result;
  if (card.isPast || plan?.endedBy !== undefined) return waysCue(card);
  const start = pace === "between" && card.moveTo(at);
  if (start)
    return cue(md`Its opening has been read out.`, "start", t`Start this scene`, () =>
      start.kind === "act" ? { ...start, next: goto(SCENE_CARD) } : start,
    );
  return castCue(card) ?? rollCue(card, at) ?? freeCue(card) ?? waysCue(card);
}

function bringCue(item: DeskItem): Cue {
  const label =
    item.kind.action || item.kind.id === "cast"
      ? t`Bring on ${item.entry.name}`
      : t`Tell them: ${item.entry.name}`;
  const advice = lines(
    md`${item.kind.icon} **${item.entry.name}** comes next.`,
    item.entry.secret && md`🔒 ${item.entry.secret}`,
  );
  return { ...cue(advice, `r${item.id}`, label, () => onCard(revealAction(item))), kind: "cast" };
}

/** What a roll is against waits for that roll. */
function castCue(card: Card): Cue | undefined {
  const later = card.script.rolls.map((roll) => card.targetOf(roll));
  const item = card.castOf().find((each) => !each.shown && !later.includes(each));
  return item && bringCue(item);
}

function isInPlay({ participant: { game, view } }: Card, { entry }: DeskItem): boolean {
  return (game.prep?.inGame?.(view) ?? []).some(
    ({ kind, name }) => kind === entry.kind && isSameName(name, entry.name),
  );
}

/** The place, after any of a scene's rolls, of one that a player of a guided game has thought of. */
export const OWN_ROLL = SCRIPT_LIMITS.rolls;

/** Asks for one of the scene's rolls, if anyone can make it. */
export function askFor(
  card: Card,
  nth: number,
  preferred?: readonly PlayerId[],
  roll = card.script.rolls[nth],
): Next | undefined {
  const { at, plan, direction, participant } = card;
  const call = roll && direction.rolls?.call(participant.view, roll, plan?.last, preferred);
  return (
    at &&
    call &&
    onCard(withPlay({ type: "try", id: at.id, roll: nth, who: [...call.who] }, call.action))
  );
}

function stands({ direction, participant }: Card, roll: SuggestedRoll): boolean | undefined {
  return direction.rolls?.stands?.(participant.view, roll);
}

function isFull({ value, size }: Tally): boolean {
  return value >= size;
}

/** Each roll is asked for in turn, and again while its foe stands or its counter has room. A fight is seen through first. */
export function openRolls(card: Card): { roll: SuggestedRoll; nth: number; tries: number }[] {
  return card.script.rolls
    .map((roll, nth) => ({
      roll,
      nth,
      tries: card.plan?.tries[nth] ?? 0,
      isFight: stands(card, roll) === true,
    }))
    .filter(({ roll, tries, isFight }) => {
      const tally = card.tallyNamed(roll["success-fills"]);
      return tries === 0 || (tries < MOST_TRIES && (isFight || (tally && !isFull(tally))));
    })
    .sort((a, b) => (a.isFight ? 0 : a.tries) - (b.isFight ? 0 : b.tries));
}

function rollCue(card: Card, { id }: DeskItem): Cue | undefined {
  const open = openRolls(card);
  if (open.length > 0 && card.pace === "gathering") return WAITING;
  for (const { roll, nth, tries } of open) {
    const target = card.targetOf(roll);
    if (target && tries === 0 && !isInPlay(card, target)) return bringCue(target);
    const ask = askFor(card, nth);
    const advice =
      tries === 0
        ? md`Ask the players what they do. When it fits, ask for this, or pick another below.`
        : md`It is not over yet. Ask how they try again.`;
    if (ask)
      return {
        ...cue(advice, `a${id}.${nth}.${tries}`, t`Ask: ${roll.goal}`, () => ask),
        kind: "roll",
      };
  }
  return undefined;
}

/** A player's own roll moves the counters that the scene's rolls do. */
function ownRoll({ script: { rolls }, participant: { view } }: Card): SuggestedRoll {
  const fills = (key: "success-fills" | "failure-fills"): string | undefined =>
    rolls.find((roll) => roll[key])?.[key];
  return {
    goal: "",
    success: t`The idea works.`.in(view.language),
    failure: t`The idea comes to nothing, this time.`.in(view.language),
    "success-fills": fills("success-fills"),
    "failure-fills": fills("failure-fills"),
  };
}

/** A roll succeeds if half of those who made it do, and a fight once its foe falls. Each of its words is read once. */
function outcomeCue(card: Card, { id }: DeskItem): Cue | undefined {
  const { trying, told = [] } = card.plan ?? {};
  const roll =
    trying && (trying.roll === OWN_ROLL ? ownRoll(card) : card.script.rolls[trying.roll]);
  if (!trying || !roll || trying.wins + trying.losses === 0) return undefined;
  const { wins, losses } = trying;
  const isStanding = stands(card, roll);
  const outcome = isStanding === false || wins >= losses ? "success" : "failure";
  const key = `${trying.roll}.${outcome}`;
  const text =
    told.includes(key) || (isStanding && outcome === "success") ? undefined : roll[outcome];
  const gains = [
    { tally: card.tallyNamed(roll["success-fills"]), by: wins },
    { tally: card.tallyNamed(roll["failure-fills"]), by: losses },
  ].flatMap(({ tally, by }) => (tally && by > 0 ? { tally, by } : []));
  if (!text && gains.length === 0) return undefined;
  const counts = gains.map(({ tally }) =>
    countOf(
      tally,
      gains.reduce(
        (sum, each) => sum + (each.tally.item === tally.item ? each.by : 0),
        tally.value,
      ),
    ),
  );
  const advice = lines(
    wins + losses > 1
      ? md`**${roll.goal}**: ${wins} of ${wins + losses} rolls succeeded.`
      : wins > 0
        ? md`**${roll.goal}**: it succeeded.`
        : md`**${roll.goal}**: it failed.`,
    ...gains.map(
      ({ tally, by }) => md`${tally.item.kind.icon} ${tally.item.entry.name} goes up by ${by}.`,
    ),
  );
  const tell = (): Next =>
    change({
      type: "tell",
      id,
      counts,
      ...(text && { text, ...(trying.roll !== OWN_ROLL && { key }) }),
    });
  return { ...cue(advice, "outcome", t`Tell how it went`, tell), kind: "outcome" };
}

export function tellFilled({ item }: Tally): PrepChange {
  return { type: "tell", id: item.id, text: item.entry.text };
}

export function awaitsTelling(tally: Tally): boolean {
  return (
    isFull(tally) &&
    !tally.count?.isTold &&
    (!!tally.item.entry.text || tally.count?.isScenes === true)
  );
}

/** Only the first of a scene's counters to fill is told. */
function filledCue(card: Card): Cue | undefined {
  const own = card.plan?.endedBy === undefined ? card.talliesIn() : [];
  const others = card.tallies.filter(({ count }) => count?.face && !count.isScenes);
  const tally = [...own, ...others].find(awaitsTelling);
  return (
    tally &&
    cue(
      md`${tally.item.kind.icon} **${tally.item.entry.name}** is full.`,
      `f${tally.item.id}`,
      t`Tell what follows`,
      () => change(tellFilled(tally)),
    )
  );
}

/** A scene with no script of its own runs at the game's usual pace. */
function freeCue({ plan, pace, direction: { tools } }: Card): Cue | undefined {
  if (plan?.isScripted || pace === "played") return undefined;
  const advice = md`Ask the players what they do, and play it out. I will say when it is time to move on.`;
  return { ...cue(advice, "play", tools.label, () => goto(tools.step)), kind: "free" };
}

function withChange(move: Move<GameTypes["action"]>, prep: PrepChange): Next {
  return move.kind === "act" ? atTable(withPlay(prep, move.action), move.next) : move;
}

function finishCue({ direction, participant, at }: Card, advice: Markdown): Cue {
  const finish = (): Next =>
    withChange(direction.finish(participant.view), { type: "close", id: at?.id ?? 0 });
  return { ...cue(advice, "finish", direction.finishLabel, finish), kind: "finish" };
}

/** Goes into a scene or the ending, by the card's way unless another is given. */
export function enter(card: Card, item: DeskItem, move = card.moveTo(item)): Next {
  return move && move.kind !== "act" ? move : onCard(card.open(item, move?.action));
}

/** The way out of the scene. It names whatever is being left off stage. */
export function waysCue(
  card: Card,
  why = md`This scene is done. Move on when the table is ready.`,
): Cue {
  const { at, plan, script, ways, direction, participant } = card;
  const unmet = card.unmet.map(({ entry }) => bold(entry));
  const leaving = (advice: Markdown, buttons: Cue["buttons"]): Cue => ({
    advice: lines(
      advice,
      unmet.length > 0 &&
        md`⚠️ Still off stage: ${listed(unmet)}. If you move on, the players won't meet them here.`,
    ),
    buttons,
    kind: "leave",
  });
  const whenReady = at ? why : md`Start when the table is ready.`;
  if (ways.length === 0)
    return leaving(md`That is the last of your plan.`, finishCue(card, md``).buttons);
  const { choice } = script;
  if (at && choice && ways.length > 1 && !plan?.told.includes("choice"))
    return {
      ...leaving(md`The players choose where the story goes.`, [
        green("choice", t`Put the choice to them`, () =>
          change({ type: "tell", id: at.id, text: choice, key: "choice" }),
        ),
      ]),
      kind: "choice",
    };
  const isOpen =
    at && !card.isPast && card.pace !== "busy" && ways.some(({ kind }) => kind !== ENDING);
  const windUp = isOpen && direction.windUp?.(participant.view);
  if (windUp) return leaving(whenReady, [green("end", t`End scene`, () => windUp)]);
  const labelOf = ({ kind, entry }: DeskItem): Plain =>
    kind === ENDING ? t`Read the ending` : ways.length > 1 ? entry.name : t`Start: ${entry.name}`;
  return leaving(
    ways.length > 1
      ? lines(choice && md`“${choice}”`, md`Hear what the players want, and tap where they go.`)
      : whenReady,
    present(ways.map((way) => green(`r${way.id}`, labelOf(way), () => enter(card, way)))),
  );
}
