import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import type { CheckBody } from "../../src/practice/loopback/index.ts";

const path = process.env.DISCORD_OPENAPI;
let ajv: Ajv2020 | undefined;

function load(file: string) {
  const loaded = new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false });
  formats.default(loaded);
  loaded.addFormat("snowflake", /^(0|[1-9]\d*)$/);
  loaded.addFormat("nonce", true);
  loaded.addSchema({ components: JSON.parse(readFileSync(file, "utf8")).components }, "discord");
  return loaded;
}

/** The specification refuses two things that Discord documents and accepts. */
function asSpecified(key: string, value: unknown) {
  if (key === "default_member_permissions" && typeof value === "string") return Number(value);
  if (key === "attachments" && Array.isArray(value)) {
    return value.map((each) => ({ ...each, id: String(each.id) }));
  }
  return value;
}

/** Checks bodies against the OpenAPI file that DISCORD_OPENAPI names; idle when that is unset. */
export const checkBody: CheckBody = (schemaName, body) => {
  if (!path) return [];
  ajv ??= load(path);
  const validate = ajv.getSchema(`discord#/components/schemas/${schemaName}`);
  if (!validate) throw new Error(`${path} has no schema ${schemaName}`);
  if (validate(JSON.parse(JSON.stringify(body, asSpecified)))) return [];
  return (validate.errors ?? []).map((error) => `${error.instancePath} ${error.message}`);
};

// Compiling takes a while, so it is done here and not within an interaction's three seconds.
for (const schemaName of [
  "CreateMessageInteractionCallbackRequest",
  "UpdateMessageInteractionCallbackRequest",
  "ModalInteractionCallbackRequest",
]) {
  checkBody(schemaName, {});
}
