import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Loopback, Snapshot } from "../loopback/index.ts";

const records = z.array(z.looseObject({ id: z.string().regex(/^\d+$/) }));
const snapshotShape = z.object({
  users: records,
  guilds: records.min(1),
  channels: records,
  messages: records,
  webhooks: records.optional(),
  emojis: records.optional(),
  commands: z.array(z.tuple([z.string(), records])),
});

const savedFile = z.object({
  version: z.literal(1),
  discord: z.custom<Snapshot>((it) => snapshotShape.safeParse(it).success),
  readDms: z.record(z.string(), z.string().regex(/^\d+$/)).default({}),
  clockAheadMs: z.int().min(0).default(0),
});

export type Saved = Omit<z.infer<typeof savedFile>, "version">;

/** The practice table's messages on disk: one JSON file, and a folder of uploads. */
export class Storage {
  readonly #file: string;
  readonly #uploads: string;

  constructor(directory: string) {
    this.#file = join(directory, "messages.json");
    this.#uploads = join(directory, "uploads");
    mkdirSync(this.#uploads, { recursive: true });
  }

  /** Reads what was saved. A file that cannot be understood is set aside, not overwritten. */
  load(report: (error: Error) => void): Saved | undefined {
    if (!existsSync(this.#file)) return undefined;
    const text = readFileSync(this.#file, "utf8");
    try {
      return savedFile.parse(JSON.parse(text));
    } catch (cause) {
      const aside = `${this.#file}.unreadable-${Date.now()}`;
      renameSync(this.#file, aside);
      report(new Error(`The practice messages were unreadable, and are in ${aside}.`, { cause }));
      return undefined;
    }
  }

  save(saved: Saved, uploads: Loopback["uploads"]): void {
    const { messages, webhooks = [], emojis = [] } = saved.discord;
    const wanted = new Set([
      ...[...messages.flatMap((it) => it.attachments), ...emojis].map(({ id }) => id),
      ...[...messages.map((it) => it.webhook), ...webhooks].flatMap((it) => it?.avatarId ?? []),
    ]);
    const stored = new Set(readdirSync(this.#uploads));
    for (const id of wanted) {
      const bytes = stored.has(id) ? undefined : uploads.get(id);
      if (bytes) writeFileSync(join(this.#uploads, id), bytes);
    }
    writeFileSync(`${this.#file}.new`, JSON.stringify({ version: 1, ...saved }));
    renameSync(`${this.#file}.new`, this.#file);
    for (const id of stored) if (!wanted.has(id)) rmSync(join(this.#uploads, id), { force: true });
  }

  upload(id: string): Buffer | undefined {
    const path = join(this.#uploads, id);
    return existsSync(path) ? readFileSync(path) : undefined;
  }
}
