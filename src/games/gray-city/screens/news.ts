import type { News } from "../../../engine/page.ts";
import {
  bold,
  bullets,
  joined,
  lines,
  listed,
  type Markdown,
  md,
  nameOf,
} from "../../../engine/text.ts";
import { COLON, plural, SEMICOLON, t } from "../../../engine/words.ts";
import { STORY_SCENES } from "../content.ts";
import type { Event, EventOf } from "../events.ts";
import { factsOf, QUESTIONS } from "../questions.ts";
import { sheetOf, specialNamed, statusNamed, traitNamed } from "../sheets/index.ts";
import { answerLine } from "./city.ts";
import { aimNews, askNews, assignmentNews, cueNews, rollNews, specialNews } from "./move-news.ts";
import { boxLabel, mapPicture, placeLine, placeName, rulingLabel, say } from "./wording.ts";

function endingNews({ number, ending }: EventOf<"scene-ended">): Markdown {
  return {
    fade: md`🎬 Scene ${number} fades out.`,
    cut: md`🎬 Scene ${number} cuts away to somewhere else.`,
    wrap: md`🎬 Scene ${number} winds up, as the MC tells it.`,
    onward: md`🎬 Scene ${number} runs straight on into the next.`,
  }[ending];
}

function edgeNews({ who, edge }: EventOf<"edged">): Markdown {
  return {
    advantage: md`⚖️ ${bold(who)}'s next roll is at advantage.`,
    disadvantage: md`⚖️ ${bold(who)}'s next roll is at disadvantage.`,
    even: md`⚖️ ${bold(who)}'s next roll is at even odds.`,
  }[edge ?? "even"];
}

function runningOutNews({ who, experience, ripe }: EventOf<"ran-out">): Markdown {
  return joined(" ", [
    experience > 1
      ? md`🪫 ${bold(who)} is the first out of dice: +${experience} experience.`
      : md`🪫 ${bold(who)} is out of dice: +${experience} experience.`,
    ripe && md`That makes two, so the MC may end the scene.`,
  ]);
}

export function news(event: Event): News {
  switch (event.type) {
    case "joined":
      return joinNews(event);
    case "revised":
      return {
        text: joined(" ", [md`${nameOf(event.who.player)} plays ${bold(event.who)}.`, event.look]),
        quiet: true,
      };
    case "bonded":
      return bondNews(event);
    case "bond-left-open":
      return {
        text: md`🧶 ${bold(event.who)}'s bond stays open, since the other cats' players are away. Chance tries again as each scene starts.`,
      };
    case "answered":
      return answerNews(event);
    case "answer-corrected": {
      const { answer } = event;
      return {
        text: lines(
          md`✏️ The MC corrects **${QUESTIONS[answer.question].title}**: ${answerLine(answer)}`,
          answer.story && md`“${answer.story}”`,
        ),
      };
    }
    case "begun":
      return beginningNews(event);
    case "scene-opened":
      return { ...sceneNews(event), chapter: t`Scene ${event.number}`, opens: true };
    case "scene-set":
      return sceneNews(event);
    case "dealt":
      return dealNews(event);
    case "scene-ended":
      return { text: endingNews(event) };
    case "closed":
      return {
        text: lines(event.story, md`🐾 **The end.** Thank you for playing!`),
        chapter: t`The end`,
        opens: true,
      };
    case "aimed":
      return aimNews(event);
    case "asked":
      return askNews(event);
    case "called":
      return {
        text: lines(
          event.goal
            ? md`📣 The MC asks ${bold(event.who)} for a move: “${event.goal}”`
            : md`📣 The MC asks ${bold(event.who)} for a move.`,
          md`⚖️ ${rulingLabel(event.harmsWay, event.edge)}`,
        ),
        topic: event.who.player,
        opens: true,
      };
    case "withdrawn":
      return {
        text: md`🎯 ${bold(event.who)} makes no move after all.`,
        topic: event.who.player,
        quiet: !event.wasAnnounced,
      };
    case "rolled":
      return rollNews(event);
    case "assigned":
      return assignmentNews(event);
    case "used":
      return specialNews(event);
    case "cued":
      return cueNews(event);
    case "erased": {
      const boxes = listed(event.boxes.map((box) => t`“${boxLabel(event.who, box)}”`));
      return { text: md`🩹 ${bold(event.who)} erases ${boxes}.` };
    }
    case "ran-out":
      return { text: runningOutNews(event) };
    case "stalled":
      return {
        text: md`⏳ ${bold(event.who)} must wait for another cat to move, and none here has dice. The MC may waive the wait, or end the scene.`,
      };
    case "grew":
      return { text: md`⭐ ${bold(event.who)} has earned a new special move.` };
    case "learned": {
      const move = specialNamed(event.who, event.move);
      if (event.granted)
        return { text: md`⭐ The MC grants ${bold(event.who)} **${move.name}**: ${move.text}` };
      return { text: md`⭐ ${bold(event.who)} learns **${move.name}**: ${move.text}` };
    }
    case "doomed":
      return {
        text: md`☠️ ${bold(event.who)} has reached a last box: **${boxLabel(event.who, event.box)}**.`,
        pings: [event.who.player],
      };
    case "retired": {
      const text = md`${bold(event.who)} leaves the story: ${boxLabel(event.who, event.box)}.`;
      return { text: lines(md`🕯️ ${text}`, event.story) };
    }
    case "ruled":
      return {
        text: md`⚖️ ${bold(event.who)}: ${rulingLabel(event.harmsWay, event.edge)}`,
        quiet: true,
      };
    case "endangered":
      return {
        text: event.harmsWay
          ? md`⚠️ ${bold(event.who)} is in harm's way.`
          : md`${bold(event.who)} is out of harm's way.`,
        quiet: true,
      };
    case "edged":
      return { text: edgeNews(event), quiet: true };
    case "waived":
      return {
        text: md`The MC waives this for ${bold(event.who)}: ${say(statusNamed(event.status).label, event)}.`,
      };
    case "cancelled":
      return { text: md`${bold(event.who)}'s move is cancelled. The dice stay spent.` };
    case "cast":
      return {
        text: event.kept
          ? md`${bold(event)} is saved to your desk.`
          : md`${bold(event)} is removed from your desk.`,
      };
    case "brewed":
      return homebrewNews(event);
    case "introduced":
      return { text: md`🐈 ${md`Enter ${bold(event)}.`}` };
    case "charted":
      return {
        text: event.kept
          ? md`🗺️ **${placeName(event)}** is added to the map.`
          : md`🗺️ **${placeName(event)}** is taken off the map.`,
      };
  }
}

const OF_ONE_MOVE: readonly Event["type"][] = ["aimed", "asked", "withdrawn", "rolled"];

/**
 * Words a run of events. In one message, a roll stands in for what announced it, and its outcome
 * need not repeat it.
 */
export function compose(events: readonly Event[]): News[] {
  return events.flatMap((event, at) => {
    if (event.type === "aimed" || event.type === "asked" || event.type === "called") {
      const isOutdated = events
        .slice(at + 1)
        .some(
          (later) =>
            OF_ONE_MOVE.includes(later.type) &&
            "who" in later &&
            later.who.player === event.who.player,
        );
      return isOutdated ? [] : news(event);
    }
    if (event.type !== "assigned") return news(event);
    const last = events
      .slice(0, at)
      .findLast(({ type }) => type === "rolled" || type === "assigned");
    return assignmentNews(event, last?.type === "rolled" && last.who.player === event.who.player);
  });
}

function beginningNews({ sovereign, menace, places }: EventOf<"begun">): News {
  const opening = md`The story begins, in the city of **${sovereign}**.`;
  const length = md`A story runs for about ${plural(STORY_SCENES, "# scene", "# scenes")}, and a scene until two cats are out of dice.`;
  const rumours =
    menace &&
    joined(" ", [md`👁️ A menace grows.`, ...factsOf("menace", menace).map((fact) => t`${fact}.`)]);
  return {
    text: lines(md`🌆 ${opening}`, rumours, length),
    picture: mapPicture(places),
    opens: true,
  };
}

function sceneNews({ number, title, story }: EventOf<"scene-opened" | "scene-set">): News {
  const heading = md`**${joined(COLON, [t`Scene ${number}`, title])}**`;
  return { text: lines(md`🎬 ${heading}`, story) };
}

function joinNews({ who, look, moves }: EventOf<"joined">): News {
  const sheet = sheetOf(who);
  const specialMoves = listed(moves.map((id) => specialNamed(who, id).name));
  const text =
    moves.length > 0
      ? md`${sheet.icon} ${nameOf(who.player)} plays ${bold(who)}, the ${sheet.name}, with ${specialMoves}.`
      : md`${sheet.icon} ${nameOf(who.player)} plays ${bold(who)}, the ${sheet.name}.`;
  return { text: lines(text, look) };
}

function homebrewNews({ added, changed, removed }: EventOf<"brewed">): News {
  const names = (list: readonly string[]): Markdown => listed(list.map((name) => bold({ name })));
  return {
    text: lines(
      added.length > 0 && md`🧵 New homebrew: ${names(added)}. \`/help\` explains it.`,
      changed.length > 0 && md`🧵 Homebrew rewritten: ${names(changed)}.`,
      removed.length > 0 && md`🧵 Homebrew no longer on offer: ${names(removed)}.`,
    ),
    // A sheet is written a form at a time.
    quiet: added.length + removed.length === 0,
  };
}

function bondNews({ who, partner }: EventOf<"bonded">): News {
  const { bond } = sheetOf(who);
  const meaning = say(bond.news, { cat: who.name, other: partner.name });
  return {
    text: joined(" ", ["🧶", md`${bold(partner)} is ${bold(who)}'s ${bond.name}.`, meaning]),
  };
}

function answerNews({ by, byChance, answer, places }: EventOf<"answered">): News {
  const { title } = QUESTIONS[answer.question];
  const heading = by && !byChance ? md`📜 **${title}**, by ${nameOf(by)}:` : md`📜 **${title}**:`;
  const story = answer.story && md`“${answer.story}”`;
  if (!by || places.length === 0)
    return {
      text: lines(md`${heading} ${answerLine(answer)}`, story),
      // What chance answers is one tap away, under The city.
      quiet: !by,
      opens: by !== undefined && !byChance,
    };
  return {
    text: lines(heading, bullets(places.map(placeLine)), story),
    picture: mapPicture(places),
    opens: true,
  };
}

function dealNews({ pools, shifts }: EventOf<"dealt">): News {
  const reasons = shifts.map((shift) =>
    say(traitNamed(shift.trait).opening?.news ?? "", { ...shift, cat: shift.who.name }),
  );
  const dicePerCat = joined(
    " · ",
    pools.map(({ who, dice }) => md`${bold(who)} ${dice}`),
  );
  return {
    text: joined(" ", [
      md`🎲 Dice: ${dicePerCat}`,
      reasons.length > 0 && md`(${joined(SEMICOLON, reasons)})`,
    ]),
  };
}
