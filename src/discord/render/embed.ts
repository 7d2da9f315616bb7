import type { APIEmbed, APIEmbedField } from "discord-api-types/v10";
import type { Page } from "../../engine/page.ts";
import { clip } from "../../engine/text.ts";
import { inLanguage, t } from "../../engine/words.ts";
import { formatted, heading, pieces, plain, type RenderContext } from "./context.ts";

const LIMITS = { title: 256, description: 4096, field: 1024, fields: 25, total: 6000 } as const;
const FOOTNOTE = 400;
const UNTITLED = "\u200b";

export const CUT_SHORT = t`Cut short to fit Discord.`;

/**
 * A page as an embed. Long text runs on in further fields. Only a page past Discord's total is cut,
 * and says so.
 */
export function toEmbed(page: Page, render: RenderContext): APIEmbed {
  const title = heading(page.title, LIMITS.title, render);
  const text = page.text ? formatted(page.text, render) : "";
  const [description = "", ...overflow] = pieces(text, LIMITS.description);
  const wanted = [
    ...fieldsOf(UNTITLED, overflow.join("\n")),
    ...(page.sections ?? []).flatMap((section) =>
      fieldsOf(heading(section.heading, LIMITS.title, render), formatted(section.text, render)),
    ),
  ];

  const footnote = page.footnote
    ? inLanguage(page.footnote, render.language)
        .split("\n")
        .map((line) => plain(line, FOOTNOTE, render))
        .join("\n")
    : "";
  const cutShort = CUT_SHORT.in(render.language);
  let room = LIMITS.total - title.length - description.length - footnote.length - cutShort.length;
  const fields = wanted.slice(0, LIMITS.fields).filter(({ name, value }) => {
    room -= name.length + value.length;
    return room > 0;
  });
  const footer = fields.length < wanted.length ? `${cutShort} ${footnote}`.trim() : footnote;
  return {
    title,
    color: render.colour,
    ...(description && { description }),
    ...(fields.length > 0 && { fields }),
    ...(footer && { footer: { text: clip(footer, FOOTNOTE) } }),
  };
}

function fieldsOf(name: string, text: string): APIEmbedField[] {
  return pieces(text, LIMITS.field).map((value, at) => ({
    name: at === 0 ? name : UNTITLED,
    value,
  }));
}
