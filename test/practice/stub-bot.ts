import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCanvas } from "@napi-rs/canvas";
import { Events, Routes } from "discord.js";
import { onTestFinished } from "vitest";
import { startPractice } from "../../src/practice/index.ts";
import { checkBody } from "./openapi.ts";
import { button, COMMANDS, clientOf, field, input, menu, row } from "./test-client.ts";

const GAME = { type: 3, name: "game", description: "Which", required: true };
const START = {
  type: 1,
  name: "start",
  description: "Opens a lobby",
  description_localizations: { "pt-BR": "Abre uma mesa" },
};
const choices = [{ name: "Stub", value: "stub" }];
const LANGUAGE = {
  type: 3,
  name: "language",
  description: "Which tongue",
  description_localizations: { "pt-BR": "Qual idioma" },
  choices: [
    { name: "English", value: "en-US", name_localizations: { "pt-BR": "Inglês" } },
    { name: "Deutsch", value: "de" },
    { name: "Português", value: "pt-BR" },
  ],
};
const GAME_COMMAND = {
  name: "game",
  description: "Games",
  options: [{ ...START, options: [{ ...GAME, choices }, LANGUAGE] }],
};

const SNIFF_COMMAND = {
  name: "sniff",
  description: "Sniffs in secret",
  contexts: [0, 1],
  options: [{ type: 3, name: "what", description: "What", autocomplete: true }],
};

const SPEAK_COMMAND = {
  name: "speak",
  description: "Speaks with a face",
  options: [{ type: 11, name: "face", description: "A picture", required: true }],
};

const green = (label, id = label) => button(id, { label, style: 3 });
const privately = (body) => ({ flags: 64, ...body });

/** A stub game that keeps the real bot's conventions: everyone joins, then each orders a fish. */
export async function startStubBot(practice) {
  const client = clientOf(practice);
  const table = { host: "", locale: "", players: new Map(), orders: new Map(), pressed: [] };
  const lobby = () => ({
    content: `⏳ <@${table.host}>`,
    embeds: [{ title: "Stub", description: `At table: ${[...table.players.values()]}` }],
    components: [
      row(
        green("Next step", "t.next"),
        button("t.join", { label: "Join" }),
        button("Burn it", { style: 4 }),
      ),
    ],
  });
  const board = () => ({
    content: `⏳ ${[...table.players.keys()]
      .filter((id) => !table.orders.has(id))
      .map((id) => `<@${id}>`)}`,
    components: [row(green("Order"), button("Look", { style: 2 }))],
  });

  const answers = {
    game(it) {
      table.host = it.user.id;
      table.locale = it.locale;
      return it.reply(lobby());
    },
    purr: (it) =>
      it.reply({
        embeds: [{ title: "**Purr**", image: { url: "attachment://cat.png" } }],
        files: [
          {
            name: "cat.png",
            description: "A cat",
            attachment: createCanvas(40, 20).toBuffer("image/png"),
          },
          { name: "page.html", attachment: Buffer.from("<b>Purr</b>") },
        ],
      }),
    feed: (it) =>
      it.isAutocomplete()
        ? it.respond([{ name: `Smoked ${it.options.getFocused()}`, value: "smoked" }])
        : it.reply(`Fed ${it.options.getInteger("count")} ${it.options.getString("kind")}`),
    async sniff(it) {
      if (it.isAutocomplete()) return it.respond([{ name: "A kipper", value: "kipper" }]);
      const components = [
        row(menu("again", ["cod", "eel"])),
        row(button("Spent", { disabled: true }), button("Tidy")),
      ];
      await it.reply(privately({ content: `Sniffed ${it.options.getString("what")}`, components }));
      const content = `Sniffing by <@${it.user.id}>`;
      await it.followUp({ content, allowedMentions: { parse: [] }, flags: 4096 });
    },
    async speak(it) {
      const { url, name } = it.options.getAttachment("face");
      const attachment = Buffer.from(await (await fetch(url)).arrayBuffer());
      await it.reply({ files: [{ name, attachment }] });
      const avatarURL = (await it.fetchReply()).attachments.first().url;
      const hook = await it.channel.createWebhook({ name: "Voices" });
      await hook.send({ content: "I am here", username: "<b>Miso</b>", avatarURL });
    },
    Quote: (it) => it.reply(privately({ content: `Quoted: ${it.targetMessage.content}` })),
    again: (it) => it.deferUpdate(),
    Tidy: (it) => it.deferUpdate().then(() => it.deleteReply()),
    "t.next"(it) {
      if (table.players.has(it.user.id)) {
        const components = it.user.id === table.host ? [row(green("Begin", "begin"))] : [];
        return it.reply(privately({ content: "You have joined.", components }));
      }
      table.players.set(it.user.id, it.user.globalName);
      return it.update(lobby());
    },
    async begin(it) {
      await it.update({ components: [] });
      await it.followUp(board());
      for (const [id, name] of table.players) {
        // Refused where DMs are closed.
        await client.users.send(id, `A napkin for ${name}`).catch(() => {});
      }
    },
    Order: (it) => it.reply(privately({ components: [row(menu("fish", ["cod", "eel"]))] })),
    fish: (it) =>
      it.showModal({
        custom_id: `order:${it.values[0]}:${it.message.id}`,
        title: "Your order",
        components: [field("How", input("how", { placeholder: "e.g. lightly poached" }))],
      }),
    async order(it) {
      table.orders.set(
        it.user.id,
        `${it.customId.split(":")[1]}, ${it.fields.getTextInputValue("how")}`,
      );
      await it.update({ content: `Ordered ${table.orders.get(it.user.id)}`, components: [] });
      await it.followUp(board());
    },
  };

  client.on(Events.InteractionCreate, async (it) => {
    const name = it.commandName ?? it.customId.split(/[:#]/)[0];
    table.pressed.push(name);
    // A test may end while an answer is on its way.
    await answers[name]?.(it).catch((error) => client.isReady() && console.error(error));
  });
  await Promise.all([once(client, Events.ClientReady), client.login(practice.token)]);
  const body = [
    GAME_COMMAND,
    SNIFF_COMMAND,
    SPEAK_COMMAND,
    { type: 3, name: "Quote" },
    ...COMMANDS,
  ];
  await client.rest.put(Routes.applicationCommands(client.user.id), { body });
  return { table, stop: () => client.destroy() };
}

export function tempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "clowder-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export function blankPage() {
  const directory = tempDirectory();
  for (const name of ["index.html", "main.js", "style.css", "icon.svg"]) {
    writeFileSync(join(directory, name), name);
  }
  return directory;
}

/** A practice table with the stub game connected. */
export async function startStubPractice(options = {}) {
  const seen = { clears: 0, advances: 0, errors: [] };
  const practice = await startPractice({
    port: 0,
    directory: tempDirectory(),
    pageDirectory: blankPage(),
    loopback: { checkBody },
    onClear: async () => void seen.clears++,
    onAdvance: () => void seen.advances++,
    onError: (error) => seen.errors.push(error),
    ...options,
  });
  const bot = await startStubBot(practice);
  async function stop() {
    await bot.stop();
    await practice.close();
  }
  onTestFinished(stop);
  return { practice, discord: practice.discord, table: bot.table, seen, stop };
}
