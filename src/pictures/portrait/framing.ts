/** Cuts the square of a portrait from the copy that is kept of a player's picture. */
import type * as Skia from "@napi-rs/canvas";
import type { Framing } from "../../engine/portrait.ts";

export const BACKGROUND = "#ece7dd";

/** Where each square lies, as shares of the room that it leaves across and down. */
const PLACES: Record<Framing, readonly [across: number, down: number]> = {
  top: [0.5, 0],
  middle: [0.5, 0.5],
  bottom: [0.5, 1],
  left: [0, 0.5],
  right: [1, 0.5],
  close: [0.5, 0.04],
  whole: [0.5, 0.5],
};
/** How much of the shorter side a close-up takes. */
const CLOSE = 0.6;

/** Fills a square canvas. Whoever stands in a tall picture has their head at the top. */
export function drawFramed(canvas: Skia.Canvas, image: Skia.Image, framing: Framing = "top"): void {
  const { width, height } = image;
  const shorter = Math.min(width, height) * (framing === "close" ? CLOSE : 1);
  const scale = canvas.width / (framing === "whole" ? Math.max(width, height) : shorter);
  const [across, down] = PLACES[framing];
  const context = canvas.getContext("2d");
  context.fillStyle = BACKGROUND;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "medium";
  const left = across * (canvas.width - scale * width);
  const top = down * (canvas.height - scale * height);
  context.drawImage(image, left, top, scale * width, scale * height);
}
