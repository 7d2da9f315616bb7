import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { DiscordError } from "../../src/practice/loopback/errors.ts";
import { readPayload } from "../../src/practice/loopback/http-request.ts";

const FILE = new Uint8Array(Buffer.from("\r\n\r\n--\xff\0", "latin1"));

async function encodedForm() {
  const form = new FormData();
  form.append("files[0]", new Blob([FILE], { type: "image/png" }), 'Тофу "bold".png');
  form.append("payload_json", '{"content":"🐈"}');
  const response = new Response(form);
  const bytes = Buffer.from(await response.arrayBuffer());
  return { bytes, type: response.headers.get("content-type") };
}

const read = (bytes, type) =>
  readPayload(Object.assign(Readable.from([bytes]), { headers: { "content-type": type } }));

test("a form gives its JSON and its files", async () => {
  const { bytes, type } = await encodedForm();
  expect(await read(bytes, type)).toEqual({
    body: { content: "🐈" },
    uploads: [{ index: "0", filename: 'Тофу "bold".png', contentType: "image/png", bytes: FILE }],
  });
});

test("a form that is cut short, or whose boundary is not the one named, is refused", async () => {
  const { bytes, type } = await encodedForm();
  await expect(read(bytes.subarray(0, -20), type)).rejects.toThrow(DiscordError);
  for (const other of ["multipart/form-data", `${type}x`])
    await expect(read(bytes, other)).rejects.toThrow(DiscordError);
});
