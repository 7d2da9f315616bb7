/** What a returning player is shown, privately. */

import { link, panel } from "../../../engine/controls.ts";
import type { Language } from "../../../engine/language.ts";
import { clipRuns, forDiscord } from "../../../engine/marks.ts";
import {
  clip,
  isEmpty,
  joined,
  lines,
  type Markdown,
  md,
  paragraphs,
  timestamp,
  verbatim,
} from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { isOwner } from "../../core/request/access.ts";
import { readerLanguage } from "../../core/request/context.ts";
import type { Next } from "../../core/request/table-step.ts";
import { isWoven } from "./chat-settings.ts";
import type { Speech } from "./story/chapters.ts";
import { type Chapter, headingOf } from "./story/chapters.ts";
import { missedBy } from "./story/lately.ts";
import { gistOf } from "./story/recap.ts";

/** In characters: what one embed holds, less room for names. */
const ROOM = 3400;
const LONGEST_SPEECH = 600;

export function missedPanel(context: RequestContext, { table, player }: Participant): Next {
  const language = readerLanguage(context);
  const { chapters, since } = missedBy(context, table, player);
  const told = chapters.map((chapter) => inFull(chapter, language));
  const fits = (texts: readonly Markdown[]): boolean => lines(...texts).in(language).length <= ROOM;
  // The dice go first, and then older scenes shrink, before anything newer is lost.
  const shorter = [
    ...chapters.map((chapter, at) => () => ({
      at,
      texts: inFull(
        { ...chapter, blocks: chapter.blocks.filter(({ kind }) => kind !== "aside") },
        language,
      ),
    })),
    ...chapters.slice(0, -1).map((chapter, at) => () => ({
      at,
      texts: [headed(chapter), md`*In short:* ${gistOf(table, chapter)}`],
    })),
  ];
  let isCut = false;
  for (const shorten of shorter) {
    if (fits(told.flat())) break;
    const { at, texts } = shorten();
    told[at] = texts;
    isCut = true;
  }
  const texts = told.flat().filter((text) => !isEmpty(text));
  while (texts.length > 1 && !fits(texts)) {
    texts.shift();
    isCut = true;
  }
  const text = paragraphs(
    since !== undefined && md`You last played ${timestamp(since, "R")}.`,
    texts.length > 0 ? lines(...texts) : md`Nothing has happened in the story since.`,
    isWoven(table) &&
      !isOwner(table, context.caller.userId) &&
      md`-# Some of the story is told in chat, which I add here once you have joined.`,
  );
  const footnote = isCut ? t`This is cut short. The journal has all of it.` : undefined;
  return panel({ title: t`What you missed`, text, footnote }, [
    link(STEP.next),
    isCut && link(STEP.export),
  ]);
}

function headed(chapter: Chapter): Markdown {
  return chapter.of ? md`🎬 **${headingOf(chapter)}**` : md``;
}

function inFull(chapter: Chapter, language: Language): Markdown[] {
  const blocks = chapter.blocks.map((block) => {
    if (block.kind === "speech") return said(block);
    const text = clip(
      ((block.kind === "aside" && block.brief) || block.text).in(language),
      3 * LONGEST_SPEECH,
    );
    return verbatim(block.kind === "aside" ? text.replace(/^/gm, "-# ") : text);
  });
  return [
    headed(chapter),
    ...(chapter.summary ? [md`*In short:* ${chapter.summary}`] : []),
    ...blocks,
  ];
}

function said({ name, note, runs, trace }: Speech): Markdown {
  const words = forDiscord(clipRuns(runs, LONGEST_SPEECH));
  const speaker = name && (note ? md`**${name}** ${note}:` : md`**${name}:**`);
  // A quote has to begin its line.
  return joined(words.startsWith(">") ? "\n" : " ", [
    speaker,
    joined(" ", [verbatim(words), trace]),
  ]);
}
