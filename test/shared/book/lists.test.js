// The lists that clubs keep, and our export after a spreadsheet has had it.
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { layoutAt } from "../../../shared/book/list/guess.ts";
import { readList } from "../../../shared/book/list/read.ts";
import { atOnce } from "../../../shared/slices.ts";
import { writeCsv } from "./exported.js";

const read = (text, options) => atOnce(readList(text, { today: "2026-12-31", ...options }));
const list = (...lines) => lines.join("\r\n");

/** Each game as one line, with knocks after a name and a star for the loser. Or else the fault and its line. */
function told(text, options) {
  const { games, problem } = read(text, options);
  if (problem) return `${problem.reason} ${problem.line} ${problem.value}`.trim();
  return games.map(({ day, label, players, loser }) => {
    const listed = players.map(({ name, knocks }) => `${name === loser ? "*" : ""}${name}${knocks || ""}`);
    return `${day.slice(5)} #${label} ${listed.join(" ")}`;
  });
}

describe("a column for each person", () => {
  test("each line is the day's next game, and totals and remarks are reported", () => {
    const text = list(
      "Die Einser;;;;;;",
      "Datum;Uwe;Bärbel;Hotte;Gesamt;Notiz;",
      "6.2.26;o;X;nein;1;;",
      ";1;;0;1;Hotte zahlt;",
      "13.2.26;;;;0;fiel aus;",
      "20.2.26;-;0;x;1;;?",
      "Summe Februar;1;1;1;3;;",
      "7.1.27;;;;0;;",
    );
    expect(told(text)).toEqual(["02-06 #1 Uwe *Bärbel Hotte", "02-06 #2 *Uwe Hotte", "02-20 #1 Bärbel *Hotte"]);
    expect(read(text)).toMatchObject({ ignored: ["Gesamt", "Notiz", "G"], totals: [7], blank: [5, 8] });
  });

  test("an empty cell means what the other marks leave open, and is asked about if they leave both", () => {
    const text = (mark) => list("date,Uwe,Ina,Max,Eva", `6.2.26,x,,,${mark}`);
    const players = ["Ina", "Max", "Eva"];
    expect(told(text("0"), { empty: "played" })).toEqual(["02-06 #1 *Uwe Eva"]);
    expect(told(text("-"), { empty: "absent", players })).toEqual(["02-06 #1 *Uwe Ina Max"]);
    expect(told(text(""))).toBe("ambiguous 2 Ina");
    expect(told(text(""), { empty: "played", players })).toEqual(["02-06 #1 *Uwe Ina Max Eva"]);
    expect(told(text(""), { empty: "absent" })).toBe("players 2 1");
  });

  test("a count of players is nobody, and a legend can make a cross mean only that someone was there", () => {
    const text = list("Datum;Uwe;Ina;Anzahl;bezahlt", "6.2.26;V;x;2;nein", ";x;V;2;nein", "x = da, V = Verlierer");
    expect(told(text)).toEqual(["02-06 #1 *Uwe Ina", "02-06 #2 Uwe *Ina"]);
  });

  test("the dates need no heading, and a game's number may come twice", () => {
    expect(told(list(";Nr.;Uwe;Ina", "6.2.26;7;x;0", ";7;0;x"))).toEqual([
      "02-06 #7 *Uwe Ina",
      "02-06 #7 (2) Uwe *Ina",
    ]);
  });

  test.each([
    ["mark 3 y", "6.2.26;x;0;0", "6.2.26;x;y;0"],
    ["mark 2 3", "6.2.26;3;1;0"],
    ["two_losers 2 Ina", "6.2.26;x;x;0"],
    ["no_loser 2", "6.2.26;0;0;0"],
    ["other_headings 3", "6.2.26;x;0;0", "Datum;Ina;Uwe;Max", "7.2.26;x;0;0"],
    ["totals_only 2", "Summe;4;2;7"],
  ])("is refused with %s", (fault, ...lines) => expect(told(list("Datum;Uwe;Ina;Max", ...lines))).toBe(fault));
});

describe("a list as it is kept", () => {
  const kept = (...lines) => list("Datum;Uwe;Ina;Max", ...lines);
  const GAMES = ["6.2.26;x;0;0", "13.2.26;0;x;-", "20.2.26;x;0;0"];
  const TOLD = ["02-06 #1 *Uwe Ina Max", "02-13 #1 Uwe *Ina", "02-20 #1 *Uwe Ina Max"];

  test("months, a legend, a sum and an evening that fell out need no word from the keeper, and an empty column one", () => {
    const text = list(
      "Termin;Uwe;Ina;Max;Kürzel",
      "Dezember 2025;;;;",
      "18.12.;-;-;L;",
      "25.12.;fällt aus!;;;",
      "8.1.;L;-;-;",
      "Pech;1;0;1;",
      "L = Verlierer;;;;",
    );
    expect(read(text)).toMatchObject({ problem: { reason: "ambiguous_column", line: 1 }, doubted: ["Kürzel"] });
    expect(told(text, { ignore: ["kürzel"] })).toEqual(["12-18 #1 Uwe Ina *Max", "01-08 #1 *Uwe Ina Max"]);
    expect(read(text, { ignore: ["Kürzel"] })).toMatchObject({
      games: [{ day: "2025-12-18" }, { day: "2026-01-08" }],
      ignored: ["Kürzel"],
      notes: [2, 7],
      blank: [4],
      totals: [6],
    });
    for (const options of [{ players: ["Kürzel"] }, { knows: (name) => name === "Kürzel" }])
      expect(told(text, options)).toEqual(["12-18 #1 *Max Kürzel", "01-08 #1 *Uwe Kürzel"]);
  });

  test.each([
    ";2;1;0",
    ";2;1;",
    "Verloren;2;1;0",
    "Stand 1.3.26;2;1;-",
    "Kasse;1,00 €;0,50 €;0,00 €",
    "Quote;67%;33%;0%",
  ])("%s is a line of sums", (line) => {
    expect(told(kept(...GAMES, line))).toEqual(TOLD);
    expect(read(kept(...GAMES, line)).totals).toEqual([5]);
  });

  test("a line that might be a game, or a game with a slip, is never taken for a sum", () => {
    expect(told(kept("6.2.26;1;0;0", ";1;0;0"))).toHaveLength(2);
    expect(told(kept("6.2.26;1;0;0", ";1;1;0"))).toBe("two_losers 3 Ina");
    expect(told(kept("6.2.26;1;0;0", ";11;0;0"))).toBe("mark 3 11");
    expect(told(kept("6.2.26;1;0;0", "31.2.26;1;0;0"))).toBe("date 3 31.2.26");
    expect(told(kept("6.2.26;1;0;0", "Nachtrag;0;1;0"))).toBe("date 3 Nachtrag");
  });

  test.each([
    [["x = dabei, V = verloren"], []],
    [[], ["Legende: V=Verlierer x=mitgespielt;;;"]],
    [[], ["V;verloren;;", "x;=;anwesend;"]],
    [[], [";x = anwesend;V = hat verloren;"]],
  ])("a legend goes before the usual marks: %j %j", (above, below) =>
    expect(told(list(...above, kept("6.2.26;V;x;", ";x;V;", ...below)))).toEqual([
      "02-06 #1 *Uwe Ina",
      "02-06 #2 Uwe *Ina",
    ]),
  );

  test("where most cells are dashes and a few are empty, the keeper says which of the two played", () => {
    const text = list("Datum;Uwe;Ina;Max;Neu", "6.2.26;x;-;-;", "13.2.26;-;x;;-");
    expect(told(text)).toBe("ambiguous 2 Neu");
    expect(told(text, { empty: "absent" })).toEqual(["02-06 #1 *Uwe Ina Max", "02-13 #1 Uwe *Ina Neu"]);
    expect(told(text, { marks: new Map([["", "played"]]) })).toEqual(["02-06 #1 *Uwe Neu", "02-13 #1 *Ina Max"]);
  });

  test("a column of letters is a person only if they are marks", () => {
    expect(read(list("Datum;Tisch;Uwe;Ina", "6.2.26;A;x;0", ";B;0;x")).ignored).toEqual(["Tisch"]);
    expect(told(kept("6.2.26;V;0;0"))).toBe("mark 2 V");
  });

  test("the keeper explains any other mark, and can overrule any", () => {
    const text = kept("6.2.26;🍺;m;m", "13.2.26;Weihnachtsfeier;;", "20.2.26;m;🍺;e");
    const marks = new Map();
    for (const [cell, mark] of Object.entries({ "🍺": "lost", m: "played", Weihnachtsfeier: "noGame", e: "absent" })) {
      expect(read(text, { marks }).problem).toMatchObject({ reason: "mark", value: cell });
      marks.set(cell, mark);
    }
    expect(told(text, { marks })).toEqual(["02-06 #1 *Uwe Ina Max", "02-20 #1 Uwe *Ina"]);
    expect(told(kept(...GAMES), { marks: new Map([["-", "played"]]) })[1]).toBe("02-13 #1 Uwe *Ina Max");
  });

  const daysOf = (dates, options) => {
    const { games, problem } = read(
      kept(...dates.map((date) => (date.endsWith(";") ? date : `${date};x;0;0`))),
      options,
    );
    return problem?.reason ?? games.map(({ day }) => day).join(" ");
  };

  test("a date without a year has that of the line above, or the keeper's, and the year turns with the list", () => {
    expect(daysOf(["5.3.", "19. Nov."])).toBe("no_year");
    expect(daysOf(["5.3.", "19. Nov."], { year: 2024 })).toBe("2024-03-05 2024-11-19");
    expect(daysOf(["Do, 27.11.", "18.12", "January 8"], { year: 2024 })).toBe("2024-11-27 2024-12-18 2025-01-08");
    expect(daysOf(["5.2.", "8.1.", "18.12."], { year: 2025 })).toBe("2025-02-05 2025-01-08 2024-12-18");
    expect(daysOf(["5.11.", "12.9.", "3.3."], { year: 2025 })).toBe("2025-11-05 2025-09-12 2025-03-03");
    expect(daysOf(["19.1.", "5.1.", "3.7."], { year: 2025 })).toBe("2025-01-19 2025-01-05 2024-07-03");
    expect(daysOf(["5.3.24 (Di)", "12.3., Dienstag"])).toBe("2024-03-05 2024-03-12");
    expect(daysOf(["5.3.24", "12.3.", "Saison 2025;", "6.3."])).toBe("2024-03-05 2024-03-12 2025-03-06");
    expect(daysOf(["Ma\u0308rz 2024;", "5.3."])).toBe("2024-03-05");
    expect(daysOf(["März 2024;", "5.", "12.", "April 2024;", "2."])).toBe("2024-03-05 2024-03-12 2024-04-02");
    for (const above of ["2024;", "April;", "2.4."]) expect(daysOf(["März 2024;", above, "9."])).toBe("date");
    expect(daysOf(["29.2."], { year: 2025 })).toBe("date");
  });

  test("a game never takes its date from above a heading, or from above a date with a slip", () => {
    for (const between of ["März;", "31.2.26;"]) expect(daysOf(["6.2.26", between, ""])).toBe("no_date");
    expect(daysOf(["6.2.26", "nach dem Essen;", ""])).toBe("2026-02-06 2026-02-06");
  });

  test("a skipped line keeps its date for the lines below, and takes its game along if it is the first", () => {
    expect(
      told(kept("6.2.26;x;x;0", ";0;x;0", "was;soll;das;"), {
        skip: [
          [2, 2],
          [4, Infinity],
        ],
      }),
    ).toEqual(["02-06 #1 Uwe *Ina Max"]);
    const text = list(
      "date,game,name,lost",
      "6.2.26,1,Uwe,1",
      ",,Ina,1",
      ",,Max,0",
      ",2,Uwe,0",
      ",,Ina,1",
      ",,who pays?,?",
    );
    expect(read(text).problem).toMatchObject({ reason: "two_losers", line: 3, gameLine: 2 });
    expect(
      told(text, {
        skip: [
          [2, 2],
          [7, 7],
        ],
      }),
    ).toEqual(["02-06 #2 Uwe *Ina"]);
  });
});

describe("the losers", () => {
  const halves = (...lines) => list("Tag;Teilnehmer;Erste Hälfte;Hälfte 2;Finale", ...lines);

  test("halves and the final give the loser and the knocks", () => {
    const text = halves("6.2.26;Uwe, Ina und Max;Uwe;ina;Ina", ";;Max;Max;-", ";Uwe Ina;Uwe;Uwe;Uwe");
    expect(told(text)).toEqual(["02-06 #1 Uwe1 *Ina2 Max", "02-06 #2 Uwe Ina *Max2", "02-06 #3 *Uwe2 Ina"]);
  });

  test("the players may be in one cell or in a column each", () => {
    const games = ["02-06 #1 Uwe K. *Ina"];
    expect(told(list("date,players,loser", '6.2.26,"Uwe K. / Ina",Ina'))).toEqual(games);
    expect(told(list("Datum;Spieler 1;Spieler 2;Spieler 3;Verlierer", "6.2.26;Uwe K.;Ina;;Ina"))).toEqual(games);
  });

  test.each([
    ["not_a_player 2 Eva", halves("6.2.26;Uwe, Ina;Uwe;Eva;Uwe")],
    ["final 2 Max", halves("6.2.26;Uwe, Ina, Max;Uwe;Ina;Max")],
    ["final 2 Ina", halves("6.2.26;Uwe, Ina;Uwe;Uwe;Ina")],
    ["no_loser 2", halves("6.2.26;Uwe, Ina;Uwe;Ina;")],
    ["repeated_player 2 Uwe", halves("6.2.26;Uwe, UWE;Uwe;Uwe;")],
    ["missing_column 1 players", list("Datum;Verlierer", "6.2.26;Uwe")],
  ])("is refused with %s", (fault, text) => expect(told(text)).toBe(fault));
});

describe("a line for each player", () => {
  test("a line of totals is no player, but someone may be called Total", () => {
    const text = list(
      "Daten;Runden;Namen;Hälfte;Verlierer",
      "6.2.26;1;;;",
      ";;Uwe;2;x",
      ";;Total Egal;-;-",
      "6.2.26;1;Total;1;0",
      ";;Summe:;3;1",
    );
    expect(told(text)).toEqual(["02-06 #1 *Uwe2 Total Egal Total1"]);
    expect(read(text).totals).toEqual([6]);
  });

  test("beside the headings of an export, others that could mean the same are reported and not used", () => {
    const text = list("Nr.;Tag;Datum;Runde;Spiel;Name;Verloren;Finale", "1;Fr;6.2.26;5;1;Uwe;x;ja", "2;Fr;;6;;Ina;;ja");
    expect(told(text)).toEqual(["02-06 #1 *Uwe Ina"]);
    expect(read(text).ignored).toEqual(["Nr.", "Tag", "Runde", "Finale"]);
  });
});

test.each([
  list("Name;Spiele;Verloren", "Uwe;40;12", "Ina;38;7"),
  list("Saison 2025", "Spieler;Gesamt", "Uwe;1", "Ina;0"),
  list("Jahr;Uwe;Ina", "2025;12;7", "Summe;12;7"),
])("standings are refused as totals: %j", (text) => expect(told(text)).toMatch(/^totals_only/));

test("the keeper can say which column is what, and who is who", () => {
  const text = ["6.2.26|1|Uwe|x", "6.2.26|1|Ina|", "6.2.26|2|Uwi|", "6.2.26|2|Ina|x"].join("\n");
  const layout = { ...layoutAt(text, 0, "|"), columns: ["date", "game", "name", "lost"] };
  const aliases = new Map([["Uwi", "Uwe"]]);
  expect(told(text, { layout, aliases })).toEqual(["02-06 #1 *Uwe Ina", "02-06 #2 Uwe *Ina"]);
  expect(told(text, { layout, aliases: new Map([["Ina", "Uwe"]]) })).toBe("repeated_player 2 Uwe");
});

describe("an export that a spreadsheet has saved again", () => {
  const game = (day, ...names) => {
    const players = names.map((name) => ({ name, knocks: 0, shockOuts: 0 }));
    return { day, players, loser: names[0] };
  };
  const games = [game("2026-03-05", "Jörg", "Meier, Hans"), game("2026-04-02", 'Der "Chef"', "a;b", "007")];
  const cellsIn = (text, delimiter) =>
    text
      .slice(1)
      .trimEnd()
      .split("\r\n")
      // A quotation mark in the middle of a cell is a character like any other.
      .map((line) => Papa.parse(line, { delimiter }).data[0]);
  const saved = (rows, delimiter, quotes = false) => {
    const width = Math.max(...rows.map((cells) => cells.length));
    const padded = rows.map((cells) => Array.from({ length: width }, (_, index) => cells[index] ?? ""));
    return Papa.unparse(padded, { delimiter, quotes });
  };

  test.each([
    ["en", ";"],
    ["de", ","],
  ])("comes back in %s from a region that separates by %s", (language, delimiter) => {
    for (const some of [games, games.slice(0, 1), [game("2026-03-05", "Jörg", 'Der "Chef"')]]) {
      const rows = cellsIn(writeCsv(some, language), delimiter);
      for (const quotes of [false, true]) expect(read(saved(rows, delimiter, quotes)).games).toMatchObject(some);
    }
  });

  test("comes back with German dates, and with American ones if the book or the sender tells their order", () => {
    const german = writeCsv(games, "de").replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3.$2.$1");
    expect(read(german).games).toMatchObject(games);
    const american = writeCsv(games, "en").replace(/(\d{4})-0(\d)-0(\d)/g, "$2/$3/$1");
    const hasDay = (day) => games.some((game) => game.day === day);
    expect(read(american, { hasDay }).games).toMatchObject(games);
    expect(read(american, { dates: "month-first" }).games).toMatchObject(games);
    expect(told(american, { hasDay: () => false })).toBe("ambiguous_date 2 3/5/2026");
    // Another list may well have games on days that only mirror those of the book.
    expect(told(american.replace("knocks", "halves"), { hasDay })).toBe("ambiguous_date 2 3/5/2026");
  });
});

describe("a long list", () => {
  const long = (count, line) => list("date,players,loser,note", ...Array.from({ length: count }, (_, n) => line(n)));

  test("is read in slices that lose no line, wherever they cut it", () => {
    const text = long(9000, (n) => `6.2.26,"Uwe, Ina",Uwe,"${"x\r\n".repeat(n === 70 ? 9000 : 1)}"`);
    const work = readList(`${text}\r\n6.2.26,"Uwe, Ina",Eva`, { today: "2026-12-31" });
    let slices = 0;
    let step = work.next();
    for (; !step.done; step = work.next()) slices++;
    expect(slices).toBeGreaterThan(text.length / 8192);
    expect(step.value.problem).toMatchObject({ reason: "not_a_player", line: 1 + 2 * 9000 + 8999 + 1 });
    expect(read(text).games).toHaveLength(9000);
  });

  test("is refused once it has more games or people than a book holds", () => {
    expect(told(long(20_001, () => "6.2.26,A B,A"))).toBe("too_many_games 20002");
    expect(told(long(1000, (n) => `6.2.26,A B${n},A`))).toBe("too_many_people 1001");
  });
});
