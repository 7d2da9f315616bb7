import { expect, test } from "vitest";
import { type Club, openGame, wordsOf } from "../support/discord.ts";

async function reveal(club: Club) {
  const [tabby, calico, manx] = club.players;
  for (const player of [tabby, manx]) await player.press("Pass");
  await (await calico.command("captain", { premise: "Snow!" })).press(/\(/);
  return calico;
}

test("hands and reveals have a picture with alt text, and an edit replaces it", async () => {
  const club = await openGame("laser-kittens");
  const [dealt] = club.players[1].dms[0].attachments;
  const calico = await reveal(club);
  for (const { attachments } of [club.board, calico.screen, calico.dms[0]]) {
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
  const club = await openGame("laser-kittens");
  await (await club.players[0].command("game settings")).press("Turn pictures off");
  const calico = await reveal(club);
  expect(
    [club.board, calico.screen, calico.dms[0]].flatMap(({ attachments }) => attachments),
  ).toEqual([]);
});

test("where the bot may not attach files, the message stands without its picture", async () => {
  const club = await openGame("laser-kittens");
  club.discord.deny(club.channel, ["AttachFiles"]);
  const calico = await reveal(club);
  expect([club.board, calico.screen].flatMap(({ attachments }) => attachments)).toEqual([]);
  expect(wordsOf(club.board)).toMatch(/Bids for Captain[\s\S]*[♠♣♥♦]/);
  expect(club.discord.log.refusals).toEqual([]);
});
