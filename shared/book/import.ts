// Works out what a file adds to a book. It takes a while for a long file, so it is done in slices and changes nothing.

import { atOnce, type Sliced } from "../slices.ts";
import type { PersonId } from "../wire/identity.ts";
import type { Book, Full } from "./book.ts";
import type { FileGame } from "./csv/read.ts";
import { BOOK_LIMITS, type BookGame, type ImportReport, type Known } from "./game.ts";
import { Names } from "./names.ts";
import { byDay } from "./people.ts";
import { newGames } from "./repeats.ts";
import { pageKey } from "./storage/rows.ts";

/** The players of a file who get a place at the table, which can be claimed. */
const PLACES = 24;

/** How many imports the book lists. An older one can still be taken out by its id. */
export const IMPORTS_LISTED = 20;

const GAMES_PER_SLICE = 1000;

type Named = Pick<Known, "id" | "name">;

export interface ImportPlan {
  report: ImportReport;
  /** The book with the file's new games. It is the same book if there are none. */
  book: Book;
  /** Those who played last, without bots. */
  latest: Named[];
}

export interface ImportWorld {
  remembered: readonly Known[];
  newId: () => PersonId;
  today: string;
  /** How many ids to leave free for games that end before the import is stored. */
  spareIds?: number;
}

/**
 * Who each name in the games means: whoever has it, or else whoever had it, or else someone new. If a game lists a
 * person under their name and under an earlier one, the earlier one is someone else's now.
 */
function* peopleIn(games: readonly FileGame[], names: Names, newId: () => PersonId): Sliced<Map<string, Named>> {
  const people = new Map<string, Named>();
  for (const [nth, { players }] of games.entries()) {
    const seen = new Map<PersonId, string>();
    for (const { name } of players) {
      const id = people.get(name)?.id ?? names.holderOf(name) ?? names.formerHolderOf(name) ?? newId();
      if (!people.has(name)) people.set(name, { id, name: names.get(id) ?? name });
      const twin = seen.get(id);
      if (twin === undefined) seen.set(id, name);
      else {
        const [own, earlier] = names.holderOf(name) === id ? [name, twin] : [twin, name];
        people.set(earlier, { id: newId(), name: earlier });
        seen.set(id, own);
      }
    }
    if (nth % GAMES_PER_SLICE === 0) yield;
  }
  return people;
}

/** "rows" if the table's imports have written too many rows today. */
export function* planImport(
  book: Book,
  file: readonly FileGame[],
  { remembered, newId, today, spareIds = 0 }: ImportWorld,
): Sliced<ImportPlan | Full | "rows"> {
  const { importedRows, imports } = book.root;
  const lastId = book.root.lastId + spareIds;
  const names = new Names(remembered, book.root.people);
  yield;
  const fresh = yield* newGames(file, book, names);
  if (fresh.length > 0 && book.size + fresh.length > BOOK_LIMITS.games) return "games";
  const people = yield* peopleIn(fresh, names, newId);
  const personOf = (name: string) => people.get(name) as Named;
  const newPeople = [...people.values()].filter(({ id }) => names.get(id) === undefined).map(({ name }) => name);
  yield;
  const inOrder = fresh.map((game, nth) => ({ id: lastId + 1 + nth, day: game.day, game })).sort(byDay);
  const [firstDay = null, lastDay = null] = [inOrder[0]?.day, inOrder.at(-1)?.day];
  const report = {
    added: fresh.length,
    skipped: file.length - fresh.length,
    firstDay,
    lastDay,
    newPeople,
    batch: null,
  };
  if (!firstDay || !lastDay) return { report, book, latest: [] };

  const rowsSoFar = importedRows.day === today ? importedRows.rows : 0;
  if (rowsSoFar >= BOOK_LIMITS.importedRowsPerDay) return "rows";
  const batch = batchEndingWith(lastId + fresh.length);
  // Each game is made only when it is packed, so that the file is not in memory twice.
  function* added(): Generator<BookGame> {
    for (const { id, day, game } of inOrder) {
      const players = game.players.map(({ name, knocks, shockOuts }) => {
        const person = personOf(name);
        return { id: person.id, name: person.name, knocks, shockOuts };
      });
      const source = { t: "file", label: game.label, batch } as const;
      yield {
        id,
        day,
        players,
        loser: personOf(game.loser).id,
        struck: false,
        bots: game.bots,
        corrected: false,
        source,
      };
    }
  }
  yield;
  const draft = book.draft(remembered);
  draft.useFreshRows();
  yield;
  yield* draft.rewrite(added());
  draft.root.imports = [{ batch, games: fresh.length, firstDay, lastDay }, ...imports].slice(0, IMPORTS_LISTED);
  draft.root.importedRows = { day: today, rows: rowsSoFar + draft.rows.size + 1 };

  const latest = new Map<PersonId, Named>();
  for (const [nth, { game }] of inOrder.toReversed().entries()) {
    for (const { name } of game.bots ? [] : game.players) latest.set(personOf(name).id, personOf(name));
    if (latest.size >= PLACES) break;
    if (nth % GAMES_PER_SLICE === 0) yield;
  }
  draft.people.putFirst([...latest.keys()]);
  if (draft.people.hasOverflowed) return "people";
  yield;
  const next = book.after(draft);
  if (next.bytes > BOOK_LIMITS.bytes) return "bytes";
  return { report: { ...report, batch }, book: next, latest: [...latest.values()].slice(0, PLACES) };
}

/**
 * Whether a plan that began with the book `then` can still be used `now`. It can if all that has happened since is that
 * at most `spareIds` games were added to the newest page.
 */
export function canCatchUp({ root: then }: Book, { root: now }: Book, spareIds: number): boolean {
  const added = now.lastId - then.lastId;
  const keepsPages = then.pages.every((page) => page.row === null || now.pages.includes(page));
  return added <= spareIds && added === now.revision - then.revision && keepsPages;
}

/** The planned book, with the games that were added between `then` and `now`. */
export function caughtUp(planned: Book, then: Book, now: Book, remembered: readonly Known[]): Book {
  const { lastId } = then.root;
  const added = Array.from({ length: now.root.lastId - lastId }, (_, nth) => now.game(lastId + 1 + nth) as BookGame);
  if (added.length === 0) return planned;
  const draft = planned.draft(remembered);
  draft.root.revision = now.root.revision + 1;
  // The imported games bear a revision that readers have seen already.
  draft.reset();
  atOnce(draft.rewrite(added.sort(byDay)));
  // The newest page may have been cut in two meanwhile. The planned book has all of those games elsewhere.
  for (const { row } of now.root.pages)
    if (row !== null && row >= then.root.nextRow) draft.rows.set(pageKey(row), null);
  return planned.after(draft);
}

/** An import is named after its last game. No id is given twice, so no name is. */
export const batchEndingWith = (id: number): string => `import-${id}`;
