// These files were written by format 3 and are never made anew: a later format has to migrate them.
import { expect, test } from "vitest";
import { Book } from "../../../shared/book/book.ts";
import { gamesOf } from "../../../web/table/scores/book-years.ts";
import copy from "../../fixtures/format-3/book-copy.json";
import rows from "../../fixtures/format-3/book-rows.json";
import { served } from "../../support/book.js";

const player = (name, knocks, shockOuts) => ({ name, knocks, shockOuts });

const GAMES_OF_2026 = [
  { id: 2, day: "2026-03-04", players: [player("Ben", 2, 0), player("Dora", 0, 1)], loser: "Ben", corrected: true },
  { id: 403, day: "2026-03-05", players: [player("Dora", 2, 0), player("Anna", 0, 1)], loser: "Dora", struck: true },
];

test("a stored book opens with games of every kind, its merged people and the key of its entry", () => {
  const book = Book.open((key) => rows[key]);
  const { games, people } = served({ shelf: { book }, people: [] });
  expect([games.length, people.map(({ name }) => name).sort()]).toEqual([403, ["Anna", "Ben", "Dora", "Jörg"]]);
  expect(games.slice(-3)).toMatchObject([...GAMES_OF_2026, { id: 1, replay: 1 }]);
  expect([book.entry("a key from a phone").id, book.root.imports[0].games]).toEqual([403, 401]);
});

test("a browser's copy of a book opens", () => {
  expect(gamesOf(copy)).toMatchObject(GAMES_OF_2026);
});
