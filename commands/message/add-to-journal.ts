import { type Command, messageCommand, withTable } from "../../src/discord/inbound/command.ts";
import { drafted, goto } from "../../src/engine/controls.ts";
import { invoke } from "../../src/table/core/model/operation.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { guardAuthority } from "../../src/table/core/request/table-step.ts";
import { KEEP_MESSAGE, toPassage } from "../../src/table/features/book/index.ts";

/**
 * Keeps a message in the book. If it is there already, its author, the host or a moderator is
 * offered a way to take it out.
 */
export const addToJournal: Command = messageCommand("Add to journal", (context, target) =>
  withTable(context, (participant) => {
    const { table, player } = participant;
    const { id, author, at, content, isProxied } = target;
    const known = context.services.store.passages.byMessage(id);
    if (known?.table === table.row.key && !known.leftOut) {
      if (known.author === player && !known.struck)
        return goto(STEP.ownWords, drafted(String(known.id)));
      if (!guardAuthority(context, participant)) return toPassage(known.id);
    }
    return invoke(KEEP_MESSAGE, {
      message: {
        id,
        userId: author.userId,
        proxiedAs: isProxied ? author.name : undefined,
        at,
        content,
      },
    });
  }),
);
