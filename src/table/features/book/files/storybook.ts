/** The story as one page that needs nothing else, to read on a phone or to print. */

import { ENGLISH } from "../../../../engine/language.ts";
import type { Dialect } from "../../../../engine/marks.ts";
import { markedLines, writeRuns } from "../../../../engine/marks.ts";
import { t } from "../../../../engine/words.ts";
import type { Line, Span } from "../../../core/board/wording.ts";
import { documentsOf, type PackedDocument, pack } from "../../../history/files.ts";
import type { Spool } from "../../../history/spool.ts";
import { type Html, html } from "./html.ts";
import { DIE_FACES, piecesOf } from "./pieces.ts";
import type { Paragraph, Section, Story } from "./story.ts";
import { STYLE } from "./style.ts";

/** PNGs. The book stands without any of them. */
export interface Plates {
  /** By the id in the cast. */
  readonly portraits: ReadonlyMap<string, Uint8Array>;
  readonly map: Uint8Array | undefined;
}

/** A second guard, behind the escaping. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const CONTENTS = { least: 4, most: 200 } as const;
/** Bytes for what differs from one volume's frame to another's. */
const VOLUME_LINE = 200;

/** Writes the storybook. Past `limit` bytes it comes in volumes, the first with the cast and map. */
export function bookOf(
  story: Story,
  plates: Plates,
  stem: string,
  limit: number,
): PackedDocument[] {
  const faces = facesOf(story, plates);
  const frame = (volume: number, volumes: number): [string, string] => [
    opening(story, faces, volumes > 1 && t`Volume ${volume} of ${volumes}`.in(story.language))
      .html +
      (volumes === 1 ? frontMatter(story, plates, true).map((it) => it.html) : []).join("\n"),
    closing(story, volume === volumes).html,
  ];
  const body = (room: number, front: readonly Html[]): Spool[] =>
    pack(itemsOf(story, faces, front), "\n", room - VOLUME_LINE);
  const roomIn = (volumes: number): number => limit - Buffer.byteLength(frame(1, volumes).join(""));

  let parts = body(roomIn(1), []);
  if (parts.length > 1 || roomIn(1) < 0) parts = body(roomIn(2), frontMatter(story, plates, false));
  return documentsOf(stem, "html", parts, (at) => frame(at + 1, parts.length));
}

interface Face {
  readonly className: string;
  readonly url: string;
}

/** Puts each speaker's portrait in the style sheet once, however much they say. */
function facesOf({ text }: Story, { portraits }: Plates): Map<string, Face> {
  const faces = new Map<string, Face>();
  for (const item of text) {
    const id = item.kind === "speech" && !!item.name && item.castId;
    const png = id && !faces.has(id) && portraits.get(id);
    if (png) faces.set(id, { className: `f${faces.size}`, url: dataUrl(png) });
  }
  return faces;
}

function dataUrl(png: Uint8Array): string {
  return `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
}

function opening(story: Story, faces: ReadonlyMap<string, Face>, volume: string | false): Html {
  const style = [
    `:root { --accent: #${story.colour.toString(16).padStart(6, "0")}; }${STYLE}`,
    ...[...faces.values()].map((it) => `.${it.className} { background-image: url(${it.url}); }`),
  ].join("\n");
  return html`<!doctype html>
<html lang="${story.language === ENGLISH ? "en" : story.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${{ html: POLICY }}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${story.title}</title>
<style>${{ html: style }}</style>
</head>
<body>
<header><p class="label">${story.game}</p><h1>${story.title}</h1>${volume && html`<p class="label">${volume}</p>`}<p>${story.byline}</p></header>
<main>${DIE_FACES}
`;
}

function closing({ labels, isOver, credit, seedHash }: Story, isLast: boolean): Html {
  const last = isOver ? labels.end : labels.goesOn;
  return html`
<p class="end">${isLast ? last : labels.continued}</p>
</main>
<footer><p>${credit}</p><p>${labels.seedHash} ${seedHash}</p></footer>
</body>
</html>
`;
}

function frontMatter(
  { language, labels, cast, map, places, sections }: Story,
  plates: Plates,
  withContents: boolean,
): Html[] {
  const members = cast
    .filter(({ role }) => role !== "narrator")
    .map(({ id, name, playedBy, about }) => {
      const png = plates.portraits.get(id);
      const alt = t`A portrait of ${name}`.in(language);
      return html`<li>${png && html`<img src="${dataUrl(png)}" alt="${alt}">`}<b><bdi>${name}</bdi></b>${playedBy && html`<span class="small">${playedBy}</span>`}${about && html`<span class="about" dir="auto">${about}</span>`}</li>`;
    });
  const links = sections.flatMap((section, at) =>
    section.label
      ? html`<li${section.level > 2 && html` class="within"`}><a href="#s${at}">${section.heading}</a></li>`
      : [],
  );
  return [
    members.length > 0 && html`<h2>${labels.cast}</h2><ul class="cast">${members}</ul>`,
    map &&
      html`<h2>${labels.map}</h2><figure>${plates.map && html`<img src="${dataUrl(plates.map)}" alt="${map.alt}">`}<figcaption class="small">${places.join(" · ")}</figcaption></figure>`,
    withContents &&
      links.length >= CONTENTS.least &&
      links.length <= CONTENTS.most &&
      html`<nav aria-label="${labels.contents}"><h2>${labels.contents}</h2><ol>${links}</ol></nav>`,
  ].filter((each) => !!each);
}

function* itemsOf(
  { labels, text }: Story,
  faces: ReadonlyMap<string, Face>,
  front: readonly Html[],
): Generator<string> {
  const dialect = markup(labels.spoiler);
  for (const each of front) yield each.html;
  let at = 0;
  for (const item of text) {
    yield item.kind === "section"
      ? headOf({ ...item, label: item.label || labels.prologue }, at++).html
      : written(item, faces, dialect).html;
  }
}

function headOf({ level, label, title, date, summary }: Section, at: number): Html {
  const words = title ? html`<span class="label">${label}</span> <bdi>${title}</bdi>` : label;
  return html`<h${level} id="s${at}">${words}</h${level}>${date && html`<p class="small date">${date}</p>`}${summary && html`<p class="summary" dir="auto">${summary}</p>`}`;
}

/** The book runs no script, so a spoiler is shown by ticking its box. */
function markup(spoiler: string): Dialect {
  return {
    text: (text) => html`${text}`.html,
    link: (url) => html`<code>${url}</code>`.html,
    marks: {
      spoiler: [
        html`<label class="spoiler"><input type="checkbox" aria-label="${spoiler}"><span>`.html,
        "</span></label>",
      ],
      strikethrough: ["<s>", "</s>"],
      underline: ["<u>", "</u>"],
      strong: ["<b>", "</b>"],
      em: ["<i>", "</i>"],
    },
  };
}

function written(paragraph: Paragraph, faces: ReadonlyMap<string, Face>, dialect: Dialect): Html {
  if (paragraph.kind === "speech") {
    const { name, castId = "", note, runs, trace } = paragraph;
    const words = markedLines(runs).map(({ runs: line, isQuote }) => {
      const text = writeRuns(line, dialect).trim();
      const block = html`<p dir="auto">${{ html: text }}</p>`;
      return text && (isQuote ? html`<blockquote>${block}</blockquote>` : block);
    });
    if (trace) words.push(html`<p class="small">${trace}</p>`);
    if (!name) return html`${words}`;
    const face = faces.get(castId);
    return html`<div class="speech">${face && html`<span class="face ${face.className}"></span>`}<p class="speaker"><b><bdi>${name}</bdi></b>${note && html` <i>${note}</i>`}</p>${words}</div>`;
  }
  const lines = paragraph.lines.map(lineOf);
  if (paragraph.kind === "prose") return html`${lines}`;
  // Dice and cards lie between what was tried and what came of it.
  const lead = lines.splice(0, paragraph.lines[0]?.isBullet ? 0 : 1);
  return html`<div class="aside" role="note">${lead}${piecesOf(paragraph.picture)}${lines}</div>`;
}

function lineOf({ spans, isBullet }: Line, at: number, all: readonly Line[]): Html {
  const words = spans.map(styled);
  if (!isBullet) return html`<p dir="auto">${words}</p>`;
  return html`${!all[at - 1]?.isBullet && html`<ul>`}<li>${words}</li>${!all[at + 1]?.isBullet && html`</ul>`}`;
}

function styled({ text, bold, italic }: Span): Html {
  const inner = italic ? html`<i>${text}</i>` : html`${text}`;
  return bold ? html`<b>${inner}</b>` : inner;
}
