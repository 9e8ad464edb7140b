// Changing a book. Only the pages that gain or lose a game are read and written.
import type { Sliced } from "../../slices.ts";
import { yearOf } from "../days.ts";
import type { BookGame, Known } from "../game.ts";
import { byDay } from "../people.ts";
import { RegisterDraft } from "./register.ts";
import {
  FORMAT,
  type PackedGame,
  type PageIndex,
  pageKey,
  type ReadRow,
  type Root,
  readPage,
  writePage,
} from "./rows.ts";

/** What a page may weigh. One that falls below `least` is joined to the next, so a book never has many pages. */
const PAGE = { most: 400, least: 100 };

const SPARE_ROWS = 10;

/** A game weighs 1, and 1 more for each player who is spelled out in it. */
const weightOf = ([, , , , source, , players]: PackedGame): number =>
  players.reduce((weight, [ref]) => weight + Number(typeof ref !== "number"), 1) +
  (source[0] === "table" ? 0 : ((source[0] === "file" ? source[4] : source[5])?.length ?? 0));

export const placeOf = ([id, day]: PackedGame) => ({ id, day });

export const gamesOnPage = (root: Root, { row }: PageIndex, read: ReadRow): PackedGame[] =>
  row === null ? root.newest : readPage(read(pageKey(row)));

function indexOf(games: readonly PackedGame[], row: number | null): PageIndex {
  const years: PageIndex["years"] = {};
  for (const [, day, revision] of games) {
    const year = years[yearOf(day)] ?? { games: 0, revision };
    years[yearOf(day)] = { games: year.games + 1, revision: Math.max(year.revision, revision) };
  }
  const online = games.filter(([, , , , [source]]) => source === "table").length;
  return { row, first: placeOf(games[0] as PackedGame), games: games.length, online, years };
}

/** Cuts a run of games into pages. */
class PageWriter {
  readonly pages: PageIndex[] = [];
  /** Rows whose pages are being rewritten, and which can be used again. */
  readonly freeRows: number[] = [];
  private held: PackedGame[] = [];
  private weight = 0;

  constructor(
    public nextRow: number,
    private readonly reusesRows: boolean,
    private readonly write: (row: number, games: PackedGame[]) => void,
  ) {}

  get isHolding(): boolean {
    return this.held.length > 0;
  }

  /** True if that has filled a page. */
  add(game: PackedGame): boolean {
    this.held.push(game);
    this.weight += weightOf(game);
    if (this.weight < 1.5 * PAGE.most) return false;
    this.cut(PAGE.most);
    return true;
  }

  /** Ends the page, unless it is too light to stand alone. */
  endPage(): void {
    if (this.weight > PAGE.most) this.cut(this.weight / 2);
    if (this.weight >= PAGE.least) this.cut(this.weight);
  }

  /** Ends the book, and gives its last page, which lies in the root. */
  endBook(): PackedGame[] {
    if (this.weight > PAGE.most) this.cut(this.weight / 2);
    if (this.isHolding) this.pages.push(indexOf(this.held, null));
    return this.held;
  }

  private cut(weight: number): void {
    const rest = this.weight - weight;
    const games: PackedGame[] = [];
    while (this.weight > rest) {
      const game = this.held[games.length] as PackedGame;
      games.push(game);
      this.weight -= weightOf(game);
    }
    this.held = this.held.slice(games.length);
    const row = (this.reusesRows ? this.freeRows.shift() : undefined) ?? this.nextRow++;
    this.pages.push(indexOf(games, row));
    this.write(row, games);
  }
}

export interface Removal {
  /** False for a page that need not be read. */
  mayBeOn: (page: PageIndex) => boolean;
  removes: (game: PackedGame) => boolean;
}

const NO_REMOVAL: Removal = { mayBeOn: () => false, removes: () => false };

/** The next revision of a book, while it is being made. It writes nothing: `rows` says what would have to be. */
export class Draft {
  readonly root: Root;
  readonly people: RegisterDraft;
  /** Pages to be written. Null stands for a row to be deleted. */
  readonly rows = new Map<string, string | null>();
  private reusesRows = true;

  constructor(
    private readonly before: Root,
    private readonly read: ReadRow,
    remembered: readonly Known[],
  ) {
    this.root = { ...before, format: FORMAT, revision: before.revision + 1 };
    this.people = new RegisterDraft(before, remembered);
  }

  /** Says that a reader has to start afresh, because the changed games alone do not tell what has happened. */
  reset(): void {
    this.root.resetAt = this.root.revision;
  }

  /**
   * Puts its pages into rows that the book does not use, and will not if it grows a little meanwhile. They can then be
   * written one by one, and count only once the root is written.
   */
  useFreshRows(): void {
    this.reusesRows = false;
    this.root.nextRow += SPARE_ROWS;
  }

  /** Removes games, and puts others in their places. `added` must be in the order of `byDay`. Once for a draft. */
  *rewrite(added: Iterable<BookGame>, { mayBeOn, removes } = NO_REMOVAL): Sliced<void> {
    const { before, root, people, rows } = this;
    const writer = new PageWriter(root.nextRow, this.reusesRows, (row, games) =>
      rows.set(pageKey(row), writePage(games)),
    );
    const queue = added[Symbol.iterator]();
    let coming: BookGame | undefined = queue.next().value;
    const comesBefore = (place?: PageIndex["first"]) => coming !== undefined && (!place || byDay(coming, place) < 0);

    function* addBefore(place?: PageIndex["first"]): Sliced<void> {
      for (; coming && comesBefore(place); coming = queue.next().value) {
        root.lastId = Math.max(root.lastId, coming.id);
        if (writer.add(people.pack(coming, root.revision))) yield;
      }
    }

    for (const [at, page] of before.pages.entries()) {
      const next = before.pages[at + 1]?.first;
      const gains = writer.isHolding || comesBefore(next);
      const mayLose = mayBeOn(page);
      const games = gains || mayLose ? gamesOnPage(before, page, this.read) : [];
      const removed = new Set(mayLose ? games.filter(removes) : []);
      if (!gains && removed.size === 0) {
        writer.pages.push(page);
        continue;
      }
      if (page.row !== null) writer.freeRows.push(page.row);
      for (const game of games) {
        if (comesBefore(placeOf(game))) yield* addBefore(placeOf(game));
        if (removed.has(game)) people.count(game, -1);
        else writer.add(game);
      }
      yield* addBefore(next);
      if (next) writer.endPage();
      yield;
    }
    yield* addBefore();

    const keepsNewest = writer.pages.at(-1)?.row === null;
    root.newest = keepsNewest ? before.newest : writer.endBook();
    root.pages = writer.pages;
    root.nextRow = writer.nextRow;
    for (const row of writer.freeRows) rows.set(pageKey(row), null);
  }

  finish(): Root {
    return { ...this.root, ...this.people.finish() };
  }
}
