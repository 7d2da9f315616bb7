/** Fetches a file that a person gave to a command. */

/** As Discord describes it. Nothing here is trusted. */
export interface Attachment {
  readonly url: string;
  readonly size: number;
}

export interface DownloadLimits {
  readonly bytes: number;
  readonly seconds: number;
}

export type NotDownloaded = "too-large" | "elsewhere" | "unavailable";

const CDN_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

/** Discord's CDN, or the server that the operator has put in Discord's place. */
export function isDiscords(link: string, apiUrl: string | undefined): boolean {
  if (!URL.canParse(link)) return false;
  const { protocol, host } = new URL(link);
  return [...CDN_ORIGINS, apiUrl && new URL(apiUrl).origin].includes(`${protocol}//${host}`);
}

/** Fetches an attachment. It follows no redirect, and stops reading at either limit. */
export async function download(
  { url, size }: Attachment,
  limits: DownloadLimits,
  apiUrl: string | undefined,
): Promise<Buffer | NotDownloaded> {
  if (size > limits.bytes) return "too-large";
  if (!isDiscords(url, apiUrl)) return "elsewhere";
  try {
    const signal = AbortSignal.timeout(limits.seconds * 1000);
    const { ok, body } = await fetch(url, { redirect: "error", signal });
    if (!ok || !body) {
      await body?.cancel();
      return "unavailable";
    }
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of body) {
      length += chunk.length;
      if (length > limits.bytes) return "too-large";
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return "unavailable";
  }
}
