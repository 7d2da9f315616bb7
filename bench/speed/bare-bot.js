// The yardstick: discord.js with its defaults, and a bot that only replies.
import { Client, Events, GatewayIntentBits } from "discord.js";

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) =>
  interaction.reply("Mew.").catch(console.error),
);
client.once(Events.ClientReady, ({ application }) =>
  application.commands.set([{ name: "mew", description: "Replies" }]),
);
await client.login(process.env.DISCORD_TOKEN);
