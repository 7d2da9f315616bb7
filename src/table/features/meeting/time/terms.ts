/** A typed time in English terms, from which each part is taken as it is understood. */
export class Terms {
  #text: string;

  constructor(terms: readonly string[]) {
    this.#text = ` ${terms.filter(Boolean).join(" ")} `;
  }

  /** What has not been taken, without the words that only lead up to others. */
  get rest(): string {
    return this.#text.replace(/[_|]/g, "").replace(/ +/g, " ").trim();
  }

  /** Finds a pattern of whole terms, with single spaces between them. */
  find(pattern: string): RegExpExecArray | undefined {
    return new RegExp(`(?<= )(?:${pattern})(?= )`).exec(this.#text) ?? undefined;
  }

  /** Puts `instead` in the place of the first match, and gives its groups. A gap is left by default, so that its neighbours don't run together. */
  take(pattern: string, instead = "|"): Partial<Record<string, string>> | undefined {
    const match = this.find(pattern);
    if (!match) return undefined;
    const [before, after] = [
      this.#text.slice(0, match.index),
      this.#text.slice(match.index + match[0].length),
    ];
    this.#text = before + instead + after;
    return { whole: match[0], ...match.groups };
  }
}
