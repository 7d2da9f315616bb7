import type { VNode } from "preact";
import type { Attachment, Cause, Embed, Message } from "../loopback/types.ts";
import { Avatar, WebhookAvatar } from "./avatar.tsx";
import { nameOf, useApp } from "./context.ts";
import { Controls } from "./controls.tsx";
import { Markdown, UnknownUsers } from "./markdown.tsx";
import { MessageCommands } from "./message-commands.tsx";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function MessageView({ message }: { readonly message: Message }): VNode {
  const { view, ask } = useApp();
  const { id, authorId, content, embeds, attachments, cause, onlyFor, webhook } = message;
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  const loose = attachments.filter((file) => !embedded.includes(urlOf(file)));
  const tone = onlyFor ? "ephemeral" : message.mentions.includes(view.seatId) ? "mentioned" : "";
  return (
    <article id={`message-${id}`} class={`message ${tone}`} tabIndex={-1}>
      {cause?.command && (
        <p class="cause">
          <CauseText cause={cause} />
        </p>
      )}
      {message.replyTo && <ReplyLine message={message} />}
      {webhook ? <WebhookAvatar {...webhook} /> : <Avatar userId={authorId} />}
      <header>
        <b>{webhook?.username ?? nameOf(view, authorId)}</b>
        {(webhook || authorId === view.bot.id) && <span class="badge">bot</span>}
        <time>{TIME.format(message.createdAt)}</time>
        {message.silent && <span>🔕 silent</span>}
        {message.editedAt && <span>edited</span>}
        {!onlyFor && <MessageCommands messageId={id} />}
      </header>
      <UnknownUsers.Provider value={message.unknownUsers ?? []}>
        <div class="body" lang={view.locale}>
          {message.loading && <p class="text muted">{view.bot.name} is thinking…</p>}
          {content && (
            <div class="text">
              <Markdown text={content} />
            </div>
          )}
          {loose.map((file) => (
            <FileView key={file.id} file={file} />
          ))}
          {embeds.map((embed, index) => (
            <EmbedView key={index} embed={embed} files={attachments} />
          ))}
          <Controls message={message} />
          {onlyFor && (
            <p class="only" lang="en">
              Only you can see this ·{" "}
              <button type="button" onClick={() => ask({ type: "dismiss", messageId: id })}>
                Dismiss
              </button>
            </p>
          )}
        </div>
      </UnknownUsers.Provider>
    </article>
  );
}

function ReplyLine({ message: { replyTo, exposes } }: { readonly message: Message }): VNode {
  const { view } = useApp();
  const original = view.messages.find(({ id }) => id === replyTo);
  if (original) {
    const text = original.content || original.embeds[0]?.title || "…";
    return (
      <p class="cause quote">
        ↱ {original.webhook?.username ?? nameOf(view, original.authorId)}:{" "}
        <Markdown text={text.split("\n")[0] ?? ""} />
      </p>
    );
  }
  return (
    <p class="cause">
      ↱ <i>Message could not be loaded</i>
      {exposes && (
        <>
          {" "}
          · <CauseText cause={exposes} />
        </>
      )}
    </p>
  );
}

function CauseText({ cause }: { readonly cause: Cause }): VNode {
  const { view } = useApp();
  const options = Object.entries(cause.options ?? {}).map(([name, value]) => {
    const user = view.seats.find(({ id }) => id === value);
    return ` ${name}:${user ? `@${user.name}` : value}`;
  });
  return (
    <>
      {nameOf(view, cause.userId)} used{" "}
      {cause.command ? (
        <span class="mention">
          {!cause.targetId && "/"}
          {cause.command}
        </span>
      ) : (
        "a private message"
      )}
      {options}
    </>
  );
}

function urlOf({ filename }: Attachment): string {
  return `attachment://${filename}`;
}

function FileView({ file }: { readonly file: Attachment }): VNode {
  const href = `/files/${file.id}/${file.filename}`;
  if (/\.(png|jpe?g|gif|webp)$/i.test(file.filename)) {
    return <img class="picture" src={href} alt={file.description ?? file.filename} />;
  }
  return (
    <a class="file" href={href} download={file.filename}>
      {file.filename} <small>{Math.ceil(file.size / 1024)} KB</small>
    </a>
  );
}

interface EmbedProps {
  readonly embed: Embed;
  readonly files: readonly Attachment[];
}

function EmbedView({ embed, files }: EmbedProps): VNode {
  const { author, title, description, fields, footer, color } = embed;
  // A picture from elsewhere is left out: the page loads nothing from the internet.
  const [thumbnail, image] = [embed.thumbnail, embed.image].map((picture) =>
    files.findLast((file) => urlOf(file) === picture?.url),
  );
  const borderLeftColor = color ? `#${color.toString(16).padStart(6, "0")}` : undefined;
  return (
    <section class="embed" style={{ borderLeftColor }}>
      {thumbnail && (
        <div class="thumbnail">
          <FileView file={thumbnail} />
        </div>
      )}
      {author && <b>{author.name}</b>}
      {title && (
        <h3>
          <Markdown text={title} />
        </h3>
      )}
      {description && (
        <div class="text">
          <Markdown text={description} />
        </div>
      )}
      {fields && fields.length > 0 && (
        <dl>
          {fields.map(({ name, value, inline }, index) => (
            <div key={index} class={inline ? "inline" : undefined}>
              <dt>
                <Markdown text={name} />
              </dt>
              <dd class="text">
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {image && <FileView file={image} />}
      {footer && <footer>{footer.text}</footer>}
    </section>
  );
}
