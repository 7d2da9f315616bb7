import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Result } from "../server/protocol.ts";
import { Composer } from "./composer.tsx";
import { useApp } from "./context.ts";
import { MessageView } from "./message.tsx";

export function Channel({ latest }: { readonly latest: Result }): VNode {
  const { view } = useApp();
  const log = useRef<HTMLDivElement>(null);
  const dm = view.channels.some(({ id, dm }) => dm && id === view.channelId);

  // The pressed control has often just gone, so the keyboard carries on from the bot's answer.
  useLayoutEffect(() => {
    const answer = latest.messageId && document.getElementById(`message-${latest.messageId}`);
    if (!answer) return;
    if (!document.activeElement?.closest(".composer")) answer.focus({ preventScroll: true });
    if (!answer.nextElementSibling) log.current?.scrollTo({ top: 0 });
  }, [latest]);

  return (
    <>
      <div class="log" ref={log}>
        <div role="log" aria-label="Messages">
          {view.messages.length === 0 && (
            <p class="empty">
              {dm
                ? "The bot has sent this seat nothing yet."
                : "Nothing here yet. Type / to begin."}
            </p>
          )}
          {view.messages.map((message) => (
            <MessageView key={message.id} message={message} />
          ))}
        </div>
      </div>
      <Composer />
    </>
  );
}
