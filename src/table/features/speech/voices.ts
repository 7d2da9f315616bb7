/** Who may speak, and as whom. */

import { type CastMember, isPlayedBy, narratorIn, shownName } from "../../../engine/cast.ts";
import { castOf } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import { named } from "../../../engine/names.ts";
import { bold, type Markdown, md, nameOf, timestamp } from "../../../engine/text.ts";
import { isVisible, lengthOf, tidy, tidyLines } from "../../../engine/user-text.ts";
import { spellings } from "../../../engine/words.ts";
import {
  isAtTable,
  isKicked,
  type Participant,
  type RequestContext,
} from "../../core/model/request.ts";
import { languageAt } from "../../core/model/table.ts";
import { GAME_OVER, refuseWith } from "../../core/reducer/context.ts";
import { KICKED } from "../../core/reducer/door.ts";
import { sceneRunner } from "../turns/index.ts";

/** In characters. Escaped, the longest text still fits an embed, and the name a webhook. */
export const SPEECH_LIMITS = { text: 2000, name: 60, question: 200 } as const;

/** A member of the cast, or with no id, someone made up on the spot. */
export interface Voice {
  readonly id: string | undefined;
  readonly name: string;
}

export function runsScene({ table, player }: Participant): boolean {
  return sceneRunner(table) === player;
}

/** Those whom a person may speak as: their own character first, and then the narrator. */
export function voicesOf(participant: Participant): CastMember[] {
  const { game, table, player } = participant;
  const cast = castOf(game, table.match.state, player);
  const own = cast.filter((member) => isPlayedBy(member, player));
  return runsScene(participant)
    ? [...own, narratorIn(languageAt(table)), ...cast.filter(({ role }) => role === "supporting")]
    : own;
}

export function findMember(
  cast: readonly CastMember[],
  as: string,
  languages: readonly Language[] = [],
): CastMember | undefined {
  return (
    cast.find(({ id }) => id === as) ??
    named(cast, as, (member) => spellings(shownName(member), languages))
  );
}

/** Finds the voice that a speaker has named, or refuses one that is not theirs. */
export function chooseVoice(
  participant: Participant,
  as: string | undefined,
  languages: readonly Language[],
): Voice {
  const { game, table, player } = participant;
  const voices = voicesOf(participant);
  if (as === undefined) return voices[0] ?? refuseWith(NO_VOICE);
  const name = tidy(as);
  const known = findMember(voices, as, languages);
  if (known) return known;
  if (!runsScene(participant)) {
    refuseWith(
      md`Only ${nameOf(sceneRunner(table))}, who runs the scene, speaks as others. Leave out \`as\` to speak as your own character.`,
    );
  }
  const taken = findMember(castOf(game, table.match.state, player), as);
  if (taken) refuseWith(md`${bold(taken)} is a player's character, and only they speak for it.`);
  if (!isVisible(name) || lengthOf(name) > SPEECH_LIMITS.name)
    refuseWith(md`A speaker's name takes 1 to ${SPEECH_LIMITS.name} characters.`);
  return { id: undefined, name };
}

export const NO_VOICE = md`You have no character to speak as yet. \`/join\` makes one, and plain chat is always open.`;

/** Why the caller may not write here. Discord itself holds no webhook to a timeout or to permissions. */
export function guardWriting({ caller }: RequestContext): Markdown | undefined {
  if (!caller.guildId) return md`Use that in the channel where you are playing.`;
  return caller.mayWrite
    ? undefined
    : md`You may not write in this channel just now, so I can't write for you.`;
}

/** Holds characters to the channel's slow mode, which Discord does not. */
export function guardSlowMode(
  { services, caller }: RequestContext,
  { table, player }: Participant,
): Markdown | undefined {
  const seconds = caller.slowMode ?? services.channels.slowMode(caller.channelId);
  const last = seconds > 0 && services.store.passages.latestLineBy(table.row.key, player);
  const next = last ? last.at + seconds * 1000 : 0;
  return next > services.now()
    ? md`This channel is in slow mode, which holds for characters too. You can speak again ${timestamp(next + 999, "R")}.`
    : undefined;
}

export function guardSpeech(
  context: RequestContext,
  participant: Participant,
): Markdown | undefined {
  const { state, tableState } = participant.table.match;
  if (state.stage === "over") return GAME_OVER;
  if (isKicked(participant)) return KICKED;
  if (!isAtTable(participant))
    return md`Only those at the table can do that. \`/join\` takes a seat.`;
  if (tableState.pause)
    return md`Play is paused, so the story waits too. Talk it over in plain chat.`;
  return guardWriting(context);
}

/** Visible text, with its lines and paragraphs. Any other is refused. */
export function spokenText(text: string, limit: number = SPEECH_LIMITS.text): string {
  if (lengthOf(text) > limit) refuseWith(md`That can be at most ${limit} characters long.`);
  if (!isVisible(text)) refuseWith(md`There are no words in that.`);
  return tidyLines(text);
}
