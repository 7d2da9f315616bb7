import type { APIAllowedMentions } from "discord-api-types/v10";
import type { Screen } from "../../engine/screen.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { clip, type Markdown, md } from "../../engine/text.ts";
import { inLanguage } from "../../engine/words.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import type { Services } from "../../table/core/model/services.ts";
import {
  controlIdOf,
  memberOf,
  nameAt,
  SOMEONE,
  type Table,
} from "../../table/core/model/table.ts";
import { publicReader, readerOf } from "../../table/core/storage/reader.ts";
import type { Body, Message, Upload } from "../rest/message.ts";
import { toRows } from "./components.ts";
import { formatted, pieces, type RenderContext } from "./context.ts";
import { writtenIn } from "./decoration.ts";
import { toEmbed } from "./embed.ts";
import { pageText } from "./page-text.ts";

export const CONTENT_LIMIT = 2000;

export const NO_PINGS: APIAllowedMentions = { parse: [] };

const NO_TABLE = { table: "", stamp: 0, colour: 0x8a_8f_98 } as const;

/** The render context for the table's channel, unless another reader is given. */
export function renderContext(
  table: Table | undefined,
  reader = publicReader(table),
  members = table?.members ?? [],
): RenderContext {
  if (!table) return { ...NO_TABLE, ...reader, name: () => SOMEONE.in(reader.language) };
  const { row, game } = table;
  return {
    table: controlIdOf(table),
    stamp: row.position,
    colour: game.colour,
    ...reader,
    ...(reader.plainText && { written: writtenAt(table) }),
    name: (player) => inLanguage(nameAt({ members }, player), reader.language),
  };
}

function writtenAt({ row, match, members }: Table): string[] {
  const others = JSON.stringify([match.state.kept, members.map(({ name }) => name)]);
  return [row.state, row.tableState, row.settings, others].flatMap(writtenIn);
}

/** The render context for the caller alone. `table` is theirs as it now stands. */
export function callerContext(
  { services, caller, participant }: RequestContext,
  table = participant?.table,
): RenderContext {
  const members = table?.row.key === participant?.table.row.key ? participant?.members : undefined;
  return renderContext(table, readerOf(services, caller, table), members);
}

/** The render context for a DM, which no interaction comes with. */
export function memberContext(services: Services, table: Table, player: PlayerId): RenderContext {
  const { userId, locale } = memberOf(table, player) ?? {};
  return renderContext(table, readerOf(services, { userId: userId ?? "", locale }, table));
}

/** One screen. In plain text a long one begins in the messages `above`, and ends in the one with its controls. */
export function toBodies(screen: Screen, render: RenderContext): { above: Body[]; body: Body } {
  if (!render.plainText) return { above: [], body: withEmbed(screen, render) };
  const { text, page, controls } = screen;
  const words = [text && formatted(text, render), page && pageText(page, render)];
  const above = pieces(words.filter(Boolean).join("\n"), CONTENT_LIMIT).map(wordsOnly);
  const body = { ...(above.pop() ?? wordsOnly("")), components: toRows(controls, render) };
  return { above, body };
}

/**
 * A whole message, so that as an edit it leaves nothing of the old one. Where there can be only one,
 * plain text that overflows it gets an embed after all, and so loses nothing.
 */
export function toBody(screen: Screen, render: RenderContext): Body {
  const { above, body } = toBodies(screen, render);
  return above.length === 0 ? body : withEmbed(screen, render);
}

function withEmbed({ text, page, controls }: Screen, render: RenderContext): Body {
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

/** A short word of ours, with no controls. */
export function noteFor(text: Markdown, render: RenderContext): Message {
  return { body: wordsOnly(formatted(text, render)) };
}

/** A file for one reader, or else word that Discord would not take it. */
export function fileMessage(body: Body, upload: Upload, render: RenderContext): Message {
  const text = md`Discord would not take the file “${upload.name}”. It may be limiting uploads in this server. The game is safe, so try again later.`;
  return { body, uploads: [upload], bare: noteFor(text, render).body };
}
