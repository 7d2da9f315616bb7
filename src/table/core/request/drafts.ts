/** What is too large for a control: an action to be confirmed, a question, or a form that was refused. */

import { randomBytes } from "node:crypto";
import * as z from "zod";
import type { Goto } from "../../../engine/flow.ts";
import type { Address } from "../../../engine/follow.ts";
import type { Entries } from "../../../engine/forms.ts";
import type { Warning } from "../../../engine/game.ts";
import { fingerprint, tryParseJson } from "../../../engine/json.ts";
import { ALWAYS, Prompt } from "../../../engine/seats.ts";
import { worded } from "../../../engine/words.ts";
import { gameSteps } from "../board/board.ts";
import type { Intent, Invocation } from "../model/effect.ts";
import type { Participant, RequestContext } from "../model/request.ts";
import type { Services } from "../model/services.ts";
import { STEP } from "../model/step-ids.ts";
import { memberOf, type Table } from "../model/table.ts";
import type { TableAction } from "../reducer/actions.ts";
import { noteMentions } from "../storage/mentions.ts";
import { readerLanguage } from "./context.ts";

const LIFE_MS = 24 * 60 * 60 * 1000;

const Draft = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("action"),
    /** The reducer checks it, as it does any action. */
    action: z.custom<TableAction>((action) => Object(action).type),
    next: z
      .object({ kind: z.literal("goto"), step: z.string(), path: z.array(z.string()) })
      .optional(),
    also: z.object({ operation: z.string(), input: z.unknown() }).optional(),
    basis: z.string(),
  }),
  z.object({
    kind: z.literal("choices"),
    intents: z.array(z.custom<Intent>((intent) => Object(intent).kind)),
  }),
  z.object({
    kind: z.literal("form"),
    address: z.object({ step: z.string(), prompt: Prompt, path: z.array(z.string()) }),
    entries: z.record(z.string(), z.array(z.string())),
    basis: z.string(),
  }),
]);
const Stored = z.object({ token: z.string(), draft: Draft });

export type Draft =
  | {
      readonly kind: "action";
      readonly action: TableAction;
      readonly next?: Goto | undefined;
      readonly also?: Invocation | undefined;
      readonly basis: string;
    }
  | { readonly kind: "choices"; readonly intents: readonly Intent[] }
  | {
      readonly kind: "form";
      readonly address: Address;
      readonly entries: Entries;
      readonly basis: string;
    };

/** Saves the caller's one draft, and gives the address for a button that takes it up. */
export function saveDraft(context: RequestContext, table: Table, draft: Draft): Address {
  const { row, members } = table;
  const { services, caller, participant } = context;
  const { store } = services;
  const token = randomBytes(4).toString("hex");
  // A choice may lead to a further question, whose words would otherwise be saved in English.
  const body = JSON.stringify({ token, draft: worded(draft, readerLanguage(context)) });
  // A stranger's id is only the next free one, and must be theirs before a stored action names it.
  const named =
    participant?.table.row.key === row.key && draft.kind !== "form"
      ? participant.members.slice(members.length)
      : [];
  store.transactionNoSync(() => {
    for (const member of named) store.tables.putMember(row.key, member);
    const writer = memberOf(table, participant?.player ?? "");
    if (writer) noteMentions(services, table, writer.player, context.mentions);
    store.drafts.put({ table: row.key, userId: caller.userId, at: services.now(), body });
  });
  return { step: STEP.draft, prompt: ALWAYS, path: [token] };
}

export function loadDraft(
  { services, caller, participant }: RequestContext,
  { path }: Address,
): Draft | undefined {
  const body = participant && services.store.drafts.get(participant.table.row.key, caller.userId);
  const stored = tryParseJson(Stored, body);
  return stored?.token === path[0] ? stored?.draft : undefined;
}

export function dropOldDrafts({ store, now }: Services): void {
  store.drafts.dropBefore(now() - LIFE_MS);
}

/** A fingerprint of what a player agrees to: the warning, and the questions that are open to them. */
export function actionBasis({ table, player }: Participant, warning: Warning | undefined): string {
  const questions = gameSteps(table, player).map(({ prompt }) => prompt);
  return fingerprint([warning, Math.max(0, ...questions)], 8);
}
