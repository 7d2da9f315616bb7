import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Result } from "../server/protocol.ts";
import { Composer } from "./composer.tsx";
import { useApp } from "./context.ts";
import { MessageView } from "./message.tsx";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

export function Channel({ latest }: { readonly latest: Result }): VNode {
  const { view } = useApp();
  const days = view.messages.map(({ createdAt }) => DAY.format(createdAt));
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
      <h2 class="unseen">Messages</h2>
      <div class="log" ref={log}>
        <div role="log" aria-label="Messages">
          {view.messages.length === 0 && (
            <p class="empty">
              {dm
                ? "The bot has sent this seat nothing yet. Type / for the commands that work here."
                : "Nothing here yet. Type / to begin."}
            </p>
          )}
          {view.messages.map((message, index) => (
            <Fragment key={message.id}>
              {index > 0 && days[index] !== days[index - 1] && <p class="day">{days[index]}</p>}
              <MessageView message={message} />
            </Fragment>
          ))}
        </div>
      </div>
      <Composer />
    </>
  );
}
