/** Node's own parser copies a large file so often that it would hold up every other request. */
import { invalid } from "./errors.ts";

export interface Part {
  readonly name: string;
  /** Only a file has one. */
  readonly filename: string | undefined;
  readonly contentType: string | undefined;
  readonly data: Buffer;
}

const DISPOSITION = /^content-disposition: form-data; name="([^"]*)"(?:; filename="([^"]*)")?$/im;

function malformed(): never {
  throw invalid("files", "The multipart body is malformed");
}

/** `type` is the request's Content-Type. Each part shares the memory of `bytes`. */
export function partsOf(bytes: Buffer, type: string): Part[] {
  const boundary = `--${/boundary="?([^";]+)/.exec(type)?.[1] ?? malformed()}`;
  const isAt = (at: number, text: string): boolean =>
    bytes.toString("latin1", at, at + text.length) === text;
  if (!isAt(0, boundary)) malformed();
  const parts: Part[] = [];
  for (let at = boundary.length; !isAt(at, "--"); ) {
    const end = bytes.indexOf(`\r\n${boundary}`, at);
    if (end < 0 || !isAt(at, "\r\n")) malformed();
    parts.push(partOf(bytes.subarray(at, end)));
    at = end + "\r\n".length + boundary.length;
  }
  return parts;
}

function partOf(bytes: Buffer): Part {
  const gap = bytes.indexOf("\r\n\r\n");
  const headers = gap < 0 ? malformed() : bytes.toString("utf8", 0, gap);
  const [, name = "", filename] = DISPOSITION.exec(headers) ?? malformed();
  return {
    name,
    filename: filename?.replace(/%(22|0D|0A)/g, decodeURIComponent),
    contentType: /^content-type: (.+)$/im.exec(headers)?.[1],
    data: bytes.subarray(gap + "\r\n\r\n".length),
  };
}
