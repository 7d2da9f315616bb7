/** The log, what people wrote beside it and their chat, put in order as chapters. */
import { NARRATOR } from "../../../../engine/cast.ts";
import { castOf } from "../../../../engine/game.ts";
import { ownerOf, type PlayerId } from "../../../../engine/seats.ts";
import {
  type Aside,
  type Beat,
  type Division,
  type Prose,
  prose,
} from "../../../../engine/story.ts";
import { isEmpty, nameOf } from "../../../../engine/text.ts";
import { inContext, type Plain, t } from "../../../../engine/words.ts";
import type { Passage } from "../../../../store/passages.ts";
import type { Table } from "../../../core/model/table.ts";
import { type Log, undoneIn } from "../../../core/storage/log.ts";
import { beatsOf } from "./beats.ts";

/** Someone's own words. All of it is plain text. */
export interface Speech {
  readonly kind: "speech";
  readonly name: string;
  /** Whose portrait goes with it. */
  readonly castId: string | undefined;
  /** How it was said, if not aloud. */
  readonly note?: Plain;
  readonly text: string;
}

export type Block = Prose | Aside | Speech;

export interface Chapter {
  /** None for what comes before the first heading. */
  readonly of: Division | undefined;
  readonly label: Plain;
  title: Plain;
  /** The position and time of the entry that opened it. */
  readonly position: number;
  readonly at: number;
  readonly summary: string | undefined;
  blocks: Block[];
}

/** A player's message, read from the channel for one export. */
export interface ChatLine {
  readonly author: PlayerId;
  readonly at: number;
  readonly text: string;
}

export interface Sources {
  readonly log: Log;
  /** In the story's order. */
  readonly passages: readonly Passage[];
  /** Oldest first. */
  readonly chat?: readonly ChatLine[];
  /** Whose whispers are told. With nobody, none are. */
  readonly reader: PlayerId | undefined;
}

export function chaptersOf(table: Table, { log, passages, chat = [], reader }: Sources): Chapter[] {
  const { game, match } = table;
  const cast = castOf(game, match.state, undefined);
  const faceOf = (player: PlayerId, name?: string): string | undefined => {
    const own = cast.filter(
      (member) => member.player && ownerOf(member.player) === ownerOf(player),
    );
    return (own.find((member) => member.name === name) ?? own[0])?.id;
  };
  const told = passages.filter((passage) => isFor(reader, passage));
  const summaries = new Map(
    told.flatMap(({ kind, position, text }) => (kind === "summary" ? [[position, text]] : [])),
  );
  const spoken = reading(told.filter(({ kind }) => kind !== "summary"));
  const chatted = reading(chat);

  const chapters: Chapter[] = [];
  let current = open({ of: undefined, label: "", title: "", position: -1, at: 0 });
  function open(start: Omit<Chapter, "summary" | "blocks">): Chapter {
    const summary = start.of === "scene" ? summaries.get(start.position) : undefined;
    const chapter = { ...start, summary, blocks: [] };
    chapters.push(chapter);
    return chapter;
  }

  function addWordsBefore(position: number, at: number): void {
    const words = [
      ...spoken((passage) => passage.position < position),
      ...chatted((line) => line.at < at),
    ];
    for (const each of words.sort((a, b) => a.at - b.at))
      current.blocks.push(blockOf(each, faceOf(each.author)));
  }

  function add(beat: Beat, position: number, at: number): void {
    if (beat.kind === "heading") {
      current.blocks = current.blocks.filter((each) => !("provisional" in each));
      current = open({ of: beat.of, label: beat.label, title: beat.title, position, at });
    } else if (beat.kind === "title") {
      const named = chapters.findLast(({ of }) => of === beat.of);
      if (named) named.title = beat.title;
    } else if (beat.kind === "telling") {
      const { player, name } = beat.who;
      current.blocks.push({ kind: "speech", name, castId: faceOf(player, name), text: beat.text });
    } else if (beat.kind === "prose" && beat.topic && !current.of) {
      const isOutdated = (each: Block): boolean => "topic" in each && each.topic === beat.topic;
      current.blocks = [...current.blocks.filter((each) => !isOutdated(each)), beat];
    } else if (!isEmpty(beat.text)) current.blocks.push(beat);
  }

  const undone = undoneIn(log);
  for (const { position, at, events } of log) {
    addWordsBefore(position, at);
    if (!undone.has(position)) for (const beat of beatsOf(game, events)) add(beat, position, at);
  }
  addWordsBefore(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY);
  return chapters.filter(({ of, blocks }) => of || blocks.length > 0);
}

/** "Scene 2: The great escape". */
export function headingOf({ label, title }: Pick<Chapter, "label" | "title">): Plain {
  return isEmpty(title) ? label : t`${label}: ${title}`;
}

function isFor(reader: PlayerId | undefined, passage: Passage): boolean {
  const { kind, author, recipient, leftOut, struck } = passage;
  return !leftOut && !struck && (kind !== "whisper" || reader === author || reader === recipient);
}

/** Gives a function that takes the next items, for as long as they pass a test. */
function reading<T>(items: readonly T[]): (test: (item: T) => boolean) => T[] {
  let next = 0;
  return (test) => {
    const first = next;
    while (next < items.length && test(items[next] as T)) next++;
    return items.slice(first, next);
  };
}

function blockOf(words: Passage | ChatLine, face: string | undefined): Block {
  const { author, text } = words;
  const own: Speech = { kind: "speech", name: nameOf(author), castId: face ?? NARRATOR.id, text };
  if (!("kind" in words) || words.kind === "chat") return own;
  const { kind, speakerId, speakerName, recipient } = words;
  const speech = speakerName ? { ...own, name: speakerName, castId: speakerId ?? undefined } : own;
  if (kind !== "whisper") return speakerName ? speech : prose(text);
  const listener = nameOf(recipient ?? "");
  return { ...speech, note: inContext("follows the speaker's name")`whispers to ${listener}` };
}
