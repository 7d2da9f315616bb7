import { type Loopback, NotPossible, type Options, textOf } from "../loopback/index.ts";

/**
 * Finds out which games the bot can guide, which its commands do not say. In a DM `/game start`
 * opens no table and is always refused. If `guided` changes the refusal, the bot objects to that.
 */
export class Scout {
  readonly #discord: Loopback;
  readonly #known = new Map<string, Promise<boolean>>();

  constructor(discord: Loopback) {
    this.#discord = discord;
  }

  /** Asks the bot once for each game, and again only if it did not answer. */
  canGuide(game: string): Promise<boolean> {
    const answer =
      this.#known.get(game) ??
      this.#compare(game).catch((error: unknown) => {
        this.#known.delete(game);
        throw error;
      });
    this.#known.set(game, answer);
    return answer;
  }

  async #compare(game: string): Promise<boolean> {
    return (await this.#refusal({ game })) === (await this.#refusal({ game, guided: true }));
  }

  async #refusal(options: Options): Promise<string> {
    const discord = this.#discord;
    // Each question has its own asker, whom neither the visitor's settings nor the rate limit touch.
    const name = `Scout ${Object.values(options).join(" ")}`;
    const scout = discord.people().find((it) => it.name === name) ?? discord.addUser(name);
    const { message } = await scout.command(scout.dm, "game start", options);
    if (!message) throw new NotPossible("The bot did not answer. Try again in a moment.");
    discord.deleteMessage(message);
    return textOf(message);
  }
}
