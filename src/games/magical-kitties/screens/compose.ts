/** One message's events. Each roll is told once, as it now stands, with what came of it below. */

import { dicePicture, rollsPicture } from "../../../engine/dice.ts";
import type { News } from "../../../engine/page.ts";
import type { Picture } from "../../../engine/picture.ts";
import { joined, lines, type Markdown, md } from "../../../engine/text.ts";
import type { Event, EventOf } from "../events.ts";
import type { Roll } from "../rules/pool.ts";
import { resultFor } from "../rules/pool.ts";
import { FOR_TRYING, poolLine, RESULT_ICONS, rerollLine, rollHeading } from "./dice-news.ts";
import { news } from "./news.ts";
import { facesLine, rollLine } from "./wording.ts";

/** A roll, and what has become of it in this message. */
interface ToldRoll {
  readonly rolled: EventOf<"rolled">;
  /** The call that it answers, if this message holds it. */
  readonly call: EventOf<"called"> | undefined;
  rerolled?: EventOf<"rerolled">;
  resolved?: EventOf<"resolved">;
  readonly outcomes: News[];
}

export function compose(events: readonly Event[]): News[] {
  const parts: (ToldRoll | News)[] = [];
  const rolls: ToldRoll[] = [];
  let call: EventOf<"called"> | undefined;
  for (const event of events) {
    const roll = rolls.findLast(({ rolled }) => comesOf(event, rolled));
    if (event.type === "called") call = event;
    if (event.type === "rolled") {
      const told = { rolled: event, call: isAnswer(event, call) ? call : undefined, outcomes: [] };
      rolls.push(told);
      parts.push(told);
    } else if (roll && event.type === "rerolled") roll.rerolled = event;
    else if (roll && event.type === "resolved") roll.resolved = event;
    else (roll && event.source ? roll.outcomes : parts).push(news(event));
  }
  const picture = pictureOf(events);
  return parts.flatMap((part) => {
    if ("rolled" in part)
      return [{ ...news(part.rolled), text: rollText(part), picture }, ...part.outcomes];
    return part.picture ? { ...part, picture } : part;
  });
}

/** Whether an event follows from a roll. One that names no roll goes by its kitty's name. */
function comesOf(event: Event, rolled: EventOf<"rolled">): boolean {
  if (event.source && rolled.source) return event.source.player === rolled.source.player;
  return "kitty" in event && event.kitty === rolled.kitty;
}

function isAnswer(rolled: EventOf<"rolled">, call: EventOf<"called"> | undefined): boolean {
  return (
    rolled.called === true &&
    call?.attribute === rolled.pool.attribute &&
    (call.kitty ?? rolled.kitty) === rolled.kitty &&
    call.foe === rolled.foe &&
    (call.difficulty ?? rolled.difficulty) === rolled.difficulty
  );
}

function rollText({ rolled, call, rerolled, resolved }: ToldRoll): Markdown {
  const icon = resolved ? RESULT_ICONS[resultFor(resolved.successes)] : "🎲";
  const result = joined(" ", [rollLine(rerolled ?? rolled), resolved?.experience && FOR_TRYING]);
  const reroll =
    rerolled && joined(" ", [rerollLine(rerolled), md`First roll: ${facesLine(rolled)}`]);
  const { talent, power, bonus, penalty, injuries } = rolled.pool;
  const sum = Boolean(talent || power || bonus || penalty || injuries) && poolLine(rolled);
  if (!call)
    return lines(
      md`🎲 ${rollHeading(rolled)}`,
      sum,
      reroll,
      md`${resolved && `${icon} `}${result}`,
    );
  // The call has said the rest, but a foe's difficulty comes out only with the dice.
  const needs = rolled.foe && ` (${rolled.difficulty}+)`;
  return lines(
    md`${icon} **${rolled.kitty}**${needs} ${result}`,
    sum && md`↳ ${sum}`,
    reroll && md`↳ ${reroll}`,
  );
}

/** Each kitty's latest dice. */
function pictureOf(events: readonly Event[]): Picture | undefined {
  const latest = new Map<string, Roll>();
  for (const event of events) if ("dice" in event) latest.set(event.kitty, event);
  const rows = [...latest].map(([label, { dice, difficulty }]) => ({
    label,
    faces: dice,
    target: difficulty,
  }));
  const [first, second] = rows;
  return second ? rollsPicture(rows) : first && dicePicture(first.faces, first.target);
}
