// These files were written by the formats that they are named after, and are never made anew: a later format has to migrate them.
import { expect, test } from "vitest";
import { Book } from "../../../shared/book/book.ts";
import { planImport } from "../../../shared/book/import.ts";
import { readList } from "../../../shared/book/list/read.ts";
import { convertFormat2 } from "../../../shared/book/storage/format-2.ts";
import { atOnce } from "../../../shared/slices.ts";
import { gamesOf } from "../../../web/table/scores/book-years.ts";
import page from "../../fixtures/format-2/book-page.json";
import copy from "../../fixtures/format-3/book-copy.json";
import rows from "../../fixtures/format-3/book-rows.json";
import correctedEntry from "../../fixtures/format-4/book-corrected-entry.json";
import rowsOf4 from "../../fixtures/format-4/book-rows.json";
import { allGames, Shelf, served } from "../../support/book.js";

const player = (name, knocks, shockOuts) => ({ name, knocks, shockOuts });

const GAMES_OF_2026 = [
  { id: 2, day: "2026-03-04", players: [player("Ben", 2, 0), player("Dora", 0, 1)], loser: "Ben", corrected: true },
  { id: 403, day: "2026-03-05", players: [player("Dora", 2, 0), player("Anna", 0, 1)], loser: "Dora", struck: true },
];

test("a book of format 3 opens with games of every kind, its merged people and the key of its entry", () => {
  const book = Book.open((key) => rows[key]);
  const { games, people } = served({ shelf: { book }, people: [] });
  expect([games.length, people.map(({ name }) => name).sort()]).toEqual([403, ["Anna", "Ben", "Dora", "Jörg"]]);
  expect(games.slice(-3)).toMatchObject([...GAMES_OF_2026, { id: 1, replay: 1 }]);
  expect([book.entry("a key from a phone").id, book.root.imports[0].games]).toEqual([403, 401]);
});

test("a browser's copy of a book opens", () => {
  expect(gamesOf(copy)).toMatchObject(GAMES_OF_2026);
});

function shelfOf(stored) {
  const shelf = new Shelf();
  shelf.write(Object.entries(stored));
  return shelf;
}

function imported(shelf, ...lines) {
  const today = "2026-12-31";
  const { games } = atOnce(readList(["date;players;loser", ...lines].join("\n"), { today }));
  const { book, report, comparison } = atOnce(
    planImport(shelf.reopened(), games, { remembered: [], newId: () => "new", today }),
  );
  if (book) shelf.save(book);
  return { ...report, ...comparison };
}

test("a game that format 2 imported is recognised below one that was forgotten", () => {
  const shelf = shelfOf({ "book:0": JSON.stringify(page) });
  atOnce(convertFormat2({ games: 4, revision: 5 }, [], shelf));
  expect(imported(shelf, "31.12.25;Dora, Jörg;Dora", "31.12.25;Dora, Jörg;Jörg")).toMatchObject({
    added: 1,
    known: [3],
  });
});

test("the games that format 3 imported are recognised in any order, and its rows then stand beside those of format 4", () => {
  const shelf = shelfOf(rows);
  const before = allGames(shelf.reopened());
  // The list has the corrected game as it was, and has the name that was merged away.
  const listed = before
    .filter(({ source, corrected }) => source.t === "file" && !corrected)
    .map(
      ({ day, players, loser }) =>
        `${day};Dora, Joerg;${players.find(({ id }) => id === loser).name.replace("ö", "oe")}`,
    )
    .concat("2024-03-01;Dora, Joerg;Dora")
    .reverse();
  expect(imported(shelf, ...listed)).toMatchObject({ added: 0, skipped: 401 });
  expect(imported(shelf, "2026-01-08;Dora, Joerg;Dora", ...listed)).toMatchObject({ added: 1, newPeople: [] });
  expect([...shelf.rows.values()].map((row) => JSON.parse(row).format).sort()).toEqual([3, 4]);
  expect(allGames(shelf.reopened()).filter(({ id }) => id <= 403)).toEqual(before);
});

test("a book of format 4 knows the line of its corrected game, and the list's name for a person", () => {
  const shelf = shelfOf(rowsOf4);
  expect(served({ shelf: { book: shelf.reopened() }, people: [] }).games).toMatchObject([
    { day: "2025-01-10", loser: "Anna", corrected: true },
    { day: "2025-01-16", loser: "Ben" },
  ]);
  expect(
    imported(shelf, "9.1.25;Anna, Klaus, Otto;Anna", "9.1.25;Anna, Klaus, Otto;Klaus", "16.1.25;Ben, Klaus;Ben").known,
  ).toEqual([3, 4]);
});

test("a book of format 4 knows how its corrected game was first entered", () => {
  expect(imported(shelfOf(correctedEntry), "5.3.26;Anna, Ben, Otto;Anna")).toMatchObject({ added: 0, known: [2] });
});
