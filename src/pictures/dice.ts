/** A roll, or several. A success is a bright die with a tick; a failure is a smaller, hollow one. */

import { type DiceRow, type Die, MOST_DICE_ROWS } from "../engine/picture.ts";
import type { Worded } from "../engine/words.ts";
import type { SpriteCanvas } from "./canvas.ts";
import { checkRange, inLines, type Scene, type Sprite, type Stamp, stamp } from "./scene.ts";

const WIDTH = 600;
const MARGIN = 12;
const MOST_DICE = 100;
/**
 * The layout of a row, in a picture of several rolls. The dice are small, so that it stays low on a
 * phone.
 */
const ROW = { label: 156, die: 60, across: 7, mostDice: 21 };

/** Where the pips go, on a square of nine numbered in reading order from 0. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function drawDie(canvas: SpriteCanvas, { pips, success }: Die): void {
  const body = { x: -40, y: -40, width: 80, height: 80 };
  if (success) {
    canvas.box("feltShade", { ...body, x: -38, y: -36 }, 16);
    canvas.box("paper", body, 16);
  } else {
    canvas.box("feltLine", body, 16);
    canvas.box("feltShade", { x: -37, y: -37, width: 74, height: 74 }, 13);
  }
  for (const spot of FACES[pips - 1] ?? []) {
    const [column, row] = [(spot % 3) - 1, Math.floor(spot / 3) - 1];
    canvas.disc(success ? "black" : "feltLine", column * 20, row * 20, pips === 1 ? 11 : 7.5);
  }
  if (!success) return;
  canvas.disc("felt", 39, -39, 16);
  canvas.disc("gold", 39, -39, 13.5);
  canvas.stroke("black", 4, "M32.5 -39L37.5 -33.5L45.5 -44");
}

function dieSprite(die: Die, size: number): Sprite {
  checkRange("pips", die.pips, 1, FACES.length);
  const scale = (size / 104) * (die.success ? 1 : 0.86);
  return {
    key: `die ${die.pips} ${die.success}`,
    width: size,
    height: size,
    ground: "felt",
    draw: (canvas) =>
      canvas.at({ x: size * 0.47, y: size * 0.53, scale }, () => drawDie(canvas, die)),
  };
}

export function diceScene(dice: readonly Die[]): Scene {
  checkRange("dice", dice.length, 0, MOST_DICE);
  const across = dice.length <= 18 ? 6 : 8;
  const size = (WIDTH - 2 * MARGIN) / across;
  const lines = inLines(dice, across);
  const stamps = lines.flatMap((line, row) => {
    const left = (WIDTH - line.length * size) / 2;
    return line.map((die, at) =>
      stamp(dieSprite(die, size), left + at * size, MARGIN + row * size),
    );
  });
  return { width: WIDTH, height: 2 * MARGIN + lines.length * size, ground: "felt", stamps };
}

function labelSprite(text: string): Sprite {
  return {
    key: `roller ${text}`,
    width: ROW.label,
    height: ROW.die,
    ground: "felt",
    draw: (canvas) =>
      canvas.write(text, 4, 41, { size: 26, ink: "paper", align: "left", width: ROW.label - 10 }),
  };
}

export function rollsScene(rows: readonly Worded<DiceRow>[]): Scene {
  checkRange("rolls", rows.length, 1, MOST_DICE_ROWS);
  const stamps: Stamp[] = [];
  let y = MARGIN;
  for (const { label, dice } of rows) {
    checkRange("dice", dice.length, 1, ROW.mostDice);
    stamps.push(stamp(labelSprite(label), MARGIN, y));
    for (const line of inLines(dice, ROW.across)) {
      for (const [at, die] of line.entries())
        stamps.push(stamp(dieSprite(die, ROW.die), MARGIN + ROW.label + at * ROW.die, y));
      y += ROW.die;
    }
  }
  return { width: WIDTH, height: y + MARGIN, ground: "felt", stamps };
}
