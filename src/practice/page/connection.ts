import type { Notice, Request, Result, View } from "../server/protocol.ts";

const RETRY_MS = 1000;
const OFFLINE: Result = { problem: "The practice table is not running. Start it again." };

export interface Listener {
  view(view: View): void;
  linked(linked: boolean): void;
}

export type Ask = (request: Request) => Promise<Result>;

/** Keeps a socket to the server open, through its restarts, and returns the way to ask it things. */
export function connect(listener: Listener): Ask {
  const pending = new Map<number, (result: Result) => void>();
  let serial = 0;
  let socket: WebSocket;

  function open(): void {
    socket = new WebSocket(`ws://${location.host}/`);
    socket.onopen = () => listener.linked(true);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const notice: Notice = JSON.parse(data);
      if ("view" in notice) return listener.view(notice.view);
      pending.get(notice.serial)?.(notice.result);
      pending.delete(notice.serial);
    };
    socket.onclose = () => {
      for (const resolve of pending.values()) resolve(OFFLINE);
      pending.clear();
      listener.linked(false);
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
