import * as z from "zod";
import { FACES } from "./portrait.ts";
import { FreeText } from "./user-text.ts";

/** What one of the cast is. Nobody has said what a `stranger` is, so their name and text decide. */
export const CastPortrait = z.enum([...FACES, "stranger"]);
export type CastPortrait = z.infer<typeof CastPortrait>;

/** Something that a host has prepared. With nobody named, it is known to the present host alone. */
export const Private = z.object({ knownTo: z.array(z.string()).optional() });
export type Private = z.infer<typeof Private>;

export function isKnownTo({ knownTo }: Private, host: string, person: string | undefined): boolean {
  return (knownTo ?? [host]).some((each) => each === person);
}

/**
 * Where an entry is written. The state is copied and saved at each action, so the words themselves
 * stay in the log: they are entry `nth` of the action at position `at`.
 */
const Place = z.object({ at: z.int(), nth: z.int() });

const Slot = z.object({
  id: z.int(),
  kind: z.string(),
  ...Place.shape,
  ...Private.shape,
  shown: z.boolean().optional(),
  /** The words that the table was told, if the entry has been edited since. */
  told: Place.optional(),
  /** A scene that the story ended without. */
  passed: z.boolean().optional(),
  /** For a counter that has started. */
  count: z
    .object({
      value: z.int(),
      /** What the board shows of it, while it is public. */
      face: z.object({ name: FreeText, size: z.int() }).optional(),
      /** A scene started it, and takes it off the board again. */
      isScenes: z.boolean().optional(),
      /** What follows from its filling has been read out. */
      isTold: z.boolean().optional(),
    })
    .optional(),
  /** For one of the cast whom the table has met, so that they can speak. */
  met: z.object({ name: FreeText, portrait: CastPortrait }).optional(),
});
export type Slot = z.infer<typeof Slot>;

export const DeskIndex = z.array(Slot);

/** The scene or ending that is being played. */
export const Progress = z.object({
  /** Its id on the desk. */
  at: z.int(),
  isEnding: z.boolean().optional(),
  /** It says itself when it is over, so the game's usual pace does not. */
  isScripted: z.boolean().optional(),
  /** The game's scene that it is played in, once there is one. */
  scene: z.string().optional(),
  /** Changes whenever the card does. */
  prompt: z.int(),
  /** How often each of its rolls has been asked for. */
  tries: z.array(z.int()),
  /** The roll that was asked for last, until its outcome is told. */
  trying: z
    .object({ roll: z.int(), awaited: z.array(z.string()), wins: z.int(), losses: z.int() })
    .optional(),
  /** Who was asked first for that roll. */
  last: z.string().optional(),
  /** In a guided game, who chose that roll. */
  chooser: z.string().optional(),
  /** The keys of the words that have been read out. */
  told: z.array(z.string()),
  /** The places of its complications that are still unused. */
  complications: z.array(z.int()),
  /** The id of the counter that has filled, and so ended it. */
  endedBy: z.int().optional(),
});
export type Progress = z.infer<typeof Progress>;
