import type { PlayerId } from "../../engine/seats.ts";
import type { Edge, Ending } from "./content.ts";
import type { Answer, Place } from "./state.ts";

export interface Who {
  player: PlayerId;
  name: string;
  sheet: string;
}

/** One box of a track. */
export interface Box {
  label: string;
  number: number;
  of: number;
}

/** What a sheet, bond or move did to the pools as a scene started. */
export interface Shift {
  who: Who;
  trait: string;
  other?: string | undefined;
  dice: number;
}

/** What became of one slot. */
export interface SlotResult {
  slot: string;
  dice: number;
  free: boolean;
  other?: string | undefined;
  choice?: string | undefined;
  box?: Box | undefined;
}

export type Event =
  | { type: "joined"; who: Who; look: string; moves: string[]; late: boolean }
  | { type: "revised"; who: Who; look: string }
  | { type: "bonded"; who: Who; partner: Who }
  | { type: "answered"; by?: PlayerId | undefined; answer: Answer; places: Place[] }
  | { type: "begun"; sovereign: string; places: Place[] }
  | { type: "scene-opened"; number: number; title: string; story: string }
  | { type: "scene-set"; number: number; title: string; story: string }
  | { type: "dealt"; pools: { who: Who; dice: number }[]; shifts: Shift[] }
  | { type: "scene-ended"; number: number; ending: Ending }
  | { type: "closed"; story: string }
  | { type: "aimed"; who: Who; goal: string }
  | {
      type: "rolled";
      who: Who;
      goal: string;
      staked: number;
      faces: number[];
      harmsWay: boolean;
      edge?: Edge | undefined;
      claims: { id: string; dice: number; other?: string | undefined }[];
      statuses: { id: string; other?: string | undefined }[];
    }
  | { type: "assigned"; who: Who; goal: string; results: SlotResult[]; mc: PlayerId }
  | {
      type: "used";
      who: Who;
      use: string;
      other?: string | undefined;
      choice?: string | undefined;
      texts: string[];
      box?: Box | undefined;
    }
  | { type: "cued"; who: Who; use: string; other?: string | undefined }
  | { type: "erased"; who: Who; boxes: string[] }
  | { type: "ran-out"; who: Who; experience: number; ripe: boolean }
  | { type: "grew"; who: Who }
  | { type: "learned"; who: Who; move: string }
  | { type: "doomed"; who: Who; box: string }
  | { type: "retired"; who: Who; box: string; story: string }
  | { type: "endangered"; who: Who; harmsWay: boolean }
  | { type: "edged"; who: Who; edge?: Edge | undefined }
  | { type: "waived"; who: Who; status: string; other?: string | undefined }
  | { type: "cancelled"; who: Who }
  | { type: "cast"; name: string; kept: boolean }
  | { type: "introduced"; name: string }
  | { type: "charted"; name: string; kept: boolean };

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
