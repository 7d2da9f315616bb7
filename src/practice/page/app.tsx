import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Form } from "../loopback/types.ts";
import type { Request, Result, View } from "../server/protocol.ts";
import { Channel } from "./channel.tsx";
import { connect } from "./connection.ts";
import { AppContext, currentRoute, hrefTo } from "./context.ts";
import { FormSheet } from "./form.tsx";
import { Header } from "./header.tsx";
import { Home } from "./home.tsx";
import { browserLocale } from "./language.tsx";
import { Sidebar } from "./sidebar.tsx";

const PROBLEM_MS = 6000;

export function App(): VNode {
  const [view, setView] = useState<View>();
  const [connected, setConnected] = useState(false);
  const [form, setForm] = useState<Form>();
  const [latest, setLatest] = useState<Result>({});
  const ask = useMemo(() => connect({ view: setView, connected: setConnected }), []);

  useEffect(() => {
    const look = (): void => void ask({ type: "look", ...currentRoute() });
    if (connected) look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, [ask, connected]);

  useEffect(() => {
    const timer = latest.problem ? setTimeout(() => setLatest({}), PROBLEM_MS) : undefined;
    return () => clearTimeout(timer);
  }, [latest]);

  const firstLocale = view && !view.locale ? browserLocale(view) : undefined;
  useEffect(() => {
    if (connected && firstLocale) void ask({ type: "locale", locale: firstLocale });
  }, [ask, connected, firstLocale]);

  if (!view) return <p class="connecting">Connecting…</p>;
  const { seatId, channelId } = view;

  async function act(request: Request): Promise<Result> {
    const result = await ask(request);
    setLatest(result);
    if (result.form) setForm(result.form);
    if (result.channelId) location.hash = hrefTo(seatId, result.channelId);
    return result;
  }

  const outage = connected
    ? !view.online && "Waiting for the bot to connect…"
    : "The practice table is not running. This page will reconnect when it is.";

  return (
    <AppContext.Provider value={{ view, ask, act }}>
      <div class="app">
        <aside class="rail">
          <Sidebar />
        </aside>
        <main>
          <Header />
          {outage && (
            <p class="outage" role="status">
              {outage}
            </p>
          )}
          {channelId ? <Channel key={seatId + channelId} latest={latest} /> : <Home />}
          {latest.problem && (
            <p class="toast" role="alert">
              {latest.problem}
            </p>
          )}
        </main>
      </div>
      {form && (
        <FormSheet
          form={form}
          onDone={(result) => {
            setForm(undefined);
            setLatest(result);
          }}
        />
      )}
    </AppContext.Provider>
  );
}
