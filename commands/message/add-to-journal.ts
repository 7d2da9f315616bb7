import { type Command, messageCommand, withTable } from "../../src/discord/inbound/command.ts";
import { drafted, goto } from "../../src/engine/controls.ts";
import { admin } from "../../src/table/request/intent.ts";
import { STEP } from "../../src/table/screens/ids.ts";

/** On one's own words that are in the book already, it offers to take them out. */
export const addToJournal: Command = messageCommand("Add to journal", (context, target) =>
  withTable(context, ({ table, player }) => {
    const { id, author, at, content } = target;
    const known = context.services.store.passages.byMessage(id);
    if (known?.table === table.row.key && known.author === player && !known.leftOut)
      return goto(STEP.ownWords, drafted(String(known.id)));
    return admin({ kind: "keep", message: { id, userId: author.userId, at, content } });
  }),
);
