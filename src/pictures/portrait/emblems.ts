/** Portraits of those who are not cats. Their looks still vary them, so that two can be told apart. */
import type { Emblem, Looks } from "../../engine/portrait.ts";
import { HEART, oval, PAW } from "../shapes.ts";
import { type Brush, OUTLINE, symmetric } from "./brush.ts";
import { OUTLINES } from "./builds.ts";
import { drawGround } from "./cat.ts";
import { COAT_COLOURS, GOLD, irisOf, PINK, RED, WHITE } from "./colours.ts";
import { BOLT, SPARKLE } from "./details.ts";

const DARK = "#2c2540";

function drawNarrator(brush: Brush): void {
  drawGround(brush, ["#3b3f7d", "#262853"]);
  brush.glow("#7a72bd", 0, -16, 70);
  brush.at({ y: -42, scale: 0.56 }, () => brush.fill(GOLD, PAW));
  brush.pair(() => {
    brush.at({ x: 48, y: -38, scale: 0.8 }, () => brush.fill("#fff6c9", SPARKLE));
    brush.shape("#b8404f", "M0 10L72 4V60Q30 58 0 68Z");
  });
  brush.pair(() => {
    brush.shape(WHITE, "M0 6Q26 -12 64 -4V51Q26 45 0 61Z", 2);
    brush.stroke("#b9a98f", 3, "M12 15Q30 6 52 9M12 28Q30 19 52 22M12 41Q24 35 38 34");
  });
}

function drawGlowingEyes(brush: Brush, { eyes }: Looks): void {
  brush.pair((side) =>
    brush.at({ x: 26, y: 6 }, () => {
      const [deep, bright] = irisOf(eyes, side);
      brush.at({ opacity: 0.7 }, () => brush.glow(deep, 0, 2, 26));
      brush.fill(bright, OUTLINES.wild.eye);
      brush.fill(OUTLINE, oval(-1, 2, 3, 9));
    }),
  );
}

/** Draws a foe as a shape in the dark, which could be any creature. */
function drawFoe(brush: Brush, looks: Looks): void {
  drawGround(brush, COAT_COLOURS[looks.coat].ground);
  const shape = symmetric(
    "M0 -66L11 -52L27 -62L32 -45L52 -50L49 -30L68 -26L60 -8L78 4L65 18L82 38L69 46L88 78L84 110L0 110",
  );
  brush.shape(DARK, shape);
  drawGlowingEyes(brush, looks);
  brush.fill(WHITE, symmetric("M0 44L8 38L15 43L23 35L29 39L40 28L33 52L25 48L17 58L8 52L0 60"));
}

function drawDisaster(brush: Brush, { coat }: Looks): void {
  drawGround(brush, COAT_COLOURS[coat].ground);
  brush.stroke("#e6f4ff", 4, "M-44 32L-52 54M-26 40L-34 64M46 32L38 54M30 52L25 67");
  brush.at({ y: 42, scale: 2.9 }, () => brush.shape(GOLD, BOLT, 0.9));
  const cloud =
    "M-46 18C-80 18 -80 -28 -48 -28C-48 -68 8 -76 22 -42C40 -52 56 -40 54 -24C80 -20 76 18 48 18Z";
  const shade = brush.downward(-60, 18, [
    [0, "#7f7c9c"],
    [1, "#454160"],
  ]);
  brush.shape(shade, cloud);
}

/** Draws a human as a kitten knows one: a great hand. */
function drawHuman(brush: Brush, { coat, eyes }: Looks): void {
  drawGround(brush, COAT_COLOURS[coat].ground);
  const [sleeve] = irisOf(eyes, 1);
  const fingers = "M-24 10L-32 -42M-7 4L-9 -58M10 4L14 -54M25 14L36 -32M-20 40L-54 12";
  const palm = "M-33 2H34V30Q32 54 22 66H-22Q-34 48 -33 2Z";
  brush.at({ turn: 0.15 }, () => {
    brush.stroke(OUTLINE, 22, fingers);
    brush.shape("#e0a97e", palm);
    brush.stroke("#e0a97e", 17, fingers);
    brush.shape(sleeve, "M-29 62H29L34 120H-34Z");
    brush.at({ y: 26, scale: 0.28 }, () => brush.fill(RED, HEART));
  });
}

function drawRabbit(brush: Brush, { coat }: Looks): void {
  drawGround(brush, COAT_COLOURS[coat].ground);
  brush.shape(WHITE, oval(0, 104, 52, 50));
  brush.pair(() =>
    brush.at({ x: 24, y: -44, turn: 0.2 }, () => {
      brush.shape(WHITE, oval(0, 0, 16, 43));
      brush.fill(PINK, oval(0, 2, 8, 32));
    }),
  );
  brush.shape(WHITE, symmetric("M0 -20C30 -20 44 2 48 22C62 54 34 72 0 72"));
  brush.pair((side) => {
    brush.glow("#ffb3bd", 35, 44, 13);
    brush.fill(OUTLINE, oval(22, 22, 8, 10));
    brush.fill(WHITE, oval(22 - 3 * side, 18, 2.8));
    brush.shape("#ffffff", "M0 51H6V60H0Z", 1);
    brush.stroke(OUTLINE, 2.2, "M0 42V47Q5 54 13 48");
  });
  brush.shape(PINK, "M-6 36H6L0 43Z", 1.5);
}

export const EMBLEMS: Record<Emblem, (brush: Brush, looks: Looks) => void> = {
  narrator: drawNarrator,
  foe: drawFoe,
  disaster: drawDisaster,
  human: drawHuman,
  rabbit: drawRabbit,
};
