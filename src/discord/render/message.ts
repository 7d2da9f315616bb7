import type { APIAllowedMentions, APIEmbed } from "discord-api-types/v10";
import { ENGLISH } from "../../engine/language.ts";
import type { Screen } from "../../engine/screen.ts";
import { clip } from "../../engine/text.ts";
import { controlIdOf, languageAt, nameAt, type Table } from "../../table/storage/table.ts";
import { type Row, toRows } from "./components.ts";
import { formatted, type RenderContext } from "./context.ts";
import { toEmbed } from "./embed.ts";

export const CONTENT_LIMIT = 2000;

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly contentType: string;
  readonly alt?: string;
}

export interface Body {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly components?: Row[];
  /** Every body sets this, since an edit without it falls back to Discord's default. */
  readonly allowed_mentions: APIAllowedMentions;
  readonly flags?: number;
}

export interface Message {
  readonly body: Body;
  /** On an edit these replace the old files. Left out, the old files stay. */
  readonly uploads?: readonly Upload[] | undefined;
}

export const NO_PINGS: APIAllowedMentions = { parse: [] };

const NO_TABLE: RenderContext = {
  table: "",
  stamp: 0,
  colour: 0x8a_8f_98,
  language: ENGLISH,
  name: () => "someone",
};

export function renderContext(
  table: Table | undefined,
  members = table?.members ?? [],
): RenderContext {
  if (!table) return NO_TABLE;
  const { row, game } = table;
  return {
    table: controlIdOf(table),
    stamp: row.position,
    colour: game.colour,
    language: languageAt(table),
    name: (player) => nameAt({ members }, player),
  };
}

/** A whole message, so that as an edit it leaves nothing of the old one. */
export function toBody({ text, page, controls }: Screen, render: RenderContext): Body {
  return {
    content: text ? clip(formatted(text, render), CONTENT_LIMIT) : "",
    embeds: page ? [toEmbed(page, render)] : [],
    components: toRows(controls, render),
    allowed_mentions: NO_PINGS,
  };
}

export function wordsOnly(content: string): Body {
  return { content, embeds: [], components: [], allowed_mentions: NO_PINGS };
}

/** The body and files of a request, as @discordjs/rest takes them. */
export function toRequest({ body, uploads }: Message): { body: object; files: Upload[] } {
  const attachments = uploads?.map(({ name, alt }, id) => ({
    id,
    filename: name,
    ...(alt && { description: clip(alt, 1024) }),
  }));
  return { body: attachments ? { ...body, attachments } : body, files: [...(uploads ?? [])] };
}
