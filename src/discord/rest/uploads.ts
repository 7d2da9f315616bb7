import { mayBeUploads } from "./errors.ts";
import type { Message } from "./message.ts";

/** Sends a message. If Discord refuses its files, it sends the body that stands without them. */
export async function orWithoutUploads<T>(
  message: Message,
  send: (message: Message) => Promise<T>,
): Promise<T> {
  try {
    return await send(message);
  } catch (error) {
    const { uploads = [], bare } = message;
    if (!bare || uploads.length === 0 || !mayBeUploads(error)) throw error;
    return send({ body: bare, uploads: [] });
  }
}
