import type {
  APIActionRowComponent,
  APIAllowedMentions,
  APIComponentInMessageActionRow,
  APIEmbed,
} from "discord-api-types/v10";
import { clip } from "../../engine/text.ts";

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly contentType: string;
  readonly alt?: string;
}

export interface Body {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly components?: Row[];
  /** Every body sets this, since an edit without it falls back to Discord's default. */
  readonly allowed_mentions: APIAllowedMentions;
  readonly flags?: number;
}

export interface Message {
  readonly body: Body;
  /** On an edit these replace the old files. Left out, the old files stay. */
  readonly uploads?: readonly Upload[] | undefined;
  /** What is sent instead if Discord refuses the files. Without it, that is for the sender to handle. */
  readonly bare?: Body | undefined;
}

/** The body and files of a request, as @discordjs/rest takes them. */
export function toRequest({ body, uploads }: Message): { body: object; files: Upload[] } {
  const attachments = uploads?.map(({ name, alt }, id) => ({
    id,
    filename: name,
    ...(alt && { description: clip(alt, 1024) }),
  }));
  return { body: attachments ? { attachments, ...body } : body, files: [...(uploads ?? [])] };
}

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A message that an interaction's token can edit or remove, free of Discord's global limit. */
export interface MessageHandle {
  /** Empty if Discord's answer was lost. */
  readonly messageId: string;
  /** When its token runs out, by the bot's clock. */
  readonly expiresAt: number;
  edit(message: Message): Promise<void>;
  remove(): Promise<void>;
}
