import { DiscordAPIError } from "@discordjs/rest";
import type { Portrait } from "../../engine/portrait.ts";
import type { Log } from "../../log.ts";
import { portraitKey, portraitPngOnce } from "../../pictures/portrait/portrait.ts";
import type { Services } from "../../table/core/model/services.ts";
import type { Api } from "../rest/api.ts";
import { isErrorKind, waitAskedBy } from "../rest/errors.ts";
import { recent } from "../rest/recent.ts";
import type { Tasks } from "../rest/tasks.ts";
import { EMOJI_SIZE, Emojis } from "./emojis.ts";
import { ifSoon } from "./if-soon.ts";

/** Begins the name of an emoji that shows someone's own picture. */
const UPLOADED = "own_";
/** How long Discord is left alone after a failure, unless it asks for longer. */
const REST_MS = 60_000;
const REFUSED_FOR_MS = 60 * REST_MS;
const MOST_REFUSED = 1000;

/** The link to a portrait's emoji, which is made if need be. */
export function portraitLink(emojis: Emojis, portrait: Portrait): Promise<string> {
  return emojis.link(emojiName(portrait), () => portraitPngOnce(portrait, EMOJI_SIZE));
}

function emojiName(portrait: Portrait): string {
  return `${portrait.upload ? UPLOADED : "art_"}${portraitKey(portrait)}`;
}

/** Portraits as avatars. Discord takes one only as a link, and the bot serves none, so each is an emoji. */
export class Avatars {
  readonly #services: Services;
  readonly #tasks: Tasks;
  readonly #log: Log;
  readonly #emojis: Emojis;
  /** By name, the links that are being found, as far as a line waits for them. */
  readonly #finding = new Map<string, Promise<string | undefined>>();
  readonly #refused = recent<string, true>(MOST_REFUSED, REFUSED_FOR_MS);
  #noUploadsUntil = 0;
  #noTidyingUntil = 0;

  constructor({
    services,
    api,
    tasks,
    log,
  }: { services: Services; api: Api; tasks: Tasks; log: Log }) {
    this.#log = log;
    this.#services = services;
    this.#tasks = tasks;
    this.#emojis = new Emojis(api, services.now);
  }

  /** The link to the portrait of someone at a table, if it can be had in a moment. It never rejects. */
  async linkTo(table: number, portrait: Portrait): Promise<string | undefined> {
    const name = emojiName(portrait);
    const isResting = this.#refused.has(name) || this.#services.now() < this.#noUploadsUntil;
    const known = this.#emojis.knownLink(name);
    const { portraits } = this.#services.store;
    if (isResting || (known && (!portrait.upload || portraits.hasEmoji(name)))) return known;
    if (!this.#finding.has(name)) {
      const finding = this.#find(table, name, portrait).finally(() => this.#finding.delete(name));
      this.#tasks.run(finding);
      this.#finding.set(name, ifSoon(finding));
    }
    return this.#finding.get(name);
  }

  /** Deletes the emoji of each uploaded picture that is no longer kept. */
  async tidy(): Promise<void> {
    const { store, now } = this.#services;
    if (now() < this.#noTidyingUntil) return;
    this.#noTidyingUntil = Number.POSITIVE_INFINITY;
    try {
      for (const name of await this.#emojis.names())
        if (name.startsWith(UPLOADED) && !store.portraits.hasEmoji(name))
          await this.#emojis.remove(name);
      this.#noTidyingUntil = 0;
    } catch (error) {
      this.#noTidyingUntil = now() + Math.max(REST_MS, waitAskedBy(error));
      this.#log.warn({ err: error }, "Unused avatars could not be removed");
    }
  }

  async #find(table: number, name: string, portrait: Portrait): Promise<string | undefined> {
    const { store, now } = this.#services;
    const { upload } = portrait;
    try {
      if (upload && !store.portraits.hasEmoji(name))
        store.transactionNoSync(() => store.portraits.noteEmoji(table, upload, name));
      return await portraitLink(this.#emojis, portrait);
    } catch (error) {
      // Discord may object to one picture, and take the next.
      if (error instanceof DiscordAPIError && !isErrorKind(error, "transient", "no-emoji"))
        this.#refused.set(name, true);
      else this.#noUploadsUntil = now() + Math.max(REST_MS, waitAskedBy(error));
      this.#log.warn({ err: error, table }, "A portrait could not be made an avatar");
      return undefined;
    }
  }
}
