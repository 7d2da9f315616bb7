import { expect, test } from "vitest";
import { DiscordError } from "../../src/practice/loopback/errors.ts";
import { partsOf } from "../../src/practice/loopback/multipart.ts";

const FILE = Buffer.from("\r\n\r\n--\xff\0", "latin1");

async function encodedByNode() {
  const form = new FormData();
  form.append("files[0]", new Blob([FILE], { type: "image/png" }), 'Тофу "bold".png');
  form.append("payload_json", '{"content":"🐈"}');
  const response = new Response(form);
  const bytes = Buffer.from(await response.arrayBuffer());
  return { bytes, type: response.headers.get("content-type") };
}

test("it reads what a standard encoder wrote", async () => {
  const { bytes, type } = await encodedByNode();
  expect(partsOf(bytes, type)).toEqual([
    { name: "files[0]", filename: 'Тофу "bold".png', contentType: "image/png", data: FILE },
    { name: "payload_json", data: Buffer.from('{"content":"🐈"}') },
  ]);
});

test("it refuses a body that is cut short, or whose boundary is not the one named", async () => {
  const { bytes, type } = await encodedByNode();
  for (let length = 0; length < bytes.lastIndexOf("--") + 2; length++)
    expect(() => partsOf(bytes.subarray(0, length), type)).toThrow(DiscordError);
  for (const other of ["multipart/form-data", `${type}x`])
    expect(() => partsOf(bytes, other)).toThrow(DiscordError);
});
