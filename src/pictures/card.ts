/** One playing card. */
import type { CardFace, Suit } from "../engine/picture.ts";
import type { SpriteCanvas } from "./canvas.ts";
import type { Size } from "./geometry.ts";
import { checkRange, type Sprite } from "./scene.ts";
import { HEART, oval, STAR } from "./shapes.ts";

/** A card with room around it for its shadow and its mark. */
export const SLOT: Size = { width: 116, height: 158 };
const CARD = { x: 6, y: 11, width: 104, height: 140 };
const MIDDLE = SLOT.width / 2;

const STEM = "M-3 6C-3 28 -8 40 -18 48H18C8 40 3 28 3 6Z";
const SUITS: Record<Suit, { readonly black: boolean; readonly parts: readonly string[] }> = {
  "♠": {
    black: true,
    parts: [
      "M0 -50C14 -28 45 -12 45 12C45 36 12 42 0 16C-12 42 -45 36 -45 12C-45 -12 -14 -28 0 -50Z",
      STEM,
    ],
  },
  "♣": {
    black: true,
    parts: [oval(0, -27, 22), oval(-26, 11, 22), oval(26, 11, 22), oval(0, 0, 11), STEM],
  },
  "♥": { black: false, parts: [HEART] },
  "♦": { black: false, parts: ["M0 -50Q17 -22 39 0Q17 22 0 50Q-17 22 -39 0Q-17 -22 0 -50Z"] },
};

function drawFace(canvas: SpriteCanvas, rank: number, suit: Suit): void {
  const { black, parts } = SUITS[suit];
  const ink = black ? "black" : "red";
  const name = rank === 1 ? "A" : `${rank}`;
  canvas.write(name, 14, 54, { size: 44, ink, serif: true, align: "left", width: 56 });
  canvas.at({ x: 75, y: 83, scale: 0.54 }, () => {
    for (const part of parts) canvas.fill(ink, part);
  });
  // A gain is on a solid band and a loss on a hollow one, so they differ without their colours.
  canvas.box(ink, { x: 12, y: 114, width: 92, height: 31 }, 7);
  if (!black) canvas.box("paper", { x: 14, y: 116, width: 88, height: 27 }, 5);
  canvas.write(`${black ? "+" : "−"}${rank}`, MIDDLE, 140, {
    size: 29,
    ink: black ? "paper" : ink,
  });
}

function drawBack(canvas: SpriteCanvas): void {
  canvas.box("plum", { x: 11, y: 16, width: 94, height: 130 }, 7);
  canvas.stroke("lilac", 2, "M17 22H99V140H17Z");
  for (const y of [34, 128])
    for (const x of [34, MIDDLE, 82])
      canvas.at({ x, y, scale: x === MIDDLE ? 0.15 : 0.09 }, () => canvas.fill("gold", STAR));
  canvas.disc("gold", MIDDLE, 81, 36);
  canvas.at({ x: MIDDLE, y: 82, scale: 0.6 }, () => {
    canvas.fill("black", "M-36 -42L-13 -25Q0 -28 13 -25L36 -42L40 -4C48 48 -48 48 -40 -4Z");
    canvas.stroke("black", 2.5, "M-34 12L-55 8M-34 18L-52 24M34 12L55 8M34 18L52 24");
    canvas.fill("gold", "M-30 -4Q-12 -12 -8 6Q-26 12 -30 -4ZM30 -4Q12 -12 8 6Q26 12 30 -4Z");
    canvas.fill("black", oval(-18, 0, 2.5, 8) + oval(18, 0, 2.5, 8));
    canvas.fill("gold", "M-6 14H6L0 21Z");
  });
}

function drawCard(canvas: SpriteCanvas, face: CardFace, marked: boolean): void {
  if (marked) canvas.box("gold", { x: 1, y: 6, width: 114, height: 150 }, 15);
  else canvas.box("feltShade", { ...CARD, x: CARD.x + 2, y: CARD.y + 4 }, 11);
  if (marked) canvas.box("black", { x: 5, y: 10, width: 106, height: 142 }, 11);
  canvas.box("paper", CARD, 10);
  if (face === "back") drawBack(canvas);
  else drawFace(canvas, face.rank, face.suit);
  if (!marked) return;
  canvas.disc("gold", 94, 22, 21);
  canvas.at({ x: 94, y: 22, scale: 0.33 }, () => canvas.fill("black", STAR));
}

export function cardSprite(face: CardFace, marked: boolean, scale: number): Sprite {
  if (face !== "back") checkRange("as a rank", face.rank, 1, 10);
  return {
    key: `card ${face === "back" ? face : face.rank + face.suit} ${marked}`,
    width: Math.round(SLOT.width * scale),
    height: Math.round(SLOT.height * scale),
    ground: "felt",
    draw: (canvas) => canvas.at({ x: 0, y: 0, scale }, () => drawCard(canvas, face, marked)),
  };
}
