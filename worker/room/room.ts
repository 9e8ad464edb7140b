import { DurableObject } from "cloudflare:workers";
import { hashOfToken, type Token, type TokenHash } from "../../shared/wire/identity.ts";
import { CLOSE, TIMES } from "../../shared/wire/limits.ts";
import { answerTo, type Refusal, refIn, refuse } from "../../shared/wire/message.ts";
import { type Env, messageRate } from "../env.ts";
import { Alarm } from "./alarm.ts";
import type { Attachment, Connection, Pace } from "./connection.ts";
import type { Claim, Connections } from "./connections.ts";
import { failure } from "./failure.ts";
import { type Grammar, readFrame } from "./frame.ts";
import { logError, logRefusal } from "./log.ts";

/** The types by which one kind of room differs from another. */
interface Kind {
  name: "table" | "tournament";
  model: object;
  attachment: Attachment;
  hello: { t: "hello"; token: Token; ref?: string };
  /** Any other message from a client. */
  action: { t: string; ref?: string };
}

/** Enough of a message to answer it and to log its refusal. */
type Envelope = { t?: string; ref?: string };

type ConnectionTo<K extends Kind> = Connection<K["attachment"]>;

type Missing<K extends Kind> = `no_such_${K["name"]}` | "unreadable";

/**
 * A Durable Object that people connect to: its sockets, its alarm, its expiry and its logs. A subclass supplies the
 * model and the hooks below. A hook awaits nothing between reading the model, writing it and sending it, and the runtime
 * holds a message back until the writes before it are done. So whatever anyone has seen is stored.
 */
export abstract class Room<K extends Kind> extends DurableObject<Env> {
  protected abstract readonly kind: K["name"];
  protected abstract readonly grammar: Grammar<K["hello"] | K["action"]>;
  protected abstract readonly sockets: Connections<K["attachment"]>;
  protected readonly clock = new Alarm(this.ctx.storage);

  /** Reads the model from storage when the object wakes. */
  protected abstract load(): Promise<void> | void;
  /** Undefined if there is none. An unreadable one is never written over, because another release may read it. */
  protected abstract stored(): K["model"] | "unreadable" | undefined;
  protected abstract codeOf(model: K["model"]): string;
  protected abstract expiresAt(model: K["model"]): number;
  /** When the alarm that has just failed was due. */
  protected abstract dueAt(model: K["model"]): number;
  /** Calls `makeRoom`, and then greets the socket. */
  protected abstract onHello(model: K["model"], from: ConnectionTo<K>, tokenHash: TokenHash, hello: K["hello"]): void;
  /** Only for a socket that has said hello. */
  protected abstract onMessage(model: K["model"], from: ConnectionTo<K>, message: K["action"]): void;
  protected abstract onClose(model: K["model"]): void;
  /** The alarm may ring twice or late. */
  protected abstract onAlarm(model: K["model"]): void;
  /** The storage is empty now, so the model must be dropped from memory. */
  protected abstract onErased(): void;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      await this.clock.load();
      await this.load();
      this.sockets.restore();
    });
  }

  /** Opens a socket. */
  override fetch(_request: Request): Response {
    const model = this.current();
    if (typeof model !== "string") return this.sockets.accept(Date.now());
    logRefusal({ code: model, on: "connect" });
    return failure(model);
  }

  /** False if there is nothing to delete. What this release cannot read is deleted too, since it may hold names. */
  async deleteForOperator(): Promise<boolean> {
    if (this.current() === `no_such_${this.kind}`) return false;
    await this.erase("was deleted");
    return true;
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const connection = this.sockets.get(socket);
    if (!connection) return;
    try {
      this.receive(connection, data);
    } catch (error) {
      logError("message_failed", { [this.kind]: this.code }, error);
      const refusal = refuse("server_error", `The ${this.kind} could not do that. Nothing has changed.`);
      connection.send({ t: "error", ...refusal, ref: refIn(String(data)) });
    }
  }

  override webSocketClose(socket: WebSocket, code?: number): void {
    // The `schocken` command closes a socket that floods it with pings, and the client must learn why.
    this.sockets.answerClose(socket, code === CLOSE.flood ? code : 1000);
    this.noteClose();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.clock.whileRinging(info?.scheduledTime, async () => {
      const model = this.stored();
      const now = Date.now();
      if (model === undefined) return;
      // Keep an alarm going, so that a later release that can read the model will also expire it.
      if (model === "unreadable") return this.clock.wakeBy(now + TIMES.unusedLife, now);
      try {
        if (this.expiresAt(model) <= now) await this.erase("has expired");
        else this.onAlarm(model);
      } catch (error) {
        logError("alarm_failed", { [this.kind]: this.code }, error);
        this.clock.retry(this.dueAt(model), now);
      }
    });
  }

  /** The model, or why there is none. One that has expired is gone at once, even if the alarm is late. */
  protected current(): K["model"] | Missing<K> {
    const model = this.stored();
    if (model === "unreadable" || (model && this.expiresAt(model) > Date.now())) return model;
    if (model) this.ctx.waitUntil(this.erase("has expired"));
    return `no_such_${this.kind}`;
  }

  /** Deletes everything. `confirm` and the closing of the sockets come afterwards, so nobody is told too early. */
  protected async erase(why: "has expired" | "was deleted", confirm?: () => void): Promise<void> {
    await this.clock.eraseWithStorage();
    this.onErased();
    confirm?.();
    this.sockets.closeAll(CLOSE.gone, `The ${this.kind} ${why}`);
  }

  /** Whether there is room for one more who says hello. If not, they have been refused and their socket is closed. */
  protected makeRoom(
    from: ConnectionTo<K>,
    tokenHash: TokenHash,
    hello: Envelope,
    claimOf: (tokenHash: TokenHash) => Claim,
  ): boolean {
    if (this.sockets.makeRoom(tokenHash, claimOf, Date.now())) return true;
    this.answer(from, hello, refuse("table_full", "Too many are watching."));
    this.sockets.close(from, CLOSE.full, "Too many are watching");
    return false;
  }

  /** Sends the `done` or the `error` for a message. */
  protected answer(to: ConnectionTo<K>, message: Envelope, refusal?: Refusal, result?: object): void {
    if (refusal) this.logRefusal(to, message, refusal);
    const answer = answerTo(message.ref, refusal, result);
    if (answer) to.send(answer);
  }

  protected logRefusal(from: ConnectionTo<K>, { t }: Envelope, { code }: Refusal): void {
    if (from.mayLog(Date.now())) logRefusal({ [this.kind]: this.code, code, on: t });
  }

  /** Counts a message against its socket's rate. */
  protected paceOf(from: ConnectionTo<K>): Pace {
    return from.hear(Date.now(), messageRate(this.env));
  }

  /** The stored code comes first, because an object that its alarm has woken after a restart has no `ctx.id.name`. */
  protected get code(): string {
    const model = this.stored();
    return typeof model === "object" ? this.codeOf(model) : (this.ctx.id.name ?? "");
  }

  private receive(from: ConnectionTo<K>, data: string | ArrayBuffer): void {
    const frame = readFrame(this.grammar, data, this.paceOf(from));
    const model = this.current();
    if (typeof model === "string") this.hangUp(from, CLOSE.gone, model);
    else if (frame.is === "fatal") this.hangUp(from, frame.code, frame.reason);
    else if (frame.is === "refused") this.answer(from, frame, frame.refusal);
    else this.route(model, from, frame.message);
  }

  private route(model: K["model"], from: ConnectionTo<K>, message: K["hello"] | K["action"]): void {
    const isGreeted = from.attached.visitor !== null;
    if (!isHello(message)) {
      if (isGreeted) this.onMessage(model, from, message);
      else this.answer(from, message, refuse("hello_first", "Say hello first."));
    } else if (isGreeted) this.answer(from, message, refuse("not_now", "This socket has said hello already."));
    else this.onHello(model, from, hashOfToken(this.code, message.token), message);
  }

  private hangUp(connection: ConnectionTo<K>, code: number, reason: string): void {
    logRefusal({ [this.kind]: this.code, code: reason });
    this.sockets.close(connection, code, reason);
    this.noteClose();
  }

  private noteClose(): void {
    const model = this.current();
    try {
      if (typeof model !== "string") this.onClose(model);
    } catch (error) {
      logError("close_failed", { [this.kind]: this.code }, error);
    }
  }
}

const isHello = (message: Kind["action"]): message is Kind["hello"] => message.t === "hello";
