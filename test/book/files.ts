import type { Player, TestServer } from "../support/discord.ts";

/** The files on some messages, by extension. */
export function filesOn(server: TestServer, messages) {
  return Object.fromEntries(
    messages
      .flatMap(({ attachments }) => attachments)
      .filter(({ filename }) => !filename.endsWith(".png"))
      .map(({ id, filename }) => [
        filename.split(".").at(-1),
        Buffer.from(server.discord.uploads.get(id)).toString(),
      ]),
  );
}

export async function exported(server: TestServer, player: Player) {
  return filesOn(server, (await player.command("game export")).last.messages());
}
