/** The host or a moderator takes others' public words out of the story. Nothing is destroyed, so they can be put back. */

import type { PlayerId } from "../../../engine/seats.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { type Notice, newsItem, wordless } from "../../core/model/notice.ts";
import type { Changes } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { valueAt } from "../../core/model/setting.ts";
import { memberOf } from "../../core/model/table.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { including, without } from "../../core/reducer/state.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { guardAuthority } from "../../core/request/table-step.ts";
import { logModeration } from "../../core/storage/moderation.ts";
import { isLatest, saveValue } from "../../core/storage/tables.ts";
import { STRUCK_AUTHORS } from "./chat-settings.ts";

/** Takes one passage, or all of one person's, out of the story, or puts that back. */
interface Strike {
  readonly of: { readonly passage: number } | { readonly author: PlayerId };
  readonly isStruck: boolean;
}

export const STRIKE = tableOperation("strike", strike);

export const STRUCK_NOTICE: Notice<{ player: PlayerId; isStruck: boolean }> = {
  type: "struck",
  news: ({ player, isStruck }) => ({
    text: isStruck
      ? md`📖 What ${nameOf(player)} wrote is taken out of the story.`
      : md`📖 What ${nameOf(player)} wrote is back in the story.`,
  }),
  erase: wordless,
};

function strike(
  context: RequestContext,
  participant: Participant,
  { of, isStruck }: Strike,
): Changes {
  const { services } = context;
  const { passages } = services.store;
  const { key } = participant.table.row;
  forbid(guardAuthority(context, participant));

  const note = (author: PlayerId): void =>
    logModeration(services, participant.table, {
      kind: isStruck ? "strike" : "unstrike",
      actor: context.caller,
      subject: memberOf(participant.table, author),
    });
  if ("passage" in of) {
    const passage = passages.byId(key, of.passage);
    if (!passage || passage.kind === "whisper")
      refuseWith(md`That line is no longer in the story.`);
    passages.change(passage.id, { struck: isStruck });
    note(passage.author);
    return { table: participant.table };
  }

  const { author } = of;
  passages.strikeAllBy(key, author, isStruck);
  note(author);
  const struck = (isStruck ? including : without)(
    valueAt(participant.table, STRUCK_AUTHORS),
    author,
  );
  const table = saveValue(services, participant.table, STRUCK_AUTHORS, struck);
  if (!isLatest(services, table)) return { table };
  return { table, news: { events: [newsItem(STRUCK_NOTICE, { player: author, isStruck })] } };
}
