import { randomUUID } from "node:crypto";
import type { InternalRequest } from "@discordjs/rest";

/** A smaller body is joined, and leaves in one write. Joining a larger one would hold up play. */
const MOST_BYTES_JOINED = 2 ** 20;

/**
 * Lays out a request's files as its body. The client's own way, through FormData, Blobs and web
 * streams, copies each file several times on the thread that answers.
 */
export function withFilesInBody({ files, ...request }: InternalRequest): InternalRequest {
  if (!files?.length) return request;
  const boundary = randomUUID();
  const part = (names: string, type: string, data: Uint8Array): Uint8Array[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${names}\r\n`),
    Buffer.from(`Content-Type: ${type}\r\n\r\n`),
    data,
    Buffer.from("\r\n"),
  ];
  const json = Buffer.from(JSON.stringify(request.body ?? {}));
  const pieces = [
    ...part('name="payload_json"', "application/json", json),
    ...files.flatMap(({ name, contentType = "application/octet-stream", data }, at) =>
      part(
        `name="files[${at}]"; filename="${name.replace(/["\r\n]/g, encodeURIComponent)}"`,
        contentType,
        data instanceof Uint8Array ? data : Buffer.from(String(data)),
      ),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ];
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const body = length > MOST_BYTES_JOINED ? pieces : Buffer.concat(pieces);
  const headers = {
    ...request.headers,
    "Content-Type": `multipart/form-data; boundary=${boundary}`,
    "Content-Length": String(length),
  };
  return { passThroughBody: true, ...request, body, headers };
}
