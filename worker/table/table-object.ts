import { DurableObject } from "cloudflare:workers";
import { personByKey } from "../../shared/club/index.ts";
import type { GameRecord } from "../../shared/fair/index.ts";
import { ClientMessage, type Refusal, type Sent, type Settings, type TableSummary } from "../../shared/protocol.ts";
import {
  apply,
  deliver,
  expiresAt,
  newTable,
  type Outcome,
  refusalFor,
  seated,
  summaryOf,
  type Table,
  type TableEvent,
  type World,
  wakeAt,
} from "../../shared/table/index.ts";
import { newSeriesTable, withOrder } from "../../shared/table/series/orders.ts";
import type { SeriesOrder } from "../../shared/table/series/shapes.ts";
import { type KeyHash, keyOf, type Token } from "../../shared/wire/identity.ts";
import { CLOSE, LIMITS, TIMES } from "../../shared/wire/limits.ts";
import { refIn, refuse } from "../../shared/wire/message.ts";
import type { SeriesScore } from "../../shared/wire/series.ts";
import { BookDesk, type ImportAnswer, type Upload } from "../book/desk.ts";
import type { ListQuery } from "../book/read-file.ts";
import type { BookQuery } from "../book/text.ts";
import { changesPerMinute, type Env, isLimited, messageRate, random } from "../env.ts";
import { type FailureCode, failure } from "../room/failure.ts";
import { readFrame } from "../room/frame.ts";
import { logError, logRefusal } from "../room/log.ts";
import { newAttachment } from "./attachment.ts";
import { reporterFor } from "./series.ts";
import { type TableConnection, TableSockets } from "./sockets.ts";
import { Store } from "./store.ts";
import { TalkLimit } from "./talk-limit.ts";

const GRAMMAR = { schema: ClientMessage, bytes: LIMITS.messageBytes };

const seatedKeys = (table: Table): KeyHash[] =>
  seated(table)
    .map(({ key }) => key)
    .filter((key) => key !== null);

/** The seated and the host get a socket however many are watching. */
function hasPlace(table: Table, key: KeyHash): boolean {
  const person = personByKey(table.club, key);
  return person !== undefined && (person.id === table.club.host || seated(table).includes(person));
}

/**
 * The sockets, storage and alarm of one table. Nothing is awaited between reading the table, writing it and sending
 * it, and the runtime holds a message back until the writes before it are done. So every move seen has been stored.
 */
export class TableObject extends DurableObject<Env> {
  private readonly store = new Store(this.ctx.storage, this.ctx.id.name);
  private readonly sockets = new TableSockets(this.ctx);
  private readonly reporter = reporterFor(this.ctx, this.env, this.store);
  private readonly desk = new BookDesk(this.store.book, () => this.current());
  private readonly talkLimit = new TalkLimit();

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      await this.store.load();
      this.sockets.wake(() => this.store.storedClaims());
    });
  }

  /** False if the code is taken. */
  open(code: string, settings: Settings): boolean {
    if (this.store.table) return false;
    const now = Date.now();
    const table = newTable(code, settings, now);
    this.store.save(table);
    this.store.alarm.wakeBy(wakeAt(table, this.env.WAITS), now);
    return true;
  }

  /** Opens the table for a series, or carries out a later order for it. Gives the score as it then stands. */
  playSeries(code: string, order: SeriesOrder): SeriesScore | "taken" {
    if (!this.store.table) this.store.save(newSeriesTable(code, order, { now: Date.now(), random }));
    return this.obey(order);
  }

  closeSeries(owner: string): void {
    this.obey({ owner, withdrawn: [], close: true });
  }

  summary(token?: Token): TableSummary | FailureCode {
    const before = this.current();
    if (typeof before === "string") return before;
    const { table } = this.dispatch(before, { t: "wake" });
    return summaryOf(table, this.world(), token && keyOf(table.code, token));
  }

  record(number: number): GameRecord | FailureCode {
    const table = this.current();
    return typeof table === "string" ? table : this.store.record(table, number);
  }

  title(): string | null {
    const table = this.current();
    return typeof table === "string" ? null : table.club.title;
  }

  /** A response is streamed to the Worker, so it may be larger than the value of a call may. */
  book(query: BookQuery): Response | FailureCode {
    return this.desk.read(query);
  }

  async importFile(
    token: Token,
    file: Upload["file"],
    isPreview: boolean,
    query: ListQuery = {},
  ): Promise<ImportAnswer> {
    return this.desk.import({ file, query, isPreview }, (table, plan) => {
      const from = { key: keyOf(table.code, token), name: "" };
      const event = { t: "message", from, message: { t: "import", plan } } as const;
      if (!plan) return refusalFor(table, this.world(), from, event.message);
      return (isPreview ? apply(table, event, this.world()) : this.dispatch(table, event)).refusal;
    });
  }

  override fetch(): Response {
    const table = this.current();
    if (typeof table !== "string") return this.sockets.accept(newAttachment(Date.now()));
    logRefusal({ code: table, on: "connect" });
    return failure(table);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const connection = this.sockets.get(socket);
    if (!connection) return;
    try {
      this.receive(connection, data);
    } catch (error) {
      logError("message_failed", { table: this.ctx.id.name }, error);
      const refusal = refuse("server_error", "The table could not do that. Nothing has changed.");
      connection.send({ t: "error", ...refusal, ref: refIn(String(data)) });
    }
  }

  override webSocketClose(socket: WebSocket): void {
    this.sockets.answerClose(socket);
    this.noteLeaving();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.store.alarm.whileRinging(info?.scheduledTime, () => this.wake());
  }

  private async wake(): Promise<void> {
    const { table, alarm } = this.store;
    const now = Date.now();
    if (table === undefined) return;
    // Keep an alarm going, so that a later release that can read the table will also expire it.
    if (table === "unreadable") return alarm.wakeBy(now + TIMES.unusedLife, now);
    try {
      if (expiresAt(table) <= now) await this.expire();
      else this.dispatch(table, { t: "wake" });
    } catch (error) {
      logError("alarm_failed", { table: table.code }, error);
      alarm.retry(wakeAt(table, this.env.WAITS), now);
    }
  }

  private expire(): Promise<void> {
    this.sockets.closeAll(CLOSE.gone, "The table has expired");
    return this.store.erase();
  }

  private current(): Table | "no_such_table" | "unreadable" {
    const { table = "no_such_table" } = this.store;
    if (typeof table === "string" || expiresAt(table) > Date.now()) return table;
    this.ctx.waitUntil(this.expire());
    return "no_such_table";
  }

  private obey(order: Pick<SeriesOrder, "owner" | "withdrawn" | "close">): SeriesScore | "taken" {
    const before = this.store.table;
    // It may be the owner's own table, and then its games must not be played again elsewhere.
    if (before === "unreadable") throw new Error("the table is unreadable");
    if (before?.series?.owner !== order.owner) return "taken";
    const ordered = withOrder(before, order);
    if (ordered !== before) this.store.save(ordered);
    return this.dispatch(ordered, { t: "wake" }).table.series?.score ?? "taken";
  }

  private noteLeaving(): void {
    const table = this.current();
    try {
      if (typeof table !== "string") this.dispatch(table, { t: "wake" });
    } catch (error) {
      logError("close_failed", { table: this.ctx.id.name }, error);
    }
  }

  private receive(connection: TableConnection, data: string | ArrayBuffer): void {
    const pace = connection.hear(Date.now(), messageRate(this.env));
    const hasReadTooMuch = isLimited(this.env) && connection.attached.roundsBytes > LIMITS.roundsBytesPerSocket;
    const frame = readFrame(GRAMMAR, data, hasReadTooMuch ? "flood" : pace);
    const table = this.current();
    if (typeof table === "string") this.hangUp(connection, CLOSE.gone, table);
    else if (frame.is === "fatal") this.hangUp(connection, frame.code, frame.reason);
    else if (frame.is === "refused") this.sendRefusal(connection, frame.refusal, frame);
    else if (frame.message.t === "hello") this.hello(table, connection, frame.message);
    else this.act(table, connection, frame.message);
  }

  private hello(table: Table, connection: TableConnection, message: Sent<"hello">): void {
    if (connection.attached.visitor) {
      this.sendRefusal(connection, refuse("not_now", "This socket has said hello already."), message);
      return;
    }
    const from = { key: keyOf(table.code, message.token), name: message.name };
    const event = { t: "message", from, message } as const;
    const world = this.world();
    const outcome = apply(table, event, world);
    if (!this.sockets.makeRoom(from.key, (key) => hasPlace(outcome.table, key), world.now)) {
      this.sendRefusal(connection, refuse("table_full", "Too many are watching."), message);
      this.sockets.close(connection, CLOSE.full, "The table is full");
      return;
    }
    this.persist(outcome);
    this.sockets.greet(connection, from);
    if (message.television) this.sockets.markTelevision(connection);
    this.publish(world, event, outcome, connection);
  }

  private act(table: Table, connection: TableConnection, message: ClientMessage): void {
    const from = connection.attached.visitor;
    const now = Date.now();
    if (!from) {
      this.sendRefusal(connection, refuse("hello_first", "Say hello first."), message);
      return;
    }
    if (!this.talkLimit.allows(from.key, message, now)) {
      this.sendRefusal(connection, refuse("slow_down", "One of these a second."), message);
      return;
    }
    if (this.dispatch(table, { t: "message", from, message }, connection).refusal) return;
    this.talkLimit.count(from.key, message, now);
    // A watcher's name is stored nowhere else, and is needed if they sit down.
    if (message.t === "rename" && !message.as)
      connection.attach({ visitor: { ...from, name: message.name, renamed: true } });
  }

  private dispatch(table: Table, event: TableEvent, sender?: TableConnection): Outcome {
    const world = this.world();
    const outcome = apply(table, event, world);
    if (outcome.erase) {
      this.ctx.waitUntil(this.erase(sender, event.t === "message" ? event.message.ref : undefined));
      return outcome;
    }
    this.persist(outcome);
    this.publish(world, event, outcome, sender);
    return outcome;
  }

  /** The sockets close afterwards, so nobody is told that the table is gone before it is. */
  private async erase(sender?: TableConnection, ref?: string): Promise<void> {
    await this.store.erase();
    if (ref !== undefined) sender?.send({ t: "done", ref });
    this.sockets.closeAll(CLOSE.gone, "The table was deleted");
  }

  private world(): World {
    return {
      now: Date.now(),
      book: () => this.store.book.current,
      online: (key) => this.sockets.lastHeard(key),
      requests: this.sockets.requests(),
      closed: [...this.sockets.closed],
      random,
      changesPerMinute: changesPerMinute(this.env),
      waits: this.env.WAITS,
    };
  }

  private persist({ table, store, record, nextBook }: Outcome): void {
    // The alarm goes first, so that no failure can leave a stored deadline without one.
    this.store.alarm.wakeBy(wakeAt(table, this.env.WAITS), Date.now());
    if (store) this.store.save(table, { record, nextBook });
    else this.store.table = table;
    this.reporter.flush(table, Date.now());
  }

  private publish(world: World, event: TableEvent, outcome: Outcome, sender?: TableConnection): void {
    const { table, requests, refusal, asked } = outcome;
    this.sockets.closed.splice(0, world.closed?.length ?? 0);
    if (asked || requests !== world.requests) this.sockets.keepRequests(requests, asked && sender);
    deliver(this.sockets.audience(seatedKeys(table), sender), event, outcome, Date.now());
    if (refusal && sender && event.t === "message") this.logRefusal(sender, refusal, event.message.t);
  }

  private logRefusal(connection: TableConnection, { code }: Refusal, on?: string): void {
    if (connection.mayLog(Date.now())) logRefusal({ table: this.ctx.id.name, code, on });
  }

  /** Refuses a frame that never reaches the table. */
  private sendRefusal(connection: TableConnection, refusal: Refusal, { t, ref }: { t?: string; ref?: string }): void {
    this.logRefusal(connection, refusal, t);
    connection.send({ t: "error", ...refusal, ref });
  }

  private hangUp(connection: TableConnection, code: number, reason: string): void {
    logRefusal({ table: this.ctx.id.name, code: reason });
    this.sockets.close(connection, code, reason);
    this.noteLeaving();
  }
}
