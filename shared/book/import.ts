// Works out what a file adds to a book. It takes a while for a long file, so it is done in slices and changes nothing.

import { atOnce, type Sliced } from "../slices.ts";
import type { PersonId } from "../wire/identity.ts";
import type { Book, Full } from "./book.ts";
import { yearOf } from "./days.ts";
import { BOOK_LIMITS, type BookGame, type ImportPreview, type ImportReport, type Known } from "./game.ts";
import type { FileGame } from "./list/games.ts";
import { changedGames, type Replaced } from "./matching/changed.ts";
import { FileKeys } from "./matching/keys.ts";
import { pairGames } from "./matching/pairs.ts";
import { Names } from "./names.ts";
import { byDay, foldName } from "./people.ts";
import { servedGame } from "./served.ts";
import { pageKey } from "./storage/rows.ts";

/** The players of a file who get a place at the table, which can be claimed. */
const PLACES = 24;

/** How many imports the book lists. An older one can still be taken out by its id. */
export const IMPORTS_LISTED = 20;

const GAMES_PER_SLICE = 1000;

/** Of how many possible corrections a preview tells what the book has. */
const CHANGES_TOLD = 1000;

type Named = Pick<Known, "id" | "name">;

export const CHANGED_ANSWERS = ["correct", "add"] as const;

/** What the keeper has said about a list's games and the book. */
export interface ImportAnswers {
  /** What a line is that looks like a changed version of an imported game. */
  changed?: (typeof CHANGED_ANSWERS)[number];
  /** The lines of games that are added whatever the book has. */
  add?: readonly number[];
  /** Names that the list has for other names, to be remembered. A name that stands for itself is nobody's earlier one. */
  aliases?: ReadonlyMap<string, string>;
}

export interface ImportPlan {
  report: ImportReport;
  /** What a preview tells beside the report. */
  comparison: Omit<ImportPreview, keyof ImportReport>;
  /** The book with the file's new games, corrections and names. Undefined if there are none. */
  book?: Book;
  /** Those who played last, without bots. */
  latest: Named[];
}

/** The first line that may be a correction, if the keeper has not said whether it is. */
export type OpenChange = Required<ImportPreview["changed"][number]>;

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
function* peopleIn(games: readonly FileGame[], keys: FileKeys, newId: () => PersonId): Sliced<Map<string, Named>> {
  const { names } = keys;
  const people = new Map<string, Named>();
  for (const [nth, { players }] of games.entries()) {
    const seen = new Map<PersonId, string>();
    for (const { name } of players) {
      const id = people.get(name)?.id ?? keys.personOf(name) ?? newId();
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

/** Sorts a file's games into those that are new and those that correct one of the book. The rest are there already. */
function* sortOut(book: Book, file: readonly FileGame[], keys: FileKeys, answers: ImportAnswers) {
  const further = new Set(answers.add);
  const pairs = yield* pairGames(file, book, keys);
  const unknown = file.filter((game) => !pairs.known.has(game));
  const changed = yield* changedGames(unknown, book, keys, pairs);
  const doubtful = unknown.filter((game) => changed.has(game) && !further.has(game.line));
  const corrections = new Set(answers.changed === "correct" ? doubtful : []);
  const fresh = file.filter((game) => further.has(game.line) || !(pairs.known.has(game) || corrections.has(game)));
  const wasOf = (game: FileGame) => changed.get(game) as Replaced;
  const told = (game: FileGame) => ({ line: game.line, was: servedGame(book.gameAt(wasOf(game)), keys.names) });
  const comparison: ImportPlan["comparison"] = {
    known: file.filter((game) => pairs.known.has(game)).map(({ line }) => line),
    changed: [],
    aliases: keys.aliases(),
  };
  for (const [nth, game] of unknown.filter((line) => changed.has(line)).entries()) {
    comparison.changed.push(nth < CHANGES_TOLD ? told(game) : { line: game.line });
    if (nth < CHANGES_TOLD) yield;
  }
  const open = answers.changed || !doubtful[0] ? undefined : told(doubtful[0]);
  return {
    fresh,
    corrections: [...corrections].map((game) => ({ game, was: wasOf(game) })),
    comparison,
    open,
  };
}

/** Those who played last in these games, which are in order. */
function* latestIn(games: readonly FileGame[], personOf: (name: string) => Named): Sliced<Named[]> {
  const latest = new Map<PersonId, Named>();
  for (const [nth, { bots, players }] of games.toReversed().entries()) {
    for (const { name } of bots ? [] : players) latest.set(personOf(name).id, personOf(name));
    if (latest.size >= PLACES) break;
    if (nth % GAMES_PER_SLICE === 0) yield;
  }
  return [...latest.values()];
}

/** "rows" if the table's imports have written too many rows today. */
export function* planImport(
  book: Book,
  file: readonly FileGame[],
  { remembered, newId, today, spareIds = 0 }: ImportWorld,
  answers: ImportAnswers = {},
): Sliced<ImportPlan | OpenChange | Full | "rows"> {
  const { importedRows, imports } = book.root;
  const lastId = book.root.lastId + spareIds;
  const names = new Names(remembered, book.root.people);
  yield;
  const keys = new FileKeys(names, answers.aliases);
  const { fresh, corrections, comparison, open } = yield* sortOut(book, file, keys, answers);
  if (open) return open;
  if (fresh.length > 0 && book.size + fresh.length > BOOK_LIMITS.games) return "games";
  const people = yield* peopleIn([...fresh, ...corrections.map(({ game }) => game)], keys, newId);
  const personOf = (name: string) => people.get(name) as Named;
  yield;
  const added = fresh.map((game, nth) => ({ id: lastId + 1 + nth, day: game.day, game })).sort(byDay);
  const [firstDay = null, lastDay = null] = [added[0]?.day, added.at(-1)?.day];
  const batch = batchEndingWith(lastId + fresh.length);
  const report = {
    added: fresh.length,
    skipped: file.length - fresh.length - corrections.length,
    corrected: corrections.length,
    firstDay,
    lastDay,
    newPeople: [...people.values()].filter(({ id }) => names.get(id) === undefined).map(({ name }) => name),
    batch: fresh.length > 0 ? batch : null,
  };
  const newNames = [...(answers.aliases ?? [])].flatMap(([alias, name]) => {
    const id = people.get(name)?.id ?? names.meantBy(name);
    return id && foldName(alias) !== foldName(name) && !names.holderOf(alias) && names.meantBy(alias) !== id
      ? { id, alias }
      : [];
  });
  if (report.skipped === file.length && newNames.length === 0) return { report, comparison, latest: [] };

  const rowsSoFar = importedRows.day === today ? importedRows.rows : 0;
  if (rowsSoFar >= BOOK_LIMITS.importedRowsPerDay) return "rows";
  const corrected = corrections.map(({ game, was }) => ({ id: was.id, day: game.day, game, was }));
  const written: { id: number; day: string; game: FileGame; was?: Replaced }[] = [...added, ...corrected];
  // Each game is made only when it is packed, so that the file is not in memory twice.
  function* games(): Generator<BookGame> {
    for (const { id, day, game, was } of written.sort(byDay)) {
      const players = game.players.map(({ name, knocks, shockOuts }) => {
        const person = personOf(name);
        return { id: person.id, name: person.name, knocks, shockOuts };
      });
      const source = { t: "file", label: game.label, batch: was?.batch ?? batch } as const;
      const loser = personOf(game.loser).id;
      yield { id, day, players, loser, struck: false, bots: game.bots, corrected: was !== undefined, source };
    }
  }
  yield;
  const draft = book.draft(remembered);
  draft.useFreshRows();
  yield;
  yield* draft.rewrite(games(), book.removalOf(corrected.map(({ was }) => was)));
  if (corrected.some(({ day, was }) => yearOf(day) !== yearOf(was.day))) draft.reset();
  for (const { id, alias } of newNames) draft.people.addFormerName(id, alias);
  if (firstDay && lastDay)
    draft.root.imports = [{ batch, games: fresh.length, firstDay, lastDay }, ...imports].slice(0, IMPORTS_LISTED);
  draft.root.importedRows = { day: today, rows: rowsSoFar + draft.rows.size + 1 };

  const latest = yield* latestIn(
    written.map(({ game }) => game),
    personOf,
  );
  draft.people.putFirst(latest.map(({ id }) => id));
  if (draft.people.hasOverflowed) return "people";
  yield;
  const next = book.after(draft);
  if (next.bytes > Math.max(BOOK_LIMITS.bytes, book.bytes)) return "bytes";
  return { report, comparison, book: next, latest: latest.slice(0, PLACES) };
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
