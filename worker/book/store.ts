import type { BookGame } from "../../shared/book/game.ts";
import { pageOf, readPage, writePage } from "../../shared/book/pages.ts";
import { logError } from "../log.ts";

const pageKey = (page: number): string => `book:${page}`;

/** The pages of one table's book. None is read until it is needed, so waking up and moving cost nothing here. */
export class BookStore {
  private readonly pages = new Map<number, BookGame[]>();

  constructor(
    private readonly kv: SyncKvStorage,
    private readonly code: string | undefined,
  ) {}

  /** All games in the order of their ids, of which `count` is the highest. Undefined if a page is unreadable. */
  games(count: number): BookGame[] | undefined {
    const games: BookGame[] = [];
    for (let number = 0; number <= pageOf(count); number++) {
      const page = this.page(number);
      if (!page) return undefined;
      games.push(...page);
    }
    return games;
  }

  /** Adds or replaces games, at one row for each page that they are on. An unreadable page is never written over. */
  write(games: readonly BookGame[]): void {
    for (const number of new Set(games.map(({ id }) => pageOf(id)))) {
      const written = games.filter(({ id }) => pageOf(id) === number);
      const page = this.page(number);
      if (!page) continue;
      // The page is read again when it is next needed, so a transaction that fails leaves nothing wrong in memory.
      this.pages.delete(number);
      const byId = new Map([...page, ...written].map((game) => [game.id, game]));
      this.kv.put(pageKey(number), writePage([...byId.values()]));
    }
  }

  /** After the storage has been erased. */
  forget(): void {
    this.pages.clear();
  }

  private page(number: number): BookGame[] | undefined {
    const known = this.pages.get(number);
    if (known) return known;
    const stored = this.kv.get(pageKey(number));
    if (stored === undefined) return [];
    const read = readPage(stored);
    if (!read.ok) return void logError("book_unreadable", { table: this.code, problem: read.problem });
    this.pages.set(number, read.value);
    return read.value;
  }
}
