/** Work at a table that is no part of play. Each throws `Refused` to refuse. */

import { canonical } from "../../engine/json.ts";
import { onlyTheHost } from "../../engine/seating.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { lines, md, timestamp } from "../../engine/text.ts";
import type { AdminOperation } from "../core/model/effect.ts";
import { refuseWith } from "../core/reducer/context.ts";
import {
  isHost,
  type Participant,
  type RequestContext,
  readerLanguage,
} from "../core/request/context.ts";
import { noGame, SUPERSEDED } from "../core/request/refusals.ts";
import { type Done, doneAt } from "../core/request/result.ts";
import { saveJob } from "../core/storage/jobs.ts";
import { enqueue, enqueueDms, type Notice } from "../core/storage/outbox.ts";
import { readerOf } from "../core/storage/reader.ts";
import {
  changeSettings,
  isLatest,
  runningTablesOf,
  type Settings,
} from "../core/storage/tables.ts";
import { runBookOperation } from "../features/book/keeping.ts";
import { strike } from "../features/book/strike.ts";
import { deleteGame, recover } from "../features/deletion/recovery.ts";
import { requestErasure } from "../features/erasure/erase.ts";
import { openLobby, writePitch } from "../features/lobby/opening.ts";
import { changePortrait } from "../features/portraits/changes.ts";
import { exportPack, previewUpload } from "../features/prep/pack-screens.ts";
import { openSequel } from "../features/sequel/opening.ts";
import { changeServer } from "../features/server/settings.ts";
import { runSpeechOperation } from "../features/speech/operations.ts";
import { watch } from "../features/turns/reminders.ts";
import { SEED_WAIT_HOURS } from "../history/record-format.ts";

type OperationOf<Kind extends AdminOperation["kind"]> = Extract<AdminOperation, { kind: Kind }>;

export function runAdminOperation(
  context: RequestContext,
  operation: AdminOperation,
  interactionId: string,
): Done {
  const { services, caller } = context;
  if (operation.kind === "open") return openLobby(context, operation, interactionId);
  if (operation.kind === "server") return changeServer(context, operation.changes);
  if (operation.kind === "recover") return recover(context, operation.id);
  if (operation.kind === "prefer") return prefer(context, operation);
  if (operation.kind === "erase-me") {
    const reader = readerOf(services, caller, context.participant?.table);
    const job =
      requestErasure(services, caller.userId, reader.language) ??
      refuseWith(md`I am erasing your data already.`);
    const receipt = md`🧹 I am erasing your data, and will tell you when it is done.`;
    return { kind: "done", pendingTables: [], receipt, job, reader };
  }
  const participant = context.participant ?? refuseWith(noGame(context));
  switch (operation.kind) {
    case "say":
    case "whisper":
    case "spotlight":
    case "edit-speech":
    case "remove-speech":
      return runSpeechOperation(context, participant, operation, interactionId);
    case "sequel":
      return openSequel(context, participant, interactionId);
    case "pitch":
      return writePitch(context, participant, operation.text);
    case "status":
      return status(context, participant);
    case "export":
      return exportGame(context, participant, operation.withSeed);
    case "post-book":
      return postBook(context, participant);
    case "keep":
    case "take-out":
    case "summary":
      return runBookOperation(context, participant, operation);
    case "strike":
      return strike(context, participant, operation);
    case "portrait":
      return changePortrait(context, participant, operation.id, operation.change);
    case "preview-pack":
      return previewUpload(context, participant, operation.bytes);
    case "export-pack":
      return exportPack(context, participant);
    case "delete":
      return deleteGame(context, participant);
    case "settings":
      return configure(context, participant, operation);
  }
}

function status({ services }: RequestContext, { table, player }: Participant): Done {
  if (!isLatest(services, table)) refuseWith(SUPERSEDED);
  services.store.transaction(() => {
    enqueue(services, table, { events: [], repost: "status", actor: player });
    enqueueDms(services, table);
  });
  return doneAt(table);
}

const ON_THE_WAY = md`Those files are on their way already.`;

/** Once the seed is known, so is every roll to come, and the end can't be taken back. */
function exportGame(context: RequestContext, participant: Participant, withSeed: boolean): Done {
  const { services, caller } = context;
  const { store, now } = services;
  const { game } = participant;
  let { table } = participant;
  const { state } = table.match;
  const freeAt = table.row.playedAt + SEED_WAIT_HOURS * 60 * 60 * 1000;
  const isHostsToGive = isHost(participant) && (withSeed || !isLatest(services, table));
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
    table = store.transaction(() => {
      store.log.dropSnapshots(table.row.key, 0);
      return changeSettings(services, table, { seedShown: true });
    });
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
      md`The record has no seed yet, so that the ${game.hostTitle} can still undo the end. It comes with their \`/game export\`, and to anyone after that or ${timestamp(freeAt, "R")}.`,
  );
  return { kind: "done", table, pendingTables: [], receipt, job };
}

function postBook(context: RequestContext, participant: Participant): Done {
  const { services, caller } = context;
  const { game, table } = participant;
  if (!isHost(participant)) refuseWith(onlyTheHost(game.hostTitle, table.match.state.host));
  if (!caller.guildId) refuseWith(md`Post it from the game's channel, with \`/game book\`.`);
  const [{ userId }, language] = [caller, readerLanguage(context)];
  const job =
    saveJob(services.store, {
      kind: "export",
      table: table.row.key,
      isPrivate: false,
      userId,
      language,
    }) ?? refuseWith(ON_THE_WAY);
  return { kind: "done", table, pendingTables: [], job };
}

function configure(
  { services }: RequestContext,
  participant: Participant,
  { changes }: OperationOf<"settings">,
): Done {
  const { game, table: before, player: by } = participant;
  if (!isHost(participant)) refuseWith(onlyTheHost(game.hostTitle, before.match.state.host));
  if (canonical({ ...before.settings, ...changes }) === canonical(before.settings))
    return { kind: "done", table: before, pendingTables: [] };
  const event = noticeOf(changes, by);
  return services.store.transaction(() => {
    const table = changeSettings(services, before, changes);
    watch(services, table);
    enqueue(services, table, { events: [{ by: "bot", event }], actor: by });
    enqueueDms(services, table);
    return doneAt(table);
  });
}

function noticeOf(
  { reminderHours: hours, chat, plainText, pictures = true }: Partial<Settings>,
  by: PlayerId,
): Notice {
  if (hours !== undefined) return { type: "reminders", by, hours };
  if (plainText !== undefined) return { type: "plain-text", by, on: plainText };
  return chat === undefined
    ? { type: "pictures", by, on: pictures }
    : { type: "chat", by, on: chat };
}

function prefer(
  { services, caller, participant }: RequestContext,
  { changes }: OperationOf<"prefer">,
): Done {
  const { store } = services;
  return store.transaction(() => {
    store.people.prefer(caller.userId, { ...store.people.preferences(caller.userId), ...changes });
    const changesDms = ["dms", "language", "plainText"].some((key) => key in changes);
    const running = changesDms ? runningTablesOf(services, caller.userId) : [];
    for (const table of running) enqueueDms(services, table);
    return {
      kind: "done",
      table: participant?.table,
      pendingTables: running.map(({ row }) => row.key),
    };
  });
}
