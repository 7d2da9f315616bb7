/** What the table hears of rolls, assignments and special moves. */

import { dicePicture } from "../../../engine/dice.ts";
import { type News, SCENE_RUNNER } from "../../../engine/page.ts";
import { GUIDE, isStandIn } from "../../../engine/seats.ts";
import { bold, bullets, joined, lines, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { COLON, plainJoined, plural, SEMICOLON, t, type Words } from "../../../engine/words.ts";
import { SUCCESS } from "../content.ts";
import type { EventOf, SlotResult, Who } from "../events.ts";
import { successesIn } from "../rules/assign.ts";
import { abilityNamed, claimNamed, slotNamed, statusNamed } from "../sheets/index.ts";
import { GOAL } from "../sheets/parts.ts";
import { boxLine, choiceLabel, emptySlot, facesLine, priceOf, quoted, say } from "./wording.ts";

const YOURS_TO_TELL = md`**Yours to tell**, or ask the oracle:`;

export function aimNews({ who, goal, again }: EventOf<"aimed">): News {
  return {
    text: goal
      ? md`🎯 ${bold(who)} is about to move: “${goal}”`
      : md`🎯 ${bold(who)} is about to move.`,
    opens: !again,
    topic: who.player,
  };
}

export function askNews({ who, goal, again }: EventOf<"asked">): News {
  return {
    text: lines(md`🎯 ${bold(who)} asks the MC before moving.`, quoted(goal)),
    opens: !again,
    topic: who.player,
  };
}

export function rollNews(event: EventOf<"rolled">): News {
  const { who, goal, staked, faces, edge } = event;
  const count = successesIn(faces);
  const notes = joined(" · ", [
    event.harmsWay && t`⚠️ ${t`in harm's way`}`,
    edge === "advantage" && t`advantage +1`,
    edge === "disadvantage" && t`disadvantage −1`,
    ...event.claims.map(({ id, dice, other }) =>
      plainJoined(" +", [say(claimNamed(who, id).label, { other }), dice > 0 && dice]),
    ),
    ...event.statuses.map(({ id, other }) =>
      say(statusNamed(id).atMove ?? "", { cat: who.name, other }),
    ),
  ]);

  const result =
    faces.length === 0
      ? md`No dice are rolled.`
      : faces.length === staked
        ? md`Stakes ${plural(staked, "# die", "# dice")}: ${facesLine(faces)} → **${plural(count, "# success", "# successes")}**`
        : md`Stakes ${plural(staked, "# die", "# dice")}, and rolls ${faces.length}: ${facesLine(faces)} → **${plural(count, "# success", "# successes")}**`;
  const heading = goal ? md`🎲 ${bold(who)}: “${goal}”` : md`🎲 ${bold(who)} makes a move.`;
  const told = { text: lines(heading, notes, result), opens: !event.aimed, topic: who.player };
  if (faces.length === 0) return told;
  return {
    ...told,
    picture: dicePicture(
      faces.toSorted((a, b) => b - a),
      SUCCESS,
    ),
  };
}

interface SlotOutcome {
  readonly label: Words;
  readonly isFilled: boolean;
  /** Whether it is worth telling. An empty slot that costs nothing goes untold. */
  readonly matters: boolean;
  readonly detail: Markdown;
  readonly mc: Words | undefined;
}

export function slotOutcome(who: Who, result: SlotResult): SlotOutcome {
  const slot = slotNamed(who, result.slot);
  const isFilled = result.free || result.dice > 0;
  const outcome = isFilled ? slot.filled : slot.empty;
  const blanks = { ...result, cat: who.name, choice: choiceLabel(slot, result) };
  const detail = joined(SEMICOLON, [
    outcome?.news && say(outcome.news, blanks),
    result.box && boxLine(who, result.box),
  ]);
  const matters = isFilled || slot.empty !== undefined || slot.track !== undefined;
  const mc = outcome?.mc && say(outcome.mc, blanks);
  return { label: slot.label, isFilled, matters, detail, mc };
}

function slotLine({ label, isFilled, matters, detail }: SlotOutcome): Markdown | false {
  const slot = isFilled ? t`✅ ${label}` : t`❌ ${emptySlot(label)}`;
  return matters && joined(COLON, [slot, detail]);
}

export function assignmentNews(
  { who, goal, results, mc }: EventOf<"assigned">,
  followsRoll = false,
): News {
  const slots = results.map((result) => slotOutcome(who, result));
  const isGuided = mc === GUIDE;
  // The guide tells how the goal went and what goes wrong, and leaves the rest to a person whose move it was.
  const own = isStandIn(who.player)
    ? []
    : slots.filter((slot, at) => slot.mc && slot.isFilled && results[at]?.slot !== GOAL);
  return {
    text: lines(
      !followsRoll && joined(" ", [md`🐾 ${bold(who)} chooses.`, quoted(goal)]),
      ...slots.map(slotLine),
      isGuided ? own.length > 0 && YOURS_TO_TELL : md`**Over to the MC**, ${nameOf(mc)}:`,
      bullets((isGuided ? own : slots).map((slot) => slot.mc)),
    ),
    narrators: [isGuided ? who.player : mc],
    topic: who.player,
  };
}

export function specialNews(event: EventOf<"used">): News {
  const use = abilityNamed(event.who, event.use);
  const blanks = { ...event, cat: event.who.name, choice: choiceLabel(use, event) };
  const paid = use.cost && !use.cost.box && t` (${priceOf({ cost: use.cost })})`;
  return {
    text: lines(
      md`✨ **${use.label}**${paid}: ${say(use.news, blanks)}`,
      event.box && md`That marks ${boxLine(event.who, event.box)}.`,
      bullets(event.texts.map((text, at) => text && md`${use.asks?.[at]?.label}: ${text}`)),
      use.mc &&
        (event.guided
          ? !isStandIn(event.who.player) && joined(" ", [YOURS_TO_TELL, say(use.mc, blanks)])
          : md`**MC:** ${say(use.mc, blanks)}`),
    ),
    narrators: use.mc ? [event.guided ? event.who.player : SCENE_RUNNER] : [],
  };
}

export function cueNews({ who, use: id }: EventOf<"cued">): News {
  const use = abilityNamed(who, id);
  return {
    text:
      use.timely || use.due
        ? md`💡 ${bold(who)} may now choose **${use.label}** (${priceOf(use)}).`
        : md`💡 ${bold(who)} may now choose **${use.label}** (${priceOf(use)}), under **Special moves**.`,
    pings: use.timely ? [who.player] : [],
  };
}
