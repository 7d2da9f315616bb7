import { parse } from "discord-markdown-parser";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { View } from "../server/protocol.ts";
import { hrefTo, nameOf, useApp } from "./context.ts";
import { timeText } from "./time-text.ts";

type Node = ReturnType<typeof parse>[number];

const TAGS = {
  strong: "strong",
  em: "em",
  underline: "u",
  strikethrough: "s",
  inlineCode: "code",
  codeBlock: "pre",
  blockQuote: "blockquote",
  subtext: "small",
} as const;

function hasTag(type: string): type is keyof typeof TAGS {
  return type in TAGS;
}

/** The users whom the surrounding message mentions without leave. */
export const UnknownUsers = createContext<readonly string[]>([]);

/** Discord's markdown as elements. No text ever becomes HTML. */
export function Markdown({ text }: { readonly text: string }): VNode {
  const { view } = useApp();
  // The parser knows no lists.
  const nodes = useMemo(() => parse(text.replace(/^( *)[-*] /gm, "$1• "), "extended"), [text]);
  return <>{show(nodes, view)}</>;
}

function show(content: Node | Node[] | string, view: View): ComponentChildren {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map((each) => show(each, view));
  const { type } = content;
  const inner = show(content.content ?? "", view);
  if (hasTag(type)) {
    const Tag = TAGS[type];
    return <Tag>{inner}</Tag>;
  }
  switch (type) {
    case "br":
    case "newline":
      return "\n";
    case "heading":
      return <strong class={`heading level-${content.level}`}>{inner}</strong>;
    case "spoiler":
      return <Spoiler>{inner}</Spoiler>;
    case "link":
    case "url":
    case "autolink":
      return link(content.target, inner, type === "link", view);
    case "channel":
      return channelLink(content.id, view);
    case "user":
      return <UserMention id={content.id} />;
    case "role":
    case "everyone":
    case "here":
      return <span class="mention">@{type}</span>;
    case "slashCommand":
      return <span class="mention">/{content.fullName}</span>;
    case "timestamp":
      return (
        <time>
          {timeText(content.timestamp * 1000, content.format, Date.now() + view.clockAheadMs)}
        </time>
      );
    case "emoji":
      return `:${content.name}:`;
    case "twemoji":
      return content.name;
    default:
      return inner;
  }
}

/** A mention of a user, who may show as unknown. A client always knows its own user. */
function UserMention({ id }: { readonly id: string }): VNode {
  const { view } = useApp();
  const unknown = useContext(UnknownUsers).includes(id) && id !== view.seatId;
  return <span class="mention">@{unknown ? "unknown-user" : nameOf(view, id)}</span>;
}

function channelLink(id: string, view: View, label?: ComponentChildren): VNode {
  const name = view.channels.find((channel) => channel.id === id)?.name ?? "unknown";
  return (
    <a class="mention" href={hrefTo(view.seatId, id)}>
      {label ?? `#${name}`}
    </a>
  );
}

export function linkedChannel(url: string): string | undefined {
  return /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(url)?.[1];
}

function link(
  url: string,
  text: ComponentChildren,
  masked: boolean,
  view: View,
): ComponentChildren {
  const channelId = linkedChannel(url);
  if (channelId) return channelLink(channelId, view, masked ? text : undefined);
  if (!/^https?:\/\//.test(url)) return masked ? ["[", text, `](${url})`] : ["<", text, ">"];
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
}

function Spoiler({ children }: { readonly children: ComponentChildren }): VNode {
  const [shown, setShown] = useState(false);
  if (shown) return <span class="spoiler">{children}</span>;
  return (
    <button type="button" class="spoiler" onClick={() => setShown(true)}>
      Spoiler
    </button>
  );
}
