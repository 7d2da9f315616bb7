/** Commands that take a file. Fetching one is slow, so the interaction is acknowledged first. */
import { refuse } from "../../engine/controls.ts";
import { type Markdown, md } from "../../engine/text.ts";
import type { Intent } from "../../table/core/model/effect.ts";
import type { Api } from "../rest/api.ts";
import type { Attachment, DownloadLimits, NotDownloaded } from "../rest/download.ts";

export interface FileRequest {
  readonly attachment: Attachment;
  readonly limits: DownloadLimits;
  /** The table may have moved on by now, so its intent is checked as any other is. */
  use(bytes: Buffer): Intent | Promise<Intent>;
}

function explain(why: NotDownloaded, { bytes }: DownloadLimits): Markdown {
  switch (why) {
    case "too-large":
      return md`That file is too large. I take at most ${bytes / 2 ** 20} MB.`;
    case "elsewhere":
      return md`That file is not stored on Discord, so I won't fetch it. Attach it to the command again.`;
    case "unavailable":
      return md`I couldn't get that file from Discord, and nothing has changed. Try again.`;
  }
}

export async function intentOfFile(api: Api, request: FileRequest): Promise<Intent> {
  const file = await api.download(request.attachment, request.limits);
  return typeof file === "string" ? refuse(explain(file, request.limits)) : request.use(file);
}
