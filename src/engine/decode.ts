/** Reading text files as editors save them. */

/** The encodings that a byte-order mark names, by its two bytes. */
const MARKS: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Reads UTF-8, or UTF-16 that has a byte-order mark, and drops the mark. Other bytes give nothing. */
export function decode(bytes: Uint8Array): string | undefined {
  const encoding = MARKS[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // Zero bytes are valid UTF-8, but only binary files and unmarked UTF-16 hold them.
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}
