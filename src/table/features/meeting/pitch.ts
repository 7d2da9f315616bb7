import * as z from "zod";
import { onlyTheHost } from "../../../engine/seating.ts";
import { hostOf, PlayerId } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { isVisible, lengthOf, tidyLines } from "../../../engine/user-text.ts";
import type { Erasure } from "../../core/model/feature.ts";
import type { Changes } from "../../core/model/operation.ts";
import { isHost, type Participant, type RequestContext } from "../../core/model/request.ts";
import { type TableValue, valueAt } from "../../core/model/setting.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { saveValue } from "../../core/storage/tables.ts";
import { unnameThread } from "../../core/storage/thread-name.ts";

export const PITCH_LIMIT = 300;

/** What the lobby says of the game, and who wrote it. */
export const PITCH: TableValue<{ text: string; by: PlayerId } | undefined> = {
  key: "pitch",
  schema: z.object({ text: z.string(), by: PlayerId }),
  initial: undefined,
};

export const WRITE_PITCH = tableOperation("write-pitch", writePitch);

/** Tidies a typed pitch, or refuses one that is too long. A blank one is none. */
export function pitchOf(typed: string): string | undefined {
  if (lengthOf(typed) > PITCH_LIMIT)
    refuseWith(
      md`A pitch can be at most ${PITCH_LIMIT} characters long. Shorten it and try again.`,
    );
  return isVisible(typed) ? tidyLines(typed) : undefined;
}

function writePitch(
  { services }: RequestContext,
  participant: Participant,
  { text: typed }: { text: string },
): Changes {
  const { game, table: before, player: by } = participant;
  if (!isHost(participant)) refuseWith(onlyTheHost(game.hostTitle, hostOf(before.match.state)));
  const text = pitchOf(typed);
  // Words left standing in the form are still their first writer's.
  if (text === valueAt(before, PITCH)?.text) return { table: before };
  const table = saveValue(services, before, PITCH, text ? { text, by } : undefined);
  return { table, news: { events: [], actor: by } };
}

export function erasePitch({ services, table, player, withoutName }: Erasure): void {
  const pitch = valueAt(table, PITCH);
  if (!pitch) return;
  if (pitch.by === player) {
    saveValue(services, table, PITCH, undefined);
    return;
  }
  const text = withoutName(pitch.text);
  if (text === pitch.text) return;
  saveValue(services, table, PITCH, { ...pitch, text });
  unnameThread(services.store, table.row);
}
