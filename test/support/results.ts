/** Each game's usual result, typed and pressed, played up to the interaction that gives it. */
import type { Message } from "../../src/practice/loopback/index.ts";
import type { Player, TestServer } from "./discord.ts";

const CARD = /(?:A|\d+)[♠♣♥♦] \([+−]\d+\)/;

interface Scenario {
  readonly name: string;
  readonly game: string;
  /** It is given the host and two players, just after the game has begun. */
  prepare(players: Player[], server: TestServer): Promise<() => Promise<unknown>>;
}

/** Only the second player's bid for Captain is still awaited. */
async function lastBid([tabby, calico, manx]: Player[]) {
  for (const player of [tabby, manx]) await player.press("Pass");
  await calico.command("captain", { premise: "Snow!" });
  return calico;
}

export const RESULTS: readonly Scenario[] = [
  {
    name: "/move",
    game: "gray-city",
    async prepare([mc, calico]) {
      await mc.command("scene start");
      return () => calico.command("move", { goal: "Leap", dice: 3 });
    },
  },
  {
    name: "a move's button",
    game: "gray-city",
    async prepare([, calico]) {
      await (await calico.command("move")).fill({ goal: "Leap" });
      return () => calico.press(/^Roll/);
    },
  },
  {
    name: "/roll",
    game: "magical-kitties",
    async prepare([, calico]) {
      return () => calico.command("roll", { attribute: "cute", difficulty: 4 });
    },
  },
  {
    name: "a check's button",
    game: "magical-kitties",
    async prepare([, calico]) {
      await calico.press("Roll");
      return () => calico.press(/^Roll Cute/);
    },
  },
  {
    name: "/bid",
    game: "laser-kittens",
    async prepare(players) {
      const calico = await lastBid(players);
      const [{ value: card }] = await calico.suggestions("bid", "card");
      return () => calico.command("bid", { card });
    },
  },
  {
    name: "a card's button",
    game: "laser-kittens",
    async prepare(players) {
      const calico = await lastBid(players);
      return () => calico.press(CARD);
    },
  },
];

/** Resolves when a public message in the table's channel next has a picture. */
export function nextPicture({ discord, channel }: TestServer): Promise<Message> {
  return new Promise((resolve) => {
    const stop = discord.watch(({ message }) => {
      if (message.channelId !== channel.id || message.onlyFor || !message.attachments[0]) return;
      stop();
      resolve(message);
    });
  });
}
