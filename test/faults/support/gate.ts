import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import type { TestServer } from "../../support/discord.ts";

/** Restarts the bot behind a relay that holds the requests `isStopped` picks until it is opened. */
export async function behindGate(server: TestServer, isStopped: (line: string) => boolean) {
  const gate = { holding: 0, open: () => {} };
  const opened = new Promise<void>((resolve) => {
    gate.open = resolve;
  });
  const { port } = new URL(server.discord.apiUrl);
  const relay = createServer(async (incoming, response) => {
    const { method, url: path, headers } = incoming;
    if (isStopped(`${method} ${path}`)) {
      gate.holding++;
      await opened;
    }
    const onward = request({ host: "127.0.0.1", port, method, path, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => response.destroy()));
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => {
    relay.close();
    relay.closeAllConnections();
  });
  const apiUrl = `http://127.0.0.1:${(relay.address() as AddressInfo).port}/api`;
  server.options.bot = { ...server.options.bot, apiUrl };
  await server.restart();
  return gate;
}
