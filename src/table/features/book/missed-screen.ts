/** What a returning player is shown, privately. */

import { link, panel, present } from "../../../engine/controls.ts";
import type { Language } from "../../../engine/language.ts";
import {
  clip,
  lines,
  type Markdown,
  md,
  paragraphs,
  timestamp,
  verbatim,
} from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { readerLanguage } from "../../core/request/context.ts";
import type { Next } from "../../core/request/table-step.ts";
import { type Chapter, headingOf } from "./story/chapters.ts";
import { missedBy } from "./story/lately.ts";

/** In characters: what one embed holds, less room for names. */
const ROOM = 3400;
const LONGEST_SPEECH = 600;

export function missedPanel(context: RequestContext, { table, player }: Participant): Next {
  const language = readerLanguage(context);
  const { chapters, since } = missedBy(context.services, table, player);
  const told = chapters.map((chapter) => inFull(chapter, language));
  const fits = (texts: readonly Markdown[]): boolean => lines(...texts).in(language).length <= ROOM;
  // Older scenes shrink to their summaries before anything newer is lost.
  let isCut = false;
  for (const [at, chapter] of chapters.slice(0, -1).entries()) {
    if (fits(told.flat())) break;
    told[at] = inShort(chapter);
    isCut = true;
  }
  const texts = told.flat();
  while (texts.length > 1 && !fits(texts)) {
    texts.shift();
    isCut = true;
  }
  const text = paragraphs(
    since !== undefined && md`You last played ${timestamp(since, "R")}.`,
    texts.length > 0 ? lines(...texts) : md`Nothing has happened in the story since.`,
  );
  const footnote = isCut ? t`This is cut short. The journal has all of it.` : undefined;
  return panel({ title: t`What you missed`, text, footnote }, [
    link(STEP.next),
    isCut && link(STEP.export),
  ]);
}

function inShort(chapter: Chapter): Markdown[] {
  const { of, summary } = chapter;
  return present([of && md`🎬 **${headingOf(chapter)}**`, !!summary && md`*In short:* ${summary}`]);
}

function inFull(chapter: Chapter, language: Language): Markdown[] {
  const blocks = chapter.blocks.map((block) => {
    if (block.kind !== "speech") return verbatim(clip(block.text.in(language), 2 * LONGEST_SPEECH));
    const text = clip(tidy(block.text), LONGEST_SPEECH);
    return block.note
      ? md`**${block.name}** ${block.note}: ${text}`
      : md`**${block.name}:** ${text}`;
  });
  return [...inShort(chapter), ...blocks];
}
