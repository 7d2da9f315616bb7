import { randomUUID } from "node:crypto";
import type { InternalRequest } from "@discordjs/rest";

/**
 * Lays out a request's files in one buffer. The client's own way, through FormData, Blobs and web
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
  const body = Buffer.concat([
    ...part('name="payload_json"', "application/json", json),
    ...files.flatMap(({ name, contentType = "application/octet-stream", data }, at) =>
      part(
        `name="files[${at}]"; filename="${name.replace(/["\r\n]/g, encodeURIComponent)}"`,
        contentType,
        data instanceof Uint8Array ? data : Buffer.from(String(data)),
      ),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  const headers = {
    ...request.headers,
    "Content-Type": `multipart/form-data; boundary=${boundary}`,
  };
  return { passThroughBody: true, ...request, body, headers };
}
