import { SlashCommandBuilder } from "discord.js";
import {
  type Command,
  matching,
  type Options,
  type Typing,
  withTable,
} from "../src/discord/inbound/command.ts";
import { refuse } from "../src/engine/controls.ts";
import type { Act, Option } from "../src/engine/flow.ts";
import { md } from "../src/engine/text.ts";
import { t } from "../src/engine/words.ts";
import type { Effect, Intent } from "../src/table/core/model/effect.ts";
import { invoke } from "../src/table/core/model/operation.ts";
import type { RequestContext } from "../src/table/core/model/request.ts";
import {
  EXPORT_PACK,
  guardLoad,
  PACK_LIMITS,
  PREVIEW_PACK,
  shelfOf,
  toShelvedPack,
} from "../src/table/features/prep/index.ts";

const DOWNLOAD = { bytes: PACK_LIMITS.bytes, seconds: 20 } as const;

export const pack: Command = {
  definition: new SlashCommandBuilder()
    .setName("pack")
    .setDescription("Host: save your preparation as a file, or bring one in")
    .addSubcommand((sub) =>
      sub.setName("export").setDescription("Host: save this table's preparation as a .yaml file"),
    )
    .addSubcommand((sub) =>
      sub
        .setName("load")
        .setDescription("Host: see what a pack brings, and load it")
        .addAttachmentOption((option) =>
          option.setName("file").setDescription("A .yaml file").setRequired(true),
        ),
    ),
  run: (context, { subcommand }) =>
    subcommand === "export"
      ? invoke(EXPORT_PACK, undefined)
      : withTable(context, (participant) =>
          refuse(guardLoad(participant) ?? md`Attach the pack as \`file\`.`),
        ),
  file({ participant }, options) {
    const attachment = options.attachment("file");
    if (!attachment || !participant || guardLoad(participant)) return undefined;
    return { attachment, limits: DOWNLOAD, use: (bytes) => invoke(PREVIEW_PACK, { bytes }) };
  },
};

/** `/game start pack` opens the lobby, and then shows its host what the pack would bring. */
export function withPack(context: RequestContext, options: Options, opening: Act<Effect>): Intent {
  const typed = options.text("pack");
  if (!typed) return opening;
  const next = toShelvedPack(context, options.text("game") ?? "", typed);
  return next
    ? { ...opening, next }
    : refuse(
        md`That game has no pack called “${typed}”. Choose one from the list, or leave \`pack\` out.`,
      );
}

export function suggestPacks(context: RequestContext, typing: Typing): Option[] {
  const { games } = context.services;
  const chosen = games.filter(({ id }) => id === typing.others?.game);
  const options = (chosen.length > 0 ? chosen : games)
    .flatMap((game) => shelfOf(context, game))
    .map(({ value, label, game }) => ({
      value,
      label: chosen.length > 0 ? label : t`${label} · ${game.title}`,
    }));
  return matching(options, typing);
}
