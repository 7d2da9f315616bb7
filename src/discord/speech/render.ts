/** A passage as a message. Its text keeps its marks, and never pings. */
import { NARRATOR } from "../../engine/cast.ts";
import { forDiscord, parseMarks } from "../../engine/marks.ts";
import { clip, escapeText, md } from "../../engine/text.ts";
import { inLanguage } from "../../engine/words.ts";
import type { Passage } from "../../store/passages.ts";
import { PLAIN_TEXT } from "../../table/core/model/display-settings.ts";
import { valueAt } from "../../table/core/model/setting.ts";
import { channelLink, languageAt, nameAt, type Table } from "../../table/core/model/table.ts";
import { whisperBackButton } from "../../table/features/speech/index.ts";
import { toRows } from "../render/components.ts";
import { formatted, type RenderContext } from "../render/context.ts";
import { CONTENT_LIMIT, noteFor, renderContext, wordsOnly } from "../render/message.ts";
import type { Body, Upload } from "../rest/message.ts";

const PORTRAIT_FILE = "portrait.png";
const NAME_LIMIT = 80;
const HAIR_SPACE = "\u200a";
/** The speaker's name above a line in plain text. No news begins with that thin space after it. */
export const SPEAKER = /^\*\*.+\*\*:\u200a\n/;

function speakerName(table: Table, { speakerName }: Passage): string {
  return speakerName ?? inLanguage(NARRATOR.name, languageAt(table));
}

/**
 * The speaker's name for a webhook. Discord forbids two words there, so those are broken by a space
 * too thin to see.
 */
export function webhookName(table: Table, passage: Passage): string {
  const name = speakerName(table, passage).replace(/c(?=lyde)|d(?=iscord)/gi, `$&${HAIR_SPACE}`);
  return clip(name, NAME_LIMIT);
}

export function spokenWords({ text }: Passage): string {
  return forDiscord(parseMarks(text));
}

export function portraitUpload(table: Table, passage: Passage, data: Buffer): Upload {
  return { name: PORTRAIT_FILE, data, contentType: "image/png", alt: speakerName(table, passage) };
}

/**
 * A line as a message, which reads as chat does. It is a card instead if it has to show the
 * speaker's name or portrait itself, or is too long. In plain text, the name goes above the words.
 */
export function speechBody(
  table: Table,
  passage: Passage,
  { byWebhook, withPortrait }: { byWebhook: boolean; withPortrait: boolean },
): Body {
  const description = spokenWords(passage);
  const name = escapeText(clip(speakerName(table, passage), NAME_LIMIT));
  const content = byWebhook ? description : `**${name}**:${HAIR_SPACE}\n${description}`;
  if ((byWebhook || valueAt(table, PLAIN_TEXT)) && !withPortrait && content.length <= CONTENT_LIMIT)
    return wordsOnly(content);
  const card = {
    description,
    color: table.game.colour,
    ...(!byWebhook && { title: name }),
    ...(withPortrait && { thumbnail: { url: `attachment://${PORTRAIT_FILE}` } }),
  };
  return { ...wordsOnly(""), embeds: [card] };
}

export function whisperBody(table: Table, passage: Passage, render: RenderContext): Body {
  const lead = md`🤫 **${nameAt(table, passage.author)}** whispers to you, in ${channelLink(table)}:`;
  const description = spokenWords(passage);
  const content = `${formatted(lead, render)}\n${description}`;
  // With no stamp, every attempt at it is the same message.
  const components = toRows([whisperBackButton(passage)], { ...render, stamp: 0 });
  if (render.plainText && content.length <= CONTENT_LIMIT)
    return { ...wordsOnly(content), components };
  return {
    ...wordsOnly(formatted(lead, render)),
    embeds: [{ description, color: table.game.colour }],
    components,
  };
}

/** What stands in place of a line that AutoMod blocked, so that its author can reach the words. */
export function blockedSpeech(table: Table): Body {
  const text = md`🚫 This server's AutoMod blocked a character's line. Its author can edit or remove it with **Apps**, **Who said this?** on this message.`;
  return noteFor(text, renderContext(table)).body;
}
