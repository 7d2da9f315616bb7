import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hrefTo, useApp } from "./context.ts";

export function Home(): VNode {
  const { view, act } = useApp();
  const [busy, setBusy] = useState(false);
  const disabled = busy || !view.online;
  const earlier = view.channels.filter(({ dm }) => !dm).slice(1);

  async function start(game: string | number, asHost: boolean): Promise<void> {
    setBusy(true);
    await act({ type: "start", game: String(game), asHost });
    setBusy(false);
  }

  return (
    <div class="home">
      <img src="/icon.svg" alt="" width="72" height="72" />
      <h2>Pick a game</h2>
      <p>The other seats play by themselves. When in doubt, press green.</p>
      <ul class="games">
        {view.games.map(({ name, value }) => (
          <li key={value}>
            <h3>{name}</h3>
            <button
              type="button"
              class="button green"
              aria-label={`Play ${name}`}
              disabled={disabled}
              onClick={() => start(value, false)}
            >
              Play
            </button>
            <button
              type="button"
              class="button"
              aria-label={`Host ${name}`}
              disabled={disabled}
              onClick={() => start(value, true)}
            >
              Host
            </button>
          </li>
        ))}
      </ul>
      {earlier.length > 0 && (
        <nav class="earlier" aria-label="Earlier games">
          Carry on in
          {earlier.map(({ id, name }) => (
            <a key={id} class="mention" href={hrefTo(view.seatId, id)}>
              #{name}
            </a>
          ))}
        </nav>
      )}
      <small>This is the real bot, talking to a stand-in for Discord on your own machine.</small>
    </div>
  );
}
