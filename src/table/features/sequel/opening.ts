/** Opening a new game that carries on from a finished one. */

import { present } from "../../../engine/controls.ts";
import { type Character, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import { type Markdown, md } from "../../../engine/text.ts";
import type { Changes } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { valueAt } from "../../core/model/setting.ts";
import { languageAt, type Settings, type Table } from "../../core/model/table.ts";
import type { ActionOf } from "../../core/reducer/actions.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { FIRST_HOST, participants } from "../../core/reducer/state.ts";
import { isOwner } from "../../core/request/access.ts";
import { playerAcross } from "../../core/request/carrying.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { BEING_ERASED } from "../../core/request/perform.ts";
import { withBar } from "../../core/storage/barred.ts";
import { guardFreeChannel } from "../../core/storage/channels.ts";
import { commit, prepare } from "../../core/storage/commit.ts";
import { savedJobs } from "../../core/storage/jobs.ts";
import { mentionsAt } from "../../core/storage/mentions.ts";
import { guardOpening } from "../../core/storage/quota.ts";
import { readTable } from "../../core/storage/tables.ts";
import { authorsOf } from "../../history/authors.ts";
import { type Crossing, credited } from "../../history/credit.ts";
import { openTable } from "../lobby/index.ts";
import { guardStarter } from "../server/index.ts";

export function guardSequel(
  context: RequestContext,
  participant: Participant,
): Markdown | undefined {
  const { caller } = context;
  const { game, table } = participant;
  if (!game.sequel) return md`This game has no sequels. \`/game start\` opens a new one.`;
  if (table.match.state.stage !== "over")
    return md`A sequel follows a finished game. \`/game end\` ends this one.`;
  if (!caller.guildId)
    return md`Use \`/game sequel\` in the channel where the sequel is to be played.`;
  if (!isOwner(table, caller.userId))
    return md`Only someone who was at this table can open its sequel. \`/game start\` opens a new game.`;
  return guardStarter(context);
}

export const OPEN_SEQUEL = tableOperation("open-sequel", openSequel);

function openSequel(
  context: RequestContext,
  participant: Participant,
  _: undefined,
  interactionId: string,
): Changes {
  const { services } = context;
  const { game, table: old } = participant;
  forbid(
    guardSequel(context, participant) ??
      guardFreeChannel(context) ??
      guardOpening(services, context.caller.userId),
  );
  if (isBeingErased(services, old)) refuseWith(BEING_ERASED);

  // Both would go on from the same moment.
  services.store.log.dropSnapshots(old.row.key, 0);
  const empty = openTable(context, game, interactionId, languageAt(old), settingsFor(old));
  const members = [...empty.members];
  const action = openingOf({ from: old, authors: authorsOf(services, old), members });
  const actor = { player: FIRST_HOST, moderator: false };
  const opened = commit(services, empty, prepare(services, empty, { actor, action, members }));
  context.mentions?.push(...mentionsAt(services, old, action));

  let to = opened;
  for (const { carry } of services.features) {
    if (carry === "nothing") continue;
    const members = [...to.members];
    carry({ context, from: old, to, host: participant.player, members });
    for (const added of members.slice(to.members.length))
      services.store.tables.putMember(to.row.key, added);
    to = readTable(services, services.store.tables.byKey(to.row.key) ?? to.row);
  }
  return { table: to };
}

/** The settings that carry over, and who is kept out. */
function settingsFor(old: Table): Partial<Settings> {
  const carried = old.features
    .flatMap(({ settings = [] }) => settings)
    .filter(({ key, carriesOver }) => carriesOver && key in old.settings)
    .map((setting) => [setting.key, valueAt(old, setting)]);
  // Someone who was barred, and has been let in since, comes along as a player.
  const barred = old.members.reduce(
    (bars, { player, userId }) =>
      userId && old.match.tableState.admitted.includes(player)
        ? withBar(bars, userId, false)
        : bars,
    old.settings.barred,
  );
  return { ...Object.fromEntries(carried), barred };
}

/** Whether a job is erasing from the table. It would miss a copy made now. */
function isBeingErased({ store }: Services, { row: { key } }: Table): boolean {
  return savedJobs(store).some((job) =>
    job.kind === "erase-person"
      ? job.tables.includes(key)
      : (job.kind === "erase-words" || job.kind === "delete") && job.table === key,
  );
}

/** The sequel's first action. It adds everyone whom it names to the new table's people, so that erasing them reaches it. */
function openingOf(crossing: Crossing): ActionOf<"sequel"> {
  const {
    game,
    match: { state, tableState },
  } = crossing.from;
  const sequel = game.sequel ?? refuseWith(md`This game has no sequels.`);
  const anew = (player: PlayerId): PlayerId[] => present([playerAcross(crossing, player)]);
  const { door, boundaries } = tableState;

  const admitted = [...new Set([...participants(game, state), ...tableState.admitted])].flatMap(
    anew,
  );
  const characters = latestCharacters(crossing.from).flatMap(({ serial: _, ...character }) =>
    anew(character.player).map((player) => ({ ...character, player })),
  );
  const setting = { ...sequel.setting(state), houseRules: state.houseRules };
  const kicked = tableState.kicked.flatMap(anew);
  return credited(crossing, {
    type: "sequel",
    ...{ setting, characters, door, admitted, kicked },
    ...(boundaries.length > 0 && { boundaries }),
  });
}

/** For each seat, the character in play at the end, or else the last to leave that could come back. */
function latestCharacters({ game, match: { state, tableState } }: Table): Character[] {
  const left = state.kept.flatMap(({ character, retired }) => (retired ? [] : character));
  const rested = [...left, ...game.rules.characters(state)].flatMap(
    (each) => game.sequel?.rested(each) ?? [],
  );
  const bySeat = new Map(rested.map((each) => [each.player, each]));
  return [...bySeat.values()].filter(({ player }) => !tableState.kicked.includes(ownerOf(player)));
}
