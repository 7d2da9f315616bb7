/** A human's head and shoulders. A cat's looks stand for their hair, skin and clothes. */
import { type Looks, MARKINGS } from "../../engine/portrait.ts";
import { oval } from "../shapes.ts";
import { type Brush, OUTLINE, symmetric } from "./brush.ts";
import { drawGround } from "./cat.ts";
import { COAT_COLOURS, irisOf, WHITE } from "./colours.ts";
import { drawBlush, drawKindEyes, drawSmile } from "./kindness.ts";

const SKINS = ["#e3ac80", "#fbd9bd", "#a06a45", "#c98d5e", "#855438"];
const HEAD = symmetric("M0 -54C30 -54 47 -34 47 0C47 36 26 56 0 56");
const CAP = "M-50 2C-60 -48 -30 -66 0 -66C30 -66 60 -48 50 2";
const PARTED = `${CAP}Q44 -22 22 -36Q-4 -20 -40 -22Q-46 -12 -50 2Z`;
const FRINGE = `${CAP}L43 -24Q0 -36 -43 -24Z`;
const CURLS = [-2, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2]
  .map((turn) => oval(51 * Math.sin(turn), -12 - 42 * Math.cos(turn), 18))
  .join("");
const TO_THE_JAW = symmetric("M0 -66C44 -66 62 -36 61 0Q60 22 66 36Q54 48 36 44L0 44");

/** Chance chooses the hair, so each is a cut that anyone might wear. */
const HAIR: Record<Looks["ears"], { readonly front: string; readonly behind?: string }> = {
  pointed: { front: PARTED, behind: TO_THE_JAW },
  tall: { front: PARTED },
  round: { front: CURLS },
  folded: { front: FRINGE, behind: TO_THE_JAW },
  tufted: {
    front: `${CAP}L42 -20L30 -32L22 -24L8 -35L-2 -25L-16 -35L-26 -24L-34 -31L-43 -18Z`,
  },
  notched: { front: `${CAP}Q40 -22 0 -40Q-40 -22 -50 2Z`, behind: oval(0, -68, 19, 16) },
};

export function drawHuman(brush: Brush, { coat, markings, eyes, ears }: Looks): void {
  const { ground, fur } = COAT_COLOURS[coat];
  const skin = SKINS[MARKINGS.indexOf(markings) % SKINS.length] ?? WHITE;
  const { front, behind } = HAIR[ears];
  drawGround(brush, ground);
  if (behind) brush.shape(fur, behind);
  brush.shape(irisOf(eyes, 1)[0], oval(0, 112, 68, 50));
  brush.shape(skin, "M-15 40H15V64Q0 82 -15 64Z", 2);
  brush.pair(() => {
    brush.shape(WHITE, "M0 76L16 60L28 68L16 86Z", 1.8);
    brush.shape(skin, oval(48, 8, 9, 11), 2.2);
  });
  brush.shape(skin, HEAD);
  drawBlush(brush, 30, 22);
  brush.shape(fur, front);
  drawKindEyes(brush, 19, 3, 6, 1.6);
  brush.pair(() => brush.stroke(OUTLINE, 2.4, "M12 -13Q20 -18 28 -12"));
  brush.stroke("#211a2b99", 2.2, "M-4 18Q0 22 4 18");
  drawSmile(brush, 30, 15);
}
