import { randomUUID } from "node:crypto";
import {
  GatewayCloseCodes as Close,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from "discord-api-types/v10";
import type { WebSocket } from "ws";
import * as z from "zod";
import { BoundedList } from "./bounded-list.ts";
import type { LoopbackOptions } from "./options.ts";
import { applicationFlags, guildJson, userJson } from "./serialize.ts";
import type { DiscordState } from "./state.ts";
import type { Channel } from "./types.ts";

const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const RESUME_PATH = "/resume";
const SENDS_PER_MINUTE = 120;

const frame = z.object({ op: z.int(), d: z.unknown().optional() });
const identify = z.object({
  token: z.string(),
  intents: z.int().min(0),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

/** The address that `GET /gateway/bot` names, or the one that a session is told to resume at. */
export type GatewayHost = "first" | "resume";

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  readonly intents: number;
  readonly sent: BoundedList<string>;
  sequence: number;
  socket?: WebSocket;
}

export function shardOf(guildId: string | undefined, shards: number): number {
  return guildId && shards > 1 ? Number((BigInt(guildId) >> 22n) % BigInt(shards)) : 0;
}

export class Gateway {
  readonly shards: number;
  identifies = 0;
  resumes = 0;
  /** Handshakes, accepted or not. */
  readonly attempts: Record<GatewayHost, number> = { first: 0, resume: 0 };
  /** The HTTP status with which a host turns handshakes away. */
  readonly outages = new Map<GatewayHost, number>();
  readonly #sessions = new Map<string, Session>();
  readonly #state: DiscordState;
  readonly #token: string;
  readonly #heartbeatMs: number;

  constructor(state: DiscordState, token: string, options: LoopbackOptions) {
    this.#state = state;
    this.#token = token;
    this.shards = options.shards ?? 1;
    this.#heartbeatMs = options.heartbeatMs ?? 41_250;
  }

  get url(): string {
    return this.#state.origin.replace("http", "ws");
  }

  /** Whether every shard has a live connection. */
  get connected(): boolean {
    const live = [...this.#sessions.values()].filter(({ socket }) => socket);
    return live.length > 0 && live.every(({ shard }) => shard[1] <= live.length);
  }

  /** Counts a handshake, and gives the status that refuses it if its host is down. */
  countHandshake(path = ""): number | undefined {
    const host = path.startsWith(RESUME_PATH) ? "resume" : "first";
    this.attempts[host]++;
    return this.outages.get(host);
  }

  accept(socket: WebSocket): void {
    let session: Session | undefined;
    let minute = { from: Date.now(), sends: 0 };
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => {
      if (session?.socket !== socket) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
    });
    socket.on("message", (data) => {
      if (Date.now() - minute.from >= 60_000) minute = { from: Date.now(), sends: 0 };
      if (++minute.sends > SENDS_PER_MINUTE) return socket.close(Close.RateLimited);
      try {
        const { op, d } = frame.parse(JSON.parse(String(data)));
        if (op === Op.Heartbeat) send(socket, Op.HeartbeatAck, null);
        else if (op !== Op.Identify && op !== Op.Resume) {
          if (!session) socket.close(Close.NotAuthenticated);
        } else if (session) socket.close(Close.AlreadyAuthenticated);
        else if (op === Op.Identify) session = this.#identify(socket, identify.parse(d));
        else session = this.#resume(socket, resume.parse(d));
      } catch {
        socket.close(Close.DecodeError);
      }
    });
    send(socket, Op.Hello, { heartbeat_interval: this.#heartbeatMs });
  }

  /**
   * Sends an event to the shard that has this guild, or to shard 0. A dropped session gets it on
   * resuming.
   */
  dispatch(guildId: string | undefined, event: string, data: object): void {
    for (const session of this.#sessions.values()) {
      const wanted = event === "INTERACTION_CREATE" || session.intents & Intent.Guilds;
      const [id, count] = session.shard;
      if (wanted && shardOf(guildId, count) === id) emit(session, event, data);
    }
  }

  drop(resumable: boolean, shard?: number): void {
    for (const session of this.#sessions.values()) {
      if (shard !== undefined && session.shard[0] !== shard) continue;
      session.socket?.close(Close.UnknownError);
      session.socket = undefined;
      if (!resumable) this.#sessions.delete(session.id);
    }
  }

  #identify(socket: WebSocket, hello: z.infer<typeof identify>): Session | undefined {
    const { token, intents, shard } = hello;
    const [id, count] = shard;
    if (token.replace(/^Bot /, "") !== this.#token) {
      return void socket.close(Close.AuthenticationFailed, "Authentication failed.");
    }
    if (id < 0 || id >= count) return void socket.close(Close.InvalidShard);
    if (count < this.shards) return void socket.close(Close.ShardingRequired);
    const approved = this.#state.messageContent ? Intent.MessageContent : 0;
    if (intents & PRIVILEGED & ~approved) return void socket.close(Close.DisallowedIntents);
    for (const old of this.#sessions.values()) {
      if (!old.socket && old.shard[0] === id) this.#sessions.delete(old.id);
    }
    const sent = new BoundedList<string>(this.#state.keep.events);
    const session = { id: randomUUID(), shard, intents, sent, sequence: 0, socket };
    this.#sessions.set(session.id, session);
    this.identifies++;
    this.#sendReady(session);
    return session;
  }

  #sendReady(session: Session): void {
    const state = this.#state;
    const [shard, count] = session.shard;
    const guilds = [...state.guilds.values()].filter(
      ({ id, bot }) => bot !== "removed" && shardOf(id, count) === shard,
    );
    emit(session, "READY", {
      v: 10,
      user: userJson(state.bot),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url + RESUME_PATH,
      shard: session.shard,
      application: { id: state.bot.id, flags: applicationFlags(state) },
    });
    if (!(session.intents & Intent.Guilds)) return;
    const channels = new Map(guilds.map(({ id }): [string, Channel[]] => [id, []]));
    for (const each of state.channels.values()) channels.get(each.guildId ?? "")?.push(each);
    for (const guild of guilds.filter(({ bot }) => bot === "present")) {
      emit(session, "GUILD_CREATE", guildJson(state, guild, channels.get(guild.id) ?? []));
    }
  }

  #resume(socket: WebSocket, request: z.infer<typeof resume>): Session | undefined {
    if (request.token.replace(/^Bot /, "") !== this.#token) {
      return void socket.close(Close.AuthenticationFailed, "Authentication failed.");
    }
    const session = this.#sessions.get(request.session_id);
    const kept = session?.sent.list() ?? [];
    const missed = (session?.sequence ?? 0) - request.seq;
    if (!session || missed > kept.length) return void send(socket, Op.InvalidSession, false);
    if (missed < 0) return void socket.close(Close.InvalidSeq);
    session.socket?.terminate();
    session.socket = socket;
    for (const text of kept.slice(kept.length - missed)) socket.send(text);
    this.resumes++;
    emit(session, "RESUMED", {});
    return session;
  }
}

function send(socket: WebSocket, op: Op, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

function emit(session: Session, t: string, d: object): void {
  const text = JSON.stringify({ op: Op.Dispatch, t, s: ++session.sequence, d });
  session.sent.add(text);
  session.socket?.send(text);
}
