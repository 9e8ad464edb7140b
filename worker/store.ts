import { type GameRecord, unpackRecord } from "../shared/fair/index.ts";
import { LIMITS } from "../shared/limits.ts";
import { type Outcome, readRecord, readTable, type SeatRequest, type Table } from "../shared/table/index.ts";
import { BookStore } from "./book/store.ts";
import { logError } from "./log.ts";

const TABLE = "table";

/** Records share a ring of keys, so the newest replaces the oldest in one row and nothing is deleted. */
const recordKey = (number: number): string => `game:${number % LIMITS.records}`;

/** Padded with spaces to whole kilobytes: SQLite writes fewer pages for a value that keeps its length. */
function rowOf(table: Table): string {
  const json = JSON.stringify(table.requests.length > 0 ? { ...table, requests: [] } : table);
  return json.padEnd(Math.ceil(json.length / 1024) * 1024);
}

/** One table's rows and its alarm. Each put and each `setAlarm` is a billed row. */
export class Store {
  /** Undefined if there is no table. An unreadable one is never written over, as another release may read it. */
  table: Table | "unreadable" | undefined;
  private alarm: number | null = null;
  /** The time that the alarm was set for, while its handler runs. */
  private ringingFor = 0;

  readonly book: BookStore;

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly code: string | undefined,
  ) {
    this.book = new BookStore(storage.kv, code);
  }

  async load(): Promise<void> {
    this.alarm = await this.storage.getAlarm();
    const stored = this.storage.kv.get(TABLE);
    if (stored === undefined) return;
    const read = readTable(stored);
    if (!read.ok) logError("table_unreadable", { table: this.code, problem: read.problem });
    this.table = read.ok ? read.value : "unreadable";
  }

  /** They are part of the table in memory, but belong to the sockets and are never written. */
  get requests(): SeatRequest[] {
    return typeof this.table === "object" ? this.table.requests : [];
  }

  set requests(requests: SeatRequest[]) {
    if (typeof this.table === "object") this.table = { ...this.table, requests };
  }

  /** If this throws, neither the rows nor `table` have changed. */
  save(table: Table, { record, written }: Pick<Outcome, "record" | "written"> = {}): void {
    const { kv } = this.storage;
    if (record || written) {
      this.storage.transactionSync(() => {
        if (record) kv.put(recordKey(record.number), JSON.stringify(record));
        if (written) this.book.write(written);
        kv.put(TABLE, rowOf(table));
      });
    } else {
      kv.put(TABLE, rowOf(table));
    }
    this.table = table;
  }

  record(table: Table, number: number): GameRecord | "no_such_game" | "unreadable" {
    if (number < 1 || number > table.finished || number <= table.finished - LIMITS.records) return "no_such_game";
    const read = readRecord(this.storage.kv.get(recordKey(number)));
    if (read.ok) return unpackRecord(read.value);
    logError("record_unreadable", { table: table.code, problem: read.problem });
    return "unreadable";
  }

  /**
   * Makes sure that the object wakes no later than `time`. An earlier alarm is left as it is, because one needless
   * wake-up costs less than a row for every move. An alarm that is a minute overdue counts as lost, and is replaced.
   */
  wakeBy(time: number, now: number): void {
    if (this.alarm === null || this.alarm > time || this.alarm <= now - 60_000) this.wakeAt(time);
  }

  wakeAt(time: number): void {
    // An alarm may ring a little early, and one that is then set for the same time again never rings.
    const later = Math.max(time, this.ringingFor + 1);
    // This needs no await. As with a put, the runtime holds back later sends, and resets the object if it fails.
    this.storage.setAlarm(later);
    this.alarm = later;
  }

  async whileRinging(scheduledTime: number | undefined, handler: () => Promise<void>): Promise<void> {
    this.ringingFor = scheduledTime ?? this.alarm ?? Date.now();
    this.alarm = null;
    try {
      await handler();
    } finally {
      this.ringingFor = 0;
    }
  }

  /** At this compatibility date `deleteAll` deletes the alarm too. */
  async erase(): Promise<void> {
    await this.storage.deleteAll();
    this.table = undefined;
    this.book.forget();
    this.alarm = null;
  }
}
