import { personByToken } from "../../shared/club/index.ts";
import type { GameRecord } from "../../shared/fair/index.ts";
import { ClientMessage, type Sent, type Settings, type TableSummary } from "../../shared/protocol.ts";
import {
  afterRename,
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
  type Visitor,
  type World,
  wakeAt,
} from "../../shared/table/index.ts";
import { newSeriesTable, withOrder } from "../../shared/table/series/orders.ts";
import type { SeriesOrder } from "../../shared/table/series/shapes.ts";
import { hashOfToken, type Token, type TokenHash } from "../../shared/wire/identity.ts";
import { LIMITS } from "../../shared/wire/limits.ts";
import { refuse } from "../../shared/wire/message.ts";
import type { SeriesScore } from "../../shared/wire/series.ts";
import type { ImportQuery } from "../book/import-query.ts";
import { BookRequests, type ImportAnswer, type Upload } from "../book/requests.ts";
import type { BookQuery } from "../book/text.ts";
import { changesPerMinute, isLimited, random } from "../env.ts";
import type { Pace } from "../room/connection.ts";
import type { FailureCode } from "../room/failure.ts";
import { Room } from "../room/room.ts";
import { reporterFor } from "./series.ts";
import { type TableAttachment, type TableConnection, TableSockets } from "./sockets.ts";
import { Store } from "./store.ts";
import { TalkLimit } from "./talk-limit.ts";

const seatedTokens = (table: Table): TokenHash[] =>
  seated(table)
    .map(({ tokenHash }) => tokenHash)
    .filter((tokenHash) => tokenHash !== null);

/** The seated and the host get a socket however many are watching. */
function hasPlace(table: Table, tokenHash: TokenHash): boolean {
  const person = personByToken(table.club, tokenHash);
  return person !== undefined && (person.id === table.club.host || seated(table).includes(person));
}

interface TableRoom {
  name: "table";
  model: Table;
  attachment: TableAttachment;
  hello: Sent<"hello">;
  action: ClientMessage;
}

export class TableObject extends Room<TableRoom> {
  protected readonly kind = "table";
  protected readonly grammar = { schema: ClientMessage, bytes: LIMITS.messageBytes };
  protected readonly sockets = new TableSockets(this.ctx);
  private readonly store = new Store(this.ctx.storage, this.ctx.id.name);
  private readonly reporter = reporterFor(this.ctx, this.env, this.store, this.clock, (owner) =>
    this.deleteSeries(owner),
  );
  private readonly bookRequests = new BookRequests(this.store.book, () => this.current());
  private readonly talkLimit = new TalkLimit();

  /** False if the code is taken. */
  open(code: string, settings: Settings): boolean {
    if (this.store.table) return false;
    const now = Date.now();
    const table = newTable(code, settings, now);
    this.store.save(table);
    this.clock.wakeBy(this.dueAt(table), now);
    return true;
  }

  /** Opens the table for a series, or carries out a later order for it. Gives the score as it then stands. */
  playSeries(code: string, order: SeriesOrder): SeriesScore | "taken" {
    if (!this.store.table) this.store.save(newSeriesTable(code, order, { now: Date.now(), random }));
    return this.obey(order);
  }

  /** A table that is not `owner`'s stays as it is. */
  async deleteSeries(owner: string): Promise<void> {
    const { table } = this.store;
    if (table === "unreadable") throw new Error("the table is unreadable");
    if (table?.series?.owner === owner) await this.erase("was deleted");
  }

  summary(token?: Token): TableSummary | FailureCode {
    const before = this.current();
    if (typeof before === "string") return before;
    const { table } = this.dispatch(before, { t: "wake" });
    return summaryOf(table, this.world(), token && hashOfToken(table.code, token));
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
    return this.bookRequests.read(query);
  }

  async importFile(
    token: Token,
    file: Upload["file"],
    isPreview: boolean,
    query: ImportQuery = {},
  ): Promise<ImportAnswer> {
    return this.bookRequests.import({ file, query, isPreview }, (table, plan) => {
      const from = { tokenHash: hashOfToken(table.code, token), name: "" };
      const event = { t: "message", from, message: { t: "import", plan } } as const;
      if (!plan) return refusalFor(table, this.world(), from, event.message);
      return (isPreview ? apply(table, event, this.world()) : this.dispatch(table, event)).refusal;
    });
  }

  protected load(): Promise<void> {
    return this.store.load();
  }

  protected stored(): Table | "unreadable" | undefined {
    return this.store.table;
  }

  protected codeOf({ code }: Table): string {
    return code;
  }

  protected expiresAt(table: Table): number {
    return expiresAt(table);
  }

  protected dueAt(table: Table): number {
    return wakeAt(table, this.env.WAITS);
  }

  protected override paceOf(connection: TableConnection): Pace {
    const pace = super.paceOf(connection);
    return isLimited(this.env) && connection.attached.roundsBytes > LIMITS.roundsBytesPerSocket ? "flood" : pace;
  }

  protected onHello(table: Table, connection: TableConnection, tokenHash: TokenHash, message: Sent<"hello">): void {
    const from = { tokenHash, name: message.name, face: message.face };
    const event = { t: "message", from, message } as const;
    const world = this.world();
    const outcome = apply(table, event, world);
    if (
      !this.makeRoom(connection, tokenHash, message, (tokenHash) =>
        hasPlace(outcome.table, tokenHash) ? "player" : "watcher",
      )
    )
      return;
    this.persist(outcome);
    this.sockets.greet(connection, from);
    if (message.television) this.sockets.markTelevision(connection);
    this.publish(world, event, outcome, connection);
  }

  protected onMessage(table: Table, connection: TableConnection, message: ClientMessage): void {
    const from = connection.attached.visitor as Visitor;
    const now = Date.now();
    if (!this.talkLimit.allows(from.tokenHash, message, now)) {
      this.answer(connection, message, refuse("slow_down", "One of these a second."));
      return;
    }
    if (this.dispatch(table, { t: "message", from, message }, connection).refusal) return;
    this.talkLimit.count(from.tokenHash, message, now);
    if (message.t === "rename" && !message.as) connection.attach({ visitor: afterRename(from, message) });
  }

  protected onClose(table: Table): void {
    this.dispatch(table, { t: "wake" });
  }

  protected onAlarm(table: Table): void {
    this.dispatch(table, { t: "wake" });
  }

  protected onErased(): void {
    this.store.forget();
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

  private dispatch(table: Table, event: TableEvent, sender?: TableConnection): Outcome {
    const world = this.world();
    const outcome = apply(table, event, world);
    if (outcome.erase) {
      const confirm = () => sender && event.t === "message" && this.answer(sender, event.message);
      this.ctx.waitUntil(this.erase("was deleted", confirm));
      return outcome;
    }
    this.persist(outcome);
    this.publish(world, event, outcome, sender);
    return outcome;
  }

  /** The browser tests override this to hand in a seed. No setting or request can, so deployed dice are always random. */
  protected world(): World {
    return {
      now: Date.now(),
      book: () => this.store.book.current,
      online: (tokenHash) => this.sockets.lastHeard(tokenHash),
      requests: this.sockets.requests(),
      closed: [...this.sockets.closed],
      random,
      changesPerMinute: changesPerMinute(this.env),
      waits: this.env.WAITS,
    };
  }

  private persist({ table, store, record, nextBook }: Outcome): void {
    // The alarm goes first, so that no failure can leave a stored deadline without one.
    this.clock.wakeBy(this.dueAt(table), Date.now());
    if (store) this.store.save(table, { record, nextBook });
    else this.store.table = table;
    this.reporter.flush(table, Date.now());
  }

  private publish(world: World, event: TableEvent, outcome: Outcome, sender?: TableConnection): void {
    const { table, requests, refusal, asked } = outcome;
    this.sockets.closed.splice(0, world.closed?.length ?? 0);
    if (asked || requests !== world.requests) this.sockets.keepRequests(requests, asked && sender);
    deliver(this.sockets.audience(seatedTokens(table), sender), event, outcome, Date.now());
    if (refusal && sender && event.t === "message") this.logRefusal(sender, event.message, refusal);
  }
}
