// The stored book against a plain list of games.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Book } from "../../../shared/book/book.ts";
import { canCatchUp, caughtUp, planImport } from "../../../shared/book/import.ts";
import { Names } from "../../../shared/book/names.ts";
import { byDay } from "../../../shared/book/people.ts";
import { convertFormat2 } from "../../../shared/book/storage/format-2.ts";
import { atOnce } from "../../../shared/slices.ts";
import { allGames, Shelf } from "../../support/book.js";

const TODAY = "2026-03-05";
const dayAt = (nth) => new Date(Date.UTC(2020, 0, 1 + nth)).toISOString().slice(0, 10);
const player = (name, id = `id of ${name}`) => ({ id, name, knocks: 0, shockOuts: 0 });

const entered = (id, day, names, by = "id of Anna") => ({
  id,
  day,
  players: names.map((name) => player(name)),
  loser: `id of ${names[0]}`,
  struck: false,
  bots: false,
  corrected: false,
  source: { t: "dice", key: `key ${id}`, by, at: 0 },
});

const listed = (count, dayOf, namesOf = () => ["Anna", "Ben"]) =>
  Array.from({ length: count }, (_, nth) => {
    const players = namesOf(nth).map((name) => ({ name, knocks: 0, shockOuts: 0 }));
    return { day: dayOf(nth), label: `${nth}`, players, loser: players[0].name, bots: false };
  });

const AT_TABLE = ["Anna", "Ben"].map((name) => ({ id: `id of ${name}`, name, formerNames: [] }));

let ids = 0;
const plan = (book, file, today = TODAY) =>
  atOnce(planImport(book, file, { remembered: AT_TABLE, newId: () => `new ${ids++}`, today }, { changed: "add" }));

function shelfWith(file) {
  const shelf = new Shelf();
  shelf.save(plan(shelf.book, file).book);
  return shelf;
}

const essence = ({ id, day, players, struck }) => `${id} ${day} ${players.map(({ name }) => name)} ${struck}`;

test("after any changes the pages hold the right games in order, are few, and leave no row behind", () => {
  const day = fc.integer({ min: 0, max: 900 });
  const change = fc.oneof(
    fc.record({ t: fc.constant("import"), count: fc.integer({ min: 1, max: 700 }), day, step: fc.nat(3) }),
    fc.record({ t: fc.constant("enter"), day }),
    fc.record({ t: fc.constant("correct"), nth: fc.nat(), day }),
    fc.record({ t: fc.constant("takeOut"), nth: fc.nat() }),
  );
  const property = fc.property(fc.array(change, { minLength: 8, maxLength: 14 }), (changes) => {
    const shelf = new Shelf();
    let games = [];
    for (const [at, { t, count, day, step, nth }] of changes.entries()) {
      const { book } = shelf;
      const nextId = book.root.lastId + 1;
      if (t === "import") {
        const file = listed(
          count,
          (n) => dayAt(day + ((n * step) % 500)),
          () => ["Anna", `Guest ${at}`],
        );
        const { book: next, report } = plan(book, file);
        shelf.save(next);
        games.push(...file.map((game, n) => ({ ...game, id: nextId + n, struck: false, batch: report.batch })));
      } else if (t === "enter") {
        games.push(entered(nextId, dayAt(day), ["Cem", "Anna"]));
        shelf.save(book.adding(games.at(-1), AT_TABLE));
      } else if (games.length > 0 && t === "correct") {
        const game = Object.assign(games[nth % games.length], { day: dayAt(day), struck: true });
        const old = book.game(game.id);
        shelf.save(book.replacing(old, { ...old, day: game.day, struck: true }, AT_TABLE));
      } else if (games.length > 0) {
        const { batch } = games[nth % games.length];
        shelf.save(book.without(batch ? { batch } : { by: "id of Anna" }, AT_TABLE, () => {}));
        games = games.filter((game) => game.batch !== batch);
      }
    }
    const { root } = shelf.reopened();
    expect(allGames(shelf.reopened()).map(essence).join("\n")).toBe(games.sort(byDay).map(essence).join("\n"));
    expect(
      root.pages.every((page, at) => page.games <= 400 && (page.games >= 100 || at === root.pages.length - 1)),
    ).toBe(true);
    const rows = root.pages.filter(({ row }) => row !== null).map(({ row }) => `games:${row}`);
    expect([...shelf.rows.keys()].filter((key) => key !== "book").sort()).toEqual(rows.sort());
    const everyone = [...new Set(games.flatMap(({ players }) => players.map(({ name }) => name)))];
    const played = (name) => games.filter(({ players }) => players.some((one) => one.name === name)).length;
    expect(Object.fromEntries(root.people.map(({ name, games }) => [name, games]))).toEqual(
      Object.fromEntries(everyone.map((name) => [name, played(name)])),
    );
  });
  fc.assert(property, { seed: 21, numRuns: 15 });
});

test("a change writes the root, and only the pages whose games it touches", () => {
  const shelf = shelfWith(listed(2000, dayAt, (nth) => [nth < 1000 ? "Old Ben" : "Ben", "Anna"]));
  const { book } = shelf;
  const written = (next) => next.rowsToSave().map(([key]) => key);
  const [oldBen, first] = [book.game(1).loser, book.game(1)];
  expect(shelf.rows.size).toBe(5);
  expect(written(book.renaming(oldBen, "Benno", AT_TABLE))).toEqual(["book"]);
  expect(written(book.merging(oldBen, AT_TABLE[1], AT_TABLE))).toEqual(["book"]);
  expect(written(book.replacing(first, { ...first, struck: true }, AT_TABLE))).toEqual(["games:10", "book"]);
  // The newest page is full, so it is cut in two. That happens once in 200 games.
  const grown = shelf.save(book.adding(entered(2001, TODAY, ["Cem", "Dora"]), AT_TABLE));
  expect(shelf.rows.size).toBe(6);
  shelf.reads.length = 0;
  expect(written(grown.adding(entered(2002, TODAY, ["Emil", "Dora"]), AT_TABLE))).toEqual(["book"]);
  expect(shelf.reads).toEqual([]);
});

test("an import catches up with games that were added meanwhile, and with no other change", () => {
  const shelf = shelfWith(listed(800, dayAt));
  const then = shelf.book;
  const world = { remembered: AT_TABLE, newId: () => "new", today: TODAY, spareIds: 2 };
  const planned = atOnce(
    planImport(
      then,
      listed(500, dayAt, () => ["Ben", "Anna", "Emil"]),
      world,
    ),
  ).book;
  const struck = then.replacing(then.game(800), { ...then.game(800), struck: true }, AT_TABLE);
  const backDated = then.adding(entered(801, dayAt(0), ["Cem", "Anna"]), AT_TABLE);
  // This one cuts the newest page in two.
  const now = shelf.save(then.adding(entered(801, TODAY, ["Cem", "Anna"]), AT_TABLE));
  expect([struck, backDated, now].map((book) => canCatchUp(then, book, 2))).toEqual([false, false, true]);
  expect(canCatchUp(then, now, 0)).toBe(false);
  shelf.save(caughtUp(planned, then, now, AT_TABLE));
  const book = shelf.reopened();
  expect([new Set(allGames(book).map(({ id }) => id)).size, book.game(801).loser]).toEqual([1301, "id of Cem"]);
  expect([shelf.rows.size, book.root.revision]).toEqual([book.root.pages.length, now.root.revision + 1]);
});

test("a book refuses games, people and bytes past its limits, and takes them again once there is room", () => {
  const crowded = shelfWith(listed(500, dayAt, (nth) => [`A${nth}`, `B${nth}`])).book;
  expect(crowded.isFull).toBe(true);
  expect(crowded.adding(entered(501, TODAY, ["Cem", "Dora"]), AT_TABLE)).toBe("people");
  expect(
    plan(
      crowded,
      listed(
        1,
        () => TODAY,
        () => ["A1", "Newcomer"],
      ),
    ),
  ).toBe("people");
  expect(
    plan(
      crowded,
      listed(
        1,
        () => TODAY,
        () => ["A1", "B2"],
      ),
    ).report.added,
  ).toBe(1);
  expect(
    plan(
      crowded,
      listed(19_501, () => TODAY),
    ),
  ).toBe("games");
  const emptied = crowded.without({ batch: crowded.root.imports[0].batch }, AT_TABLE, () => {});
  expect(emptied.adding(entered(501, TODAY, ["Cem", "Dora"]), AT_TABLE).root.people).toHaveLength(3);

  const longNames = [..."ABCDEFGHIJKL"].map((letter) => letter + "x".repeat(198));
  expect(
    plan(
      new Shelf().book,
      listed(2242, dayAt, () => longNames),
    ).report.added,
  ).toBe(2242);
  expect(
    plan(
      new Shelf().book,
      listed(2243, dayAt, () => longNames),
    ),
  ).toBe("bytes");
});

test("imports stop for the day once they have written 500 rows", () => {
  const shelf = new Shelf();
  for (let imports = 0; imports < 500; imports++) {
    const { book, report } = plan(shelf.book, listed(1, dayAt));
    shelf.save(book.without({ batch: report.batch }, AT_TABLE, () => {}));
  }
  expect(plan(shelf.book, listed(1, dayAt))).toBe("rows");
  expect(plan(shelf.book, listed(1, dayAt), "2026-03-06").report.added).toBe(1);
});

/** Stores these games as format 2 did, and converts them. */
function converted(games, remembered = []) {
  const shelf = new Shelf();
  for (let page = 0; page * 100 < games.length; page++) {
    shelf.rows.set(`book:${page}`, JSON.stringify({ format: 2, games: games.slice(page * 100, page * 100 + 100) }));
  }
  atOnce(convertFormat2({ games: games.length, revision: 7 }, remembered, shelf));
  expect([...shelf.rows.keys()].filter((key) => key.startsWith("book:"))).toEqual([]);
  return shelf.reopened();
}

test("a book of format 2 with more people than the limit opens whole, and its namesakes are told apart", () => {
  const games = Array.from({ length: 1200 }, (_, nth) => ({
    ...entered(nth + 1, dayAt((nth * 7) % 1000), []),
    players: [
      player("Visitor", `visitor ${nth}`),
      player(`Guest ${nth}`),
      player(nth < 5 ? "Anni" : "Anna", "id of Anna"),
    ],
    loser: `visitor ${nth}`,
    ...(nth % 600 < 50 && { source: { t: "file", label: "1" } }),
  }));
  const book = converted(games, AT_TABLE);
  const names = new Names(AT_TABLE, book.root.people);
  const read = allGames(book);
  const idsOf = ({ id, day, players, loser }) => `${id} ${day} ${players.map(({ id }) => id)} ${loser}`;
  expect(read.map(idsOf)).toEqual(games.toSorted(byDay).map(idsOf));
  expect(new Set(read.flatMap(({ players }) => players.map((one) => names.of(one)))).size).toBe(2401);
  expect([1200, 1199, 1].map((id) => names.of(book.game(id).players[0]))).toEqual([
    "Visitor",
    "Visitor 2",
    "Visitor 1200",
  ]);
  expect(names.meantBy("anni")).toBe("id of Anna");
  expect(book.root).toMatchObject({ revision: 7, imports: [{ games: 50 }, { games: 50 }] });
  expect(book.entry("key 60").id).toBe(60);

  const struck = book.replacing(book.game(1), { ...book.game(1), struck: true }, AT_TABLE);
  expect(struck.game(1)).toMatchObject({ struck: true, players: book.game(1).players });
  expect(struck.without({ batch: book.root.imports[1].batch }, AT_TABLE, () => {}).size).toBe(1150);
});

test("a root of a newer format is not opened", () => {
  expect(() => Book.open(() => '{"format":5}')).toThrow("a newer release may have written it");
});
