import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../server/protocol.ts";
import { Avatar, UnreadMark } from "./avatar.tsx";
import { hrefTo, nameOf, useApp } from "./context.ts";
import { Sheet } from "./sheet.tsx";
import { Sidebar } from "./sidebar.tsx";

export function Header(): VNode {
  const { view } = useApp();
  const [drawer, setDrawer] = useState(false);
  const channel = view.channels.find(({ id }) => id === view.channelId);
  const me = view.seats.find(({ id }) => id === view.seatId);
  const title = channel ? `${channel.dm ? "@" : "#"} ${channel.name}` : "Practice table";
  const unread = me?.unreadDms ?? 0;

  useEffect(() => {
    document.title = `${me?.awaited ? "● " : ""}${nameOf(view, view.seatId)} · ${title} · Clowder`;
  });

  return (
    <header class={channel ? "top" : "top bare"}>
      <button
        type="button"
        class="icon burger"
        aria-label="Channels and seats"
        aria-describedby={unread > 0 ? "unread" : undefined}
        onClick={() => setDrawer(true)}
      >
        ☰<UnreadMark id="unread" count={unread} />
      </button>
      <div class="title">
        <h1>{title}</h1>
        {channel && me && (
          <small class={me.awaited ? "awaited" : undefined}>
            {me.name} · {statusOf(me, true)}
          </small>
        )}
      </div>
      {channel && (
        <nav class="seats" aria-label="Seats">
          {view.seats.map((seat) => (
            <SeatLink key={seat.id} seat={seat} />
          ))}
        </nav>
      )}
      {drawer && (
        <Sheet drawer title="Channels and seats" onClose={() => setDrawer(false)}>
          <Sidebar onLeave={() => setDrawer(false)} />
        </Sheet>
      )}
    </header>
  );
}

function statusOf({ awaited, moderator }: Seat, mine: boolean): string {
  if (awaited) return mine ? "your turn" : "to play";
  if (moderator) return "moderator";
  return mine ? "you" : "free";
}

function SeatLink({ seat }: { readonly seat: Seat }): VNode {
  const { view } = useApp();
  const mine = seat.id === view.seatId;
  const status = statusOf(seat, mine);
  return (
    <a
      class={seat.awaited ? "seat awaited" : "seat"}
      href={hrefTo(seat.id, view.channelId)}
      aria-current={mine}
      aria-label={`${seat.name} ${status}`}
    >
      <Avatar userId={seat.id} />
      <b>{seat.name}</b> <small>{status}</small>
    </a>
  );
}
