import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expiresAt, readTable } from "../../shared/table/index.ts";
import { served } from "../support/book.js";
import { DAY, Evening, MINUTE } from "../support/evening.js";

const TONIGHT = "2025-12-31";

/** New Year's Eve at eight. Anna is the host. */
function regulars(settings) {
  const evening = new Evening({ preset: "blind", ...settings });
  evening.now = Date.parse(`${TONIGHT}T20:00+01:00`);
  return evening.join("Anna", "Ben");
}

let keys = 0;
/** The first name loses. */
const entry = (names, more) => ({
  key: `a made-up key ${1000 + keys++}`,
  day: TONIGHT,
  players: names.map((name) => ({ name })),
  loser: names[0],
  ...more,
});

const lines = (evening) =>
  served(evening).games.map(({ players, loser }) => `${players.map(({ name }) => name)}: ${loser}`);
const idOf = (evening, name) => served(evening).people.find((person) => person.name === name).id;
const slate = ({ view }) => view.slate.map(({ name, lost, games }) => `${name} ${lost}/${games}`);
const tonight = ({ view }) => view.slate.map(({ name, tonight }) => `${name} ${tonight.lost}/${tonight.games}`);

test("a title keeps the table for two years, and taking it away ends that", () => {
  const evening = regulars();
  evening.do("Anna", "title", { title: " Die Einser ", timeZone: "Europe/Vienna" });
  expect(evening.view).toMatchObject({ title: "Die Einser", timeZone: "Europe/Vienna" });
  expect(expiresAt(evening.table) - evening.now).toBe(731 * DAY);
  evening.do("Anna", "title", { title: "" });
  expect([evening.view.title, expiresAt(evening.table) - evening.now]).toEqual([null, 90 * DAY]);
  expect(() => evening.send("Anna", "title", { title: "x".repeat(41) })).toThrow("title must be at most 40");
  expect(() => evening.send("Anna", "title", { title: "x", timeZone: "Kneipe" })).toThrow("timeZone must be");
});

test("games before and after midnight on New Year's Eve are one evening, which ends at five", () => {
  const evening = regulars().start().finish();
  evening.wait(5 * 60 * MINUTE);
  evening.start().finish();
  expect(evening.view.slate.map(({ tonight }) => tonight.games)).toEqual([2, 2]);
  evening.wait(4 * 60 * MINUTE);
  expect(tonight(evening)).toEqual(["Anna 0/0", "Ben 0/0"]);
  const { game } = evening.start().finish().view;
  expect(evening.view.slate.map(({ games, tonight }) => [games, tonight.games])).toEqual([
    [3, 1],
    [3, 1],
  ]);
  const { games } = served(evening);
  expect(games.map(({ day, replay }) => [day, replay])).toEqual([
    [TONIGHT, 1],
    [TONIGHT, 2],
    ["2026-01-01", 3],
  ]);
  expect(idOf(evening, games[2].loser)).toBe(game.loser);
  expect(games[2].players.map(({ knocks }) => knocks)).toEqual(game.players.map(({ knocks }) => knocks));
});

test("a game with a bot is marked, and one that the host ends is not written", () => {
  const evening = regulars().start();
  evening.do("Anna", "endGame");
  evening.do("Anna", "addBot", { level: "easy" });
  expect(served(evening.start().finish()).games).toMatchObject([{ id: 1, bots: true }]);
});

test("an entry counts on the slate once, whoever repeats its key and whatever they send with it", () => {
  const evening = regulars();
  const players = [{ name: "ANNA", knocks: 2 }, { name: "ben", knocks: 1, shockOuts: 3 }, { name: "Cem" }];
  const first = entry([], { players, loser: "anna" });
  expect(evening.do("Ben", "enter", first).reply).toEqual({ t: "entered", key: first.key, id: 1 });
  expect(evening.view.slate).toMatchObject([
    { name: "Anna", games: 1, lost: 1, knocks: 2, points: 0, chips: 8 },
    { name: "Ben", games: 1, lost: 0, knocks: 1, shockOuts: 3, points: 1, chips: 11 },
    { name: "Cem", games: 1, lost: 0, points: 2, chips: 11 },
  ]);
  evening.do("Anna", "remove", { id: evening.id("Ben") });
  const { table } = evening;
  for (const who of ["Anna", "Ben"])
    expect(evening.do(who, "enter", entry(["X", "Y"], { key: first.key })).reply.id).toBe(1);
  expect(evening.table).toBe(table);
  evening.do("Anna", "enter", entry(["Cem", "Anna"], { day: "2025-12-24" }));
  expect(lines(evening)).toEqual(["Cem,Anna: Cem", "Anna,Ben,Cem: Anna"]);
  expect(tonight(evening)).toEqual(["Anna 1/1", "Ben 0/1", "Cem 0/1"]);
});

test("tonight counts Shock Outs, and the games that someone survived with a lost half", () => {
  const evening = regulars();
  const players = [
    { name: "Anna", knocks: 2, shockOuts: 1 },
    { name: "Ben", knocks: 1, shockOuts: 2 },
  ];
  for (const _ of [1, 2]) evening.do("Anna", "enter", entry(["Anna"], { players }));
  evening.do("Anna", "enter", entry(["Anna", "Ben"]));
  evening.do("Anna", "strike", { id: 1, struck: true });
  expect(evening.view.slate.map(({ tonight }) => tonight)).toEqual([
    { games: 2, lost: 2, shockOuts: 1, escapes: 0 },
    { games: 2, lost: 0, shockOuts: 2, escapes: 1 },
  ]);
});

test("an entry that cannot be right changes nothing", () => {
  const evening = regulars();
  expect(evening.refused("Anna", "enter", entry(["Anna", "Cem"], { day: "2026-01-01" }))).toBe("future");
  expect(evening.refused("Anna", "enter", entry(["Cem", "cem "]))).toBe("same_person");
  expect(evening.refused("Anna", "enter", entry(["Anna", "Cem"], { loser: "Ben" }))).toBe("bad_message");
  for (const wrong of [
    entry(["Anna"]),
    entry([..."ABCDEFGHIJKLM"]),
    entry(["A", " "]),
    entry(["A", "B"], { day: "2025-02-29" }),
  ]) {
    expect(() => evening.send("Anna", "enter", wrong)).toThrow(/^(players|day)/);
  }
  expect(evening.book).toEqual([]);
});

test("only those entitled write to the book, and a stand-in has none of the host's rights", () => {
  const evening = regulars().join("Cem", "Dora");
  evening.hello("Eve", { watch: true });
  evening.do("Cem", "stand");
  evening.do("Cem", "enter", entry(["Anna", "Gast"]));
  evening.do("Dora", "enter", entry(["Ben", "Anna"]));
  evening.do("Anna", "remove", { id: evening.id("Dora") });
  expect(evening.refused("Eve", "enter", entry(["A", "B"]))).toBe("not_seated");
  expect(evening.refused("Dora", "enter", entry(["A", "B"]))).toBe("removed");
  expect(evening.refused("Dora", "strike", { id: 2, struck: true })).toBe("removed");
  const hostsOwn = [
    ["strike", { id: 1, struck: true }],
    ["title", { title: "Mine" }],
    ["merge", { id: idOf(evening, "Gast"), into: evening.id("Ben") }],
    ["deleteTable", {}],
  ];
  for (const who of ["Ben", "Eve"]) for (const sent of hostsOwn) expect(evening.refused(who, ...sent)).toBe("not_host");
  evening.leave("Anna");
  evening.wait(MINUTE);
  for (const sent of hostsOwn) expect(evening.refused("Ben", ...sent)).toBe("stand_in");
  evening.do("Cem", "strike", { id: 1, struck: true });
  expect(evening.book.map(({ struck }) => struck)).toEqual([true, false]);
});

test("entries count against the limit on changes", () => {
  const evening = regulars({ changesPerMinute: 12 });
  const refusals = Array.from({ length: 20 }, () => evening.send("Ben", "enter", entry(["Anna", "Ben"])).refusal?.code);
  expect(refusals.at(-1)).toBe("slow_down");
  expect(evening.book).toHaveLength(refusals.indexOf("slow_down"));
  expect(evening.view.slate[0].games).toBe(evening.book.length);
});

test("striking takes a game off the slate and restoring puts it back, unless the slate was wiped since", () => {
  const evening = regulars().start().finish();
  const before = evening.view.slate;
  evening.do("Ben", "enter", entry(["Ben", "Anna"]));
  const after = evening.view.slate;
  for (const [struck, expected] of [
    [true, before],
    [true, before],
    [false, after],
  ]) {
    evening.do("Ben", "strike", { id: 2, struck });
    expect(evening.view.slate).toEqual(expected);
  }
  evening.do("Anna", "wipe");
  evening.do("Ben", "enter", entry(["Anna", "Ben"]));
  evening.do("Anna", "strike", { id: 1, struck: true });
  expect([slate(evening), tonight(evening)]).toEqual(Array(2).fill(["Anna 1/1", "Ben 0/1"]));
  expect(evening.book.map(({ struck }) => struck)).toEqual([true, false, false]);
});

test("a person stays one through a new name, a new browser, and an entry that waited meanwhile", () => {
  const evening = regulars();
  const waited = entry([], { players: [{ id: evening.id("Ben"), name: "Ben" }, { name: "Cem" }], loser: "Ben" });
  evening.do("Anna", "enter", entry(["Cem", "Ben"]));
  evening.do("Ben", "rename", { name: "Benno" });
  evening.do("Anna", "wipe");
  expect(evening.view.offSlate.map(({ name }) => name)).toEqual(["Benno", "Cem"]);
  evening.hello("Cem's phone", { watch: true });
  evening.do("Cem's phone", "claim", { id: idOf(evening, "Cem") });
  evening.do("Anna", "answerClaim", { id: evening.id("Cem's phone"), approve: true });
  evening.do("Anna", "enter", waited);
  expect(lines(evening)).toEqual(["Cem,Benno: Cem", "Benno,Cem: Benno"]);
  expect(idOf(evening, "Cem")).toBe(evening.id("Cem's phone"));
});

test("at a locked table a guest's place is for the host to give, and whoever gets it may sit down", () => {
  const evening = regulars();
  evening.do("Ben", "enter", entry(["Cem", "Ben"]));
  evening.do("Anna", "lock", { locked: true });
  const { writes } = evening;
  evening.do("Cem's phone", "claim", { id: idOf(evening, "Cem") });
  const answer = { id: evening.id("Cem's phone"), approve: true };
  expect([evening.refused("Ben", "answerClaim", answer), evening.writes]).toEqual(["not_host", writes]);
  evening.do("Anna", "answerClaim", answer);
  evening.do("Cem's phone", "sit");
  expect(evening.seated).toEqual(["Anna", "Ben", "Cem"]);
});

test("made-up guests push nobody with a browser off the slate, and a forgotten guest is still one person", () => {
  const evening = regulars().join("Cem").start().finish();
  evening.do("Cem", "stand");
  evening.leave("Cem");
  evening.start().finish();
  for (let n = 0; n < 10; n++) {
    evening.now++;
    evening.do("Ben", "enter", entry([..."abcdefghijkm"].map((letter) => `Guest ${n + 2}${letter}`)));
  }
  const first = idOf(evening, "Guest 2a");
  expect(evening.people).toHaveLength(64);
  expect(evening.people.some(({ id }) => id === first)).toBe(false);
  expect(evening.view.slate.map(({ name }) => name)).toContain("Cem");
  evening.do("Ben", "enter", entry(["guest 2A", "Anna"]));
  expect(evening.book.at(-1).loser).toBe(first);
  expect(served(evening).people).toHaveLength(123);

  // His first game is not in the score that he has now, so striking it leaves that alone.
  evening.do("Ben", "strike", { id: 3, struck: true });
  expect(evening.view.slate.filter(({ games, lost }) => games < lost || lost < 0)).toEqual([]);
  // Someone whom only the book remembers keeps their name.
  expect(evening.join("Guest 2b").seated).toContain("Guest 2b 2");
  expect(lines(evening)[2]).toContain("Guest 2a,Guest 2b,");
});

test("a merge keeps the place that is in use, and gives it the other's name, games and score", () => {
  const evening = regulars();
  evening.do("Anna", "enter", entry(["Ben", "Anna"]));
  evening.leave("Ben");
  evening.hello("new phone", { name: "Ben" });
  evening.do("Anna", "enter", entry(["Anna", "Ben 2"]));
  evening.do("Anna", "enter", entry(["Ben", "Ben 2"]));
  const [old, fresh] = [evening.id("Ben"), evening.id("new phone")];
  expect(evening.refused("Anna", "merge", { id: fresh, into: old })).toBe("have_met");
  evening.do("Anna", "strike", { id: 3, struck: true });
  expect(evening.refused("Anna", "merge", { id: fresh, into: old })).toBe("both_seated");
  for (const id of [old, "nobody"]) expect(evening.refused("Anna", "merge", { id, into: old })).toBe("bad_message");
  evening.wait(10 * MINUTE);
  evening.do("Anna", "merge", { id: fresh, into: old });
  expect(lines(evening).slice(0, 2)).toEqual(["Ben,Anna: Ben", "Anna,Ben: Anna"]);
  expect(evening.view.slate[1]).toMatchObject({
    id: fresh,
    name: "Ben",
    games: 2,
    lost: 1,
    chips: 10,
    tonight: { games: 2 },
  });
  evening.do("Anna", "strike", { id: 1, struck: true });
  expect(slate(evening)).toEqual(["Anna 1/1", "Ben 0/1"]);
  expect(evening.join("Ben").seated).toEqual(["Anna", "Ben"]);
});

test("a slate from before the book keeps its totals, and later games add to them", () => {
  const stored = readFileSync(new URL("../fixtures/format-1/stored-table.json", import.meta.url), "utf8");
  const evening = new Evening({ table: readTable(stored).value });
  evening.now = evening.table.changedAt;
  expect(slate(evening.join("Anna", "Ben"))).toEqual(["Anna 0/1", "Ben 0/1", "Becher 1/1"]);
  evening.do("Anna", "enter", entry(["Anna", "Ben"], { day: "2020-01-01" }));
  expect(slate(evening)).toEqual(["Anna 1/2", "Ben 0/2", "Becher 1/1"]);
});

test("an entered game that was corrected still stands for its line in a list, and for one line only", () => {
  const evening = regulars();
  const line = (loser, at) => ({
    line: at + 2,
    day: TONIGHT,
    label: `${at + 1}`,
    players: ["Anna", "Ben"].map((name) => ({ name, knocks: 0, shockOuts: 0 })),
    loser,
    bots: false,
  });
  evening.do("Anna", "enter", entry(["Anna", "Ben"]));
  const { day, players, loser } = entry(["Ben", "Anna"]);
  evening.do("Anna", "correct", { id: 1, day, players, loser });
  for (const name of ["Anna", "Ben"]) expect(evening.import("Anna", [name].map(line)).added).toBe(0);
  evening.import("Anna", ["Anna", "Ben"].map(line));
  expect(lines(evening)).toEqual(["Ben,Anna: Ben", "Anna,Ben: Anna"]);
});
