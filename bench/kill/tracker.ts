import { fromCustomId } from "../../src/discord/render/custom-id.ts";
import {
  type Acknowledgement,
  type Change,
  controlsOf,
  type Outcome,
} from "../../src/practice/loopback/index.ts";
import { log } from "../../src/store/schema.ts";
import type { Store } from "../../src/store/store.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { STATUS } from "../../test/faults/support/party.ts";

/** Stands for the control of an interaction whose table checks what came of it. */
export const ASIDE = "aside";

/** An export is in no log, and a menu's id does not say that one was chosen. */
const EXPORT_RECEIPT = "📖 Here come the journal";

const UNLOGGED = [STEP.spotlight, STEP.summary];

interface Sent {
  readonly outcome: Outcome;
  readonly control: string | undefined;
}

/** What Discord has been told, kept outside the program, to hold its database to. */
export class InteractionTracker {
  readonly #sent = new Map<string, Sent>();
  /** Every control holds its table's log position. This is the highest seen, by table. */
  readonly #shown = new Map<string, number>();
  /** Where each interaction was first found in a log. */
  readonly #logged = new Map<string, string>();
  /** The interactions whose passages have been seen, which an erasure may since have removed. */
  readonly #spoken = new Set<string>();

  get interactions(): number {
    return this.#sent.size;
  }

  get actions(): number {
    return this.#logged.size;
  }

  /** Actions that were saved, but killed before they were acknowledged. */
  get unacknowledged(): number {
    return [...this.#logged.keys()].filter((id) => this.#sent.get(id)?.outcome.kind === "expired")
      .length;
  }

  sent(outcome: Outcome, control: string | undefined): void {
    this.#sent.set(outcome.interactionId, { outcome, control });
  }

  saw({ message }: Change): void {
    for (const { custom_id = "" } of controlsOf(message)) {
      const { table, stamp = 0 } = fromCustomId(custom_id) ?? {};
      if (table) this.#shown.set(table, Math.max(stamp, this.#shown.get(table) ?? 0));
    }
  }

  /** Of the latest interactions, those that were saved or never answered. */
  redeliverable(latest: number): Outcome[] {
    return [...this.#sent.values()]
      .slice(-latest)
      .map(({ outcome }) => outcome)
      .filter(
        ({ kind, interactionId: id }) =>
          kind === "expired" || this.#logged.has(id) || this.#spoken.has(id),
      );
  }

  /** Gives what the database has lost, and what it holds twice. */
  check(store: Store): { lost: string[]; doubled: string[] } {
    const rows = store.db
      .select({ table: log.table, position: log.position, id: log.interactionId, type: log.type })
      .from(log)
      .all();
    const places = new Map<string, string>();
    const doubled: string[] = [];
    const erasedAt = new Set<number>();
    const votingAt = new Set<number>();
    for (const { table, position, id, type } of rows) {
      if (type === "vote") votingAt.add(table);
      const place = `entry ${position} of table ${table}`;
      if (id && this.#sent.has(id) && !places.has(id)) places.set(id, place);
      // A job logs the one erasure that a table has.
      else if (type.endsWith("erase") && !erasedAt.has(table)) erasedAt.add(table);
      // A host who speaks, or asks for the board, ends a vote with an entry that has no interaction.
      else if (type !== "check-in" || id || !votingAt.delete(table))
        doubled.push(`${place} (${type}), which no interaction of its own accounts for`);
    }

    const lost = [
      ...[...this.#logged]
        .filter(([id, place]) => places.get(id) !== place)
        .map(([, place]) => place),
      ...[...this.#shown]
        .filter(([table, stamp]) => stamp > (store.tables.byId(table)?.position ?? -1))
        .map(([table, stamp]) => `entry ${stamp} of ${table}, which Discord was shown`),
    ];
    const applied = new Set([...places.keys()].map((id) => this.#sent.get(id)?.control));
    for (const [id, { outcome, control }] of this.#sent) {
      if (places.has(id) || this.#spoken.has(id)) continue;
      if (store.passages.has(id)) this.#spoken.add(id);
      // These change the channel, but are no part of the log.
      const isUnlogged = UNLOGGED.some((step) => control?.includes(step));
      if (control === STATUS || isUnlogged || this.#spoken.has(id)) continue;
      const isDoubleClick = control && outcome.kind === "deferUpdate" && applied.has(control);
      if (claimsAction(outcome) && !isAside(control) && !isDoubleClick)
        lost.push(
          `interaction ${id} on ${control ?? "a command"}, answered with ${outcome.kind} "${outcome.message?.content ?? ""}"`,
        );
    }
    for (const [id, place] of places) this.#logged.set(id, place);
    return { lost, doubled };
  }
}

/** Asking for an erasure saves a job, and logs nothing. */
function isAside(control: string | undefined): boolean {
  return control === ASIDE || fromCustomId(control ?? "")?.address.step === STEP.me;
}

/** A look or a refusal is private and has a page or controls. Any other answer says that it is done. */
export function claimsAction({ kind, message }: Acknowledgement): boolean {
  if (!message) return kind === "deferUpdate";
  if (message.content.startsWith(EXPORT_RECEIPT)) return false;
  return !message.onlyFor || message.embeds.length + message.components.length === 0;
}
