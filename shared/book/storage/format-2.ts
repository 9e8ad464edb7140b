// Converts a book of format 2, which had a hundred games to a row in the order of their ids, and every name in every game.
import * as v from "valibot";
import type { Sliced } from "../../slices.ts";
import { PersonId } from "../../wire/identity.ts";
import { flag } from "../../wire/schema.ts";
import { Book } from "../book.ts";
import { BOOK_LIMITS, type BookGame, type Known } from "../game.ts";
import { batchEndingWith, IMPORTS_LISTED } from "../import.ts";
import { numberNamesakes } from "../names.ts";
import { byDay, withFormerNames } from "../people.ts";
import { type BookPerson, EMPTY_ROOT, type ReadRow, ROOT_KEY, type Root, readRow } from "./rows.ts";

const GAMES_PER_ROW = 100;

/** How many players' lines are gathered before they are sorted into the new pages. More would need more memory. */
const LINES_AT_ONCE = 50_000;

const OldPage = v.object({
  format: v.literal(2, "is not 2, so a newer release may have written it"),
  games: v.array(
    v.object({
      id: v.number(),
      day: v.string(),
      players: v.array(v.object({ id: PersonId, name: v.string(), knocks: v.number(), shockOuts: v.number() })),
      loser: PersonId,
      struck: flag,
      bots: flag,
      source: v.variant("t", [
        v.object({ t: v.literal("table"), replay: v.number() }),
        v.object({ t: v.literal("dice"), key: v.string(), by: PersonId }),
        v.object({ t: v.literal("file"), label: v.string() }),
      ]),
    }),
  ),
});

interface Rows {
  read: ReadRow;
  /** Writes these in one transaction. Null deletes a row. */
  write: (rows: [key: string, value: string | null][]) => void;
}

/** A book of format 2 has no root, and one without games has no rows at all. */
export const isInFormat2 = (read: ReadRow): boolean => read("book:0") !== undefined || read(ROOT_KEY) === undefined;

/** Newest first. */
function oldKeys(lastId: number): string[] {
  return Array.from({ length: Math.ceil(lastId / GAMES_PER_ROW) }, (_, page) => `book:${page}`).reverse();
}

/** Newest first. */
function oldGames(stored: unknown) {
  return stored === undefined ? [] : readRow(OldPage, stored).games.sort((a, b) => b.id - a.id);
}

/** The name of each player, and the register: those whom the table remembers, and then those who played last. */
function* peopleIn(keys: string[], read: ReadRow, remembered: readonly Known[]) {
  const person = ({ id, name }: Pick<Known, "id" | "name">, number: number): BookPerson => ({
    id,
    name,
    formerNames: [],
    numbers: [number],
    games: 0,
    entries: 0,
  });
  const registered = new Map(remembered.map((known, number) => [known.id, person(known, number)]));
  const spelledOut = new Map<PersonId, string>();
  for (const key of keys) {
    for (const { id, name } of oldGames(read(key)).flatMap(({ players }) => players)) {
      const known = registered.get(id);
      if (known) {
        const isNew = name !== known.name && !known.formerNames.includes(name);
        if (isNew) Object.assign(known, withFormerNames(known.name, [name, ...known.formerNames]));
      } else if (registered.size < BOOK_LIMITS.people) registered.set(id, person({ id, name }, registered.size));
      else if (!spelledOut.has(id)) spelledOut.set(id, name);
    }
    yield;
  }

  const everyone = [...registered.values(), ...Array.from(spelledOut, ([id, name]) => ({ id, name }))];
  for (const [id, name] of yield* numberNamesakes(everyone)) {
    const known = registered.get(id);
    if (known) Object.assign(known, withFormerNames(name, [...known.formerNames, known.name]));
    else spelledOut.set(id, name);
  }
  return { registered, spelledOut };
}

/**
 * `head` is the book's head in the table. The old rows are deleted only together with the writing of the root, so a
 * conversion that is cut off starts again. If an old row is unreadable, it throws before it has written anything.
 */
export function* convertFormat2(
  head: { games: number; revision: number },
  remembered: readonly Known[],
  { read, write }: Rows,
): Sliced<void> {
  const keys = oldKeys(head.games);
  const { registered, spelledOut } = yield* peopleIn(keys, read, remembered);
  const start = { ...EMPTY_ROOT, lastId: head.games, revision: head.revision - 1, nextNumber: registered.size };
  let root: Root = { ...start, people: [...registered.values()] };
  let gathered: BookGame[] = [];
  let lines = 0;

  // Format 2 did not tell imports apart, so each unbroken run of imported games counts as one.
  const imports: Root["imports"] = [];
  let run: Root["imports"][number] | undefined;
  function batchOf({ id, day }: { id: number; day: string }): string {
    run ??= { batch: batchEndingWith(id), games: 0, firstDay: day, lastDay: day };
    if (run.games++ === 0 && imports.length < IMPORTS_LISTED) imports.push(run);
    if (day < run.firstDay) run.firstDay = day;
    if (day > run.lastDay) run.lastDay = day;
    return run.batch;
  }

  for (const key of keys) {
    for (const { source, players, ...game } of oldGames(read(key))) {
      if (source.t !== "file") run = undefined;
      gathered.push({
        ...game,
        corrected: false,
        players: players.map(({ id, knocks, shockOuts }) => {
          const known = registered.get(id);
          return { id: known?.id ?? id, name: known?.name ?? (spelledOut.get(id) as string), knocks, shockOuts };
        }),
        source:
          source.t === "file"
            ? { ...source, batch: batchOf(game) }
            : source.t === "dice"
              ? { ...source, at: null }
              : source,
      });
      lines += players.length;
    }
    yield;
    if (lines < LINES_AT_ONCE && key !== keys.at(-1)) continue;
    const draft = new Book({ ...root, revision: start.revision }, read).draft([]);
    yield* draft.rewrite(gathered.sort(byDay));
    write([...draft.rows]);
    // Not `finish`, which would drop those whose games are still to come.
    root = { ...draft.root, people: draft.people.all() };
    [gathered, lines] = [[], 0];
  }

  const last = new Book({ ...root, revision: start.revision, imports }, read).draft(remembered);
  write([[ROOT_KEY, JSON.stringify(last.finish())], ...keys.map((key): [string, null] => [key, null])]);
}
