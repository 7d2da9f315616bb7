/** What a log entry adds to the story. */

import type { Language } from "../../../../engine/language.ts";
import { memoised } from "../../../../engine/memo.ts";
import type { BaseView, PlayerId } from "../../../../engine/seats.ts";
import type { Beat } from "../../../../engine/story.ts";
import { aside, heading, passing, prose, telling } from "../../../../engine/story.ts";
import { Markdown, md } from "../../../../engine/text.ts";
import { inLanguage } from "../../../../engine/words.ts";
import { oracleText, TWISTS } from "../../../core/board/oracle.ts";
import { remarkIn } from "../../../core/board/remarks.ts";
import type { Table } from "../../../core/model/table.ts";
import { languageAt } from "../../../core/model/table.ts";
import type { LoggedEvent, TableEvent } from "../../../core/reducer/events.ts";

const LEADING_EMOJI = /^(?:\p{Extended_Pictographic}\ufe0f?)+ */gmu;

const publicView = memoised(
  ({ game, match }: Table): BaseView => game.rules.view(match.state, undefined),
);

/** The beats of some events. One that its game does not retell is an aside, in the words that the channel was told. */
export function beatsOf(table: Table, events: readonly LoggedEvent[]): Beat[] {
  const { screens } = table.game;
  return events.flatMap((logged) => {
    if (logged.by === "table") return tableBeats(logged.event, languageAt(table));
    if (logged.to) return [];
    const retold = screens.story?.(logged.event, publicView(table));
    if (retold) return retold;
    const { text, picture, chapter } = screens.news(logged.event);
    if (chapter) return heading("scene", chapter);
    return aside(new Markdown((language) => text.in(language).replace(LEADING_EMOJI, "")), picture);
  });
}

/** The name of the character who leaves play by an event. */
export function leaverIn(event: TableEvent): { player: PlayerId; character: string } | undefined {
  const leaves =
    event.type === "left" ||
    event.type === "kicked" ||
    event.type === "freed" ||
    event.type === "stepped-out";
  return leaves && event.character
    ? { player: event.player, character: event.character }
    : undefined;
}

/** What the host reads out is the story itself. Of the table's upkeep, only characters' comings and goings are. */
function tableBeats(event: TableEvent, language: Language): Beat[] {
  if (event.type === "remarked")
    return [
      telling(
        { player: event.player, name: event.character },
        inLanguage(remarkIn(event), language),
      ),
    ];
  if (event.type === "divined") return event.question ? [aside(oracleText(event))] : [];
  if (event.type === "twisted") return [prose(TWISTS[event.nth])];
  if (event.type === "revealed") return [prose(event.name && md`**${event.name}**`, event.text)];
  if (event.type === "counted")
    return event.value > 0 ? [aside(md`**${event.name}**: ${event.value} of ${event.size}`)] : [];
  const leaver = leaverIn(event);
  const text = leaver
    ? md`**${leaver.character}** slips away.`
    : event.type === "returned" && md`**${event.character}** is back.`;
  return text ? [passing(text)] : [];
}
