import { gunzipSync, gzipSync } from "node:zlib";

/** In characters. It is short enough for a slice to be freed by a quick collection. */
const SLICE = 2 ** 15;

/** A long text that is written a piece at a time, and kept compressed. */
export class Spool {
  /** Its length in UTF-8. */
  bytes = 0;
  readonly #slices: Uint8Array[] = [];
  #open = "";

  add(piece: string): void {
    this.bytes += Buffer.byteLength(piece);
    this.#open += piece;
    if (this.#open.length >= SLICE) this.#cut();
  }

  /** Gives the text back in slices, each of whole pieces. */
  *texts(): Generator<string> {
    for (const slice of this.#slices) yield gunzipSync(slice).toString();
    yield this.#open;
  }

  /** The text between two others, in gzip. */
  gzipped(opening: string, closing: string): Uint8Array {
    return Buffer.concat([gzipSync(opening), ...this.#slices, gzipSync(this.#open + closing)]);
  }

  #cut(): void {
    // A copy, since zlib gives a view of a larger buffer.
    this.#slices.push(new Uint8Array(gzipSync(this.#open)));
    this.#open = "";
  }
}
