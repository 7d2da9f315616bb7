/** A process that reads a player's picture from its input, and writes a portrait to its output. */
import { buffer } from "node:stream/consumers";
import { imageDimensionsFromData } from "image-dimensions";
import { PORTRAIT_SIZE, UPLOAD_LIMITS } from "../../engine/portrait.ts";
import { loadSkia } from "../skia.ts";
import { EXIT_CODES, type Unfit } from "./redraw-codes.ts";

/**
 * The formats that are taken. The canvas also reads SVG, which can be made to take any time or to
 * name other files.
 */
const FORMATS = ["png", "jpeg", "gif", "webp"];
const BEHIND_TRANSPARENCY = "#ece7dd";

function refuse(why: Unfit): never {
  process.exit(EXIT_CODES[why]);
}

const bytes = await buffer(process.stdin);
const header = imageDimensionsFromData(bytes);
if (!header || !FORMATS.includes(header.type)) refuse("no-picture");
if (header.width * header.height > UPLOAD_LIMITS.pixels) refuse("too-many-pixels");

const skia = await loadSkia();
const image = await skia.loadImage(bytes).catch(() => refuse("no-picture"));
const { width, height } = image;
const side = Math.min(width, height);
const canvas = skia.createCanvas(PORTRAIT_SIZE, PORTRAIT_SIZE);
const context = canvas.getContext("2d");
context.fillStyle = BEHIND_TRANSPARENCY;
context.fillRect(0, 0, PORTRAIT_SIZE, PORTRAIT_SIZE);
context.imageSmoothingQuality = "medium";
const [left, top] = [(width - side) / 2, (height - side) / 2];
context.drawImage(image, left, top, side, side, 0, 0, PORTRAIT_SIZE, PORTRAIT_SIZE);
process.stdout.write(await canvas.encode("png"));
