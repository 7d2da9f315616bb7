/** Portraits of those who are not cats. Their looks still vary them, so that two can be told apart. */
import type { Emblem, Looks } from "../../engine/portrait.ts";
import { oval, PAW } from "../shapes.ts";
import { drawBird, drawCreature, drawDog, drawRabbit, drawRodent, drawThing } from "./animals.ts";
import { type Brush, OUTLINE, symmetric } from "./brush.ts";
import { OUTLINES } from "./builds.ts";
import { drawGround } from "./cat.ts";
import { COAT_COLOURS, GOLD, irisOf, WHITE } from "./colours.ts";
import { BOLT, SPARKLE } from "./details.ts";
import { drawHuman } from "./human.ts";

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

/** Draws the paw that a voice wears when it has no portrait. */
export function drawPaw(brush: Brush): void {
  drawGround(brush, COAT_COLOURS.ginger.ground);
  brush.at({ scale: 1.25 }, () => brush.shape(WHITE, PAW, 2));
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

export const EMBLEMS: Record<Emblem, (brush: Brush, looks: Looks) => void> = {
  narrator: drawNarrator,
  foe: drawFoe,
  disaster: drawDisaster,
  human: drawHuman,
  bird: drawBird,
  dog: drawDog,
  rodent: drawRodent,
  rabbit: drawRabbit,
  creature: drawCreature,
  thing: drawThing,
};
