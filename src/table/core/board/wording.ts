/** Turns what is written for Discord into words that stand in a file. */

import { intlLocale, type Language } from "../../../engine/language.ts";
import { type Markdown, withNames } from "../../../engine/text.ts";
import { inLanguage, type Plain, t } from "../../../engine/words.ts";
import { languageAt, nameAt, SOMEONE, type Table } from "../model/table.ts";

/** A run of plain text in one style. */
export interface Span {
  readonly text: string;
  readonly bold: boolean;
  readonly italic: boolean;
}

export interface Line {
  readonly spans: readonly Span[];
  readonly isBullet: boolean;
}

/** A time, a mention of a person, role or channel, a server's emoji, or a mention of a command. */
const CODE =
  /<(?:t:(?<time>-?\d{1,12})(?::\w)?|@\u200b?!?(?<user>\d+)|@\u200b?&\d+|(?<channel>#)\d+|a?:\u200b?(?<emoji>\w+):\u200b?\d+|(?<command>\/[\w -]{1,100}):\d+)>/g;
/** All the formatting that our own words use. Players' text has been escaped. */
const TOKEN = /\\(.)|\*\*|~~|[*`\u200b]|[^\\*~`\u200b]+|./gsu;

/** One table's names and language, and its host's clock. */
export class Wording {
  readonly #table: Pick<Table, "members">;
  readonly #language: Language;
  readonly #timeZone: string;
  /** Slow to make, and most texts have no date. */
  #days: Intl.DateTimeFormat | undefined;
  #moments: Intl.DateTimeFormat | undefined;
  /** A date in no zone of the table's choosing says that it is in UTC. */
  readonly zoneMark: string;

  constructor(
    table: Pick<Table, "members" | "match">,
    timeZone?: string,
    language = languageAt(table),
  ) {
    this.#table = table;
    this.#language = language;
    this.#timeZone = timeZone ?? "UTC";
    this.zoneMark = timeZone ? "" : " (UTC)";
  }

  day(time: number): string {
    this.#days ??= this.#format();
    return this.#days.format(time);
  }

  #moment(time: number): string {
    this.#moments ??= this.#format("short");
    return this.#moments.format(time);
  }

  #format(timeStyle?: "short"): Intl.DateTimeFormat {
    return new Intl.DateTimeFormat(intlLocale(this.#language), {
      dateStyle: "long",
      timeStyle,
      timeZone: this.#timeZone,
    });
  }

  /** Plain text, with words in place of our marks for names and of Discord's codes. */
  plain(words: Plain): string {
    const text = inLanguage(words, this.#language);
    return withNames(text, (player) =>
      inLanguage(nameAt(this.#table, player), this.#language),
    ).replace(CODE, (...match) => inLanguage(this.#wordsFor(match.at(-1)), this.#language));
  }

  /** A text's lines, without the blank ones. */
  lines(markdown: Markdown): Line[] {
    return markdown
      .in(this.#language)
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => ({
        isBullet: line.startsWith("• "),
        spans: this.#spans(line.replace(/^(•|-#) /, "")),
      }));
  }

  #spans(line: string): Span[] {
    const spans: Span[] = [];
    let span = { text: "", bold: false, italic: false };
    const restyle = (style: Partial<Span>): void => {
      if (span.text) spans.push({ ...span, text: this.plain(span.text) });
      span = { ...span, ...style, text: "" };
    };
    for (const [token, escaped] of line.matchAll(TOKEN)) {
      if (token === "**") restyle({ bold: !span.bold });
      else if (token === "*") restyle({ italic: !span.italic });
      else if (!["~~", "`", "\u200b"].includes(token)) span.text += escaped ?? token;
    }
    restyle({});
    return spans;
  }

  #wordsFor({ time, user, channel, emoji, command }: Partial<Record<string, string>>): Plain {
    if (time) return this.#moment(Number(time) * 1000) + this.zoneMark;
    if (user) return this.#table.members.find(({ userId }) => userId === user)?.name ?? SOMEONE;
    if (channel) return t`a channel`;
    return emoji ? `(${emoji})` : (command ?? t`a role`);
  }
}
