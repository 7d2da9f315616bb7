/** The words that the journal and the storybook put around a story. */
import { inContext, t } from "../../../../engine/words.ts";

export const LABELS = {
  cast: inContext("heading: the story's characters")`The cast`,
  map: t`The map`,
  contents: inContext("a book's table of contents")`Contents`,
  prologue: t`Prologue`,
  inShort: t`In short:`,
  spoiler: inContext("text that is hidden until it is tapped")`Spoiler`,
  end: t`The end.`,
  goesOn: t`The story goes on.`,
  continued: t`Continued in the next volume.`,
  seedHash: inContext("the hash of the dice's random seed")`Seed SHA-256:`,
} as const;
