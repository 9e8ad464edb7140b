import { Book } from "../../shared/book/book.ts";
import type { Known } from "../../shared/book/game.ts";
import { convertFormat2, isInFormat2 } from "../../shared/book/storage/format-2.ts";
import { pageKey, UnreadableBook } from "../../shared/book/storage/rows.ts";
import { inSlices } from "../../shared/slices.ts";
import { logError } from "../room/log.ts";
import { takingTurns } from "./turns.ts";

type Head = { games: number; revision: number };

/** The rows of one table's book. None is read until it is needed, so a move costs nothing here. */
export class BookStore {
  readonly pause = takingTurns();
  private book: Book | "unreadable" | undefined;

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly code: string | undefined,
    /** The revision that the table knows of. */
    private readonly expectedRevision: () => number,
  ) {}

  private readonly read = (key: string): unknown => this.storage.kv.get(key);

  /** Undefined if this release cannot read it. It is then never written over. */
  get current(): Book | undefined {
    try {
      this.book ??= this.open();
    } catch (error) {
      this.giveUp(error);
    }
    return this.book === "unreadable" ? undefined : this.book;
  }

  /** Converts a book that is still in format 2. `head` is what the table knows of it. */
  async upgraded(head: Head, remembered: readonly Known[]): Promise<Book | undefined> {
    if (head.revision === 0 || !isInFormat2(this.read)) return this.current;
    const write = (rows: [string, string | null][]) => this.storage.transactionSync(() => this.put(rows));
    try {
      await inSlices(convertFormat2(head, remembered, { read: this.read, write }), this.pause);
    } catch (error) {
      this.giveUp(error);
    }
    return this.current;
  }

  /** To be called inside the transaction that writes the table. */
  write(book: Book): void {
    this.put(book.rowsToSave());
  }

  /** To be called once that transaction has succeeded. */
  noteWritten(book: Book): void {
    this.book = book.saved();
  }

  /** Writes a page to which no root refers yet. */
  writeAhead(key: string, page: string): void {
    this.storage.kv.put(key, page);
  }

  /** Deletes those of these pages that have not become part of the book. */
  dropUnused(keys: readonly string[]): void {
    const used = new Set(this.current?.root.pages.map(({ row }) => (row === null ? "" : pageKey(row))));
    for (const key of keys) if (!used.has(key)) this.storage.kv.delete(key);
  }

  /** After the storage has been erased. */
  forget(): void {
    this.book = undefined;
  }

  private open(): Book {
    const book = Book.open(this.read);
    // That is so if its rows of format 2 could not be converted. An empty book must not take their place.
    if (book.root.revision < this.expectedRevision()) throw new UnreadableBook("the root is missing or out of date");
    return book;
  }

  private put(rows: [string, string | null][]): void {
    for (const [key, value] of rows) {
      if (value === null) this.storage.kv.delete(key);
      else this.storage.kv.put(key, value);
    }
  }

  private giveUp(error: unknown): void {
    if (!(error instanceof UnreadableBook)) throw error;
    logError("book_unreadable", { table: this.code, problem: error.message });
    this.book = "unreadable";
  }
}
