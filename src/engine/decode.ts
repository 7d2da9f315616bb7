/** Reading text files as editors save them. */

/** UTF-16 without a mark shows by its zero bytes, since these files begin with plain letters. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0 || (first === 0xfe && second === 0xff)) return "utf-16be";
  if (second === 0 || (first === 0xff && second === 0xfe)) return "utf-16le";
  return "utf-8";
}

/** Reads UTF-8 or UTF-16, and drops a byte-order mark. Bytes that are neither give nothing. */
export function decode(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text.replace(/^\ufeff+/, "");
  } catch {
    return undefined;
  }
}
