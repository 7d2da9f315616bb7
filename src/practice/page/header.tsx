import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../server/protocol.ts";
import { Avatar } from "./avatar.tsx";
import { hrefTo, nameOf, useApp } from "./context.ts";
import { Sheet } from "./sheet.tsx";
import { Sidebar } from "./sidebar.tsx";

export function Header(): VNode {
  const { view, act } = useApp();
  const [drawer, setDrawer] = useState(false);
  const channel = view.channels.find(({ id }) => id === view.channelId);
  const me = view.seats.find(({ id }) => id === view.seatId);
  const title = channel ? `${channel.dm ? "@" : "#"} ${channel.name}` : "Practice table";

  useEffect(() => {
    document.title = `${me?.awaited ? "● " : ""}${nameOf(view, view.seatId)} · ${title} · Clowder`;
  });

  return (
    <header class={channel ? "top" : "top bare"}>
      <div class="bar">
        <button
          type="button"
          class="icon burger"
          aria-label="Channels and seats"
          onClick={() => setDrawer(true)}
        >
          ☰
        </button>
        <h1>{title}</h1>
        {channel && me && (
          <label class="switch">
            Autoplay
            <input
              type="checkbox"
              aria-label={`Autoplay this seat, ${me.name}`}
              checked={me.autoplay}
              onChange={() => act({ type: "autoplay", seatId: me.id, on: !me.autoplay })}
            />
          </label>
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

function SeatLink({ seat }: { readonly seat: Seat }): VNode {
  const { view } = useApp();
  const mine = seat.id === view.seatId;
  const resting = seat.autoplay ? "auto" : mine ? "you" : "free";
  return (
    <a
      class={seat.awaited ? "seat awaited" : "seat"}
      href={hrefTo(seat.id, view.channelId)}
      aria-current={mine}
    >
      <Avatar userId={seat.id} />
      <b>{seat.name}</b>
      <small>{seat.awaited ? (mine && !seat.autoplay ? "your turn" : "to play") : resting}</small>
    </a>
  );
}
