import type { Request, Result, ServerMessage, View } from "../server/protocol.ts";

const RETRY_MS = 1000;
const OFFLINE: Result = { problem: "The practice table is not running. Start it again." };

export interface Listener {
  view(view: View): void;
  connected(connected: boolean): void;
}

export type Ask = (request: Request) => Promise<Result>;

/** Keeps a socket to the server open, through its restarts, and returns the way to ask it things. */
export function connect(listener: Listener): Ask {
  const pending = new Map<number, (result: Result) => void>();
  let serial = 0;
  let socket: WebSocket;

  function open(): void {
    socket = new WebSocket(`ws://${location.host}/`);
    socket.onopen = () => listener.connected(true);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const received: ServerMessage = JSON.parse(data);
      if ("view" in received) return listener.view(received.view);
      pending.get(received.serial)?.(received.result);
      pending.delete(received.serial);
    };
    socket.onclose = () => {
      for (const resolve of pending.values()) resolve(OFFLINE);
      pending.clear();
      listener.connected(false);
      setTimeout(open, RETRY_MS);
    };
  }

  open();
  return (request) =>
    new Promise((resolve) => {
      if (socket.readyState !== WebSocket.OPEN) return resolve(OFFLINE);
      pending.set(++serial, resolve);
      socket.send(JSON.stringify({ serial, request }));
    });
}
