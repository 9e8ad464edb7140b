import type { Club } from "../../shared/club/index.ts";
import { type GameRecord, unpackRecord } from "../../shared/fair/index.ts";
import { inSlices } from "../../shared/slices.ts";
import { type Outcome, readRecord, readTable, type Table, withBookHistory } from "../../shared/table/index.ts";
import { LIMITS } from "../../shared/wire/limits.ts";
import { BookStore } from "../book/store.ts";
import { logError } from "../room/log.ts";

const TABLE = "table";
const CLUB = "club";

/** Records share a ring of keys, so the newest replaces the oldest in one row and nothing is deleted. */
const recordKey = (number: number): string => `game:${number % LIMITS.records}`;

/** Padded with spaces to whole kilobytes: SQLite writes fewer pages for a value that keeps its length. */
function rowOf(table: Table): string {
  const json = JSON.stringify({ ...table, club: undefined });
  return json.padEnd(Math.ceil(json.length / 1024) * 1024);
}

/** One table's rows. Each put is a billed row. */
export class Store {
  table: Table | "unreadable" | undefined;
  /** The club as its row has it. Undefined while the table is stored in an earlier format. */
  private storedClub: Club | undefined;
  readonly book: BookStore;

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly code: string | undefined,
  ) {
    this.book = new BookStore(storage, code, () =>
      typeof this.table === "object" ? this.table.club.book.revision : 0,
    );
  }

  async load(): Promise<void> {
    const { kv } = this.storage;
    const stored = kv.get(TABLE);
    if (stored === undefined) return;
    const read = readTable(stored, kv.get(CLUB));
    if (!read.ok) {
      logError("table_unreadable", { table: this.code, problem: read.problem });
      this.table = "unreadable";
    } else if (read.migratedFrom && read.migratedFrom < 3) {
      const { book: head, people } = read.value.club;
      const book = await this.book.upgraded(head, people);
      this.table = book ? await inSlices(withBookHistory(read.value, book), this.book.pause) : read.value;
    } else {
      this.table = read.value;
      this.storedClub = read.migratedFrom ? undefined : read.value.club;
    }
  }

  /** If this throws, neither the rows nor `table` have changed. */
  save(table: Table, { record, nextBook }: Pick<Outcome, "record" | "nextBook"> = {}): void {
    const { kv } = this.storage;
    const isClubNew = table.club !== this.storedClub;
    if (record || nextBook || isClubNew) {
      this.storage.transactionSync(() => {
        if (record) kv.put(recordKey(record.number), JSON.stringify(record));
        if (nextBook) this.book.write(nextBook);
        if (isClubNew) kv.put(CLUB, JSON.stringify(table.club));
        kv.put(TABLE, rowOf(table));
      });
    } else {
      kv.put(TABLE, rowOf(table));
    }
    this.table = table;
    this.storedClub = table.club;
    if (nextBook) this.book.noteWritten(nextBook);
  }

  record(table: Table, number: number): GameRecord | "no_such_game" | "unreadable" {
    if (number < 1 || number > table.completed || number <= table.completed - LIMITS.records) return "no_such_game";
    const read = readRecord(this.storage.kv.get(recordKey(number)));
    if (read.ok) return unpackRecord(read.value);
    logError("record_unreadable", { table: table.code, problem: read.problem });
    return "unreadable";
  }

  forget(): void {
    this.table = undefined;
    this.storedClub = undefined;
    this.book.forget();
  }
}
