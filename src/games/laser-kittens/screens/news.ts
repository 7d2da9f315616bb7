import type { News } from "../../../engine/page.ts";
import { isStandIn } from "../../../engine/seats.ts";
import { bold, bullets, joined, lines, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { COLON, t } from "../../../engine/words.ts";
import { SCHOOL } from "../content.ts";
import type { Event, EventOf } from "../events.ts";
import { CONFLICT_TOPIC, conflictNews, electionNews, laserNews } from "./reveals.ts";
import {
  CLASS_LABELS,
  cardLabel,
  cardList,
  conflictLine,
  STORY_LENGTH,
  VERDICT_LINES,
  withPlayer,
} from "./wording.ts";

/** Events that say all that an earlier one in the same message said. */
const SUPERSEDED_BY: Partial<Record<Event["type"], Event["type"]>> = {
  "conflict-called": "conflict-revealed",
  "class-ruled": "conflict-revealed",
  "turned-away": "conflict-revealed",
  reopened: "reopened",
};

export function compose(events: readonly Event[]): News[] {
  return events
    .filter(
      ({ type }, at) => !events.slice(at + 1).some((later) => later.type === SUPERSEDED_BY[type]),
    )
    .map(news);
}

export function news(event: Event): News {
  switch (event.type) {
    case "joined":
      return {
        text: md`🐱 ${nameOf(event.who.player)} joins as ${bold(event.who)}.`,
        quiet: !event.late,
      };
    case "welcomed":
      return {
        text: md`You are ${bold(event.who)}! Once cards are dealt, I keep your hand up to date in a DM. If your DMs are closed, **My hand** shows the same here.`,
      };
    case "described":
      return { text: md`🐱 ${bold(event.who)}: ${event.description}` };
    case "house-rewritten":
      return { text: lines(md`🏠 The house sheet is rewritten.`, bullets(event.situations)) };
    case "house-grew":
      return { text: md`🏠 New on the house sheet: ${event.line}` };
    case "begun":
      return {
        text: lines(md`🏠 Welcome to the **${SCHOOL}**.`, bullets(event.situations), STORY_LENGTH),
        opens: true,
      };
    case "reshuffled":
      return { text: md`🔀 The discards are shuffled into a new deck.` };
    case "proposed":
      return {
        text: event.premise
          ? md`${bold(event.who)} proposes: “${event.premise}”`
          : md`${bold(event.who)} proposes a scene.`,
        quiet: true,
      };
    case "reopened":
      return {
        text: md`Nobody proposed a scene, so proposals reopen. The host may also appoint a Captain.`,
      };
    case "elected":
      return electionNews(event);
    case "appointed":
      return {
        text: md`🧢 ${withPlayer(event.captain)} is made Captain.`,
        opens: event.unelected ?? false,
      };
    case "scene-opened":
      return sceneNews(event);
    case "scene-set":
      return { text: md`🎬 **${event.premise}**`, opens: true };
    case "entered":
      return entryNews(event);
    case "turned-up":
      return { text: md`${bold(event.who)} turns up ${cardList(event.cards)}.`, reveals: true };
    case "stepped-out":
      return { text: md`${bold(event.who)} leaves the scene.`, quiet: true };
    case "conflict-called":
      return {
        text: conflictLine(event.kittens, event.against, event.goal),
        opens: true,
        topic: CONFLICT_TOPIC,
      };
    case "class-ruled":
      return {
        text: event.subject
          ? md`🧢 The Captain rules that ${bold(event.who)} uses ${CLASS_LABELS[event.subject]}.`
          : md`🧢 The Captain rules that ${bold(event.who)} uses no class.`,
        topic: CONFLICT_TOPIC,
      };
    case "turned-away":
      return {
        text: md`🧢 The Captain keeps ${bold(event.who)} out of this conflict.`,
        topic: CONFLICT_TOPIC,
      };
    case "took-over":
      return {
        text: md`${bold(event.who)} was helping ${bold(event.from)}, and now leads that side.`,
        topic: CONFLICT_TOPIC,
      };
    case "conflict-dropped":
      return { text: md`The conflict is called off.`, topic: CONFLICT_TOPIC };
    case "conflict-revealed":
      return conflictNews(event);
    case "distracted":
      return {
        text: distractionText(event),
        narrators: event.distraction ? [event.who.player] : [],
        ...(event.late ? { opens: true } : { topic: CONFLICT_TOPIC }),
      };
    case "fired":
      return laserNews(event);
    case "scene-ended":
      return {
        text: event.by
          ? md`🎬 ${nameOf(event.by)} ends scene ${event.number}.`
          : md`🎬 Scene ${event.number} ends.`,
        opens: true,
      };
    case "judged":
      return {
        text: lines(
          md`🧢 **The Captain's verdicts**`,
          bullets(
            event.verdicts.map(({ who, verdict, gift }) => VERDICT_LINES[verdict](bold(who), gift)),
          ),
        ),
      };
    case "swapped":
      return {
        text: event.shown
          ? md`${bold(event.who)} swaps ${cardLabel(event.shown)} into their laser.`
          : md`${bold(event.who)} swaps a face-down card into their laser.`,
        quiet: event.shown === undefined,
        reveals: event.shown !== undefined,
      };
    case "last-call":
      return { text: md`🌙 ${nameOf(event.by)} asks to end the story here.` };
    case "played-on":
      return { text: md`${nameOf(event.by)} wants to play on, so the story continues.` };
    case "epilogue-opened":
      return {
        text: md`🌙 That was the last scene. Adoption day has come.`,
        chapter: t`Epilogue`,
        opens: true,
      };
    case "epilogue":
      return {
        text: event.story
          ? md`🏡 ${bold(event.who)}: ${event.story}`
          : md`🏡 ${bold(event.who)} finds a forever home.`,
        opens: event.story !== "",
      };
    case "finished":
      return { text: md`🐾 **The end.** Thank you for playing!` };
  }
}

function distractionText({ who, distraction }: EventOf<"distracted">): Markdown {
  if (isStandIn(who.player)) return md`🦋 **Distraction!** ${distraction}`;
  return distraction
    ? md`🦋 **Distraction!** ${distraction}\n${withPlayer(who)}, tell how it makes everyone forget what they were doing.`
    : md`🦋 **Distraction!** ${withPlayer(who)} has told what it is.`;
}

/** The Captain's own panel asks for an opening, since an event can't tell whether a plan has one. */
function sceneNews({ number, premise }: EventOf<"scene-opened">): News {
  const about = premise && md`“${premise}”`;
  return {
    text: joined(COLON, [md`🎬 **Scene ${number}**`, about]),
    chapter: t`Scene ${number}`,
  };
}

function entryNews({ who, flipped, forced }: EventOf<"entered">): News {
  if (!flipped) return { text: md`${bold(who)} comes back into the scene.`, quiet: true };
  const warning = forced && md`⚡ That is the fourth card: **the laser must go off this scene!**`;
  return {
    text: joined(" ", [md`${bold(who)} enters, and flips ${cardLabel(flipped)}.`, warning]),
    reveals: true,
  };
}
