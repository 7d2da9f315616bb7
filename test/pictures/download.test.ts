import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { download, isDiscords } from "../../src/discord/rest/download.ts";

const LIMITS = { bytes: 1000, seconds: 30 };

/** A server of the test's own, which counts its connections. */
async function serve(answer = (response) => response.end("file")) {
  const server = createServer((_, response) => answer(response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const seen = {
    connections: 0,
    api: `${origin}/api`,
    file: { url: `${origin}/cat.png`, size: 4 },
  };
  server.on("connection", () => seen.connections++);
  return seen;
}

test.each([
  ["https://cdn.discordapp.com/ephemeral-attachments/1/2/cat.png?ex=1", true],
  ["https://media.discordapp.net/attachments/1/2/cat.png", true],
  ["http://cdn.discordapp.com/cat.png", false],
  ["https://cdn.discordapp.com:8443/cat.png", false],
  ["https://cdn.discordapp.com.example/cat.png", false],
  ["https://cdn.discordapp.com@cats.example/cat.png", false],
  ["blob:https://cdn.discordapp.com/cat", false],
  ["data:image/png;base64,", false],
  ["cat.png", false],
])("whether %s is Discord's: %s", (link, expected) => {
  expect(isDiscords(link, undefined)).toBe(expected);
});

test("a file comes from the API's origin, and no other origin is even connected to", async () => {
  const [discord, other] = [await serve(), await serve()];
  expect(await download(discord.file, LIMITS, discord.api)).toEqual(Buffer.from("file"));
  expect(await download(other.file, LIMITS, discord.api)).toBe("elsewhere");
  expect(await download(other.file, LIMITS, undefined)).toBe("elsewhere");
  expect(other.connections).toBe(0);
});

test("a redirect is not followed", async () => {
  const other = await serve();
  const discord = await serve((response) =>
    response.writeHead(302, { location: other.file.url }).end(),
  );
  expect(await download(discord.file, LIMITS, discord.api)).toBe("unavailable");
  expect([discord.connections, other.connections]).toEqual([1, 0]);
});

test("a file that says it is too large is not fetched", async () => {
  const discord = await serve();
  expect(await download({ ...discord.file, size: 1001 }, LIMITS, discord.api)).toBe("too-large");
  expect(discord.connections).toBe(0);
});

test.each([
  ["is at the limit", (response) => response.end(Buffer.alloc(1000)), Buffer.alloc(1000), 30],
  ["passes it and never ends", (response) => response.write(Buffer.alloc(1001)), "too-large", 30],
  ["stalls", (response) => response.write("f"), "unavailable", 0.05],
  ["has expired", (response) => response.writeHead(404).end("gone"), "unavailable", 30],
])("a file that %s", async (_, answer, expected, seconds) => {
  const { file, api } = await serve(answer);
  expect(await download(file, { ...LIMITS, seconds }, api)).toEqual(expected);
});
