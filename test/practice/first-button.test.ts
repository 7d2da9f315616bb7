import { Events, Routes } from "discord.js";
import { expect, test } from "vitest";
import { ChannelAutoplay } from "../../src/practice/autoplay/channel-autoplay.ts";
import { PracticeGuild } from "../../src/practice/server/guild.ts";
import { button, row, startTestClient } from "./test-client.ts";

const [GREY, GREEN, RED] = [2, 3, 4];

/** A game on one edited board, all of whose steps are on private panels behind its first button. */
async function startGame() {
  const { discord, channel, client, post, edit } = await startTestClient({ strictClient: true });
  const end = { type: 1, name: "end", description: "Ends the scene" };
  const body = [{ name: "scene", description: "Scenes", options: [end] }];
  await client.rest.put(Routes.applicationCommands(client.user.id), { body });
  const guild = new PracticeGuild(discord);
  const [tabby, host, ...others] = guild.seats;
  for (const { id } of [host, ...others.slice(0, 2)]) guild.set(id, "autoplay", true);
  const game = { seated: [host.id], awaited: [], stage: "lobby", done: [] };
  const nameOf = (id) => guild.seats.find((it) => it.id === id).name;

  const board = () => ({
    content: `${game.done.length} steps ${game.awaited.map((id) => `<@${id}>`)}`,
    embeds: [{ description: game.seated.map(nameOf).join() }],
    components: [
      row(
        button("Next", { style: GREEN }),
        button("Spent", { style: GREEN, disabled: true }),
        button("More", { style: GREY }),
      ),
    ],
  });
  function stepsOf(id) {
    if (!game.seated.includes(id)) return [button("Sit", { style: GREEN })];
    if (game.stage === "lobby") return id === host.id ? [button("Start", { style: GREEN })] : [];
    if (game.stage === "over") return [];
    if (id === host.id) return [button("End scene"), button("Destroy", { style: RED })];
    return [button("Pounce", { style: GREEN })];
  }
  const message = await post(board());

  async function perform(step, id) {
    game.done.push(`${nameOf(id)}: ${step}`);
    if (step === "Sit") game.seated.push(id);
    if (step === "Start") game.stage = "scene";
    if (step === "End scene") game.stage = "over";
    game.awaited = game.stage === "over" ? [tabby.id] : [host.id];
    await edit(message, board());
  }
  client.on(Events.InteractionCreate, async (it) => {
    if (it.customId === "Next" || it.isCommand()) {
      const steps = stepsOf(it.user.id);
      const components = steps.length > 0 ? [row(...steps)] : [];
      return it.reply({ content: "Yours", components, flags: 64 });
    }
    await it.deferUpdate();
    await Promise.all([it.deleteReply(), perform(it.customId, it.user.id)]);
  });

  const options = { guild, paceMs: 0, random: () => 0.5 };
  const autoplay = new ChannelAutoplay(options, channel, new AbortController().signal);
  async function play(moves) {
    for (let move = 0; move < moves; move++) {
      await autoplay.play([{ seat: tabby, activeAt: 0, busy: false }]);
    }
  }
  return { game, play, sit: () => perform("Sit", tabby.id) };
}

test("autoplay joins, begins, plays and ends a scene from behind the first button", async () => {
  const { game, play, sit } = await startGame();
  await play(4);
  expect(game.done).toEqual(["Tortie: Sit", "Tuxedo: Sit"]);
  await sit();
  await play(20);
  expect(game.done.slice(3)).toEqual([
    "Calico: Start",
    ...Array(3).fill(expect.stringMatching(/^(Tortie|Tuxedo): Pounce$/)),
    "Calico: End scene",
  ]);
});
