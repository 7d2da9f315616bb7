/** Changing a portrait. It is no part of play, so it is not logged, announced or undone. */

import type { CastMember } from "../../../engine/cast.ts";
import { present } from "../../../engine/controls.ts";
import type { Framing } from "../../../engine/portrait.ts";
import { onlyTheHost } from "../../../engine/seating.ts";
import { hostOf, ownerOf } from "../../../engine/seats.ts";
import { type Markdown, md, nameOf } from "../../../engine/text.ts";
import type { PortraitRow } from "../../../store/portraits.ts";
import type { Changes } from "../../core/model/operation.ts";
import {
  isHost,
  isKicked,
  type Participant,
  type RequestContext,
} from "../../core/model/request.ts";
import { memberOf } from "../../core/model/table.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { KICKED } from "../../core/reducer/door.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { logModeration } from "../../core/storage/moderation.ts";
import {
  type Choices,
  castMemberAt,
  chosenLooks,
  NO_UPLOAD,
  storedLooks,
  storedPortrait,
} from "./portraits.ts";

export const NOT_IN_CAST = md`This game has no such character now. \`/portrait\` shows those that it has.`;

/** A player's characters are theirs to draw, and the rest of the cast is the host's. */
function guardOwner(participant: Participant, { player }: CastMember): Markdown | undefined {
  const { game, table } = participant;
  if (player)
    return ownerOf(player) === participant.player
      ? undefined
      : md`That character is played by ${nameOf(player)}, who alone can change its portrait.`;
  return isHost(participant) ? undefined : onlyTheHost(game.hostTitle, hostOf(table.match.state));
}

export function guardArtist(participant: Participant, member: CastMember): Markdown | undefined {
  return guardOwner(participant, member) ?? (isKicked(participant) ? KICKED : undefined);
}

export function guardRemover(
  { caller }: RequestContext,
  participant: Participant,
  member: CastMember,
): Markdown | undefined {
  return caller.moderator || isHost(participant) ? undefined : guardOwner(participant, member);
}

export const CHANGE_PORTRAIT = tableOperation("change-portrait", changePortrait);

function changePortrait(
  context: RequestContext,
  participant: Participant,
  { id, change }: { id: string; change: PortraitChange },
): Changes {
  const { store } = context.services;
  const { table, player } = participant;
  const member = castMemberAt(table, player, { id }) ?? refuseWith(NOT_IN_CAST);
  const refusal =
    change.kind === "remove"
      ? guardRemover(context, participant, member)
      : guardArtist(participant, member);
  if (refusal) refuseWith(refusal);

  const blank = { table: table.row.key, castId: id, player, looks: "{}", ...NO_UPLOAD };
  const stored = storedPortrait(context.services, table, member);
  if (!stored && change.kind === "remove") return { table };
  const row: PortraitRow = { ...(stored ?? blank), castId: id };
  switch (change.kind) {
    case "looks":
      row.looks = storedLooks({ ...chosenLooks(row), ...change.looks });
      break;
    case "reset":
      row.looks = blank.looks;
      break;
    case "upload":
      Object.assign(row, NO_UPLOAD, { player, upload: Buffer.from(change.picture) });
      break;
    case "frame":
      Object.assign(row, { framing: change.framing, emoji: null });
      break;
    case "remove":
      if (row.upload && row.player !== player)
        logModeration(context.services, table, {
          kind: "remove-picture",
          actor: context.caller,
          subject: memberOf(table, row.player),
        });
      Object.assign(row, NO_UPLOAD);
  }
  for (const old of present([stored?.castId, member.deskId]))
    store.portraits.drop(table.row.key, old);
  store.portraits.put(row);
  if (change.kind === "remove") store.truncateWal();
  return { table, stored: change.kind === "upload" ? change.picture : undefined };
}

export type PortraitChange =
  | { readonly kind: "looks"; readonly looks: Choices }
  | { readonly kind: "upload"; readonly picture: Uint8Array }
  | { readonly kind: "frame"; readonly framing: Framing }
  | { readonly kind: "reset" | "remove" };
