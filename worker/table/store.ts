import type { Club } from "../../shared/club/index.ts";
import { type GameRecord, unpackRecord } from "../../shared/fair/index.ts";
import { inSlices } from "../../shared/slices.ts";
import { type Outcome, readRecord, readTable, type Table, withBookHistory } from "../../shared/table/index.ts";
import { running } from "../../shared/table/state.ts";
import { LIMITS } from "../../shared/wire/limits.ts";
import { BookStore } from "../book/store.ts";
import { logError } from "../room/log.ts";

const TABLE = "table";
const CLUB = "club";

/** Records share a ring of keys, so the newest replaces the oldest in one row and nothing is deleted. */
const recordKey = (number: number): string => `game:${number % LIMITS.records}`;

/**
 * SQLite overwrites a value that keeps its length in place, and writes only the pages that differ. So the row is padded
 * with spaces to whole kilobytes, and what every move changes comes last.
 */
function rowOf({ club, changedAt, match, ...rest }: Table, hasClub: boolean): string {
  const json = JSON.stringify({ ...rest, club: hasClub ? club : undefined, match, changedAt });
  return json.padEnd(Math.ceil(json.length / 1024) * 1024);
}

/**
 * One table's rows. Each put is a billed row. Between games most changes concern people, so the club is part of the
 * table's row. During a game it has a row of its own, and a move does not write it.
 */
export class Store {
  table: Table | "unreadable" | undefined;
  /** The club as its own row has it. Undefined while that row is out of date or of an earlier format. */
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
    } else if (read.migratedFrom) {
      const { book: head, people } = read.value.club;
      const book = read.migratedFrom < 3 ? await this.book.upgraded(head, people) : this.book.current;
      this.table = book
        ? await inSlices(withBookHistory(read.value, book, read.migratedFrom), this.book.pause)
        : read.value;
    } else {
      this.table = read.value;
      this.storedClub = running(read.value) ? read.value.club : undefined;
    }
  }

  /** If this throws, neither the rows nor `table` have changed. */
  save(table: Table, { record, nextBook }: Pick<Outcome, "record" | "nextBook"> = {}): void {
    const { kv } = this.storage;
    const isClubApart = running(table) !== null;
    const isClubNew = isClubApart && table.club !== this.storedClub;
    const row = rowOf(table, !isClubApart);
    if (record || nextBook || isClubNew) {
      this.storage.transactionSync(() => {
        if (record) kv.put(recordKey(record.number), JSON.stringify(record));
        if (nextBook) this.book.write(nextBook);
        if (isClubNew) kv.put(CLUB, JSON.stringify(table.club));
        kv.put(TABLE, row);
      });
    } else {
      kv.put(TABLE, row);
    }
    this.table = table;
    this.storedClub = isClubApart ? table.club : undefined;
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
