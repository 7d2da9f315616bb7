import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../loopback/types.ts";
import { nameOf, useApp } from "./context.ts";

export function Avatar({ userId }: { readonly userId: string }): VNode {
  const { view } = useApp();
  const index = view.seats.findIndex(({ id }) => id === userId);
  if (index < 0) return <img class="avatar" src="/icon.svg" alt="" />;
  return <Initials name={nameOf(view, userId)} coat={index} />;
}

function Initials({ name, coat }: { readonly name: string; readonly coat: number }): VNode {
  const letters = [...name].slice(0, 2).join("");
  return <span class={`avatar coat-${coat}`} aria-hidden="true" data-letters={letters} />;
}

/**
 * A webhook's avatar. Only a picture uploaded to this Discord is shown: the page loads nothing from
 * the internet.
 */
export function WebhookAvatar({ username, avatarId }: NonNullable<Message["webhook"]>): VNode {
  const [broken, setBroken] = useState(false);
  if (avatarId && !broken)
    return (
      <img
        class="avatar"
        src={`/files/${avatarId}/avatar.png`}
        alt=""
        onError={() => setBroken(true)}
      />
    );
  return <Initials name={username} coat={4} />;
}

export function UnreadMark({ count, id }: { count: number; id?: string }): VNode | null {
  if (count === 0) return null;
  return (
    <span
      id={id}
      class="unread"
      role="img"
      aria-label={`${count} unread in DMs`}
      data-letters={count}
    />
  );
}
