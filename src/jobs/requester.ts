import { digestOf } from "../discord/channel/context.ts";
import type { InteractionResponder } from "../discord/channel/responder.ts";
import { noteFor, renderContext } from "../discord/render/message.ts";
import type { Api } from "../discord/rest/api.ts";
import { isErrorKind } from "../discord/rest/errors.ts";
import type { Message } from "../discord/rest/message.ts";
import type { Markdown } from "../engine/text.ts";
import type { Reader } from "../table/core/storage/reader.ts";

/** Whoever asked for a job. An interaction's token is never stored, so after a restart they get a DM. */
export class Requester {
  readonly #api: Api;
  readonly #responder: InteractionResponder | undefined;
  readonly reader: Reader;
  /** None if they want no DMs. */
  #userId: string | undefined;
  #dm: string | undefined;

  constructor(
    api: Api,
    responder: InteractionResponder | undefined,
    userId: string | undefined,
    reader: Reader,
  ) {
    this.reader = reader;
    this.#api = api;
    this.#responder = responder;
    this.#userId = userId;
  }

  /** Their interaction is gone, so the job may have been partly done before. */
  get isResumed(): boolean {
    return this.#responder === undefined;
  }

  /** Where they asked, while their interaction lasts. */
  get channelId(): string {
    return this.#responder?.channelId ?? "";
  }

  get mayAttach(): boolean {
    return this.#responder?.mayAttach ?? true;
  }

  say(text: Markdown): Promise<void> {
    return this.send(noteFor(text, renderContext(undefined, this.reader)));
  }

  /** For them alone. It is dropped if there is no way left to reach them. */
  async send(message: Message): Promise<void> {
    try {
      if (this.#responder && !this.#responder.isDead)
        return void (await this.#responder.tell(message));
    } catch (error) {
      if (!isErrorKind(error, "token-dead")) throw error;
    }
    if (!this.#userId) return;
    try {
      this.#dm ??= await this.#api.openDm(this.#userId);
      await this.#api.post(this.#dm, message, digestOf(this.#dm, performance.now()));
    } catch (error) {
      if (!isErrorKind(error, "dm-closed")) throw error;
      this.#userId = undefined;
    }
  }
}
