/** Reading a table's desk, and the actions that its entries come to. */

import { type CastMember, deskCastId } from "../../engine/cast.ts";
import { drafted, goto, refuse } from "../../engine/controls.ts";
import type { Slot } from "../../engine/desk-index.ts";
import type { Act, Goto, Refuse } from "../../engine/flow.ts";
import type { Game, GameTypes } from "../../engine/game.ts";
import { PREP, type PrepEntry, type PrepKind } from "../../engine/prep.ts";
import { md } from "../../engine/text.ts";
import { prepOf, type TableAction } from "../reducer/actions.ts";
import { isHost, type RequestContext } from "../request/context.ts";
import { atTable, type Operation } from "../request/intent.ts";
import type { Services } from "../services.ts";
import type { Table } from "../storage/table.ts";
import type { PrepChange } from "./changes.ts";
import { isSameEntry, kindNamed, kindsOf } from "./kinds.ts";

export interface DeskItem {
  readonly id: number;
  readonly kind: PrepKind;
  readonly entry: PrepEntry;
  readonly shown: boolean;
}

/** Entries in the order of their kinds, with their words from the log. It is a query. */
export function deskOf(
  { store }: Services,
  { game, row, match }: Table,
  isWanted: (slot: Slot) => boolean = () => true,
): DeskItem[] {
  const slots = match.state.desk?.filter(isWanted) ?? [];
  const changes = new Map(
    [...new Set(slots.map(({ at }) => at))].map((at) => [
      at,
      prepOf(JSON.parse(store.log.at(row.key, at)?.action ?? "{}") as TableAction),
    ]),
  );
  return kindsOf(game).flatMap((kind) =>
    slots.flatMap(({ id, at, nth, shown = false }) => {
      const change = changes.get(at);
      const entry = change?.type === "put" ? change.entries[nth]?.entry : undefined;
      return entry?.kind === kind.id ? [{ id, kind, entry, shown }] : [];
    }),
  );
}

/** What the table has been told of one of the cast. */
export function aboutOf(services: Services, table: Table, member: CastMember): string | undefined {
  const isTheirs = ({ id, met }: Slot): boolean => !!met && deskCastId(id) === member.id;
  return member.about ?? deskOf(services, table, isTheirs)[0]?.entry.text;
}

/** The desk, and what the game itself holds that the desk lacks. For the host alone. */
export function preparationOf(services: Services, table: Table): PrepEntry[] {
  const { game, match } = table;
  const held = game.prep?.held?.(game.rules.view(match.state, match.state.host)) ?? [];
  const isSetting = ({ kind }: PrepEntry): boolean => kindNamed(game, kind).use === "setting";
  // A setting may have been changed in play since it was loaded.
  const all = [
    ...held.filter(isSetting),
    ...deskOf(services, table).map(({ entry }) => entry),
    ...held,
  ];
  return all.filter(
    (entry, at) => all.findIndex((other) => isSameEntry(game, entry, other)) === at,
  );
}

/** Adds an entry, or with an id changes one, and then shows it. */
export function putEntry(
  game: Game,
  desk: readonly DeskItem[],
  entry: PrepEntry,
  id?: number,
): Act<Operation> | Refuse {
  if (desk.some((other) => other.id !== id && isSameEntry(game, other.entry, entry)))
    return refuse(
      md`**${entry.name}** is already on your desk. Choose another name, or change that one in \`/prep\`.`,
    );
  return atTable({ type: "prep", prep: { type: "put", entries: [{ id, entry }] } }, toEntry(id));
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
): TableAction {
  const prep: PrepChange = {
    type: "put",
    entries: entries.map((entry) => {
      const old = desk.find((item) => isSameEntry(game, item.entry, entry));
      // Players can look up what has been revealed, and they have not been told these words.
      const untold =
        old?.shown &&
        (old.entry.name !== entry.name || (old.entry.text || "") !== (entry.text || ""));
      return { id: old?.id, ...(untold && { untold }), entry };
    }),
  };
  const setting = entries.find(({ kind }) => kindNamed(game, kind).use === "setting");
  return withPlay(prep, setting && kindNamed(game, setting.kind).action?.(setting));
}

/** Tells the table of an entry, along with the game's own action if it has one. */
export function revealAction(
  { id, kind, entry }: DeskItem,
  action = kind.action?.(entry),
): TableAction {
  const { name, text, portrait } = entry;
  return withPlay(
    { type: "reveal", id, kind: kind.id, name, text: text || undefined, portrait },
    action,
  );
}

function withPlay(prep: PrepChange, action: GameTypes["action"] | undefined): TableAction {
  return action ? { type: "play", action: { ...action }, prep } : { type: "prep", prep };
}

/** What the game wants kept off stage goes to the desk instead, whichever way it was asked for. */
export function heldBack(
  { services, participant }: RequestContext,
  operation: Operation,
): Act<Operation> | Refuse | undefined {
  if (!participant || !("type" in operation) || !isHost(participant)) return undefined;
  const { game, table, view } = participant;
  const entry = game.prep?.holdBack?.(view, operation);
  return entry && putEntry(game, deskOf(services, table), entry);
}
