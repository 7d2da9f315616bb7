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
      <p>You play alone, and the bot fills the other seats. When in doubt, press green.</p>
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
            <HostButton
              game={String(value)}
              name={name}
              disabled={disabled}
              start={() => start(value, true)}
            />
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
      <small>This is the real bot, talking to an imitation of Discord on your own machine.</small>
    </div>
  );
}

interface HostProps {
  readonly game: string;
  readonly name: string;
  readonly disabled: boolean;
  start(): void;
}

/** Where the bot can't guide a game, Play already makes the visitor its host. */
function HostButton({ game, name, disabled, start }: HostProps): VNode | null {
  const { view, ask } = useApp();
  const [canGuide, setCanGuide] = useState(false);
  useEffect(() => {
    if (view.online)
      void ask({ type: "canGuide", game }).then((result) => setCanGuide(result.canGuide === true));
  }, [game, view.online]);
  if (!canGuide) return null;
  return (
    <button
      type="button"
      class="button"
      aria-label={`Host ${name}`}
      disabled={disabled}
      onClick={start}
    >
      Host
    </button>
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
