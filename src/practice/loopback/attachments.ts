import type { MessageBody } from "./bodies/message.ts";
import { DiscordError, invalid } from "./errors.ts";
import type { DiscordState } from "./state.ts";
import type { Attachment, Embed } from "./types.ts";

export const MOST_FILE_BYTES = 10 * 1024 * 1024;
const SCHEME = "attachment://";

export interface Upload {
  /** The n of `files[n]`, by which `attachments` refers to it. */
  readonly index: string;
  readonly filename: string;
  readonly contentType: string;
  readonly bytes: Uint8Array;
}

export function store(
  state: DiscordState,
  upload: Omit<Upload, "index">,
  filename = upload.filename,
): Attachment {
  const id = state.nextId();
  state.uploads.set(id, upload.bytes);
  const safeName = filename.replaceAll(" ", "_").replace(/[^\w.-]/g, "") || "unknown";
  return { id, filename: safeName, contentType: upload.contentType, size: upload.bytes.length };
}

const EXTENSIONS: Readonly<Record<string, readonly string[]>> = {
  image: [".png", ".jpg", ".jpeg", ".gif", ".webp"],
  video: [".mp4", ".mov", ".webm"],
  audio: [".mp3", ".m4a", ".ogg", ".wav", ".flac"],
};

/**
 * Whether a file is of an option's `file_types`. That goes by the extension alone, whatever the
 * file holds.
 */
export function isOfType({ filename }: Attachment, fileTypes: readonly string[]): boolean {
  const extensions = fileTypes.flatMap((it) => EXTENSIONS[it] ?? it.toLowerCase());
  return extensions.length === 0 || extensions.some((it) => filename.toLowerCase().endsWith(it));
}

/**
 * Gives a message's attachments with its uploads appended. If the body lists `attachments`, only
 * those listed survive, old or new.
 */
export function attach(
  state: DiscordState,
  before: readonly Attachment[],
  listed: MessageBody["attachments"],
  uploads: readonly Upload[],
): Attachment[] {
  if ((listed?.length ?? before.length + uploads.length) > 10) {
    throw new DiscordError("tooManyFiles");
  }
  if (listed === undefined) return [...before, ...uploads.map((upload) => store(state, upload))];
  return (listed ?? []).map(({ id, filename, description }, position) => {
    const upload = uploads.find(({ index }) => index === id);
    const file = upload
      ? store(state, upload, filename ?? undefined)
      : before.find((it) => it.id === id);
    if (!file) throw invalid(`attachments.${position}`, "Attachment data not found");
    return description ? { ...file, description } : file;
  });
}

/** The file that an embed's `attachment://name` stands for. */
export function fileAt(url: string, files: readonly Attachment[]): Attachment | undefined {
  return files.findLast(({ filename }) => url === SCHEME + filename);
}

/** Refuses an embed's picture that names no attached file. Discord would drop it without a word. */
export function checkPictures(embeds: readonly Embed[], files: readonly Attachment[]): void {
  for (const [position, { image, thumbnail }] of embeds.entries()) {
    for (const url of [image?.url, thumbnail?.url]) {
      if (url?.startsWith(SCHEME) && !fileAt(url, files)) {
        throw invalid(`embeds.${position}`, `${url} is not among the attachments`);
      }
    }
  }
}
