/** Opening a new game that carries on from the channel's finished one. */

import { present } from "../../../engine/controls.ts";
import { PREP_LIMITS } from "../../../engine/prep.ts";
import { type Character, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import { type Markdown, md } from "../../../engine/text.ts";
import type { Services } from "../../core/model/services.ts";
import type { ActionOf, TableAction } from "../../core/reducer/actions.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { FIRST_HOST, participants } from "../../core/reducer/state.ts";
import { isAtTable, type Participant, type RequestContext } from "../../core/request/context.ts";
import { SUPERSEDED } from "../../core/request/refusals.ts";
import { type Done, doneAt } from "../../core/request/result.ts";
import { withBar } from "../../core/storage/barred.ts";
import { commit, commitIfAccepted, prepare } from "../../core/storage/commit.ts";
import { savedJobs } from "../../core/storage/jobs.ts";
import { mentionsAt } from "../../core/storage/mentions.ts";
import { guardOpening } from "../../core/storage/quota.ts";
import { isLatest, languageAt, type Table } from "../../core/storage/tables.ts";
import { authorsOf } from "../../history/authors.ts";
import type { Crossing } from "../../history/credit.ts";
import { credited, playerAcross } from "../../history/credit.ts";
import { openTable } from "../lobby/opening.ts";
import { carryPortraits } from "../portraits/carry.ts";
import type { DeskItem } from "../prep/desk.ts";
import { deskOf, loadAction } from "../prep/desk.ts";
import { guardStarter } from "../server/settings.ts";

export function guardSequel(
  context: RequestContext,
  participant: Participant,
): Markdown | undefined {
  const { services, caller } = context;
  const { game, table } = participant;
  if (!game.sequel) return md`This game has no sequels. \`/game start\` opens a new one.`;
  if (table.match.state.stage !== "over")
    return md`A sequel follows a finished game. \`/game end\` ends this one.`;
  if (caller.channelId !== table.row.channelId) return md`Use that in the game's own channel.`;
  if (!isLatest(services, table)) return SUPERSEDED;
  if (!isAtTable(participant) && table.match.tableState.formerHost !== participant.player)
    return md`Only someone who was at this table can open its sequel. \`/game start\` opens a new game.`;
  return guardStarter(context);
}

export function openSequel(
  context: RequestContext,
  participant: Participant,
  interactionId: string,
): Done {
  const { services } = context;
  const { game, table: old } = participant;
  forbid(guardSequel(context, participant) ?? guardOpening(services, context.caller.userId));
  if (isBeingErased(services, old))
    refuseWith(
      md`I am erasing something from this game, and that changed nothing. Try again in a moment.`,
    );
  const { pictures, plainText, reminderHours } = old.settings;
  // Someone who was barred, and has been let in since, comes along as a player.
  const barred = old.members.reduce(
    (bars, { player, userId }) =>
      userId && old.match.tableState.admitted.includes(player)
        ? withBar(bars, userId, false)
        : bars,
    old.settings.barred,
  );
  const settings = { pictures, plainText, reminderHours, barred };
  let table = openTable(context, game, interactionId, settings, languageAt(old));

  const crossing = { from: old, authors: authorsOf(services, old), members: [...table.members] };
  const actor = { player: FIRST_HOST, moderator: false };
  const opening = openingOf(crossing);
  const secrets = secretsOf(services, crossing, participant.player);
  table = commit(
    services,
    table,
    prepare(services, table, { actor, action: opening, members: crossing.members }),
  );
  for (const action of secrets) table = commitIfAccepted(services, table, { actor, action });
  for (const action of [opening, ...secrets])
    context.mentions?.push(...mentionsAt(services, old, action));
  carryPortraits(services, old, table);
  return doneAt(table);
}

/** A copy made now would be missed by that job. */
function isBeingErased({ store }: Services, { row: { key } }: Table): boolean {
  return savedJobs(store).some((job) =>
    job.kind === "erase-person"
      ? job.tables.includes(key)
      : (job.kind === "erase-words" || job.kind === "delete") && job.table === key,
  );
}

/** It adds everyone whom it names to the new table's people, so that erasing them reaches it. */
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

/** What the sequel's host had prepared, but for what has been read out or brought into play. */
function secretsOf(services: Services, crossing: Crossing, host: PlayerId): TableAction[] {
  const {
    game,
    match: { state },
  } = crossing.from;
  const actions = (game.sequel?.secrets?.(state, host) ?? []).map((action) =>
    credited(crossing, { type: "play", action: { ...action } }),
  );
  const isLeft = ({ kind: { use, action }, shown }: DeskItem): boolean =>
    use === "note" || (use === "reveal" && !action) || (use !== "setting" && !shown);
  const items = deskOf(services, crossing.from, undefined, host).filter(isLeft);
  // Two hosts' entries may have come together, and one desk's worth is all that an action takes.
  const some = items.slice(0, PREP_LIMITS.entries);
  const load = loadAction(
    game,
    [],
    some.map(({ entry }) => entry),
  );
  if (load.prep?.type === "put")
    for (const [nth, each] of load.prep.entries.entries())
      if (some[nth]?.isErased) each.erased = true;
  return present([
    ...actions,
    some.length > 0 &&
      credited(
        crossing,
        load,
        some.map(({ id }) => id),
      ),
  ]);
}
