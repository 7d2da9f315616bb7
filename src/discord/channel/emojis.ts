import { CDN } from "@discordjs/rest";
import { type RESTGetAPIApplicationEmojisResult, Routes } from "discord-api-types/v10";
import type { Api } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";

/** The side of an emoji, in pixels. */
export const EMOJI_SIZE = 128;
/** Discord allows 2,000. The rest is room for uploads under way, and for the operator. */
const MOST_EMOJIS = 1900;
/** How long Discord's list is trusted. The operator can change it, and the bot hears nothing. */
const LIST_LIFE_MS = 60 * 60 * 1000;
/** Marks an emoji as the bot's own work. No other is ever deleted. */
const PREFIX = "clowder_";

/**
 * The application's emojis, as a place to keep pictures that need a link. Discord's own list is the
 * record of them, so neither a crash nor a restore can lose track of one.
 */
export class Emojis {
  readonly #api: Api;
  readonly #now: () => number;
  /** Ids by name, the least recently used first. */
  #ids = new Map<string, string>();
  /** How many emojis are not the bot's work. */
  #others = 0;
  #listing: Promise<void> | undefined;
  #listedAt = 0;

  constructor(api: Api, now: () => number = Date.now) {
    this.#api = api;
    this.#now = now;
  }

  /** The link to an emoji, which is made if there is none. Ask for one name once at a time. */
  async link(name: string, draw: () => Promise<Buffer>): Promise<string> {
    await this.#list();
    const known = this.knownLink(name);
    if (known) return known;
    const id = await this.#create(name, await draw());
    this.#ids.set(name, id);
    return linkOf(id);
  }

  /** The link to an emoji, if it is known without asking Discord. That counts as a use. */
  knownLink(name: string): string | undefined {
    const id = this.#ids.get(name);
    if (!id) return undefined;
    this.#ids.delete(name);
    this.#ids.set(name, id);
    return linkOf(id);
  }

  async names(): Promise<string[]> {
    await this.#list();
    return [...this.#ids.keys()];
  }

  async remove(name: string): Promise<void> {
    const id = this.#ids.get(name);
    if (!id) return;
    this.#ids.delete(name);
    await this.#changing(() => this.#api.removeEmoji(id)).catch((error: unknown) => {
      if (!isErrorKind(error, "emoji-gone")) throw error;
    });
  }

  async #create(name: string, png: Buffer): Promise<string> {
    const [oldest] = this.#ids.keys();
    if (oldest && this.#ids.size + this.#others >= MOST_EMOJIS) await this.remove(oldest);
    return this.#changing(() => this.#api.createEmoji(PREFIX + name, png));
  }

  /** Makes a change. One that fails may still have taken effect, so the list is then read again. */
  async #changing<T>(change: () => Promise<T>): Promise<T> {
    try {
      return await change();
    } catch (error) {
      this.#listing = undefined;
      throw error;
    }
  }

  #list(): Promise<void> {
    if (!this.#listing || this.#now() - this.#listedAt >= LIST_LIFE_MS) {
      this.#listedAt = this.#now();
      this.#listing = this.#changing(() => this.#read());
    }
    return this.#listing;
  }

  async #read(): Promise<void> {
    const before = new Set(this.#ids.values());
    const route = Routes.applicationEmojis(await this.#api.applicationId());
    const { items } = (await this.#api.get(route)) as RESTGetAPIApplicationEmojisResult;
    const own = items
      .filter(({ name }) => name.startsWith(PREFIX))
      .map(({ id, name }) => [name.slice(PREFIX.length), id] as const)
      .sort(([, one], [, other]) => Number(BigInt(one) - BigInt(other)));
    const listed = new Set(own.map(([, id]) => id));
    // One that was made while the list was on its way is not in it.
    const known = [...this.#ids].filter(([, id]) => listed.has(id) || !before.has(id));
    const knownNames = new Set(known.map(([name]) => name));
    this.#ids = new Map([...own.filter(([name]) => !knownNames.has(name)), ...known]);
    this.#others = items.length - own.length;
  }
}

function linkOf(id: string): string {
  return new CDN().emoji(id, { extension: "png" });
}
