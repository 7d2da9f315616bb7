import type { Page } from "../../engine/page.ts";
import { inLanguage } from "../../engine/words.ts";
import { formatted, heading, type RenderContext } from "./context.ts";

const WHOLE = Number.POSITIVE_INFINITY;

/** All that `toEmbed` shows, as a message's own words, and never cut. */
export function pageText(page: Page, render: RenderContext): string {
  const sections = (page.sections ?? []).flatMap((section) => {
    const text = formatted(section.text, render);
    return text.trim() ? `**${heading(section.heading, WHOLE, render)}**\n${text}` : [];
  });
  const footnote = inLanguage(page.footnote, render.language)
    .split("\n")
    .flatMap((line) => (line ? `-# ${heading(line, WHOLE, render)}` : []));
  return [
    `### ${heading(page.title, WHOLE, render)}`,
    page.text && formatted(page.text, render),
    ...sections,
    ...footnote,
  ]
    .filter(Boolean)
    .join("\n");
}
