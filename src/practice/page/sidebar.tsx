import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Avatar, UnreadMark } from "./avatar.tsx";
import { hrefTo, useApp } from "./context.ts";
import { LanguagePicker } from "./language.tsx";
import { Clock, SeatSwitch } from "./settings.tsx";
import { Sheet } from "./sheet.tsx";

export function Sidebar({ onLeave }: { onLeave?(): void }): VNode {
  const { view, act } = useApp();
  const [asking, setAsking] = useState(false);
  const me = view.seats.find(({ id }) => id === view.seatId);

  function link(label: string, mark: string, channelId?: string, unread = 0): VNode {
    return (
      <a
        key={channelId}
        href={hrefTo(view.seatId, channelId)}
        aria-current={channelId === view.channelId}
        onClick={onLeave}
      >
        <span aria-hidden="true">{mark}</span>
        {label}
        <UnreadMark count={unread} />
      </a>
    );
  }

  async function clear(): Promise<void> {
    setAsking(false);
    onLeave?.();
    location.hash = hrefTo(view.seatId);
    await act({ type: "clear" });
  }

  return (
    <div class="sidebar">
      <p class="brand">
        <Avatar userId={view.bot.id} />
        Clowder
      </p>
      <nav aria-label="Channels">
        {link("New game", "+")}
        <h2 class="group">Channels</h2>
        {view.channels.filter(({ dm }) => !dm).map(({ id, name }) => link(name, "#", id))}
        <h2 class="group">Direct messages</h2>
        {view.channels
          .filter(({ dm }) => dm)
          .map(({ id, name }) => link(name, "@", id, me?.unreadDms))}
      </nav>
      <Clock onMoved={onLeave} />
      {me && (
        <>
          <h2 class="group">{me.name}’s account</h2>
          <SeatSwitch seat={me} setting="dmsClosed">
            DMs closed
          </SeatSwitch>
          <SeatSwitch seat={me} setting="moderator">
            Moderator
          </SeatSwitch>
          <SeatSwitch seat={me} setting="timedOut">
            Timed out for an hour
          </SeatSwitch>
        </>
      )}
      <h2 class="group">Every seat’s Discord</h2>
      <LanguagePicker />
      <h2 class="group">The bot</h2>
      <label class="switch">
        Message Content
        <input
          type="checkbox"
          checked={view.messageContent}
          onChange={() => act({ type: "messageContent", on: !view.messageContent })}
        />
      </label>
      <button type="button" class="clear" onClick={() => setAsking(true)}>
        Clear practice games
      </button>
      {asking && (
        <Sheet title="Clear practice games?" onClose={() => setAsking(false)}>
          <p>Every practice game and message goes for good. Games on Discord are not touched.</p>
          <footer>
            <button type="button" class="button" onClick={() => setAsking(false)}>
              Keep them
            </button>
            <button type="button" class="button red" onClick={clear}>
              Clear
            </button>
          </footer>
        </Sheet>
      )}
    </div>
  );
}
