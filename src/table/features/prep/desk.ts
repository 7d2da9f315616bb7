/** Reading a table's desk, and the actions that its entries come to. */

import { type CastMember, deskCastId, idsOf } from "../../../engine/cast.ts";
import { drafted, goto, present, refuse } from "../../../engine/controls.ts";
import { isKnownTo, type Slot } from "../../../engine/desk-index.ts";
import type { Act, Goto, Refuse } from "../../../engine/flow.ts";
import type { Game, GameTypes } from "../../../engine/game.ts";
import { playersOf } from "../../../engine/game.ts";
import { canonical } from "../../../engine/json.ts";
import { isSameName } from "../../../engine/names.ts";
import { PREP, PREP_LIMITS, type PrepEntry, type PrepKind } from "../../../engine/prep.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { isRunner } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import type { Table } from "../../core/model/table.ts";
import { type ActionOf, prepOf, type TableAction } from "../../core/reducer/actions.ts";
import { onBoard } from "../../core/reducer/counts.ts";
import type { ChangeOf, Count, PrepChange } from "../../core/reducer/desk-changes.ts";
import { HOOK, isSameEntry, kindNamed, kindsOf } from "../../core/reducer/desk-kinds.ts";
import { actionAt } from "../../core/storage/log.ts";
import { lookUp, mapReferences, sizeOf } from "./script.ts";

export interface DeskItem {
  readonly id: number;
  readonly kind: PrepKind;
  readonly entry: PrepEntry;
  readonly shown: boolean;
  /** Its name, text or portrait has changed since the table was told it. */
  readonly isEdited: boolean;
  /** Some of its words went when their writer was erased. */
  readonly isErased: boolean;
}

type Written = Extract<PrepChange, { type: "put" }>["entries"][number];
type Place = Pick<Slot, "at" | "nth">;

/** Reads the log one action at a time, and keeps only the entries at these places. */
function readWords(
  services: Services,
  table: Table,
  places: readonly Place[],
): Map<Place, Written | undefined> {
  const words = new Map<Place, Written | undefined>();
  for (const at of new Set(places.map((place) => place.at))) {
    const action = actionAt(services, table, at);
    const change = action && prepOf(action);
    for (const place of places)
      if (place.at === at && change?.type === "put") words.set(place, change.entries?.[place.nth]);
  }
  return words;
}

/** All that a reveal tells of an entry. */
export type Face = Pick<PrepEntry, "kind" | "name" | "text" | "portrait">;

function faceOf({ kind, name, text, portrait }: PrepEntry): Face {
  return { kind, name, text: text || undefined, portrait };
}

/** Any host's entries, in the order of their kinds, with their words from the log. It is a query. */
export function entriesAt(
  services: Services,
  table: Table,
  isWanted: (slot: Slot) => boolean,
): DeskItem[] {
  const slots = table.match.state.desk?.filter(isWanted) ?? [];
  const words = readWords(
    services,
    table,
    slots.flatMap((slot) => present([slot, slot.told])),
  );
  return kindsOf(table.game).flatMap((kind) =>
    slots.flatMap((slot) => {
      const { id, shown = false } = slot;
      const { entry, erased: isErased = false } = words.get(slot) ?? {};
      if (entry?.kind !== kind.id) return [];
      const told = slot.told && words.get(slot.told)?.entry;
      const isEdited = !!told && canonical(faceOf(told)) !== canonical(faceOf(entry));
      return { id, kind, entry, shown, isEdited, isErased };
    }),
  );
}

/** The entries that are known to one person: the present host, unless another is named. */
export function deskOf(
  services: Services,
  table: Table,
  isWanted: (slot: Slot) => boolean = () => true,
  person = table.match.state.host,
): DeskItem[] {
  const { host } = table.match.state;
  return entriesAt(services, table, (slot) => isKnownTo(slot, host, person) && isWanted(slot));
}

/** What the table has been told of the desk, in the words that it was told. */
export function toldOf(
  services: Services,
  table: Table,
  isWanted: (slot: Slot) => boolean,
): Face[] {
  const slots = table.match.state.desk?.filter((slot) => slot.shown && isWanted(slot)) ?? [];
  const words = readWords(
    services,
    table,
    slots.map((slot) => slot.told ?? slot),
  );
  const faces = slots.flatMap((slot) => words.get(slot.told ?? slot)?.entry ?? []).map(faceOf);
  return kindsOf(table.game).flatMap(({ id }) => faces.filter(({ kind }) => kind === id));
}

/** What the table has been told of one of the cast. */
export function aboutOf(services: Services, table: Table, member: CastMember): string | undefined {
  const isTheirs = ({ id, met }: Slot): boolean => !!met && idsOf(member).includes(deskCastId(id));
  const told = toldOf(services, table, isTheirs)[0]?.text;
  return present([member.about, told]).join("\n") || undefined;
}

/** One entry of a host's preparation. It has an id if it is on the desk. */
export type Preparation = Pick<DeskItem, "entry"> & { readonly id?: number };

/** A present or former host's desk, and what the game itself holds that the desk lacks. For them alone. */
export function preparationOf(services: Services, table: Table, person: PlayerId): Preparation[] {
  const { game, match } = table;
  const inGame = (game.prep?.inGame?.(game.rules.view(match.state, person)) ?? []).map((entry) => ({
    entry,
  }));
  const isSetting = ({ entry }: Preparation): boolean =>
    kindNamed(game, entry.kind).use === "setting";
  // A setting may have been changed in play since it was loaded.
  const all = [
    ...inGame.filter(isSetting),
    ...deskOf(services, table, undefined, person),
    ...inGame,
  ];
  return all.filter(
    ({ entry }, at) => all.findIndex((other) => isSameEntry(game, entry, other.entry)) === at,
  );
}

/** Adds an entry, or with an id changes one, and then shows it. */
export function putEntry(
  { game, view, table }: Participant,
  desk: readonly DeskItem[],
  entry: PrepEntry,
  id?: number,
  face?: Count["face"],
): Act<Effect> | Refuse {
  if (desk.some((other) => other.id !== id && isSameEntry(game, other.entry, entry)))
    return refuse(
      md`**${entry.name}** is already on your desk. Choose another name, or change that one in \`/prep\`.`,
    );
  const item = desk.find((each) => each.id === id);
  const { change, isTrouble } = kindNamed(game, entry.kind);
  const inPlay = isTrouble && !item?.shown ? undefined : change?.(view, item?.entry, entry);
  const prep = item
    ? editOf(game, desk, item, entry)
    : { type: "put" as const, entries: [{ entry }] };
  const isOnBoard = onBoard(table.match.state).some((slot) => slot.id === id);
  const shown = isOnBoard
    ? { name: entry.name, size: sizeOf(entry, playersOf(game, table.match.state).length) }
    : face;
  const entries = prep.entries.map((each, at) =>
    at === 0 && shown ? { ...each, face: shown } : each,
  );
  return atTable(withPlay({ ...prep, entries }, inPlay), toEntry(id));
}

/** Changes an entry. The scenes and counters that name it follow a new name. */
export function editOf(
  game: Game,
  desk: readonly DeskItem[],
  item: DeskItem,
  entry: PrepEntry,
): ChangeOf<"put"> {
  const entries = desk.map((each) => each.entry);
  const renamed = (holder: PrepEntry): PrepEntry =>
    mapReferences(game, holder, (name, target) =>
      lookUp(game, entries, target, name) === item.entry ? entry.name : name,
    );
  const others = desk.flatMap((other) =>
    other !== item &&
    entry.name !== item.entry.name &&
    canonical(renamed(other.entry)) !== canonical(other.entry)
      ? { id: other.id, entry: renamed(other.entry) }
      : [],
  );
  return { type: "put", entries: [{ id: item.id, entry }, ...others] };
}

/** Whether the table has met an entry, which then stays to be looked up and to speak. */
function isMet({ kind, shown }: DeskItem): boolean {
  return kind.use === "reveal" && shown;
}

/** What clearing a desk takes off it. */
export function clearable(desk: readonly DeskItem[]): DeskItem[] {
  return desk.filter((item) => !isMet(item));
}

/** What makes way for another adventure: the old plan, and what came with its hook and was never met. */
export function displacedBy(desk: readonly DeskItem[], entries: readonly PrepEntry[]): DeskItem[] {
  const [old, hook] = [
    desk.find(({ kind }) => kind === HOOK),
    entries.find(({ kind }) => kind === HOOK.id),
  ];
  if (!old || !hook || isSameName(old.entry.name, hook.name)) return [];
  const loadOf = ({ id }: DeskItem): number => Math.floor(id / PREP_LIMITS.entries);
  return clearable(desk).filter(
    (item) =>
      item.kind.use === "reading" || item.kind.use === "scene" || loadOf(item) === loadOf(old),
  );
}

export function dropAction({ view }: Participant, { id, kind, entry }: DeskItem): TableAction {
  return withPlay({ type: "drop", id }, kind.change?.(view, entry, undefined));
}

/** Stands for whichever entry was written last. */
export const LATEST = "new";

export function toEntry(id: number | undefined): Goto {
  return goto(PREP, drafted(id === undefined ? LATEST : String(id)));
}

/** Adds a pack's entries. Each takes the place of any that has its kind and name. */
export function loadAction(
  game: Game,
  desk: readonly DeskItem[],
  entries: readonly PrepEntry[],
  view: GameTypes["view"],
): ActionOf<"play" | "prep"> {
  const displaced = displacedBy(desk, entries);
  const prep: PrepChange = {
    type: "put",
    ...(displaced.length > 0 && { drops: displaced.map(({ id }) => id) }),
    entries: entries.map((entry) => {
      const old = desk.find(
        (item) => !displaced.includes(item) && isSameEntry(game, item.entry, entry),
      );
      // Players can look up what has been revealed, and they have not been told these words.
      const untold =
        old?.shown &&
        (old.entry.name !== entry.name || (old.entry.text || "") !== (entry.text || ""));
      return { id: old?.id, ...(untold && { untold }), entry };
    }),
  };
  const settings = entries.filter(({ kind }) => kindNamed(game, kind).use === "setting");
  return withPlay(prep, settings.length > 0 ? game.prep?.load?.(settings, view) : undefined);
}

export function telling({ id, entry }: DeskItem): ChangeOf<"reveal"> {
  return { type: "reveal", id, ...faceOf(entry) };
}

/** Tells the table of an entry, along with the game's own action if it has one. */
export function revealAction(item: DeskItem, action = item.kind.action?.(item.entry)): TableAction {
  return withPlay(telling(item), action);
}

/** Tells the table an entry's new words, and brings nothing into play again. */
export function retellAction(item: DeskItem): TableAction {
  return withPlay(telling(item), undefined);
}

export function withPlay(
  prep: PrepChange,
  action: GameTypes["action"] | undefined,
): ActionOf<"play" | "prep"> {
  return action ? { type: "play", action: { ...action }, prep } : { type: "prep", prep };
}

/** Puts on the desk what the game wants kept off stage, in place of playing it. */
export function keptOffStage(
  { services, participant }: RequestContext,
  effect: Effect,
): Act<Effect> | Refuse | undefined {
  if (!participant || !("type" in effect) || !isRunner(participant)) return undefined;
  const { game, table, view } = participant;
  const entry = game.prep?.holdBack?.(view, effect);
  return entry && putEntry(participant, deskOf(services, table), entry);
}
