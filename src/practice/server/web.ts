import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { type WebSocket, WebSocketServer } from "ws";
import { MOST_FILE_BYTES } from "../loopback/attachments.ts";
import { isLocal, readBytes } from "../loopback/http-request.ts";

const MOST_REQUEST_BYTES = 128 * 1024;

const PAGE_FILES = {
  "/": ["index.html", "text/html; charset=utf-8"],
  "/main.js": ["main.js", "text/javascript; charset=utf-8"],
  "/style.css": ["style.css", "text/css; charset=utf-8"],
  "/icon.svg": ["icon.svg", "image/svg+xml"],
} as const;

/**
 * The uploads that are served as pictures. Any other is only a download, so it can never run as
 * part of the page.
 */
const PICTURES: Readonly<Record<string, string>> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
};

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
};

/** A reason not to start, whose message is all that the person needs. */
export class PracticeError extends Error {
  override readonly name = "PracticeError";
}

export interface WebOptions {
  readonly port: number;
  readonly pageDirectory: string;
  upload(id: string): Uint8Array | undefined;
  /** Takes a file for a command's option, and returns its id. */
  receive(filename: string, bytes: Uint8Array, contentType: string | undefined): string;
  connect(socket: WebSocket): void;
}

export interface Web {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the page, the bot's uploads and each tab's socket, to this machine alone. */
export async function serveWeb({
  port,
  pageDirectory,
  upload,
  receive,
  connect,
}: WebOptions): Promise<Web> {
  const page = readPage(pageDirectory);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_REQUEST_BYTES });

  function serve(request: IncomingMessage, response: ServerResponse): void {
    const send = (status: number, body: string | Uint8Array, headers: object = {}): void => {
      response
        .writeHead(status, { ...HEADERS, "Content-Type": "text/plain", ...headers })
        .end(body);
    };
    const [path = "", search = ""] = (request.url ?? "").split("?");
    const take = (bytes: Uint8Array): void => {
      const filename = (new URLSearchParams(search).get("name") ?? "").slice(-200);
      send(200, receive(filename, bytes, request.headers["content-type"]));
    };
    const file = page.get(path);
    const uploadId = /^\/files\/(\d{1,20})\/[\w.-]+$/.exec(path)?.[1];
    if (!isLocal(request)) send(403, "The practice table answers only its own page.");
    else if (request.method === "POST" && path === "/uploads") {
      readBytes(request, MOST_FILE_BYTES).then(take, () =>
        send(413, "That file is over 10 MiB. Choose a smaller one."),
      );
    } else if (request.method !== "GET") send(405, "Only GET is served.", { Connection: "close" });
    else if (file) send(200, file.bytes, { "Content-Type": file.type });
    else {
      const bytes = uploadId && upload(uploadId);
      if (bytes) send(200, bytes, uploadHeaders(path));
      else send(404, "Not found.");
    }
  }

  const server = createServer(serve).on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (isLocal(request)) sockets.handleUpgrade(request, socket, head, connect);
    else socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(
    (cause: NodeJS.ErrnoException) => {
      const trouble = cause.code === "EADDRINUSE" ? "is in use" : "cannot be opened";
      throw new PracticeError(`Port ${port} ${trouble}. Set PRACTICE_PORT to another.`, { cause });
    },
  );
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : port}/`,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function uploadHeaders(path: string): object {
  const type = PICTURES[extname(path).toLowerCase()];
  return {
    "Content-Type": type ?? "application/octet-stream",
    "Content-Disposition": type ? "inline" : "attachment",
    "Cache-Control": "private, max-age=86400, immutable",
  };
}

function readPage(directory: string): Map<string, { bytes: Buffer; type: string }> {
  try {
    return new Map(
      Object.entries(PAGE_FILES).map(([path, [name, type]]) => [
        path,
        { bytes: readFileSync(join(directory, name)), type },
      ]),
    );
  } catch (cause) {
    throw new PracticeError("The practice page is not built. Run: npm run build:page", { cause });
  }
}
