import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import type { RequestLog } from "./log.ts";
import type { Form, Message, Picks } from "./types.ts";

/** What each person's client remembers of menus and forms. Unless strict, it remembers nothing. */
export class ClientCache {
  // An edit makes a new message object, and so forgets the picks.
  readonly #picks = new WeakMap<Message, Map<string, Picks>>();
  readonly #forms: LRUCache<string, Form["components"]>;
  readonly #log: RequestLog;
  readonly #strict: boolean;

  constructor(log: RequestLog, mostForms: number, strict = false) {
    this.#forms = new LRUCache({ maxSize: mostForms, sizeCalculation: () => 1 });
    this.#log = log;
    this.#strict = strict;
  }

  picks(userId: string, message: Message): Picks {
    return this.#picks.get(message)?.get(userId) ?? {};
  }

  setPicks(userId: string, message: Message, picks: Picks): void {
    if (!this.#strict) return;
    this.#picks.set(message, (this.#picks.get(message) ?? new Map()).set(userId, picks));
  }

  /** The form as the person sees it. */
  open(form: Form): Form {
    if (!this.#strict) return form;
    const key = `${form.userId} ${form.custom_id}`;
    const components = this.#forms.get(key) ?? form.components;
    this.#forms.set(key, components);
    if (!isDeepStrictEqual(components, form.components)) {
      this.#log.addHazard({ kind: "staleForm", form });
    }
    return { ...form, components };
  }
}
