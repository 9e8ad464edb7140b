// These files were written by format 2 and are never made anew: a later format has to migrate them.
import { expect, test, vi } from "vitest";
import { check } from "../../shared/fair/index.ts";
import { readTable } from "../../shared/table/index.ts";
import page from "../fixtures/format-2/book-page.json?raw";
import servedRecord from "../fixtures/format-2/served-record.json";
import storedRecord from "../fixtures/format-2/stored-record.json?raw";
import storedTable from "../fixtures/format-2/stored-table.json?raw";
import { request, Table } from "./pub.js";

const ROWS = { table: storedTable, "game:2": storedRecord, "book:0": page };

/** Anna, Ben and a bot are taking a break in their third game. Ben has had his place moved from an old phone. */
async function opened() {
  const { code, changedAt } = JSON.parse(storedTable);
  const table = new Table(code);
  vi.setSystemTime(changedAt);
  await table.restart(ROWS);
  return table;
}

const answerAt = async (table, path) => (await request(table.path + path)).json();

test("no field of a stored table is lost in reading", () => {
  const { format, requests, people, seats, finished, title, timeZone, book, evening, locked, host, added, ...rest } =
    JSON.parse(storedTable);
  expect([format, requests]).toEqual([2, []]);
  // The list of the last minute's changes only served the rate limit.
  delete rest.changes;
  expect(readTable(storedTable).value).toMatchObject({
    ...rest,
    completed: finished,
    seats: seats
      .map((id) => people.find((person) => person.id === id))
      .map(({ id, seatedAt, misses, away }) => ({ id, since: seatedAt, misses, away })),
    club: {
      title,
      timeZone,
      book,
      evening,
      locked,
      host,
      added,
      people: people.map(
        ({ id, number, name, bot, key, removed, score, tonight, slateFrom, finished, waitingSince }) => ({
          ...{ id, number, name, bot, tokenHash: key, removed, score, tonight, slateFrom },
          played: finished,
          seatOwedSince: waitingSince,
        }),
      ),
    },
  });
});

test("a stored table opens with its people, scores and covered dice, and is played to its end", async () => {
  const table = await opened();
  const [anna, ben] = [await table.join("Anna"), await table.join("Ben")];
  expect(ben.view).toMatchObject({
    title: "Die Einser",
    timeZone: "Europe/Vienna",
    note: "Loser buys.\nNo phones.",
    rules: { load: "game", tiesByTurn: true, hands: [{ dice: 555, name: "Hexe" }] },
    host: anna.id,
    club: true,
    // Jörg and Dora are in a game that was imported.
    members: [anna.id, ben.id, ...ben.view.offSlate.map(({ id }) => id)],
    pausedBy: ben.id,
    slate: [
      { name: "Anna", knocks: 3, shockOuts: 1, chips: 9, tonight: { games: 2, lost: 1 } },
      { name: "Ben", knocks: 3, shockOuts: 0, chips: 10, tonight: { games: 2, lost: 1 } },
      { name: "Brezel", bot: "strong", chips: 11, tonight: { games: 1, lost: 0 } },
    ],
    offSlate: [{ name: "Jörg" }, { name: "Dora" }],
    game: { step: 15, turn: ben.id, players: [{ coasters: 4, dice: [1, null, null] }, {}, {}] },
  });

  await ben.ask({ t: "resume" });
  expect((await table.finish([anna, ben])).games).toBe(3);
  expect(check(await answerAt(table, "/games/3"))).toEqual({ result: "consistent" });
  expect((await answerAt(table, "/book")).games.at(-1)).toMatchObject({ id: 5, replay: 3 });

  const { id } = ben;
  const oldPhone = await table.join("Ben's old phone");
  await oldPhone.ask({ t: "claim", id });
  expect(oldPhone.id).toBe(id);
});

test("a stored record with club options is served as it was, and still follows from its seed", async () => {
  expect(await answerAt(await opened(), "/games/2")).toEqual(servedRecord);
  expect([servedRecord.format, check(servedRecord)]).toEqual([2, { result: "consistent" }]);
});

test("a stored book opens with games of every kind, and knows the key of its entry", async () => {
  const table = await opened();
  const anna = await table.join("Anna");
  const player = (name, knocks, shockOuts) => ({ name, knocks, shockOuts });
  const game = (id, day, players, loser, more) => ({ id, day, players, loser, struck: false, ...more });
  expect((await answerAt(table, "/book")).games).toEqual([
    game(1, "2025-12-31", [player("Jörg", 2, 0), player("Dora", 0, 1)], "Jörg"),
    game(2, "2026-02-26", [player("Dora", 2, 0), player("Anna", 0, 0)], "Dora", { struck: true, by: anna.id }),
    game(3, "2026-03-05", [player("Anna", 1, 0), player("Ben", 2, 0)], "Ben", { replay: 1 }),
    game(4, "2026-03-05", [player("Anna", 2, 1), player("Ben", 1, 0), player("Brezel", 0, 0)], "Anna", {
      bots: true,
      replay: 2,
    }),
  ]);
  const players = [{ name: "Dora" }, { name: "Anna" }];
  anna.send({ t: "enter", key: "a key from a phone", day: "2026-02-26", players, loser: "Dora" });
  expect((await anna.news()).filter(({ t }) => t === "entered")).toMatchObject([{ id: 2 }]);
});

test("a book with a page that cannot be read is left as it is, also once its table has been converted", async () => {
  const damaged = page.slice(0, -10);
  vi.setSystemTime(JSON.parse(storedTable).changedAt);
  const table = new Table("K7M2ZZ");
  await table.restart({ table: JSON.stringify({ ...JSON.parse(storedTable), code: table.code }), "book:0": damaged });
  await table.join("Anna");
  await table.restart();
  expect((await answerAt(table, "/book")).error.code).toBe("unreadable");
  expect(await table.rows()).toMatchObject({ "book:0": damaged, table: expect.stringContaining('"format":4') });
});
