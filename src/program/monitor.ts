import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { Bot } from "../bot.ts";
import type { Log } from "../log.ts";
import { healthOf } from "./health.ts";
import type { Metrics } from "./metrics.ts";
import { causeOf, Failure } from "./terminal.ts";

export interface Monitor {
  readonly observe: Metrics["observe"];
  close(): Promise<void>;
}

type HttpResponse = readonly [status: number, body: string, type?: string];

/** Serves `/health` and `/metrics` on loopback. Without a port it loads and serves nothing. */
export async function startMonitor(
  port: number | undefined,
  current: () => Bot | undefined,
  log: Log,
): Promise<Monitor | undefined> {
  if (port === undefined) return undefined;
  const { createMetrics } = await import("./metrics.ts");
  const { registry, observe } = createMetrics(current);

  async function answer({ method, url = "" }: IncomingMessage): Promise<HttpResponse> {
    if (method !== "GET" && method !== "HEAD") return [405, "Only GET is served.\n"];
    const [path] = url.split("?");
    if (path === "/metrics") return [200, await registry.metrics(), registry.contentType];
    if (path !== "/health") return [404, "Try /health or /metrics.\n"];
    const health = healthOf(current());
    const status = health.gateway && health.database ? 200 : 503;
    return [status, `${JSON.stringify(health)}\n`, "application/json"];
  }

  const server = createServer(async (request, response) => {
    const [status, body, type = "text/plain"] = await answer(request).catch(
      (error): HttpResponse => {
        log.error({ err: error }, "The metrics could not be gathered");
        return [500, "The cause is in the log.\n"];
      },
    );
    response.writeHead(status, { "Content-Type": type }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw new Failure(`METRICS_PORT ${port} can't be opened: ${causeOf(error)}.`);
  });
  const address = server.address();
  const url = `http://127.0.0.1:${typeof address === "object" ? address?.port : port}`;
  log.info({ url }, "Serving /health and /metrics");
  return {
    observe,
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
