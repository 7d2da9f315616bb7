import type { Game } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { mapText, userTextIn } from "../../engine/user-text.ts";
import { prepOf } from "../core/reducer/actions.ts";
import { sealed } from "../core/reducer/desk-changes.ts";
import { eventsSchema } from "../core/reducer/events.ts";
import type { Entry, Log } from "../core/storage/log.ts";

/**
 * Puts a numbered mark in place of each private text that the reader did not write and the table
 * was never told. Actions and events change alike, so the log still replays. What another
 * person put on the desk is left out whole.
 */
export function* withoutPrivateText(game: Game, log: Log, reader: PlayerId): Generator<Entry> {
  const events = eventsSchema(game);
  const known = new Set<string>();
  for (const entry of log) {
    for (const text of userTextIn(
      events,
      entry.events.filter(({ to }) => !to || to === reader),
    ))
      known.add(text);
    if (entry.action.type !== "play") continue;
    mapText(game.rules.action, entry.action.action, (text, { isPrivate }) => {
      if (!isPrivate || entry.actor === reader) known.add(text);
      return text;
    });
  }

  const marks = new Map<string, string>();
  const hide = (text: string): string => {
    if (known.has(text)) return text;
    if (!marks.has(text)) marks.set(text, `[private ${marks.size + 1}]`);
    return marks.get(text) ?? "";
  };
  for (const entry of log) {
    const prep = entry.actor === reader ? undefined : prepOf(entry.action);
    const action = prep
      ? { ...entry.action, prep: sealed(prep), writers: undefined }
      : entry.action;
    const hidden =
      action.type === "play"
        ? { ...action, action: mapText(game.rules.action, action.action, hide) }
        : action;
    yield {
      ...entry,
      action: hidden,
      events: mapText(events, entry.events, (text) => marks.get(text) ?? text),
    };
  }
}
