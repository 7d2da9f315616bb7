import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../server/protocol.ts";
import { hrefTo, useApp } from "./context.ts";
import { LanguagePicker } from "./language.tsx";

export function Home(): VNode {
  const { view, act } = useApp();
  const [busy, setBusy] = useState(false);
  const disabled = busy || !view.online;
  const earlier = view.channels.filter(({ dm }) => !dm).slice(1);

  async function start(game: string | number, asHost: boolean, pack?: string): Promise<void> {
    setBusy(true);
    await act({ type: "start", game: String(game), asHost, pack });
    setBusy(false);
  }

  return (
    <div class="home">
      <img src="/icon.svg" alt="" width="72" height="72" />
      <h2>Pick a game</h2>
      <p>The other seats play by themselves. When in doubt, press green.</p>
      <LanguagePicker />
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
            <Adventures
              game={String(value)}
              disabled={disabled}
              start={(pack) => start(value, true, pack)}
            />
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

interface AdventuresProps {
  readonly game: string;
  readonly disabled: boolean;
  start(pack: string): void;
}

function Adventures({ game, disabled, start }: AdventuresProps): VNode | null {
  const { view, ask } = useApp();
  const [packs, setPacks] = useState<NonNullable<Result["choices"]>>([]);
  useEffect(() => {
    if (view.online)
      void ask({ type: "adventures", game }).then(({ choices = [] }) => setPacks(choices));
  }, [game, view.online, view.locale]);
  if (packs.length === 0) return null;
  return (
    <div class="adventures">
      Or run
      {packs.map(({ name, value }) => (
        <button
          key={value}
          type="button"
          class="button"
          disabled={disabled}
          onClick={() => start(String(value))}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
