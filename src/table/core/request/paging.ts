/** Long lists, a page at a time. A list's step keeps its page's number as its draft. */

import type { Maybe } from "../../../engine/controls.ts";
import { button, menu, redraft } from "../../../engine/controls.ts";
import type { Button, Control } from "../../../engine/flow.ts";
import type { Plain } from "../../../engine/words.ts";
import { inContext, t } from "../../../engine/words.ts";
import type { Effect } from "../model/effect.ts";

const ON_A_PAGE = 10;
/** Past so many pages, a menu jumps among them. */
const FEW_PAGES = 4;
const MOST_JUMPS = 25;

export interface ListPage<T> {
  readonly items: readonly T[];
  /** How many items come before these. */
  readonly skipped: number;
  readonly footnote: Plain | undefined;
  readonly controls: readonly Maybe<Control<Effect>>[];
}

/** The page that a draft names, or the last if the list has shrunk. */
export function pageOf<T>(all: readonly T[], drafted: string): ListPage<T> {
  const count = Math.max(1, Math.ceil(all.length / ON_A_PAGE));
  const at = Math.min(Number(drafted) || 0, count - 1);
  const label = (page: number): Plain => t`Page ${page + 1} of ${count}`;
  const turn = (key: string, words: Plain, to: number): Maybe<Button<Effect>> =>
    to >= 0 && to < count && button(key, words, "grey", () => redraft(String(to)));
  const stops = count > FEW_PAGES ? Math.min(count, MOST_JUMPS) : 0;
  const jumps = Array.from({ length: stops }, (_, stop) =>
    Math.round((stop * (count - 1)) / (stops - 1)),
  );
  return {
    items: all.slice(at * ON_A_PAGE, (at + 1) * ON_A_PAGE),
    skipped: at * ON_A_PAGE,
    footnote: count > 1 ? label(at) : undefined,
    controls: [
      menu(
        "jump",
        t`Go to a page`,
        jumps,
        (page) => ({ value: String(page), label: label(page) }),
        (page) => redraft(String(page)),
      ),
      turn("back", inContext("the page before")`Previous`, at - 1),
      turn("on", inContext("the page after")`Next`, at + 1),
    ],
  };
}
