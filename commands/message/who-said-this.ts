import { type Command, messageCommand } from "../../src/discord/inbound/command.ts";
import { drafted, goto, refuse } from "../../src/engine/controls.ts";
import { md } from "../../src/engine/text.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";

export const whoSaidThis: Command = messageCommand(
  "Who said this?",
  (_, { id, author, isAutomatic }) =>
    isAutomatic
      ? goto(STEP.line, drafted(id))
      : refuse(md`**${author.name}** wrote that in person. Use this on a character's line.`),
);
