import { BoundedList } from "./bounded-list.ts";
import type { Route } from "./routes/route.ts";
import type { Hazard, Message } from "./types.ts";

export interface Request {
  readonly route: Route | "unknown";
  /** The channel it concerns, also when it names only an interaction. */
  readonly channelId?: string;
  readonly messageId?: string;
  /** Whether it counts against Discord's 50 requests a second. */
  readonly global: boolean;
  readonly at: number;
  /** The names of its files. */
  readonly files?: readonly string[];
}

export interface LoggedRequest extends Request {
  readonly status: number;
  readonly code?: number;
  /** Whether the answer was an injected fault's. */
  readonly injected: boolean;
}

export interface Refusal extends LoggedRequest {
  readonly reason: string;
  readonly body: unknown;
}

export class RequestLog {
  /** Counts since the start or the last `clear`, however few entries are kept. */
  totals = { requests: 0, global: 0, refused: 0 };
  readonly #requests: BoundedList<LoggedRequest>;
  readonly #refusals: BoundedList<Refusal>;
  readonly #hazards: BoundedList<Hazard>;
  readonly #pings: BoundedList<Message>;

  constructor(most: number) {
    this.#requests = new BoundedList(most);
    this.#refusals = new BoundedList(most);
    this.#hazards = new BoundedList(most);
    this.#pings = new BoundedList(most);
  }

  get requests(): LoggedRequest[] {
    return this.#requests.list();
  }

  /** What Discord refused by its own rules, closed DMs included. Injected answers are not here. */
  get refusals(): Refusal[] {
    return this.#refusals.list();
  }

  /** What Discord accepted, but would show badly. */
  get hazards(): Hazard[] {
    return this.#hazards.list();
  }

  /** Each message of the bot's that notified anyone, as it was posted. Its `pinged` says whom. */
  get pings(): Message[] {
    return this.#pings.list();
  }

  addHazard(hazard: Hazard): void {
    this.#hazards.add(hazard);
  }

  addPing(message: Message): void {
    this.#pings.add(message);
  }

  add(request: LoggedRequest, reason: string | undefined, body: unknown): void {
    this.#requests.add(request);
    this.totals.requests++;
    if (request.global) this.totals.global++;
    if (reason === undefined || request.injected) return;
    this.#refusals.add({ ...request, reason, body });
    this.totals.refused++;
  }

  clear(): void {
    this.#requests.clear();
    this.#refusals.clear();
    this.#hazards.clear();
    this.#pings.clear();
    this.totals = { requests: 0, global: 0, refused: 0 };
  }
}
