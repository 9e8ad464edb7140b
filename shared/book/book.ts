// A table's book. It keeps only its root in memory, and reads a page when it needs one.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { atOnce, type Sliced } from "../slices.ts";
import type { PersonId } from "../wire/identity.ts";
import { yearOf } from "./days.ts";
import { BOOK_LIMITS, type BookGame, type Known } from "./game.ts";
import { byDay } from "./people.ts";
import { Draft, gamesOnPage, placeOf, type Removal } from "./storage/draft.ts";
import { Register } from "./storage/register.ts";
import {
  EMPTY_ROOT,
  type PackedGame,
  type PageIndex,
  pageKey,
  type ReadRow,
  ROOT_KEY,
  type Root,
  readRoot,
} from "./storage/rows.ts";

/** Where a game stands in the order of `byDay`. With the id 0, the place before a day's first game. */
export type Place = Pick<BookGame, "day" | "id">;

export type StoredGame = BookGame & { revision: number };

/** The limit that a change would break. */
export type Full = "games" | "people" | "bytes";

/** Which games to take out: those of one import, or all that one person entered. */
export type Origin = { batch: string } | { by: PersonId };

/** What a line of an export takes beside its name. */
const LINE_BYTES = 24;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

const plays = ({ players }: BookGame, person: PersonId): boolean => players.some(({ id }) => id === person);

const enteredBy = (by: PersonId, game: BookGame): BookGame =>
  game.source.t === "dice" ? { ...game, source: { ...game.source, by } } : game;

/**
 * A value that never changes: each change gives a new book, which carries the rows that have to be written for it.
 * `remembered` always means the people at the table, whose names go before those that the book has.
 * Whatever reads a page may throw `UnreadableBook`.
 */
export class Book {
  readonly register: Register;
  /** The page that was read last, since a reader asks for it several times in a row. */
  private lastRead?: { page: PageIndex; games: PackedGame[] };

  constructor(
    readonly root: Root,
    private readonly readStored: ReadRow,
    readonly unsavedPages: ReadonlyMap<string, string | null> = new Map(),
  ) {
    this.register = new Register(root.people);
  }

  static open(read: ReadRow): Book {
    const stored = read(ROOT_KEY);
    return new Book(stored === undefined ? EMPTY_ROOT : readRoot(stored), read);
  }

  /** The rows to write, all in one transaction. Null stands for a row to be deleted. */
  rowsToSave(): [key: string, value: string | null][] {
    return [...this.unsavedPages, [ROOT_KEY, JSON.stringify(this.root)]];
  }

  /** The same book once those rows have been written. */
  saved(): Book {
    return new Book(this.root, this.readStored);
  }

  /** The same book once its new pages have been written, ahead of its root. */
  withPagesSaved(): Book {
    return new Book(this.root, this.readStored, new Map([...this.unsavedPages].filter(([, page]) => page === null)));
  }

  private readonly read: ReadRow = (key) => this.unsavedPages.get(key) ?? this.readStored(key);

  /** Struck games count too. */
  get size(): number {
    return sum(this.root.pages.map(({ games }) => games));
  }

  /** About the size of its export. */
  get bytes(): number {
    return sum(this.root.people.map(({ name, games }) => games * (utf8ToBytes(name).length + LINE_BYTES)));
  }

  /** It has no room for another game, or for another person. */
  get isFull(): boolean {
    const numbers = sum(this.root.people.map(({ numbers }) => numbers.length));
    return this.size >= BOOK_LIMITS.games || numbers >= BOOK_LIMITS.people || this.bytes >= BOOK_LIMITS.bytes;
  }

  /** The games that were played at the table. */
  get onlineGames(): number {
    return sum(this.root.pages.map(({ online }) => online));
  }

  /** Whether it has a game that was entered or imported. */
  get hasOwnGames(): boolean {
    return this.size > this.onlineGames;
  }

  /** For each year that has games: how many, and the revision in which one of them last changed. */
  get years(): PageIndex["years"] {
    const years: PageIndex["years"] = {};
    for (const [year, { games, revision }] of this.root.pages.flatMap((page) => Object.entries(page.years))) {
      const sum = years[year] ?? { games: 0, revision: 0 };
      years[year] = { games: sum.games + games, revision: Math.max(sum.revision, revision) };
    }
    return years;
  }

  private gamesOf(page: PageIndex): PackedGame[] {
    if (this.lastRead?.page !== page) this.lastRead = { page, games: gamesOnPage(this.root, page, this.read) };
    return this.lastRead.games;
  }

  /** Looks for a value in a page's text, which is much quicker than parsing it. */
  private mayHold(page: PageIndex, needle: string): boolean {
    const stored = page.row === null ? undefined : this.read(pageKey(page.row));
    return typeof stored !== "string" || stored.includes(needle);
  }

  private find(needle: string, isIt: (game: PackedGame) => boolean): StoredGame | undefined {
    for (const page of this.root.pages.toReversed()) {
      const game = this.mayHold(page, needle) && this.gamesOf(page).find(isIt);
      if (game) return this.register.unpack(game);
    }
  }

  game(id: number): StoredGame | undefined {
    return this.find(`[${id},"`, (game) => game[0] === id);
  }

  /** The game that stands at this place. There must be one. */
  gameAt({ day, id }: Place): StoredGame {
    return this.gamesAfter({ day, id: id - 1 }, 1)[0] as StoredGame;
  }

  /** The game that was entered with this key. */
  entry(key: string): StoredGame | undefined {
    return this.find(JSON.stringify(key), ([, , , , source]) => source[0] === "dice" && source[1] === key);
  }

  private pageAt(place: Place): number {
    return Math.max(
      0,
      this.root.pages.findLastIndex(({ first }) => byDay(first, place) <= 0),
    );
  }

  /**
   * At most `most` of the games that follow `place`, all from one page. None if the book ends there. Pages on which no
   * game has changed after the revision `since` are skipped.
   */
  gamesAfter(place: Place, most: number, since = 0): StoredGame[] {
    for (const page of this.root.pages.slice(this.pageAt(place))) {
      if (Object.values(page.years).every(({ revision }) => revision <= since)) continue;
      const games = this.gamesOf(page);
      const from = games.findIndex((game) => byDay(placeOf(game), place) > 0);
      if (from >= 0) return games.slice(from, from + most).map((game) => this.register.unpack(game));
    }
    return [];
  }

  *gamesOn(day: string): Generator<StoredGame> {
    for (const page of this.root.pages.slice(this.pageAt({ day, id: 0 }))) {
      if (page.first.day > day) return;
      for (const game of this.gamesOf(page)) if (game[1] === day) yield this.register.unpack(game);
    }
  }

  /** Newest first. It stops reading after their first game. */
  *gamesWith(id: PersonId): Generator<StoredGame> {
    const { numbers = [], games = 0 } = this.register.get(id) ?? {};
    let left = games;
    for (const page of this.root.pages.toReversed()) {
      if (left === 0) return;
      for (const game of this.gamesOf(page).toReversed()) {
        if (!game[6].some(([ref]) => numbers.includes(ref as number))) continue;
        left--;
        yield this.register.unpack(game);
      }
    }
  }

  draft(remembered: readonly Known[]): Draft {
    return new Draft(this.root, this.read, remembered);
  }

  /** The book that a draft of this one has become. */
  after(draft: Draft): Book {
    return new Book(draft.finish(), this.readStored, new Map([...this.unsavedPages, ...draft.rows]));
  }

  /** `game.id` must be new. */
  adding(game: BookGame, remembered: readonly Known[]): Book | Full {
    if (this.size >= BOOK_LIMITS.games) return "games";
    if (this.bytes >= BOOK_LIMITS.bytes) return "bytes";
    const draft = this.draft(remembered);
    atOnce(draft.rewrite([game]));
    draft.people.putFirst(game.players.map(({ id }) => id));
    return draft.people.hasOverflowed ? "people" : this.after(draft);
  }

  /** For a draft that takes these games out. */
  removalOf(games: readonly Place[]): Removal {
    const pages = new Set(games.map((place) => this.root.pages[this.pageAt(place)]));
    const ids = new Set(games.map(({ id }) => id));
    return { mayBeOn: (page) => pages.has(page), removes: ([id]) => ids.has(id) };
  }

  private replace(draft: Draft, old: readonly Place[], games: readonly BookGame[]): Sliced<void> {
    return draft.rewrite(games.toSorted(byDay), this.removalOf(old));
  }

  /** `game` has the id of `old`. It can be refused only for bringing in another player. */
  replacing(old: BookGame, game: BookGame, remembered: readonly Known[]): Book | Full {
    const draft = this.draft(remembered);
    atOnce(this.replace(draft, [old], [game]));
    if (yearOf(old.day) !== yearOf(game.day)) draft.reset();
    if (game.players.every(({ id }) => plays(old, id))) return this.after(draft);
    if (draft.people.hasOverflowed) return "people";
    const next = this.after(draft);
    return next.bytes > Math.max(BOOK_LIMITS.bytes, this.bytes) ? "bytes" : next;
  }

  private entererOf([, , , , source]: PackedGame): PersonId | undefined {
    return source[0] === "dice" ? this.register.personAt(source[2]).id : undefined;
  }

  /** Undefined if there is no such game. `onEntryRemoved` is told each one that had been entered. */
  without(origin: Origin, remembered: readonly Known[], onEntryRemoved: (game: BookGame) => void): Book | undefined {
    const draft = this.draft(remembered);
    const isFromThere = (game: PackedGame): boolean =>
      "by" in origin ? this.entererOf(game) === origin.by : game[4][0] === "file" && game[4][2] === origin.batch;
    const needle = JSON.stringify("batch" in origin ? origin.batch : "dice");
    const removes = (game: PackedGame): boolean => {
      if ("by" in origin && isFromThere(game)) onEntryRemoved(this.register.unpack(game));
      return isFromThere(game);
    };
    atOnce(draft.rewrite([], { mayBeOn: (page) => this.mayHold(page, needle), removes }));
    draft.reset();
    if ("batch" in origin) draft.root.imports = draft.root.imports.filter(({ batch }) => batch !== origin.batch);
    const next = this.after(draft);
    return next.size < this.size ? next : undefined;
  }

  /** Undefined if `from` has entered nothing. */
  passingEntries(from: PersonId, to: PersonId, remembered: readonly Known[]): Book | undefined {
    const passed: BookGame[] = [];
    for (const page of this.root.pages.toReversed()) {
      if (passed.length === (this.register.get(from)?.entries ?? 0)) break;
      for (const packed of this.gamesOf(page).filter((game) => this.entererOf(game) === from)) {
        passed.push(enteredBy(to, this.register.unpack(packed)));
      }
    }
    if (passed.length === 0) return undefined;
    const draft = this.draft(remembered);
    atOnce(this.replace(draft, passed, passed));
    return this.after(draft);
  }

  renaming(id: PersonId, name: string, remembered: readonly Known[]): Book {
    const draft = this.draft(remembered);
    draft.people.rename(id, name);
    return this.after(draft);
  }

  /**
   * Makes `from` the same person as `into`. Two who have played against each other cannot be one. A struck game in
   * which both appear keeps both, and is the only kind of game that a merge writes.
   */
  merging(from: PersonId, into: Known, remembered: readonly Known[]): Book | "have_met" {
    const gamesPlayed = (id: PersonId) => this.register.get(id)?.games ?? 0;
    const [rarer, other] = gamesPlayed(from) < gamesPlayed(into.id) ? [from, into.id] : [into.id, from];
    const shared: BookGame[] = [];
    for (const game of this.gamesWith(rarer)) {
      if (!plays(game, other)) continue;
      if (!game.struck) return "have_met";
      shared.push(game.source.t === "dice" && game.source.by === from ? enteredBy(into.id, game) : game);
    }
    const draft = this.draft(remembered);
    draft.people.merge(from, into);
    atOnce(this.replace(draft, shared, shared));
    return this.after(draft);
  }
}
