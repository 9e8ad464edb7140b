import fc from "fast-check";
import { expect, test } from "vitest";
import { readList } from "../../../shared/book/list/read.ts";
import { foldName } from "../../../shared/book/people.ts";
import { atOnce } from "../../../shared/slices.ts";
import { cleanName, fitsName } from "../../../shared/wire/name.ts";
import { writeCsv } from "./exported.js";

const TODAY = "2026-12-31";
const player = (name, knocks = 0, shockOuts = 0) => ({ name, knocks, shockOuts });
const served = (day, players, loser, more) => ({ day, players, loser, struck: false, ...more });
const list = (...lines) => ["date,game,name,lost", ...lines].join("\n");
const read = (text) => atOnce(readList(text, { today: TODAY }));

test("an export has a line for each player, and keeps a game's number when an earlier one is struck", () => {
  const games = [
    served("2026-03-05", [player("Anna"), player("Ben")], "Anna", { struck: true }),
    served("2026-03-05", [player("Jörg", 2), player('A, "B"', 1, 3)], "Jörg"),
    served("2026-03-12", [player("=1+1"), player("Senf")], "Senf", { bots: true }),
  ];
  expect(writeCsv(games, "en").split("\r\n")).toEqual([
    "\ufeffdate,game,name,knocks,shock outs,lost",
    "2026-03-05,2,Jörg,2,0,1",
    '2026-03-05,2,"A, ""B""",1,3,0',
    "2026-03-12,1 (bots),'=1+1,0,0,0",
    "2026-03-12,1 (bots),Senf,0,0,1",
    "",
  ]);
  expect(writeCsv(games, "de")).toMatch(
    /^\ufeffDatum;Spiel;Name;Hälften;Schock aus;Verloren\r\n2026-03-05;2;Jörg;2;0;1\r\n/,
  );
});

test("a name that a spreadsheet would run or convert stays text, and other names stay as they are", () => {
  const cellOf = (name) =>
    writeCsv([served(TODAY, [player(name)], name)], "en")
      .split("\r\n")[1]
      .slice(13, -6);
  for (const name of ["=1+1", "+49", "-Ben-", "@Anna", "＝A1", "007", "1.5", "3/4", "1e5", "Jan 2", "WAHR", "'=1"]) {
    expect(cellOf(name)).toBe(`'${name}`);
  }
  expect(cellOf("a;=1+1")).toBe(`"a;'=1+1"`);
  for (const name of ["Anna 2", "Maria 2", "Jan", "'t Hooft", "Anne-Marie", "🎲"]) expect(cellOf(name)).toBe(name);
});

test("any book comes back whole from its export, in both languages", () => {
  const awkward = fc.constantFrom(..."=+-@'\",;| 1e.#!ä", "true", "jan", "date", "total", "🎲");
  const name = fc
    .oneof(fc.string({ unit: awkward, maxLength: 6 }), fc.string({ unit: "grapheme", maxLength: 8 }))
    .map(cleanName)
    .filter((typed) => typed !== "" && fitsName(typed));
  const book = fc.uniqueArray(name, { minLength: 2, maxLength: 12, selector: foldName }).chain((names) =>
    fc.array(
      fc
        .tuple(
          fc.constantFrom("1999-12-31", TODAY),
          fc.shuffledSubarray(names, { minLength: 2 }),
          fc.nat(99),
          fc.boolean(),
        )
        .map(([day, seats, n, bots]) => ({
          day,
          players: seats.map((seat, index) => player(seat, n, index)),
          loser: seats[n % seats.length],
          bots,
        })),
      { maxLength: 4 },
    ),
  );
  const property = fc.property(book, fc.constantFrom("en", "de"), (games, language) => {
    expect(read(writeCsv(games, language)).games).toEqual(games.map((game) => expect.objectContaining(game)));
  });
  fc.assert(property, { seed: 15, numRuns: 300 });
});

test("a club's own list is read as people save it", () => {
  const lines = [
    ['Schockclub "Die Einser", Saison 2026'],
    [],
    [" VERLOREN ", "name", "Bemerkung", "Datum", "Spiel"],
    ["", " Anna ", '"zwei\nZeilen"', "5.3.26", "1"],
    ["X", "Ben", "", "", ""],
    ["", "", "", "", ""],
    ["Ja", "ANNA", "", "05.03.2026", "2.0"],
    ["nein", "ben", "", "2026-03-05", "2"],
  ];
  const players = [player("Anna"), player("Ben")];
  for (const separator of [";", "\t", ","]) {
    for (const newline of ["\n", "\r\n", "\r"]) {
      expect(read(lines.map((cells) => cells.join(separator)).join(newline)).games).toEqual([
        { line: 4, day: "2026-03-05", label: "1", players, loser: "Ben", bots: false },
        { line: 8, day: "2026-03-05", label: "2", players, loser: "Anna", bots: false },
      ]);
    }
  }
});

test("empty cells up to a spreadsheet's last column, and a nickname in quotation marks, are no fault", () => {
  const lines = ["date,game,name,lost", '5.3.26,1,"Hotte" Meier,1', "5.3.26,1,Ben,0"];
  const { games } = read(lines.map((line) => line + ",".repeat(16_380)).join("\r\n"));
  expect(games).toMatchObject([{ players: [player('"Hotte" Meier'), player("Ben")] }]);
});

const daysOf = (...dates) => {
  const result = read(list(...dates.flatMap((date, n) => [`"${date}",${n},A,1`, `"${date}",${n},B,0`])));
  return result.ok ? result.games.map(({ day }) => day) : [result.problem.reason, result.problem.line];
};

test.each([
  "5.3.26",
  "5. 3. 2026",
  "2026/3/5",
  "20260305",
  "Do, 05.03.2026",
  "2026-03-05T20:15:00",
  "05.03.2026 00:00",
  "5. März 2026",
  "5-Mar-26",
  "March 5th, 2026",
  "46086",
  "46086,84375",
  "46.086",
])("%s is the fifth of March", (date) => expect(daysOf(date)).toEqual(["2026-03-05"]));

test("a date with slashes is read only when the file shows which way round it is", () => {
  expect(daysOf("03/04/2026")).toEqual(["ambiguous_date", 2]);
  expect(daysOf("04/04/2026", "5.3.26", "03/04/2026")).toEqual(["ambiguous_date", 6]);
  expect(daysOf("03/04/2026", "25/04/2026")).toEqual(["2026-04-03", "2026-04-25"]);
  expect(daysOf("3/4/26", "4/25/26")).toEqual(["2026-03-04", "2026-04-25"]);
  expect(daysOf("25/04/2026", "04/26/2026", "03/04/2026")).toEqual(["ambiguous_date", 6]);
});

const first = "5.3.26,1,Anna,1";
test.each([
  ["two_losers", 3, list(first, "5.3.26,1,Ben,x")],
  ["no_loser", 4, list(first, "5.3.26,1,Ben,0", "5.3.26,2,Anna,0", "5.3.26,2,Ben,0")],
  ["repeated_player", 3, list(first, "5.3.26,1,anna,0")],
  ["players", 2, list(first)],
  ["players", 14, list(first, ...[..."BCDEFGHIJKLM"].map((name) => `,,${name},`))],
  ["lost", 5, list('5.3.26,1,"An\nna",1', "", "5.3.26,1,Ben,vielleicht")],
  ["date", 2, list("30.2.26,1,Anna,1")],
  ["no_date", 2, list(",1,Anna,1")],
  ["future", 2, list("1.1.27,1,Anna,1")],
  ["game", 3, list(first, "6.3.26,,Ben,0")],
  ["name", 3, list(first, "5.3.26,1,,0")],
  ["name", 3, list(first, `5.3.26,1,${"B".repeat(21)},0`)],
  ["quotes", 3, list(first, '5.3.26,1,"Ben,0', "5.3.26,1,Cem,0")],
  ["extra_cell", 3, list(first, "5.3.26,1,Ben,0,1")],
  ["count", 2, "date,game,name,lost,knocks\n5.3.26,1,Anna,1,1.000"],
  ["too_wide", 3, list(first, ",".repeat(100_001), first)],
  ["too_wide", 1, `date,game,name,lost${",note".repeat(509)}`],
  ["quotes", 3, list(first, `5.3.26,1,"Ben,0${"\n5.3.26,1,Cem,0".repeat(9000)}`)],
  ["not_text", 1, "PK\x03\x04\0\0"],
  ["missing_column", 2, "Our list\nDatum;Name;Verloren"],
  ["repeated_column", 1, "date,game,name,lost,Verloren"],
  ["no_headings", 1, ""],
])("a file is refused for %s on line %i", (reason, line, text) => {
  expect(read(text)).toMatchObject({
    ok: false,
    problem: { reason, line, message: expect.stringContaining(`line ${line}:`) },
  });
});

test("a damaged file gives proper games or a line that it has, and never an exception", () => {
  const sound = list(first, "5.3.26,1,Ben,0", '25/03/2026,1,"Cem, C",ja', ",,Anna,", ",,Ben,nein");
  const piece = fc.oneof(fc.constantFrom(...'",;\t\n\r1x/.\0', "", "__proto__", "9".repeat(400)), fc.string());
  const edits = fc.array(fc.tuple(fc.nat(sound.length), fc.nat(3), piece), { minLength: 1, maxLength: 4 });
  const seen = new Set();
  const property = fc.property(edits, (changes) => {
    const text = changes.reduce((file, [at, cut, put]) => file.slice(0, at) + put + file.slice(at + cut), sound);
    const { games = [], problem } = read(text);
    seen.add(problem?.reason ?? "read");
    if (problem) expect(problem.line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    for (const { day, players, loser } of games) {
      const names = players.map(({ name }) => name);
      expect(day <= TODAY && names.length >= 2 && names.includes(loser)).toBe(true);
      expect(new Set(names.filter((name) => name && fitsName(name) && name.isWellFormed()).map(foldName)).size).toBe(
        names.length,
      );
    }
  });
  fc.assert(property, { seed: 15, numRuns: 2000 });
  expect([...seen]).toEqual(
    expect.arrayContaining(["read", "quotes", "date", "lost", "name", "no_loser", "extra_cell"]),
  );
});
