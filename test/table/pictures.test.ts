import { expect, test } from "vitest";
import { openGame, type TestServer, wordsOf } from "../support/discord.ts";

async function reveal(server: TestServer) {
  const [tabby, calico, manx] = server.players;
  for (const player of [tabby, manx]) await player.press("Pass");
  await (await calico.command("captain", { premise: "Snow!" })).press(/\(/);
  return calico;
}

test("hands and reveals have a picture with alt text, and an edit replaces it", async () => {
  const server = await openGame("laser-kittens");
  const [dealt] = server.players[1].dms[0].attachments;
  const calico = await (await reveal(server)).command("hand");
  for (const { attachments } of [server.board, calico.screen, calico.dms[0]]) {
    expect(attachments).toEqual([
      expect.objectContaining({
        contentType: "image/png",
        description: expect.stringMatching(/[♠♣♥♦]/),
      }),
    ]);
  }
  expect(calico.dms[0].attachments[0].id).not.toBe(dealt.id);
});

test("the setting turns pictures off, and those in DMs go", async () => {
  const server = await openGame("laser-kittens");
  await (await server.players[0].command("game settings")).press("Turn pictures off");
  const calico = await reveal(server);
  expect(
    [server.board, calico.screen, calico.dms[0]].flatMap(({ attachments }) => attachments),
  ).toEqual([]);
});

test("where the bot may not attach files, the message stands without its picture", async () => {
  const server = await openGame("laser-kittens");
  server.discord.deny(server.channel, ["AttachFiles"]);
  const calico = await reveal(server);
  expect([server.board, calico.screen].flatMap(({ attachments }) => attachments)).toEqual([]);
  expect(wordsOf(server.board)).toMatch(/Bids for Captain[\s\S]*[♠♣♥♦]/);
  expect(server.discord.log.refusals).toEqual([]);
});
