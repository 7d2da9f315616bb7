import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { constants, gunzip, gzipSync } from "node:zlib";
import type { InternalRequest, RawFile } from "@discordjs/rest";
import type { Upload } from "./message.ts";

type Packed = Upload & { readonly unpackedSize: number };

export function isPacked(file: RawFile | undefined): file is Packed {
  return file !== undefined && "unpackedSize" in file;
}

/**
 * Writes the body of a request whose one file is compressed. The file is unpacked straight into it,
 * off this thread, where the REST client would copy it several times.
 */
export async function withUnpacked(
  { files: _, ...request }: InternalRequest,
  file: Packed,
): Promise<InternalRequest> {
  const boundary = randomUUID();
  const head = (disposition: string, type: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
  const opening = [
    head('name="payload_json"', "application/json") + JSON.stringify(request.body),
    head(`name="files[0]"; filename="${encodeURIComponent(file.name)}"`, file.contentType),
  ].join("\r\n");
  const closing = `\r\n--${boundary}--\r\n`;
  // With room to spare in its first buffer, zlib takes no second.
  const chunkSize =
    Buffer.byteLength(opening + closing) + file.unpackedSize + constants.Z_MIN_CHUNK;
  const gzipped = Buffer.concat([gzipSync(opening), file.data, gzipSync(closing)]);
  return {
    ...request,
    body: await promisify(gunzip)(gzipped, { chunkSize }),
    passThroughBody: true,
    headers: { "Content-Type": `multipart/form-data; boundary=${boundary}` },
  };
}
