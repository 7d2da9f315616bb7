import type * as Skia from "@napi-rs/canvas";

/** Loads the canvas library. Nothing else does, so it waits until something is drawn. */
export function loadSkia(): Promise<typeof Skia> {
  // The canvas reads this as it loads. It saves reading the machine's fonts, which we never use.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";
  return import("@napi-rs/canvas");
}
