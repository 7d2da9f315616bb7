import { once } from "node:events";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { RequestMethod } from "@discordjs/rest";
import { expect, onTestFinished, test } from "vitest";
import { Api } from "../../src/discord/rest/api.ts";
import { MOST_IN_FLIGHT } from "../../src/discord/rest/connections.ts";

async function apiServedBy(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const api = new Api({ token: "t", apiUrl: `http://127.0.0.1:${server.address().port}/api` });
  onTestFinished(() => {
    api.close();
    server.close().closeAllConnections();
  });
  return api;
}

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

test("a standard parser reads an upload's words, names and bytes as they were", async () => {
  let form: FormData;
  const api = await apiServedBy(async (request, response) => {
    const headers = { "content-type": request.headers["content-type"] };
    form = await new Response(await buffer(request), { headers }).formData();
    response.end();
  });
  const body = { content: 'Мяу "🐈"\r\n--' };
  const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  const files = [
    { name: "dice.png", contentType: "image/png", data: everyByte },
    {
      name: 'Тофу "the\r\nbold".md',
      contentType: "text/markdown",
      data: Buffer.from("\r\n--\r\n"),
    },
  ];
  await api.reply(RequestMethod.Post, "/interactions/1/token/callback", { body, files });

  expect([...form.keys()]).toEqual(["payload_json", "files[0]", "files[1]"]);
  expect(JSON.parse(form.get("payload_json"))).toEqual(body);
  for (const [at, sent] of files.entries()) {
    const file = form.get(`files[${at}]`);
    const data = Buffer.from(await file.arrayBuffer());
    expect({ name: file.name, contentType: file.type, data }).toEqual(sent);
  }
});
