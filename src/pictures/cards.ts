/** Rows of cards on a felt table, which looks the same on a light theme and a dark one. */

import type { CardRow } from "../engine/picture.ts";
import type { Worded } from "../engine/words.ts";
import { cardSprite, SLOT } from "./card.ts";
import { checkRange, inLines, type Scene, type Sprite, type Stamp, stamp } from "./scene.ts";

const WIDTH = 600;
const MARGIN = 10;
const ROOM = WIDTH - 2 * MARGIN;
const LABEL_HEIGHT = 34;
const CAPTION_HEIGHT = 54;
const LARGE = { scale: 1, across: 5 };
const SMALL = { scale: 0.62, across: 8 };
const MOST_ROWS = 8;
const MOST_CARDS = 100;

function labelSprite(text: string): Sprite {
  return {
    key: `label ${text}`,
    width: ROOM,
    height: LABEL_HEIGHT,
    ground: "felt",
    draw: (canvas) =>
      canvas.write(text, 6, 26, { size: 26, ink: "paper", align: "left", width: ROOM - 12 }),
  };
}

function captionSprite(text: string, marked: boolean, width: number): Sprite {
  const ink = marked ? "gold" : "paper";
  const style = { size: 22, ink, width: width - 10, lines: 2 } as const;
  return {
    key: `caption ${ink} ${text}`,
    width,
    height: CAPTION_HEIGHT,
    ground: "felt",
    draw: (canvas) => canvas.write(text, width / 2, 22, style),
  };
}

function emptySprite(text: string): Sprite {
  return {
    key: `empty ${text}`,
    width: ROOM,
    height: 52,
    ground: "felt",
    draw: (canvas) => {
      canvas.box("feltShade", { x: 6, y: 6, width: ROOM - 12, height: 42 }, 10);
      canvas.write(text, ROOM / 2, 35, { size: 22, ink: "feltLine", width: ROOM - 24 });
    },
  };
}

export function cardScene(rows: readonly Worded<CardRow>[]): Scene {
  checkRange("rows of cards", rows.length, 1, MOST_ROWS);
  checkRange("cards", rows.flatMap(({ cards }) => cards).length, 0, MOST_CARDS);
  const stamps: Stamp[] = [];
  let y = MARGIN;
  const addLine = (sprites: readonly Sprite[], pitch = ROOM): void => {
    for (const [at, sprite] of sprites.entries())
      stamps.push(stamp(sprite, MARGIN + at * pitch + (pitch - sprite.width) / 2, y));
    y += Math.max(...sprites.map(({ height }) => height));
  };

  for (const { label, cards, ifEmpty = "" } of rows) {
    if (label) addLine([labelSprite(label)]);
    if (cards.length === 0) addLine([emptySprite(ifEmpty)]);
    const captioned = cards.some(({ caption }) => caption);
    const { scale, across } = captioned || cards.length <= LARGE.across ? LARGE : SMALL;
    const lines = inLines(cards, across);
    // Captioned cards spread across the table, to leave their names more room.
    const pitch = captioned
      ? Math.floor(ROOM / (lines[0]?.length ?? 1))
      : Math.round(SLOT.width * scale);
    for (const line of lines) {
      const faces = line.map(({ face, marked = false }) => cardSprite(face, marked, scale));
      addLine(faces, pitch);
      if (!captioned) continue;
      addLine(
        line.map(({ caption = "", marked = false }) => captionSprite(caption, marked, pitch)),
        pitch,
      );
    }
    y += 4;
  }
  return { width: WIDTH, height: y + MARGIN, ground: "felt", stamps };
}
