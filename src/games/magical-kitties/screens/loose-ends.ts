/** What the GM is told before ending a scene on open choices. */
import { button, panel, present } from "../../../engine/controls.ts";
import { bullets, lines, listed, type Markdown, md } from "../../../engine/text.ts";
import type { Result } from "../content.ts";
import { undecided } from "../rules/loose-ends.ts";
import { resultOf } from "../rules/pool.ts";
import type { Kitty } from "../state.ts";
import type { View } from "../view.ts";
import type { Next } from "./step.ts";
import { injuries } from "./wording.ts";

const USUAL_WORDS: Record<Result, string | undefined> = {
  failure: "gives in to their Flaw",
  "success-but": "gives in to their Flaw",
  success: undefined,
  "success-and": "gets a second thing done",
  super: "gives everyone an extra die",
};

function fate({ name, check, threat }: Kitty): Markdown {
  const parts = present([
    threat && `takes ${injuries(threat.injuries)}`,
    check?.awaits === "reroll" && "keeps their roll",
    check?.idea !== undefined && "drops their idea",
    check && USUAL_WORDS[resultOf(check)],
  ]);
  return md`**${name}** ${listed(parts)}.`;
}

interface Way {
  readonly key: string;
  readonly label: string;
  next(): Next;
}

export function looseEndsPanel(view: View, title: string, ways: readonly Way[]): Next {
  const kitties = undecided(view);
  // A choice that opens later changes the keys, so nothing is settled that the GM was not told of.
  const newest = Math.max(
    ...kitties.flatMap(({ check, threat }) => [check?.prompt ?? 0, threat?.prompt ?? 0]),
  );
  const page = {
    title,
    text: lines(md`Some choices are still open. If you end it now:`, bullets(kitties.map(fate))),
    footnote: "Nobody spends a Treat. To wait for them instead, just leave this.",
  };
  return panel(
    page,
    ways.map(({ key, label, next }) => button(`${key}.${newest}`, label, "red", next)),
  );
}
