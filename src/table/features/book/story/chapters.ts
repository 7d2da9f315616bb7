import { castOf } from "../../../../engine/game.ts";
import type { Run } from "../../../../engine/marks.ts";
import { parseMarks } from "../../../../engine/marks.ts";
import { isStandIn, ownerOf, type PlayerId } from "../../../../engine/seats.ts";
import type { Aside, Beat, Division, Prose } from "../../../../engine/story.ts";
import { isEmpty, nameOf } from "../../../../engine/text.ts";
import type { Words } from "../../../../engine/words.ts";
import { inContext, type Plain, plainList, t } from "../../../../engine/words.ts";
import type { Passage } from "../../../../store/passages.ts";
import type { Trace } from "../../../core/model/chat.ts";
import type { Table } from "../../../core/model/table.ts";
import { type Log, undoneIn } from "../../../core/storage/log.ts";
import { spokenInCharacter } from "./asides.ts";
import { beatsOf } from "./beats.ts";
import type { ChatLine } from "./chat.ts";
import { Speakers } from "./speakers.ts";

/** Someone's own words. */
export interface Speech {
  readonly kind: "speech";
  /** The narrator has none, and reads as the story's own prose. */
  readonly name: string | undefined;
  /** Whose portrait goes with it. */
  readonly castId: string | undefined;
  /** How it was said, if not aloud. */
  readonly note?: Plain;
  readonly runs: readonly Run[];
  /** What came with it that a book can't hold. */
  readonly trace?: Plain | undefined;
}

const TRACES: Record<Trace, Words> = {
  picture: t`a picture`,
  file: t`a file`,
  sticker: t`a sticker`,
  forward: t`a forwarded message`,
};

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

export interface Sources {
  readonly log: Log;
  /** In the story's order. */
  readonly passages: readonly Passage[];
  /** Oldest first. */
  readonly chat?: readonly ChatLine[];
  /** Made from the log, unless that has been done. */
  readonly speakers?: Speakers;
  /** Whose whispers are told. With nobody, none are. */
  readonly reader: PlayerId | undefined;
}

export function chaptersOf(table: Table, sources: Sources): Chapter[] {
  return [...eachChapter(table, sources)];
}

/** Gives each chapter once it has all its blocks. A later entry may still change its title. */
export function* eachChapter(table: Table, sources: Sources): Generator<Chapter> {
  const { log, passages, chat = [], reader } = sources;
  const { game, match } = table;
  let { speakers } = sources;
  const cast = castOf(game, match.state, undefined);
  const faceOf = (player: PlayerId, name?: string): string | undefined => {
    const own = cast.filter(
      (member) => member.player && ownerOf(member.player) === ownerOf(player),
    );
    // A stand-in's character may be a person's by now.
    const named = (isStandIn(player) ? cast : own).find((member) => member.name === name);
    return (named ?? own[0])?.id;
  };
  const told = passages.filter((passage) => isFor(reader, passage));
  const summaries = new Map(
    told.flatMap(({ kind, position, text }) => (kind === "summary" ? [[position, text]] : [])),
  );
  const spoken = reading(told.filter(({ kind }) => kind !== "summary"));
  const chatted = reading(chat);

  /** Those that have not been given yet. */
  const chapters: Chapter[] = [];
  const latest = new Map<Division | undefined, Chapter>();
  let current = open({ of: undefined, label: "", title: "", position: -1, at: 0 });
  function open(start: Omit<Chapter, "summary" | "blocks">): Chapter {
    const summary = start.of === "scene" ? summaries.get(start.position) : undefined;
    const chapter = { ...start, summary, blocks: [] };
    chapters.push(chapter);
    latest.set(start.of, chapter);
    return chapter;
  }

  function addWordsBefore(position: number, at: number): void {
    const words = [
      ...spoken((passage) => passage.position < position),
      ...chatted((line) => line.at < at),
    ];
    for (const each of words.sort((a, b) => a.at - b.at)) {
      const block = "runs" in each ? chatBlock(each) : passageBlock(each);
      if (block) current.blocks.push(block);
    }
  }

  /** A player's character goes by one name, which is the one in the cast. */
  function passageBlock(passage: Passage): Speech | undefined {
    const { kind, author, speakerId, speakerName, recipient, position, text } = passage;
    const runs = kind === "speech" ? spokenInCharacter(text) : parseMarks(text);
    if (!runs) return undefined;
    if (kind === "speech" || speakerId) {
      const renamed = cast.find(({ id, player }) => player && id === speakerId)?.name;
      return {
        kind: "speech",
        name: renamed ?? speakerName ?? undefined,
        castId: speakerId ?? undefined,
        runs,
      };
    }
    speakers ??= new Speakers(table, log);
    const speaker = speakers.of(author, { position }) ?? {
      name: nameOf(author),
      castId: faceOf(author),
    };
    if (kind !== "whisper")
      return { kind: "speech", name: speaker.name, castId: speaker.castId, runs };
    const listener = speakers.of(recipient ?? "", { position })?.name ?? nameOf(recipient ?? "");
    const note = inContext("follows the speaker's name")`whispers to ${listener}`;
    return {
      kind: "speech",
      name: speaker.name ?? nameOf(author),
      castId: speaker.castId,
      note,
      runs,
    };
  }

  function add(beat: Beat, position: number, at: number): void {
    if (beat.kind === "heading") {
      current.blocks = current.blocks.filter((each) => !("provisional" in each));
      current = open({ of: beat.of, label: beat.label, title: beat.title, position, at });
    } else if (beat.kind === "title") {
      const named = latest.get(beat.of);
      if (named) named.title = beat.title;
    } else if (beat.kind === "telling") {
      const { player, name } = beat.who;
      current.blocks.push({
        kind: "speech",
        name,
        castId: faceOf(player, name),
        runs: parseMarks(beat.text),
      });
    } else if (beat.kind === "prose" && beat.isPassing) {
      if (current.of) current.blocks.push(beat);
    } else if (beat.kind === "prose" && beat.topic && !current.of) {
      const isOutdated = (each: Block): boolean => "topic" in each && each.topic === beat.topic;
      current.blocks = [...current.blocks.filter((each) => !isOutdated(each)), beat];
    } else if (!isEmpty(beat.text)) current.blocks.push(beat);
  }

  const undone = undoneIn(log);
  for (const { position, at, events } of log) {
    addWordsBefore(position, at);
    if (!undone.has(position)) for (const beat of beatsOf(table, events)) add(beat, position, at);
    yield* chapters.splice(0, chapters.length - 1).filter(isTold);
  }
  addWordsBefore(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY);
  yield* chapters.filter(isTold);
}

function isTold({ of, blocks }: Chapter): boolean {
  return of === "scene" || of === "part" || blocks.length > 0;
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

function chatBlock({ speaker: { name, castId }, runs, traces }: ChatLine): Speech {
  const trace =
    traces.length > 0 ? t`[${plainList(traces.map((each) => TRACES[each]))}]` : undefined;
  return { kind: "speech", name, castId, runs, trace };
}
