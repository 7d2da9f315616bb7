/** What a log entry adds to the story. */

import type { Game } from "../../../../engine/game.ts";
import { aside, type Beat, heading, prose } from "../../../../engine/story.ts";
import { Markdown, md } from "../../../../engine/text.ts";
import { newsOf } from "../../../core/board/news.ts";
import type { LoggedEvent } from "../../../core/reducer/events.ts";
import { isInStory } from "../../../core/storage/log.ts";

const LEADING_EMOJI = /^(?:\p{Extended_Pictographic}\ufe0f?)+ */gmu;

/**
 * The beats of some events. What the host reads out is the story itself. Any other event that its
 * game does not retell is an aside, in the words that the channel was told.
 */
export function beatsOf(game: Game, events: readonly LoggedEvent[]): Beat[] {
  return events.filter(isInStory).flatMap((logged) => {
    const retold = logged.by === "game" && game.screens.story?.(logged.event);
    if (retold) return retold;
    if (logged.by === "table" && logged.event.type === "revealed") {
      const { name, text } = logged.event;
      return prose(name && md`**${name}**`, text);
    }
    const { text, picture, chapter } = newsOf(game, logged);
    if (chapter) return heading("scene", chapter);
    return aside(new Markdown((language) => text.in(language).replace(LEADING_EMOJI, "")), picture);
  });
}
