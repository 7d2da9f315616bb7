/** The words that the journal and the storybook put around a story. */
import { sense, t } from "../../../../engine/words.ts";

export const LABELS = {
  cast: sense("heading: the story's characters")`The cast`,
  map: t`The map`,
  contents: sense("a book's table of contents")`Contents`,
  prologue: t`Prologue`,
  inShort: t`In short:`,
  end: t`The end.`,
  goesOn: t`The story goes on.`,
  continued: t`Continued in the next volume.`,
  seedHash: sense("the hash of the dice's random seed")`Seed SHA-256:`,
} as const;
