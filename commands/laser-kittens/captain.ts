import { SlashCommandBuilder } from "discord.js";
import { type Command, gameCommand } from "../../src/discord/inbound/command.ts";
import { act, goto, refuse } from "../../src/engine/controls.ts";
import { md } from "../../src/engine/text.ts";
import { bid, cardSuggestions, propose } from "../../src/games/laser-kittens/commands.ts";
import { LIMITS } from "../../src/games/laser-kittens/content.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { CAPTAIN } from "../../src/games/laser-kittens/screens/ids.ts";

export const captain: Command = gameCommand(laserKittens, {
  definition: new SlashCommandBuilder()
    .setName("captain")
    .setDescription("Laser Kittens: see who leads the scene, or stand for Captain")
    .addStringOption((option) =>
      option
        .setName("premise")
        .setDescription("Propose what happens next")
        .setMaxLength(LIMITS.premise),
    )
    .addStringOption((option) =>
      option
        .setName("card")
        .setDescription("Your sealed bid for it")
        .setMaxLength(40)
        .setAutocomplete(true),
    )
    .addBooleanOption((option) =>
      option.setName("close").setDescription("Host: close the proposals"),
    )
    .addUserOption((option) =>
      option.setName("appoint").setDescription("Host: make this player Captain"),
    ),
  run(view, options) {
    const [premise, card] = [options.text("premise"), options.text("card")];
    const [close, player] = [options.boolean("close"), options.player("appoint")];
    if ((close && (player || premise || card)) || (player && card)) {
      return refuse(md`Those options don't go together. Propose, close or appoint, one at a time.`);
    }
    if (player) return act({ type: "appoint", player, premise });
    if (close) return act({ type: "close" });
    if (premise) return propose(view, premise, card, options.languages);
    return card ? bid(view, card, options.languages) : goto(CAPTAIN);
  },
  suggest: (view, { typed, languages }) => cardSuggestions(view, typed, languages),
});
