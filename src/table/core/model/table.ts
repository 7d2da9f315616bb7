import * as z from "zod";
import type { Game } from "../../../engine/game.ts";
import { ENGLISH, type Language } from "../../../engine/language.ts";
import { isSameName } from "../../../engine/names.ts";
import type { BaseView } from "../../../engine/seats.ts";
import { GUIDE, isBot, isStandIn, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import type { Temperament } from "../../../engine/stand-ins.ts";
import { temperamentOf } from "../../../engine/stand-ins.ts";
import { type Markdown, md, verbatim } from "../../../engine/text.ts";
import { type Plain, t } from "../../../engine/words.ts";
import type { Member, TableRow } from "../../../store/tables.ts";
import type { Match } from "../reducer/state.ts";
import { unplayed } from "../reducer/state.ts";
import type { Feature } from "./feature.ts";
import type { Application } from "./services.ts";

/** The core's part of a table's stored settings. Each feature's `TableValue`s lie beside these. */
export const Settings = z.object({
  /** It is in a private thread, where the bot can post only once it is added. */
  privateThread: z.boolean().optional(),
  /** Each time it came back from a backup: the position it went back to, and its controls' new id. */
  restores: z.array(z.object({ position: z.int(), alias: z.string() })).optional(),
  /** The channel that holds the table's public thread. Discord says nothing of an archived one. */
  parentId: z.string().optional(),
  /** The seed has gone out in a record, so play can't be taken up again. */
  seedShown: z.boolean().default(false),
  /** Someone's words were erased in a way that the log no longer replays from. */
  redacted: z.boolean().default(false),
  /** Those who were kicked and have since erased their data, as hashes of their ids under `key`. */
  barred: z.object({ key: z.string(), hashes: z.array(z.string()) }).optional(),
});

export type Settings = Readonly<z.infer<typeof Settings>>;

export const DEFAULT_SETTINGS: Settings = Settings.parse({});

/** One game, as it was read. A change gives a new one. */
export interface Table {
  readonly row: TableRow;
  readonly game: Game;
  readonly features: readonly Feature[];
  readonly application: Readonly<Application>;
  readonly match: Match;
  readonly settings: Settings;
  readonly members: readonly Member[];
}

export function languageAt({ match }: Pick<Table, "match">): Language {
  return match.state.language ?? ENGLISH;
}

/** What one seat may see of the game, or with none, the whole channel. */
export function viewAt(
  { game, match }: Pick<Table, "game" | "match">,
  seat: PlayerId | undefined,
): BaseView {
  const view = game.rules.view(match.state, seat);
  const away = unplayed(match.tableState);
  const { lent } = match.tableState;
  return away.length > 0 || lent ? { away, ...(lent && { lent }), ...view } : view;
}

/** The id that its controls carry. A restore uses positions again, so it also changes this. */
export function controlIdOf({ row, settings }: Table): string {
  return settings.restores?.at(-1)?.alias ?? row.id;
}

/** A control with this id, drawn at this position, belongs to play that a restore took back. */
export function isFromLostPlay({ settings }: Table, controlId: string, position: number): boolean {
  const { restores = [] } = settings;
  const next = restores[restores.findIndex(({ alias }) => alias === controlId) + 1];
  return next !== undefined && position > next.position;
}

export function memberOf(
  { members }: Pick<Table, "members">,
  player: PlayerId,
): Member | undefined {
  return members.find((member) => member.player === ownerOf(player));
}

export const SOMEONE = t`someone`;

const FORMER_PLAYER = t`a former player`;

/** Stored for a person whose name shows as nothing. */
export const NAMELESS = SOMEONE.english;

/** Stored in place of an erased person's name. */
export const NAME_ERASED = FORMER_PLAYER.english;

const STAND_IN_NAMES: Record<Temperament, Plain> = {
  bold: t`Bold stand-in`,
  shy: t`Shy stand-in`,
  kind: t`Kind stand-in`,
  sly: t`Sly stand-in`,
  dreamy: t`Dreamy stand-in`,
};

function botName(player: PlayerId): Plain {
  if (isStandIn(player)) return STAND_IN_NAMES[temperamentOf(player)];
  return player === GUIDE ? "Clowder" : t`A stand-in`;
}

/** What a table calls a player. A second person of one name is numbered. */
export function nameAt(table: Pick<Table, "members">, player: PlayerId): Plain {
  if (isBot(player)) return botName(player);
  const { name = NAMELESS, userId } = memberOf(table, player) ?? {};
  if (userId === null) return FORMER_PLAYER;
  const shown = name === NAMELESS ? SOMEONE : name;
  const namesakes = table.members.filter(
    (other) => userId && other.userId && isSameName(other.name, name),
  );
  if (namesakes.length < 2) return shown;
  // By the order in which the table met them, which never changes.
  const earlier = namesakes.filter(
    (other) => Number(other.player.slice(1)) < Number(player.slice(1)),
  );
  return earlier.length > 0 ? t`${shown} (${earlier.length + 1})` : shown;
}

export function playerOf(
  { members }: Pick<Table, "members">,
  userId: string,
): PlayerId | undefined {
  return members.find((member) => member.userId === userId)?.player;
}

export function channelMention(channelId: string): Markdown {
  return verbatim(`<#${channelId}>`);
}

export function channelLink({ row }: Table): Markdown {
  return channelMention(row.channelId);
}

/** A link that opens the table's channel. It can be followed from a DM or another server. */
export function wayThere({ row: { guildId, channelId } }: Table): Markdown {
  const address = verbatim(`https://discord.com/channels/${guildId}/${channelId}`);
  return md`[${t`Go to the table`}](${address})`;
}

/** A stored table can't be read. The message names the place of the fault and never its content, which may be a hand. */
export class UnreadableTable extends Error {}
