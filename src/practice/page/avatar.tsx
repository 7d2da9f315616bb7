import type { VNode } from "preact";
import { nameOf, useApp } from "./context.ts";

export function Avatar({ userId }: { readonly userId: string }): VNode {
  const { view } = useApp();
  const index = view.seats.findIndex(({ id }) => id === userId);
  if (index < 0) return <img class="avatar" src="/icon.svg" alt="" />;
  return (
    <span class={`avatar coat-${index}`} aria-hidden="true">
      {nameOf(view, userId).slice(0, 2)}
    </span>
  );
}

export function UnreadMark({ count, id }: { count: number; id?: string }): VNode | null {
  if (count === 0) return null;
  return (
    <span id={id} class="unread" role="img" aria-label={`${count} unread in DMs`}>
      {count}
    </span>
  );
}
