import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { RequestMethod } from "@discordjs/rest";
import { expect, onTestFinished, test, vi } from "vitest";
import { Api } from "../../src/discord/rest/api.ts";
import {
  MOST_IN_FLIGHT,
  PooledClient,
  requestsSent,
  stopSweeping,
} from "../../src/discord/rest/connections.ts";
import { errorKind } from "../../src/discord/rest/errors.ts";
import { longTest } from "../support/long-tests.ts";

async function apiServedBy(listener: RequestListener) {
  const api = new Api({ token: "t", apiUrl: await urlOf(listener) });
  onTestFinished(() => api.close());
  return api;
}

async function urlOf(listener: RequestListener) {
  // So it gives no hint of how long it keeps a connection.
  const server = createServer({ keepAliveTimeout: 0 }, listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/api`;
}

async function clientServedBy(listener: RequestListener, timeout = 60_000) {
  const client = new PooledClient({ api: await urlOf(listener), retries: 0, timeout }, "t");
  onTestFinished(() => stopSweeping(client.rest));
  return client;
}

const acknowledge = (api: Api) =>
  api.reply(RequestMethod.Post, "/interactions/1/token/callback", {});

test("an answer has left before the work that gives way to it begins", async () => {
  const api = await apiServedBy((_, response) => response.end());
  await acknowledge(api);
  await sleep(5);
  let sent = 0;
  const count = () => sent++;
  subscribe("undici:request:bodySent", count);
  onTestFinished(() => void unsubscribe("undici:request:bodySent", count));
  const answered = acknowledge(api);
  await requestsSent();
  expect(sent).toBe(1);
  await answered;
});

longTest("a press after a quiet spell needs no new connection", async () => {
  const sockets = new Set();
  const api = await apiServedBy((request, response) => {
    sockets.add(request.socket);
    response.end();
  });
  await acknowledge(api);
  // The REST client's own pool keeps one for four seconds.
  await sleep(6000);
  await acknowledge(api);
  expect(sockets.size).toBe(1);
});

test.each<[string, RequestListener]>([
  ["never answered", () => {}],
  ["answered only in part", (_, response) => void response.write("{")],
  ["cut off", (request) => void request.socket.destroy()],
])("a request that is %s fails as one to try again", async (_, listener) => {
  const request = (await clientServedBy(listener, 50)).rest.get("/gateway");
  expect(await request.catch(errorKind)).toBe("transient");
});

test("a request that has run out of time is not sent", async () => {
  let arrived = 0;
  const { rest } = await clientServedBy((_, response) => response.end(String(++arrived)));
  const request = rest.post("/interactions/1/token/callback", { signal: AbortSignal.abort() });
  expect([await request.catch(errorKind), arrived]).toEqual(["transient", 0]);
});

test("an error page that breaks off harms nothing but its own request", async () => {
  let broken: ServerResponse;
  const { rest } = await clientServedBy((_, response) => {
    if (broken) return void response.end("sound");
    broken = response.writeHead(502);
    broken.write("<html>");
  });
  expect(await rest.get("/gateway").catch(errorKind)).toBe("transient");
  // Were its error unhandled, Vitest would fail the run.
  await once(broken.socket.destroy(), "close");
  expect(Buffer.from(await rest.get("/gateway")).toString()).toBe("sound");
});

test("long error pages do not use up the pool", async () => {
  const page = Buffer.alloc(2 ** 18);
  const { rest } = await clientServedBy((_, response) => response.writeHead(502).end(page));
  for (let sent = 0; sent <= MOST_IN_FLIGHT; sent++)
    await expect(rest.post("/interactions/1/token/callback")).rejects.toHaveProperty("status", 502);
});

test("a rate limit that has passed is not waited for again when the clock is set back", async () => {
  const api = await apiServedBy((_, response) => {
    response.writeHead(200, {
      "content-type": "application/json",
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset-after": "0.001",
    });
    response.end('{"id":"7"}');
  });
  await api.openDm("1");
  const realNow = Date.now;
  vi.spyOn(Date, "now").mockImplementation(() => realNow() - 60 * 60_000);
  expect(await api.openDm("2")).toBe("7");
});

test("a crowd of replies waits for places, and all of it is sent", async () => {
  const crowd = 3 * MOST_IN_FLIGHT;
  const held: ServerResponse[] = [];
  let [arrived, most] = [0, 0];
  // One is answered only when every place is taken, and one in three is refused.
  const api = await apiServedBy((_, response) => {
    most = Math.max(most, held.push(response));
    if (++arrived % 3 === 0) response.statusCode = 400;
    if (arrived === crowd) for (const each of held.splice(0)) each.end();
    else if (held.length >= MOST_IN_FLIGHT) setImmediate(() => held.shift()?.end());
  });
  const results = await Promise.allSettled(
    Array.from({ length: crowd }, (_, id) =>
      api.reply(RequestMethod.Post, `/interactions/${id}/token/callback`, {}),
    ),
  );
  expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(2 * MOST_IN_FLIGHT);
  expect(most).toBe(MOST_IN_FLIGHT);
});

test.each([256, 2 ** 21])("a standard parser reads an upload of %i bytes whole", async (size) => {
  let form: FormData;
  const api = await apiServedBy(async (request, response) => {
    const headers = { "content-type": request.headers["content-type"] };
    form = await new Response(await buffer(request), { headers }).formData();
    response.end();
  });
  const body = { content: 'Мяу "🐈"\r\n--' };
  const everyByte = Buffer.alloc(size, Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)));
  const files = [
    { name: "dice.png", contentType: "image/png", data: everyByte },
    {
      name: 'Тофу "the\r\nbold".md',
      contentType: "text/markdown",
      data: Buffer.from("\r\n--\r\n"),
    },
  ];
  await api.reply(RequestMethod.Post, "/interactions/1/token/callback", { body, files });

  expect([...form.keys()]).toEqual(["files[0]", "files[1]", "payload_json"]);
  expect(JSON.parse(form.get("payload_json"))).toEqual(body);
  for (const [at, sent] of files.entries()) {
    const file = form.get(`files[${at}]`);
    expect([file.name, file.type]).toEqual([sent.name, sent.contentType]);
    expect(sent.data.equals(Buffer.from(await file.arrayBuffer()))).toBe(true);
  }
});
