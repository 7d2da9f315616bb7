import { confirm } from "../../../engine/controls.ts";
import { md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Next } from "../../core/request/table-step.ts";
import { ERASE_ME } from "./erase.ts";

export function erasePanel(): Next {
  const text = md`You leave every game, in every server. Your name, id, settings and characters are erased, and so are the words you wrote in those games. A table that you host waits for a new host. This can't be undone, and nor can anything before it in those games.`;
  return confirm(
    { title: t`Erase your data?`, text },
    t`Erase it all`,
    invoke(ERASE_ME, undefined).action,
  );
}
