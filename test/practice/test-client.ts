import { once } from "node:events";
import { Client, Events, GatewayIntentBits, Routes } from "discord.js";
import { onTestFinished } from "vitest";
import { type LoopbackOptions, startLoopback } from "../../src/practice/loopback/index.ts";
import { checkBody } from "./openapi.ts";

const option = (type, name, more = {}) => ({ type, name, description: name, ...more });

export const COMMANDS = [
  { name: "purr", description: "Purrs" },
  {
    name: "feed",
    description: "Feeds a cat",
    contexts: [0],
    options: [
      option(1, "fish", {
        options: [
          option(4, "count", { required: true, min_value: 1, max_value: 3 }),
          option(3, "kind", { autocomplete: true, required: false }),
          option(6, "cat"),
        ],
      }),
    ],
  },
];

export const button = (id, more = {}) => ({ type: 2, style: 1, custom_id: id, label: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const menu = (id, values, more = {}) => ({
  type: 3,
  custom_id: id,
  options: values.map((value) => ({ label: value.toUpperCase(), value })),
  ...more,
});
export const field = (label, component) => ({ type: 18, label, component });
export const input = (id, more = {}) => ({ type: 4, style: 1, custom_id: id, ...more });

export function clientOf({ apiUrl }) {
  return new Client({ intents: [GatewayIntentBits.Guilds], shards: "auto", rest: { api: apiUrl } });
}

/** A loopback Discord with the real discord.js client logged in; the test plays the bot's part. */
export async function startTestClient(options: LoopbackOptions = {}) {
  const discord = await startLoopback({ checkBody, ...options });
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const [ramen, tofu] = [discord.addUser("Ramen"), discord.addUser("Tofu")];
  const client = clientOf(discord);
  onTestFinished(async () => {
    await client.destroy();
    await discord.close();
  });
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  await client.rest.put(Routes.applicationCommands(discord.bot.id), { body: COMMANDS });

  /** Does something as a person, and gives the interaction as the bot gets it. */
  async function receive(action) {
    const received = once(client, Events.InteractionCreate);
    const outcome = action();
    const [interaction] = await received;
    return { interaction, outcome };
  }

  async function post(body, where = channel, files = undefined) {
    const { id } = await client.rest.post(Routes.channelMessages(where.id), { body, files });
    return discord.messages(where).find((message) => message.id === id);
  }

  async function edit(message, body, files = undefined) {
    await client.rest.patch(Routes.channelMessage(message.channelId, message.id), { body, files });
    return discord.current(message);
  }

  const purr = (where = channel) => receive(() => ramen.command(where, "purr"));
  return { discord, guild, channel, ramen, tofu, client, receive, purr, post, edit };
}
