/** The friendly faces of animals other than cats, and of things. Each is the colour of its coat. */
import type { Looks } from "../../engine/portrait.ts";
import { oval } from "../shapes.ts";
import { type Brush, OUTLINE, symmetric } from "./brush.ts";
import { drawGround } from "./cat.ts";
import { COAT_COLOURS, GOLD, irisOf, PINK, RED, WHITE } from "./colours.ts";
import { drawBlush, drawKindEyes, drawSmile } from "./kindness.ts";

export function drawBird(brush: Brush, { coat }: Looks): void {
  const { ground, fur, mark } = COAT_COLOURS[coat];
  const body = symmetric("M0 -54C36 -54 54 -28 54 4C54 30 70 60 66 110L0 110");
  drawGround(brush, ground);
  for (const turn of [-0.6, 0.6, 0])
    brush.at({ y: -46, turn }, () => brush.shape(mark, oval(0, -17, 7, 17), 2.2));
  brush.shape(fur, body);
  brush.inside(body, () => brush.fill(WHITE, oval(0, 96, 42, 48)));
  brush.stroke("#b9a98f", 2.4, "M-18 70Q-10 78 -2 70M2 70Q10 78 18 70M-8 82Q0 90 8 82");
  brush.pair(() => brush.shape(mark, "M54 36C82 46 88 84 72 112C50 96 44 62 54 36Z", 2.2));
  drawBlush(brush, 37, 16);
  drawKindEyes(brush, 25, -8, 8, 3);
  brush.shape("#e8832a", symmetric("M0 14L15 16Q12 36 0 42"), 2);
  brush.shape(GOLD, symmetric("M0 -1Q13 0 22 13Q10 22 0 31"), 2);
}

export function drawDog(brush: Brush, { coat, markings }: Looks): void {
  const { ground, fur, mark } = COAT_COLOURS[coat];
  const head = symmetric("M0 -56C34 -56 48 -34 50 -2C56 40 32 58 0 58");
  drawGround(brush, ground);
  brush.shape(fur, oval(0, 108, 54, 62));
  brush.shape(RED, "M-40 58Q0 80 40 58L44 69Q0 93 -44 69Z", 2);
  brush.shape(fur, head);
  brush.inside(head, () => {
    if (["patch", "spots", "calico"].includes(markings)) brush.fill(mark, oval(25, -12, 20, 23));
    brush.fill(WHITE, symmetric("M0 -56L5 -56Q5 -8 14 4C44 14 38 60 0 60"));
  });
  brush.pair(() =>
    brush.shape(mark, "M30 -52C62 -62 86 -14 78 20C72 42 50 30 48 4Q46 -30 30 -52Z"),
  );
  drawKindEyes(brush, 23, -10, 7.5, 2);
  brush.shape("#f4838f", "M-10 36H10V50C10 64 -10 64 -10 50Z", 1.8);
  brush.pair(() => {
    brush.fill(WHITE, "M0 24V32Q10 43 22 31Z");
    brush.stroke(OUTLINE, 2.6, "M0 22V32Q10 43 22 31");
  });
  brush.fill(OUTLINE, symmetric("M0 8C20 8 14 22 0 26"));
  brush.fill("#ffffff99", oval(-4, 13, 4, 2));
}

export function drawRodent(brush: Brush, { coat }: Looks): void {
  const { ground, fur } = COAT_COLOURS[coat];
  drawGround(brush, ground);
  brush.shape(fur, oval(0, 106, 44, 56));
  brush.pair(() => {
    brush.shape(fur, oval(45, -36, 31));
    brush.fill(PINK, oval(45, -35, 22));
  });
  brush.shape(fur, symmetric("M0 -38C32 -38 50 -12 48 14C46 38 18 58 0 60"));
  drawBlush(brush, 32, 26);
  drawKindEyes(brush, 20, 5, 7.5, 1.8);
  brush.pair(() => {
    brush.shape("#ffffff", "M0 46H6V58H0Z", 1.2);
    brush.stroke(OUTLINE, 2.3, "M0 36V43Q8 50 16 41");
    brush.stroke("#211a2bb0", 1.5, "M22 34L70 28M22 39L66 47");
  });
  brush.shape(PINK, oval(0, 31, 8, 6.5), 1.8);
}

export function drawRabbit(brush: Brush, { coat }: Looks): void {
  drawGround(brush, COAT_COLOURS[coat].ground);
  brush.shape(WHITE, oval(0, 104, 52, 50));
  brush.pair(() =>
    brush.at({ x: 24, y: -44, turn: 0.2 }, () => {
      brush.shape(WHITE, oval(0, 0, 16, 43));
      brush.fill(PINK, oval(0, 2, 8, 32));
    }),
  );
  brush.shape(WHITE, symmetric("M0 -20C30 -20 44 2 48 22C62 54 34 72 0 72"));
  drawBlush(brush, 35, 44);
  drawKindEyes(brush, 22, 22, 8.4);
  brush.pair(() => {
    brush.shape("#ffffff", "M0 51H6V60H0Z", 1);
    brush.stroke(OUTLINE, 2.2, "M0 42V47Q5 54 13 48");
  });
  brush.shape(PINK, "M-6 36H6L0 43Z", 1.5);
}

/** Draws someone who could be a serpent, a snail or a ghost, in the colour of their eyes. */
export function drawCreature(brush: Brush, { coat, eyes }: Looks): void {
  const [deep, bright] = irisOf(eyes, 1);
  const body = symmetric("M0 -48C40 -48 62 -22 62 10C62 38 40 48 38 62Q38 84 46 110L0 110");
  drawGround(brush, COAT_COLOURS[coat].ground);
  brush.pair(() => {
    brush.stroke(OUTLINE, 11, "M20 -42Q22 -60 34 -68");
    brush.stroke(bright, 6, "M20 -42Q22 -60 34 -68");
    brush.shape(deep, oval(35, -68, 8), 2.2);
  });
  brush.shape(bright, body);
  brush.inside(body, () => {
    brush.fill(WHITE, oval(0, 100, 24, 40));
    brush.at({ opacity: 0.5 }, () =>
      brush.fill(deep, oval(0, -35, 7, 5) + oval(-17, -36, 4, 3) + oval(17, -36, 4, 3)),
    );
  });
  drawBlush(brush, 43, 22);
  drawKindEyes(brush, 25, -2, 9, 4);
  drawSmile(brush, 24, 16);
}

/** Draws an object that has come to life, as a box with a wind-up key. */
export function drawThing(brush: Brush, { coat, eyes }: Looks): void {
  const { ground, fur, mark } = COAT_COLOURS[coat];
  const box = (half: number, top: number, bottom: number): string =>
    symmetric(
      `M0 ${top}L${half - 14} ${top}Q${half} ${top} ${half} ${top + 14}L${half} ${bottom - 14}Q${half} ${bottom} ${half - 14} ${bottom}L0 ${bottom}`,
    );
  drawGround(brush, ground);
  brush.shape(GOLD, `M-4 -40H4V-66H-4Z`, 2.2);
  brush.pair(() => {
    brush.shape(GOLD, oval(14, -67, 13, 11), 2.2);
    brush.shape(ground[0], oval(15, -67, 4), 1.4);
    brush.shape(mark, oval(32, 68, 15, 10) + oval(60, 10, 9, 15), 2.2);
  });
  brush.shape(fur, box(58, -44, 64));
  brush.shape(WHITE, box(46, -32, 40), 1.8);
  for (const x of [-16, 0, 16]) brush.shape(irisOf(eyes, 1)[x ? 0 : 1], oval(x, 53, 3.5), 1.3);
  drawBlush(brush, 32, 14);
  drawKindEyes(brush, 21, -5, 8);
  drawSmile(brush, 14, 13);
}
