import { SlashCommandBuilder } from "discord.js";
import { type Command, matching, withTable } from "../src/discord/inbound/command.ts";
import { goto } from "../src/engine/controls.ts";
import type { Option } from "../src/engine/flow.ts";
import { JOIN } from "../src/engine/game.ts";
import { named } from "../src/engine/names.ts";
import type { Kept } from "../src/engine/seats.ts";
import { inContext, spellings, t } from "../src/engine/words.ts";
import { atTable } from "../src/table/core/model/effect.ts";
import { guardDoor } from "../src/table/core/reducer/door.ts";
import { typedLanguages } from "../src/table/core/request/context.ts";
import { keptFor, keyOf, RETURN, seatFor, wouldAdd } from "../src/table/features/seats/index.ts";

const RANDOM = { value: "random", label: t`Random: surprise me` };
const RANDOM_TYPED = inContext("typed as a character, to get one by chance")`random`;

export const join: Command = {
  definition: new SlashCommandBuilder()
    .setName("join")
    .setDescription("Take a seat in this channel's game")
    .addStringOption((option) =>
      option
        .setName("character")
        .setDescription("Who to play, or random")
        .setMaxLength(100)
        .setAutocomplete(true),
    )
    .addStringOption((option) =>
      option.setName("name").setDescription("Your character's name").setMaxLength(100),
    ),
  aloud: true,
  run: (context, options) =>
    withTable(context, (participant) => {
      const { game, table, view, player } = participant;
      const [character, name] = [options.text("character"), options.text("name")];
      if (guardDoor(game, table.match, player)) return goto(JOIN);
      const kept = named(keptFor(participant), character, (each) => [
        keptOption(each).value,
        each.character.name,
      ]);
      if (kept)
        return atTable({ type: "return", id: kept.id, name, ...seatFor(participant, kept) });
      if (wouldAdd(participant)) return goto(JOIN);
      const random = named([RANDOM], character, () =>
        spellings(RANDOM_TYPED, typedLanguages(context)),
      );
      return game.commands.join(view, random?.value ?? character, name);
    }),
  suggest({ participant }, typing) {
    if (!participant) return [];
    const { game, view } = participant;
    const kept = keptFor(participant).map(keptOption);
    return matching([...kept, RANDOM, ...(game.commands.characters?.(view) ?? [])], typing);
  },
};

function keptOption(kept: Kept): Option {
  return { value: `${RETURN}-${keyOf(kept)}`, label: t`${kept.character.name}, again` };
}
