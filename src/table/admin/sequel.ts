/** Opening a new game that carries on from the channel's finished one. */
import { z } from "zod";
import { present } from "../../engine/controls.ts";
import { type Character, ownerOf, type PlayerId, seatLetter } from "../../engine/seats.ts";
import { type Markdown, md } from "../../engine/text.ts";
import { userTextIn } from "../../engine/user-text.ts";
import type { Member } from "../../store/tables.ts";
import { carryPortraits } from "../portraits/carry.ts";
import { deskOf, loadAction } from "../prep/desk.ts";
import { type ActionOf, type TableAction, userTextBy, userTextOf } from "../reducer/actions.ts";
import { forbid, refuseWith } from "../reducer/context.ts";
import { FIRST_HOST, participants } from "../reducer/state.ts";
import {
  isAtTable,
  isHost,
  type Participant,
  type RequestContext,
  resolvePlayerId,
} from "../request/context.ts";
import { type Done, doneAt } from "../request/result.ts";
import { SUPERSEDED } from "../screens/refusals.ts";
import { guardStarter } from "../server/settings.ts";
import type { Services } from "../services.ts";
import { commit, commitIfAccepted, prepare } from "../storage/commit.ts";
import { isLatest, languageAt, memberOf, type Table } from "../storage/table.ts";
import { savedJobs } from "./jobs.ts";
import { openTable } from "./lobby.ts";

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
  if (!isAtTable(participant))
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
  forbid(guardSequel(context, participant));
  if (isBeingErased(services, old))
    refuseWith(
      md`I am erasing something from this game, and that changed nothing. Try again in a moment.`,
    );
  const { pictures, plainText, reminderHours } = old.settings;
  const actor = { player: FIRST_HOST, moderator: false };
  return services.store.transaction(() => {
    let table = openTable(
      context,
      game,
      interactionId,
      { pictures, plainText, reminderHours },
      languageAt(old),
    );
    const members = [...table.members];
    const action = openingOf(services, old, members);
    table = commit(services, table, prepare(services, table, { actor, action, members }));
    for (const secret of isHost(participant) ? secretsOf(services, old) : [])
      table = commitIfAccepted(services, table, { actor, action: secret });
    carryPortraits(services, old, table);
    return doneAt(table);
  });
}

/** A copy made now would be missed by that job. */
function isBeingErased({ store }: Services, { row: { key } }: Table): boolean {
  return savedJobs(store).some((job) =>
    job.kind === "erase-person"
      ? job.tables.includes(key)
      : job.kind !== "export" && job.table === key,
  );
}

/** It adds everyone whom it names to `members`, so that erasing them reaches the new game. */
function openingOf(services: Services, old: Table, members: Member[]): ActionOf<"sequel"> {
  const {
    game,
    match: { state, tableState },
  } = old;
  const sequel = game.sequel ?? refuseWith(md`This game has no sequels.`);
  /** Someone who has erased their data gets no id. */
  const anew = (player: PlayerId): PlayerId[] => {
    const { userId, name = "", locale } = memberOf(old, player) ?? {};
    return userId
      ? [resolvePlayerId({ members }, { userId, name, locale }, false) + seatLetter(player)]
      : [];
  };
  const admitted = participants(game, state).flatMap(anew);
  const written: [PlayerId, string][] = [];

  const characters = latestCharacters(old).flatMap((character) =>
    anew(character.player).map((player) => {
      for (const text of userTextIn(z.object(sequel.characterText), character))
        written.push([ownerOf(player), text]);
      const { serial: _, ...rested } = sequel.rested(character);
      return { ...rested, player };
    }),
  );
  const setting = { ...sequel.setting(state), houseRules: state.houseRules };
  for (const text of new Set(userTextIn(z.object(sequel.settingText), setting)))
    for (const player of writersOf(services, old, text).flatMap(anew)) written.push([player, text]);

  const authors = [...new Set(written.map(([player]) => player))].map((player) => ({
    player,
    texts: written.flatMap(([writer, text]) => (writer === player ? text : [])),
  }));
  const kicked = tableState.kicked.flatMap(anew);
  return { type: "sequel", setting, characters, authors, door: tableState.door, admitted, kicked };
}

/** For each seat, the character in play at the end, or else the last to leave that could come back. */
function latestCharacters({ game, match: { state, tableState } }: Table): Character[] {
  const left = state.kept.flatMap(({ character, retired }) => (retired ? [] : character));
  const bySeat = new Map(
    [...left, ...game.rules.characters(state)].map((each) => [each.player, each]),
  );
  return [...bySeat.values()].filter(({ player }) => !tableState.kicked.includes(ownerOf(player)));
}

/** Whoever was the first to write a text. Stock text has nobody. */
function writersOf({ store }: Services, { game, row, members }: Table, text: string): PlayerId[] {
  const first = store.log.firstWith(row.key, text);
  if (!first) return [];
  const entry = {
    actor: first.actor ?? undefined,
    action: JSON.parse(first.action) as TableAction,
  };
  return members.flatMap(({ player }) =>
    userTextBy(game, entry, player).includes(text) ? player : [],
  );
}

/** What an earlier host wrote stays behind, since the new log would credit it to this one. */
function secretsOf(services: Services, old: Table): TableAction[] {
  const {
    game,
    match: { state },
  } = old;
  const isOwn = (action: TableAction): boolean =>
    userTextOf(game, action).every((text) =>
      writersOf(services, old, text).every((writer) => writer === state.host),
    );
  const actions = (game.sequel?.secrets?.(state) ?? []).map(
    (action): TableAction => ({ type: "play", action: { ...action } }),
  );
  // What the game's own action has brought into play is spent, or is part of the setting by now.
  const entries = deskOf(services, old)
    .filter(
      ({ kind, shown }) =>
        kind.use === "note" || (kind.use === "reveal" && !(shown && kind.action)),
    )
    .map(({ entry }) => entry)
    .filter((entry) => isOwn(loadAction(game, [], [entry])));
  return present([...actions.filter(isOwn), entries.length > 0 && loadAction(game, [], entries)]);
}
