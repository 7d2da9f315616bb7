import { Loopback } from "./loopback.ts";
import type { LoopbackOptions } from "./options.ts";

export { embedText, textOf } from "./bodies/message.ts";
export { buttonsOf, controlsOf, fieldsOf, menusOf } from "./controls.ts";
export { NotPossible } from "./errors.ts";
export type { Target } from "./faults.ts";
export type { LoggedRequest, Refusal } from "./log.ts";
export type { CheckBody } from "./options.ts";
export type { Options, Person } from "./person.ts";
export type { Route } from "./routes/route.ts";
export type * from "./types.ts";
export type { Loopback, LoopbackOptions };

/** Starts a Discord on 127.0.0.1, which discord.js reaches by `apiUrl` and `token`. */
export async function startLoopback(options: LoopbackOptions = {}): Promise<Loopback> {
  const loopback = new Loopback(options);
  await loopback.listen(options.port ?? 0);
  return loopback;
}
