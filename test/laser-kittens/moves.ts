/** Moves made through the client. */
import type { Player, TestServer } from "../support/discord.ts";

export const CARD = /(?:A|\d+)[♠♣♥♦] \([+−]\d+\)/;

export async function bestCard(player: Player) {
  return (await player.suggestions("bid", "card"))[0].value;
}

/** The first player leads, and the rest pass. */
export async function electFirst(server: TestServer) {
  const [captain, ...others] = server.players;
  await captain.command("captain", {
    premise: "A rat in the pantry",
    card: await bestCard(captain),
  });
  for (const player of others) await player.press("Pass", server.board);
}
