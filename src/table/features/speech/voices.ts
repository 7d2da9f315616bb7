/** Who may speak, and as whom. */

import { type CastMember, isPlayedBy, narratorIn, shownName } from "../../../engine/cast.ts";
import { castOf } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import { forDiscord, parseMarks } from "../../../engine/marks.ts";
import { loose, named } from "../../../engine/names.ts";
import { isBot } from "../../../engine/seats.ts";
import { bold, type Markdown, md, nameOf, timestamp } from "../../../engine/text.ts";
import { isVisible, lengthOf, tidy, tidyLines } from "../../../engine/user-text.ts";
import { spellings, t } from "../../../engine/words.ts";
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
import { isNear } from "./near-names.ts";

/** In characters. Escaped, the longest text still fits an embed, and the name a webhook. */
export const SPEECH_LIMITS = { text: 2000, name: 60, question: 200 } as const;

/** A member of the cast, or with no id, someone made up on the spot. */
export interface Voice {
  readonly id: string | undefined;
  readonly name: string;
}

/** Whether the caller speaks for the world. Where the bot runs the scene, anyone at the table may. */
export function runsScene({ table, player }: Participant): boolean {
  const runner = sceneRunner(table);
  return runner === player || isBot(runner);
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

const MOST_NEAR = 3;

/** The caller's voices that a new name may have been meant for. */
export function voicesNear(participant: Participant, name: string): CastMember[] {
  return voicesOf(participant)
    .filter((voice) => isNear(name, voice.name))
    .slice(0, MOST_NEAR);
}

/** The names of the table's other people. */
function othersNames({ table, player }: Participant): string[] {
  return table.members.flatMap((it) => (it.userId && it.player !== player ? it.name : []));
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
  // One of the cast may share a name with someone at the table.
  const signed = ({ id, name }: CastMember): Voice => ({
    id,
    name: othersNames(participant).some((other) => loose(other) === loose(name))
      ? t`${name} (in the story)`.in(languageAt(table))
      : name,
  });
  if (as === undefined) return signed(voices[0] ?? refuseWith(NO_VOICE));
  const name = tidy(as);
  const known = findMember(voices, as, languages);
  if (known) return signed(known);
  if (!runsScene(participant)) {
    const [own, other] = voicesNear(participant, name);
    if (own && !other) return signed(own);
    refuseWith(
      md`Only ${nameOf(sceneRunner(table))}, who runs the scene, speaks as others. Leave out \`as\` to speak as your own character.`,
    );
  }
  if (!isVisible(name) || lengthOf(name) > SPEECH_LIMITS.name)
    refuseWith(md`A speaker's name takes 1 to ${SPEECH_LIMITS.name} characters.`);
  const others = castOf(game, table.match.state, player).filter(
    (member) => member.player && !isPlayedBy(member, player),
  );
  const taken = findMember(others, as) ?? others.find((member) => isNear(name, member.name));
  if (taken) refuseWith(md`${bold(taken)} is a player's character, and only they speak for it.`);
  const person = othersNames(participant).find((other) => isNear(name, other));
  if (person)
    refuseWith(
      md`That could be taken for **${person}**, who is at this table. Choose another name.`,
    );
  return { id: undefined, name };
}

export const NO_VOICE = md`You don't have a character yet. \`/join\` makes one.`;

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
  return guardSpeaker(participant) ?? guardWriting(context);
}

/** Why the table does not let this person speak now, wherever they are. */
export function guardSpeaker(participant: Participant): Markdown | undefined {
  const { state, tableState } = participant.table.match;
  if (state.stage === "over") return GAME_OVER;
  if (isKicked(participant)) return KICKED;
  if (!isAtTable(participant))
    return md`Only those at the table can do that. \`/join\` takes a seat.`;
  if (tableState.pause)
    return md`Play is paused, so the story waits too. Talk it over in \`((brackets))\`, which stay out of the book.`;
  return undefined;
}

/** Visible text, with its lines and paragraphs. Any other is refused. */
export function spokenText(text: string, limit: number = SPEECH_LIMITS.text): string {
  if (lengthOf(text) > limit) refuseWith(md`That can be at most ${limit} characters long.`);
  if (!isVisible(text)) refuseWith(md`There are no words in that.`);
  return tidyLines(text);
}

/** What an embed holds. */
const LONGEST_WRITTEN = 4096;

/** The same for a text that keeps its marks. Each is closed on every line, which can take room. */
export function markedText(text: string): string {
  const tidied = spokenText(text);
  if (forDiscord(parseMarks(tidied)).length > LONGEST_WRITTEN)
    refuseWith(md`That has too much formatting to fit in one message. Send it in two parts.`);
  return tidied;
}
