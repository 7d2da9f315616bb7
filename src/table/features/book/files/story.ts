/** All that the journal and the storybook tell, as plain data with nothing of Discord's in it. */

import { type CastMember, idsOf, narratorIn } from "../../../../engine/cast.ts";
import { seedHash } from "../../../../engine/chance.ts";
import { isolated } from "../../../../engine/direction.ts";
import { castOf } from "../../../../engine/game.ts";
import type { Language } from "../../../../engine/language.ts";
import { textOf } from "../../../../engine/marks.ts";
import type { MapPicture, Picture } from "../../../../engine/picture.ts";
import type { PlayerId } from "../../../../engine/seats.ts";
import { hostOf, ownerOf } from "../../../../engine/seats.ts";
import { nameOf } from "../../../../engine/text.ts";
import {
  inContext,
  type Plain,
  plainList,
  spellings,
  t,
  type Worded,
  type Words,
  worded,
} from "../../../../engine/words.ts";
import type { Passage } from "../../../../store/passages.ts";
import { type Line, Wording } from "../../../core/board/wording.ts";
import type { Services } from "../../../core/model/services.ts";
import { languageAt, memberOf, nameAt, type Table } from "../../../core/model/table.ts";
import { HOOK } from "../../../core/reducer/desk-kinds.ts";
import { participants } from "../../../core/reducer/state.ts";
import type { Log } from "../../../core/storage/log.ts";
import { aboutOf, toldOf } from "../../prep/index.ts";
import {
  type Block,
  type Chapter,
  eachChapter,
  headingOf,
  type Sources,
  type Speech,
} from "../story/chapters.ts";
import { isPlaying } from "../story/speakers.ts";
import { LABELS } from "./labels.ts";
import { Shelf } from "./shelf.ts";

/** Dice and cards go into a file with no words but these. */
export type Described = Picture & { readonly alt: string };

export type Paragraph =
  | (Omit<Speech, "note" | "trace"> & {
      readonly note?: string | undefined;
      readonly trace?: string | undefined;
    })
  | {
      readonly kind: "prose" | "aside";
      readonly lines: readonly Line[];
      readonly picture?: Described | undefined;
    };

export interface Section {
  readonly kind: "section";
  /** 2, or 3 within a part. What comes before the first heading has no label. */
  readonly level: number;
  readonly label: string;
  readonly title: string;
  /** The two together. */
  readonly heading: string;
  /** Only where it is not the date of the section before. */
  readonly date: string | undefined;
  readonly summary: string | undefined;
}

export interface Story {
  /** The table's. Every text here is in it already. */
  readonly language: Language;
  readonly labels: Worded<typeof LABELS>;
  readonly game: string;
  readonly title: string;
  /** Who played, and when. */
  readonly byline: string;
  readonly colour: number;
  /** `playedBy` is a phrase: "played by Tabby". */
  readonly cast: readonly (CastMember & { readonly playedBy: string | undefined })[];
  readonly map: Worded<MapPicture> | undefined;
  /** The map in words. */
  readonly places: readonly string[];
  readonly sections: readonly Section[];
  /** Each section, and then its paragraphs. It can be gone through more than once. */
  readonly text: Iterable<Section | Paragraph>;
  readonly isOver: boolean;
  readonly credit: string;
  readonly seedHash: string;
}

const MOST_IN_TITLE = 5;

/**
 * Puts a table's story together. Dates are in the host's time zone. If they have given none, they
 * are in UTC and say so.
 */
export function storyOf(services: Services, table: Table, sources: Sources): Story {
  const { game, row, match } = table;
  const host = memberOf(table, hostOf(match.state))?.userId;
  const timeZone = (host && services.store.people.preferences(host).timeZone) || undefined;
  const language = languageAt(table);
  const wording = new Wording(table, timeZone);
  const plain = (text: Plain | undefined): string | undefined => text && wording.plain(text);
  const [opening] = sources.log;
  const [first, last] = [wording.day(opening?.at ?? row.playedAt), wording.day(row.playedAt)];
  const { chapters, paragraphs } = shelved(eachChapter(table, sources), wording);
  const played = playersIn(table, sources.log);
  const names = plainList(
    table.members.flatMap((it) => (played.has(it.player) ? nameAt(table, it.player) : [])),
  );
  const [firstDate, lastDate] = [first, last + wording.zoneMark];
  const byline =
    first === last
      ? t`Played by ${names}, on ${lastDate}.`
      : t`Played by ${names}, from ${firstDate} to ${lastDate}.`;

  const cast = castFor(table, sources.passages).map((member) => ({
    ...member,
    name: wording.plain(member.name),
    about: plain(aboutOf(services, table, member)),
    playedBy: plain(member.player && playedBy(wording.plain(nameOf(member.player)))),
  }));

  const map = worded(game.screens.map?.(game.rules.view(match.state, undefined)), language);

  let isInPart = false;
  let day = first === last ? first : "";
  const sections = chapters.map(({ of, label, title, at, summary }): Section => {
    const level = of === "scene" && isInPart ? 3 : 2;
    isInPart = of === "part" || level === 3;
    const before = day;
    if (of) day = wording.day(at);
    return {
      kind: "section",
      level,
      label: wording.plain(label),
      title: wording.plain(title),
      heading: wording.plain(headingOf({ label, title })),
      date: day === before ? undefined : day + wording.zoneMark,
      summary: plain(summary),
    };
  });

  const text = {
    *[Symbol.iterator]() {
      let at = 0;
      for (const each of paragraphs) yield each ?? (sections[at++] as Section);
    },
  };

  const appearing = appearingIn(text, cast);
  const heroes = appearing.filter(({ player }) => player).map(({ name }) => name);
  const isNamed = heroes.length > 0 && heroes.length <= MOST_IN_TITLE;
  const [hook] = toldOf(services, table, ({ kind }) => kind === HOOK.id);
  const isUntitled = !hook || spellings(HOOK.label, [language]).includes(hook.name);
  const stockTitle = isNamed ? t`The story of ${plainList(heroes)}` : t`The story of our table`;
  return {
    language,
    labels: worded(LABELS, language),
    game: game.title,
    title: wording.plain(isUntitled ? stockTitle : hook.name),
    byline: wording.plain(byline),
    colour: game.colour,
    cast: [...appearing, { ...narratorIn(language), playedBy: undefined }],
    map: map && { ...map, alt: wording.plain(map.alt) },
    places: (map?.places ?? []).map(({ name, kind }) =>
      wording.plain(kind && kind !== name ? t`${name}: ${kind}` : name),
    ),
    sections,
    text,
    isOver: match.state.stage === "over",
    credit:
      t`${game.title} is by ${game.credit}. This story was kept by Clowder, an unofficial bot.`.in(
        language,
      ),
    seedHash: seedHash(row.seed),
  };
}

/** Words each chapter as it comes, and empties it. Among the paragraphs, a null marks where each starts. */
function shelved(
  told: Iterable<Chapter>,
  wording: Wording,
): { chapters: Chapter[]; paragraphs: Iterable<Paragraph | null> } {
  const paragraphs = new Shelf<Paragraph | null>();
  const chapters = Array.from(told, (chapter) => {
    paragraphs.add(null);
    for (const block of chapter.blocks) paragraphs.add(paragraphOf(block, wording));
    chapter.blocks = [];
    return chapter;
  });
  return { chapters, paragraphs };
}

function playedBy(person: string): Words {
  return inContext("beside a character's name")`played by ${isolated(person)}`;
}

/** Those who hosted, or had a seat while the game was on. Someone who left its lobby did not play, and nor did a moderator. */
export function playersIn({ game, match: { state, tableState } }: Table, log: Log): Set<PlayerId> {
  const { begun = 0 } = tableState;
  const leftSince = state.kept.filter(({ id }) => begun > 0 && id > begun);
  const players = new Set([
    ...participants(game, state),
    ...leftSince.map(({ character }) => ownerOf(character.player)),
  ]);
  const joined = new Set<PlayerId>();
  for (const { position, actor, moderator, action } of log) {
    if (!actor) continue;
    if (isPlaying(action)) joined.add(actor);
    const hosts = action.type === "open" || action.type === "take-host";
    // Erasing leaves no kept character to tell by.
    const plays = action.type === "erase" ? joined.has(actor) : isPlaying(action) && !moderator;
    if (hosts || (plays && position >= begun)) players.add(actor);
  }
  return players;
}

/**
 * The story's cast. Someone from the host's private notes joins it by speaking, with no more than
 * that name and face.
 */
function castFor({ game, match: { state } }: Table, passages: readonly Passage[]): CastMember[] {
  const known = castOf(game, state, undefined);
  const spoken = new Map(
    passages.flatMap((it) =>
      it.kind === "speech" && !it.leftOut && !it.struck ? [[it.speakerId, it.speakerName]] : [],
    ),
  );
  const met = castOf(game, state, hostOf(state)).flatMap(({ id, role, likeness }) => {
    const name = spoken.get(id);
    return name && !known.some((member) => idsOf(member).includes(id))
      ? { id, name, role, likeness }
      : [];
  });
  return [...known, ...met];
}

/** Those of the cast who are in the story. A game may have characters that it never met, or that never came back for a sequel. */
function appearingIn(text: Story["text"], cast: Story["cast"]): Story["cast"] {
  let unseen = cast.filter(({ role }) => role !== "playing");
  for (const item of text) {
    if (unseen.length === 0) break;
    if (item.kind !== "section") unseen = unseen.filter((member) => !appears(member, item));
  }
  return cast.filter((member) => !unseen.includes(member));
}

function appears(member: CastMember, paragraph: Paragraph): boolean {
  const { name } = member;
  return paragraph.kind === "speech"
    ? idsOf(member).includes(paragraph.castId ?? "") || textOf(paragraph.runs).includes(name)
    : paragraph.lines.some(({ spans }) => spans.some(({ text }) => text.includes(name)));
}

function paragraphOf(block: Block, wording: Wording): Paragraph {
  if (block.kind !== "speech") {
    const picture = block.kind === "aside" ? block.picture : undefined;
    return {
      kind: block.kind,
      lines: wording.lines(block.text),
      picture: picture && { ...picture, alt: wording.plain(picture.alt) },
    };
  }
  const { name, note, runs, trace } = block;
  return {
    ...block,
    name: name && wording.plain(name),
    note: note && wording.plain(note),
    runs: runs.map((run) => (run.isLink ? run : { ...run, text: wording.plain(run.text) })),
    trace: trace && wording.plain(trace),
  };
}
