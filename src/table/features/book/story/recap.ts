/** "The story so far": how each of the latest scenes opened, and where it got to. */

import { clipRuns, forDiscord, textOf } from "../../../../engine/marks.ts";
import {
  bullets,
  clip,
  clipped,
  escapeText,
  isEmpty,
  joined,
  lines,
  Markdown,
  md,
  verbatim,
} from "../../../../engine/text.ts";
import { isVisible, tidy } from "../../../../engine/user-text.ts";
import { Wording } from "../../../core/board/wording.ts";
import type { ChatMessage } from "../../../core/model/chat.ts";
import type { Services } from "../../../core/model/services.ts";
import type { Table } from "../../../core/model/table.ts";
import type { Block, Chapter } from "./chapters.ts";
import { chaptersOf, headingOf } from "./chapters.ts";
import { recentSources } from "./lately.ts";

const MOST_SCENES = 4;
/** In characters. */
const EXCERPT = 130;

/** A block in one line. */
function excerptOf(table: Table, block: Block): Markdown {
  if (block.kind === "speech") {
    const runs = block.runs.map((run) => ({
      ...run,
      text: run.text.replace(/\s*\n\s*/g, " "),
      marks: run.marks.filter((mark) => mark !== "blockQuote"),
    }));
    const words = verbatim(forDiscord(clipRuns(runs, EXCERPT)));
    return block.name ? md`${block.name}: ${words}` : words;
  }
  const text = (block.kind === "aside" && block.brief) || block.text;
  return new Markdown((language) => {
    const lines = new Wording(table, undefined, language)
      .lines(text)
      .map(({ spans }) => spans.map((span) => span.text).join(""));
    // A title stands above its text, and has no full stop of its own.
    return escapeText(
      clip(
        lines
          .reduce(
            (all, line) => (/[\p{L}\p{N}]$/u.test(all) ? `${all}: ${line}` : `${all} ${line}`),
            "",
          )
          .trim(),
        EXCERPT,
      ),
    );
  });
}

/** Its summary, or else its first and last words: the narrator's if there are any, and otherwise the characters' or the dice's. */
export function gistOf(table: Table, { summary, blocks }: Chapter): Markdown {
  if (summary) return md`${tidy(summary)}`;
  const said = blocks.filter(
    (block) => block.kind !== "speech" || (!block.note && isVisible(textOf(block.runs))),
  );
  const narrated = said.filter(
    (it) => (it.kind === "prose" && !it.isPassing) || (it.kind === "speech" && !it.name),
  );
  const others = said.filter(
    (it) => (it.kind === "speech" && it.name) || (it.kind === "aside" && it.brief),
  );
  const first = narrated[0] ?? others[0];
  const last = narrated.length > 1 ? narrated.at(-1) : others.at(-1);

  return joined(
    " … ",
    said.filter((it) => it === first || it === last).map((block) => excerptOf(table, block)),
  );
}

/** It gives nothing until there is something to tell. */
export function previously(
  services: Services,
  table: Table,
  messages?: readonly ChatMessage[],
): Markdown | undefined {
  const { summaries, ...sources } = recentSources(services, table, messages);
  const chapters = chaptersOf(table, { ...sources, passages: [...sources.passages, ...summaries] });
  const outOfReach = summaries.filter(({ position }) => position < (sources.log[0]?.position ?? 0));
  const points = [
    ...outOfReach.map(({ text }) => md`${tidy(text)}`),
    ...chapters.map((chapter) => {
      const gist = gistOf(table, chapter);
      const hasName = chapter.of && (!isEmpty(gist) || !isEmpty(chapter.title));
      return joined(" · ", [hasName && md`**${clipped(headingOf(chapter), EXCERPT)}**`, gist]);
    }),
  ].filter((point) => !isEmpty(point));
  // How it all began stays, however much has happened since.
  const shown =
    points.length > MOST_SCENES + 1
      ? [points[0], verbatim("…"), ...points.slice(-MOST_SCENES)]
      : points;
  return shown.length > 0 ? lines(md`📖 **The story so far**`, bullets(shown)) : undefined;
}
