import { idsOf } from "../../../../engine/cast.ts";
import type { Picture } from "../../../../engine/picture.ts";
import type { Portrait } from "../../../../engine/portrait.ts";
import type { PlayerId } from "../../../../engine/seats.ts";
import type { Worded } from "../../../../engine/words.ts";
import type { ChatMessage } from "../../../core/model/chat.ts";
import type { Services } from "../../../core/model/services.ts";
import type { Table } from "../../../core/model/table.ts";
import { logOf } from "../../../core/storage/log.ts";
import type { PackedDocument } from "../../../history/files.ts";
import { recordOf } from "../../../history/record.ts";
import { portraitOf } from "../../portraits/index.ts";
import { weave } from "../story/chat.ts";
import type { LeftOut } from "../story/left-out.ts";
import { Speakers } from "../story/speakers.ts";
import { journalOf } from "./journal.ts";
import { playersIn, type Story, storyOf } from "./story.ts";
import { bookOf, type Plates } from "./storybook.ts";

export interface ExportOrder {
  /** Without one it is for the channel, and is the storybook alone, with nobody's whispers. */
  readonly reader: PlayerId | undefined;
  /** The most bytes in one file. */
  readonly limit: number;
  /** The messages of the table's channels, oldest first. */
  readonly messages?: readonly ChatMessage[];
  /** They may be woven in. Otherwise the players' are only counted. */
  readonly isWoven?: boolean;
}

export interface Export {
  readonly documents: PackedDocument[];
  readonly leftOut: LeftOut;
}

export interface PictureSource {
  portrait(portrait: Portrait): Promise<Uint8Array | undefined>;
  picture(picture: Worded<Picture>): Promise<Uint8Array | undefined>;
}

/** Of a file's bytes. Written as text, and a portrait twice, pictures then take about half of it. */
const PLATES_SHARE = 0.2;

/** The story of a stored table, as one reader may have it. */
export function storyAt(
  services: Services,
  table: Table,
  order: ExportOrder,
): Story & Pick<Export, "leftOut"> {
  const { reader, messages: all = [], isWoven = false } = order;
  const log = logOf(services, table);
  const passages = services.store.passages.since(table.row.key, 0);
  // An onlooker may not be allowed to read the channel's history.
  const mayRead = all.length > 0 && (reader === undefined || playersIn(table, log).has(reader));
  const speakers = mayRead ? new Speakers(table, log) : undefined;
  const { lines: chat = [], leftOut = {} } = speakers
    ? weave(services, table, { messages: all, speakers, isOn: isWoven })
    : {};
  return { leftOut, ...storyOf(services, table, { log, passages, chat, speakers, reader }) };
}

/** The journal, the record and the storybook. It only reads, and its cost grows with the game. */
export async function exportOf(
  services: Services,
  table: Table,
  order: ExportOrder,
  pictures: PictureSource,
): Promise<Export> {
  const { reader, limit } = order;
  const { id } = table.game;
  const story = storyAt(services, table, order);
  const plates = await platesOf(services, table, story, pictures, limit * PLATES_SHARE);
  const book = bookOf(story, plates, `${id}-storybook`, limit);
  const own = reader && [
    ...journalOf(story, `${id}-journal`, limit),
    ...recordOf(table, logOf(services, table), reader, `${id}-record`, limit),
  ];
  return { documents: [...(own || []), ...book], leftOut: story.leftOut };
}

/** Draws as many pictures as fit in `room` bytes: the map, and then the cast in its order. */
async function platesOf(
  services: Services,
  table: Table,
  story: Story,
  pictures: PictureSource,
  room: number,
): Promise<Plates> {
  let left = room;
  const fitted = (png: Uint8Array | undefined): Uint8Array | undefined => {
    left -= png?.length ?? 0;
    return left >= 0 ? png : undefined;
  };
  const map = story.map && fitted(await pictures.picture(story.map));
  const portraits = new Map<string, Uint8Array>();
  for (const member of story.cast) {
    const png = left > 0 && fitted(await pictures.portrait(portraitOf(services, table, member)));
    if (png) for (const id of idsOf(member)) portraits.set(id, png);
  }
  return { map, portraits };
}
