import { present } from "../../engine/controls.ts";
import type { Language } from "../../engine/language.ts";
import type { Page } from "../../engine/page.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { clip, md } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import { portraitPng } from "../../pictures/portrait/portrait.ts";
import type { Services } from "../../table/core/model/services.ts";
import type { Table } from "../../table/core/model/table.ts";
import { castMemberAt, portraitOf } from "../../table/features/portraits/index.ts";
import type { Body, Message } from "../rest/message.ts";
import { formatted, type RenderContext } from "./context.ts";
import { CONTENT_LIMIT } from "./message.ts";

const FILE = "portrait.png";

/**
 * Puts a page's portrait in its corner. Unlike a picture it goes with the answer itself: adding it
 * afterwards would mean sending the embed again, perhaps over a newer one.
 */
export async function withThumbnail(
  body: Body,
  subject: NonNullable<Page["portrait"]>,
  at: { readonly services: Services; readonly table: Table; readonly viewer: PlayerId },
  language: Language,
): Promise<Message | undefined> {
  const member = castMemberAt(at.table, at.viewer, subject);
  if (!member) return undefined;
  const data = await portraitPng(portraitOf(at.services, at.table, member));
  const thumbnail = { url: `attachment://${FILE}` };
  return {
    body: { ...body, embeds: (body.embeds ?? []).map((embed) => ({ ...embed, thumbnail })) },
    uploads: [
      {
        name: FILE,
        data,
        contentType: "image/png",
        alt: t`A portrait of ${member.name}`.in(language),
      },
    ],
  };
}

/** The same page, for when Discord refuses its portrait. */
export function withoutThumbnail(
  { content, embeds = [], ...body }: Body,
  render: RenderContext,
): Body {
  const note = md`-# Discord would not take this portrait, so it is left out. \`/portrait\` changes or removes it.`;
  return {
    ...body,
    content: clip(
      present([content, formatted(note, render)])
        .join("\n")
        .trim(),
      CONTENT_LIMIT,
    ),
    embeds: embeds.map(({ thumbnail: _, ...embed }) => embed),
  };
}
