import { onlyTheHost } from "../../../engine/seating.ts";
import { hostOf } from "../../../engine/seats.ts";
import { lines, md, timestamp } from "../../../engine/text.ts";
import type { Changes } from "../../core/model/operation.ts";
import { isHost, type Participant, type RequestContext } from "../../core/model/request.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { isHere } from "../../core/request/access.ts";
import { readerLanguage } from "../../core/request/context.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { saveJob } from "../../core/storage/jobs.ts";
import { changeSettings } from "../../core/storage/tables.ts";
import { SEED_WAIT_HOURS } from "../../history/record-format.ts";

const ON_THE_WAY = md`Those files are on their way already.`;

export const EXPORT_GAME = tableOperation("export-game", exportGame);
export const POST_BOOK = tableOperation("post-book", postBook);

/**
 * Has a game's files made for the caller. `withSeed` is the host's asking for the seed too. Once
 * that is known, so is every roll to come, and the end can't be taken back.
 */
function exportGame(
  context: RequestContext,
  participant: Participant,
  { withSeed }: { withSeed: boolean },
): Changes {
  const { services, caller } = context;
  const { store, now } = services;
  const { game } = participant;
  let { table } = participant;
  const { state } = table.match;
  const freeAt = table.row.playedAt + SEED_WAIT_HOURS * 60 * 60 * 1000;
  const isHostsToGive = isHost(participant) && (withSeed || !store.log.lastSnapshot(table.row.key));
  const releases =
    state.stage === "over" && !table.settings.seedShown && (isHostsToGive || now() >= freeAt);
  const job =
    saveJob(store, {
      kind: "export",
      table: table.row.key,
      isPrivate: true,
      userId: caller.userId,
      language: readerLanguage(context),
    }) ?? refuseWith(ON_THE_WAY);
  if (releases) {
    store.log.dropSnapshots(table.row.key, 0);
    table = changeSettings(services, table, { seedShown: true });
  }

  const receipt = lines(
    state.stage !== "over"
      ? md`📖 Here come the journal, the record and the storybook so far. Until the game ends, they hold only what is public, and your own whispers.`
      : md`📖 Here come the journal, the record and the storybook.`,
    table.settings.seedShown &&
      md`The record holds the seed: \`clowder verify\` checks every draw against it.`,
    releases && md`With the seed out, the game's end can no longer be undone.`,
    state.stage === "over" &&
      !table.settings.seedShown &&
      md`-# ${md`The record has no seed yet, so that the ${game.hostTitle} can still undo the end. It comes with their \`/game export\`, and to anyone after that or ${timestamp(freeAt, "R")}.`}`,
  );
  return { table, receipt, followUps: [{ kind: "start-job", job }] };
}

function postBook(context: RequestContext, participant: Participant): Changes {
  const { services, caller } = context;
  const { game, table } = participant;
  if (!isHost(participant)) refuseWith(onlyTheHost(game.hostTitle, hostOf(table.match.state)));
  if (!isHere(table, caller)) refuseWith(md`Post it from the game's channel, with \`/game book\`.`);
  const [{ userId }, language] = [caller, readerLanguage(context)];
  const job =
    saveJob(services.store, {
      kind: "export",
      table: table.row.key,
      isPrivate: false,
      userId,
      language,
    }) ?? refuseWith(ON_THE_WAY);
  return { table, followUps: [{ kind: "start-job", job }] };
}
