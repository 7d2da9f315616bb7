/** All that the journal and the storybook tell, as plain data with nothing of Discord's in it. */
import { type CastMember, NARRATOR } from "../../engine/cast.ts";
import { seedHash } from "../../engine/chance.ts";
import { castOf } from "../../engine/game.ts";
import type { MapPicture, Picture } from "../../engine/picture.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { nameOf } from "../../engine/text.ts";
import type { Passage } from "../../store/passages.ts";
import { aboutOf, deskOf } from "../prep/desk.ts";
import { HOOK } from "../prep/kinds.ts";
import type { Services } from "../services.ts";
import type { Log } from "../storage/log.ts";
import { memberOf, type Table } from "../storage/table.ts";
import { type Block, chaptersOf, type Sources, type Speech } from "../story/chapters.ts";
import { type Line, Wording } from "../story/wording.ts";

export type Paragraph =
  | Speech
  | {
      readonly kind: "prose" | "aside";
      readonly lines: readonly Line[];
      readonly picture?: Picture | undefined;
    };

export interface Section {
  /** 2, or 3 within a part. What comes before the first heading has no label. */
  readonly level: number;
  readonly label: string;
  readonly title: string;
  /** Only where it is not the date of the section before. */
  readonly date: string | undefined;
  readonly summary: string | undefined;
  readonly paragraphs: readonly Paragraph[];
}

export interface Story {
  readonly game: string;
  readonly title: string;
  /** Who played, and when. */
  readonly byline: string;
  readonly colour: number;
  readonly cast: readonly (CastMember & { readonly playedBy: string | undefined })[];
  readonly map: MapPicture | undefined;
  /** The map in words. */
  readonly places: readonly string[];
  readonly sections: readonly Section[];
  readonly isOver: boolean;
  readonly credit: string;
  readonly seedHash: string;
}

const MOST_IN_TITLE = 5;
const LIST = new Intl.ListFormat("en-GB");

/** Dates are in the host's time zone. If they have given none, they are in UTC and say so. */
export function storyOf(services: Services, table: Table, sources: Sources): Story {
  const { game, row, match } = table;
  const host = memberOf(table, match.state.host)?.userId;
  const timeZone = (host && services.store.people.preferences(host).timeZone) || undefined;
  const wording = new Wording(table, timeZone);
  const plain = (text: string | undefined): string | undefined => text && wording.plain(text);
  const [opening] = sources.log;
  const [first, last] = [wording.day(opening?.at ?? row.playedAt), wording.day(row.playedAt)];
  const played = playersIn(table, sources.log);
  const names = LIST.format(table.members.flatMap((it) => (played.has(it.player) ? it.name : [])));
  const dates = first === last ? `on ${first}` : `from ${first} to ${last}`;

  const cast = castFor(table, sources.passages).map((member) => ({
    ...member,
    name: wording.plain(member.name),
    about: plain(aboutOf(services, table, member)),
    playedBy: plain(member.player && nameOf(member.player)),
  }));
  const heroes = cast.filter(({ player }) => player).map(({ name }) => name);
  const map = game.screens.map?.(game.rules.view(match.state, undefined));

  let isInPart = false;
  let day = first === last ? first : "";
  const sections = chaptersOf(table, sources).map(({ of, label, title, at, summary, blocks }) => {
    const level = of === "scene" && isInPart ? 3 : 2;
    isInPart = of === "part" || level === 3;
    const before = day;
    if (of) day = wording.day(at);
    return {
      level,
      label,
      title: wording.plain(title),
      date: day === before ? undefined : day + wording.zoneMark,
      summary: plain(summary),
      paragraphs: blocks.map((block) => paragraphOf(block, wording)),
    };
  });

  const isNamed = heroes.length > 0 && heroes.length <= MOST_IN_TITLE;
  const [hook] = deskOf(services, table, ({ kind, shown }) => kind === HOOK.id && shown === true);
  const adventure = hook?.entry.name === HOOK.label ? undefined : plain(hook?.entry.name);
  return {
    game: game.title,
    title:
      adventure ?? (isNamed ? `The story of ${LIST.format(heroes)}` : "The story of our table"),
    byline: wording.plain(`Played by ${names}, ${dates}${wording.zoneMark}.`),
    colour: game.colour,
    cast: [
      ...cast.filter((member) => member.player || appears(member, sections)),
      { ...NARRATOR, playedBy: undefined },
    ],
    map: map && { ...map, alt: wording.plain(String(map.alt)) },
    places: (map?.places ?? []).map(({ name, kind }) =>
      wording.plain(kind && kind !== name ? `${name}: ${kind}` : String(name)),
    ),
    sections,
    isOver: match.state.stage === "over",
    credit: `${game.title} is by ${game.credit}. This story was kept by Clowder, an unofficial bot.`,
    seedHash: seedHash(row.seed),
  };
}

/** The table also knows those who only looked after it, such as a moderator who ended it. */
export function playersIn({ match }: Table, log: Log): Set<PlayerId> {
  const players = new Set([match.state.host]);
  for (const { actor, action } of log)
    if (actor && ["open", "play", "take-host"].includes(action.type)) players.add(actor);
  return players;
}

/** Someone from the host's private notes joins the cast by speaking, with no more than that name and face. */
function castFor({ game, match: { state } }: Table, passages: readonly Passage[]): CastMember[] {
  const known = castOf(game, state, undefined);
  const spoken = new Map(
    passages.flatMap((it) =>
      it.kind === "speech" && !it.leftOut ? [[it.speakerId, it.speakerName]] : [],
    ),
  );
  const met = castOf(game, state, state.host).flatMap(({ id, role, likeness }) => {
    const name = spoken.get(id);
    return name && !known.some((member) => member.id === id) ? { id, name, role, likeness } : [];
  });
  return [...known, ...met];
}

/** A game may have supporting characters that this story never met. */
function appears({ id, name }: CastMember, sections: readonly Section[]): boolean {
  return sections.some(({ paragraphs }) =>
    paragraphs.some((each) =>
      each.kind === "speech"
        ? each.castId === id || each.text.includes(name)
        : each.lines.some(({ spans }) => spans.some(({ text }) => text.includes(name))),
    ),
  );
}

function paragraphOf(block: Block, wording: Wording): Paragraph {
  if (block.kind !== "speech") {
    const picture = block.kind === "aside" ? block.picture : undefined;
    return {
      kind: block.kind,
      lines: wording.lines(block.text),
      picture: picture && { ...picture, alt: wording.plain(String(picture.alt)) },
    };
  }
  const { name, note, text } = block;
  return {
    ...block,
    name: wording.plain(name),
    note: note && wording.plain(note),
    text: wording.plain(text),
  };
}
