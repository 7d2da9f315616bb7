import * as z from "zod";

/** A picture within JSON, as its bytes. */
export const imageData = z
  .string()
  .regex(/^data:image\/(png|jpe?g|gif|webp);base64,/, "Invalid image data")
  .transform((it) => Buffer.from(it.slice(it.indexOf(",") + 1), "base64"));
