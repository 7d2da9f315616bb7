/** A process that reads a player's picture from its input, and writes a small copy to its output. */
import { buffer } from "node:stream/consumers";
import { imageDimensionsFromData } from "image-dimensions";
import { PORTRAIT_SIZE, UPLOAD_LIMITS } from "../../engine/portrait.ts";
import { loadSkia } from "../skia.ts";
import { isCutOff } from "./cut-off.ts";
import { BACKGROUND } from "./framing.ts";
import { EXIT_CODES, type Unfit } from "./redraw-codes.ts";

/**
 * The formats that are taken. The canvas also reads SVG, which can be made to take any time or to
 * name other files.
 */
const FORMATS = ["png", "jpeg", "gif", "webp"];
/** The most pixels on a copy's sides. The shorter leaves enough for a close-up. */
const MOST = { shorter: 2 * PORTRAIT_SIZE, longer: 6 * PORTRAIT_SIZE };
const QUALITY = 88;

function refuse(why: Unfit): never {
  process.exit(EXIT_CODES[why]);
}

const bytes = await buffer(process.stdin);
const header = imageDimensionsFromData(bytes);
if (header && header.width * header.height > UPLOAD_LIMITS.pixels) refuse("too-many-pixels");
if (isCutOff(bytes)) refuse("cut-off");
if (!header || !FORMATS.includes(header.type)) refuse("no-picture");

const skia = await loadSkia();
const image = await skia.loadImage(bytes).catch(() => refuse("no-picture"));
const sides = [image.width, image.height];
const scale = Math.min(1, MOST.shorter / Math.min(...sides), MOST.longer / Math.max(...sides));
const [width = 1, height = 1] = sides.map((side) => Math.max(1, Math.round(side * scale)));
const canvas = skia.createCanvas(width, height);
const context = canvas.getContext("2d");
context.fillStyle = BACKGROUND;
context.fillRect(0, 0, width, height);
context.imageSmoothingQuality = "medium";
context.drawImage(image, 0, 0, width, height);
process.stdout.write(await canvas.encode("webp", QUALITY));
