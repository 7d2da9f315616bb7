import type { IncomingMessage } from "node:http";
import { MOST_FILE_BYTES, type Upload } from "./attachments.ts";
import { DiscordError, invalid } from "./errors.ts";

const MOST_REQUEST_BYTES = 25 * 1024 * 1024;

export interface Payload {
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

/**
 * Whether a request is from this machine's own page or program. A web page elsewhere can reach
 * loopback too, but only under its own Host or Origin.
 */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return (
    /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) &&
    (origin === undefined || origin === `http://${host}`)
  );
}

export async function readPayload(request: IncomingMessage): Promise<Payload> {
  const bytes = await readBytes(request, MOST_REQUEST_BYTES);
  const type = request.headers["content-type"] ?? "";
  if (type.startsWith("multipart/form-data")) return readParts(bytes, type);
  return { body: bytes.length > 0 ? readJson(bytes.toString()) : undefined, uploads: [] };
}

export function readBytes(request: IncomingMessage, most: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const declared = Number(request.headers["content-length"]);
    // Joining a large file's chunks only at its end would hold up every other request.
    const whole = declared <= most ? Buffer.allocUnsafe(declared) : undefined;
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      whole?.set(chunk, size);
      size += chunk.length;
      if (size > most) reject(new DiscordError("tooLarge"));
      else if (!whole) chunks.push(chunk);
    });
    request.on("end", () => resolve(whole ?? Buffer.concat(chunks)));
    request.on("error", reject);
  });
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DiscordError("invalidJson");
  }
}

async function readParts(bytes: Buffer, type: string): Promise<Payload> {
  const form = await new Response(bytes, { headers: { "content-type": type } })
    .formData()
    .catch(() => Promise.reject(invalid("files", "The multipart body is malformed")));
  let body: unknown = {};
  const uploads: Upload[] = [];
  for (const [name, part] of form) {
    if (typeof part === "string") {
      if (name === "payload_json") body = readJson(part);
      continue;
    }
    if (part.size > MOST_FILE_BYTES) throw new DiscordError("tooLarge");
    uploads.push({
      index: /^files\[(\d+)]$/.exec(name)?.[1] ?? name,
      filename: part.name,
      contentType: part.type,
      bytes: new Uint8Array(await part.arrayBuffer()),
    });
  }
  return { body, uploads };
}
