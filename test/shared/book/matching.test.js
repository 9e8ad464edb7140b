// A list that is imported again, after it or the book has changed.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planImport } from "../../../shared/book/import.ts";
import { asListed } from "../../../shared/book/matching/keys.ts";
import { atOnce } from "../../../shared/slices.ts";
import { allGames, Shelf } from "../../support/book.js";

/** "05 Uwe Ina" is a game on 5 March that Uwe lost against Ina. Digits after a name are knocks, and "05/2025" has a year. */
function fileOf(lines) {
  const counts = new Map();
  return lines.map((text, at) => {
    const [date, ...names] = text.split(" ");
    const [day, year = 2026] = date.split("/");
    const players = names.map((name) => ({
      name: name.replace(/\d/, ""),
      knocks: Number(/\d/.exec(name)),
      shockOuts: 0,
    }));
    const label = `${counts.set(date, (counts.get(date) ?? 0) + 1).get(date)}`;
    return { line: at + 2, day: `${year}-03-${day}`, label, players, loser: players[0].name, bots: false };
  });
}

class Keeper extends Shelf {
  ids = 0;

  import(lines, answers) {
    const world = { remembered: [], newId: () => `id ${this.ids++}`, today: "2026-12-31" };
    const plan = atOnce(planImport(this.book, fileOf(lines), world, answers));
    if (plan.book) this.save(plan.book);
    this.book = this.reopened();
    return plan.report
      ? { ...plan.report, ...plan.comparison }
      : `asks about line ${plan.line} and game ${plan.was.id}`;
  }

  strike(id) {
    this.save(this.book.replacing(this.book.game(id), { ...this.book.game(id), struck: true }, []));
  }

  /** Format 3 kept only the day that the list had. */
  correct(id, text, format = 4) {
    const old = this.book.game(id);
    const [{ day, players: named }] = fileOf([text]);
    const idOf = (name) => this.book.root.people.find((person) => person.name === name)?.id ?? `id of ${name}`;
    const players = named.map((player) => ({ ...player, id: idOf(player.name) }));
    const source = { ...old.source, listed: old.source.listed ?? (format === 3 ? { day: old.day } : asListed(old)) };
    this.save(this.book.replacing(old, { ...old, day, players, loser: players[0].id, corrected: true, source }, []));
  }

  get games() {
    return allGames(this.book)
      .filter(({ struck }) => !struck)
      .map((game) =>
        [game.day.slice(8), ...asListed(game).players.map(({ name, knocks }) => name + (knocks || ""))].join(" "),
      );
  }
}

function keeperOf(...lists) {
  const keeper = new Keeper();
  for (const lines of lists) keeper.import(lines);
  return keeper;
}

describe("any reordering or extension", () => {
  const names = fc.shuffledSubarray(["Uwe", "Ina", "Max", "Eva"], { minLength: 2, maxLength: 3 });
  const game = fc
    .tuple(fc.constantFrom("05", "12"), names, fc.nat(2))
    .map(([date, seats, knocks]) => `${date} ${seats.join(" ")}${knocks || ""}`);
  const games = (minLength) => fc.array(game, { minLength, maxLength: 12 });
  const shuffled = (lines) => fc.shuffledSubarray(lines, { minLength: lines.length });
  /** The order of those who did not lose tells nothing. */
  const plain = (lines) =>
    lines
      .map((line) => line.split(" "))
      .map(([date, loser, ...rest]) => [date, loser, ...rest.sort()].join(" "))
      .sort();
  const grown = fc
    .tuple(games(1), games(0))
    .chain(([old, more]) => fc.tuple(fc.constant(old), fc.constant(more), shuffled([...old, ...more])));

  test("of what the book holds adds exactly the new games, and asks nothing", () => {
    const property = fc.property(grown, ([old, more, all]) => {
      const keeper = keeperOf(old);
      expect(keeper.import(all)).toMatchObject({ added: more.length, skipped: old.length });
      expect(plain(keeper.games)).toEqual(plain(all));
      expect(keeper.import(all).added).toBe(0);
    });
    fc.assert(property, { seed: 29, numRuns: 300 });
  });

  test("of a list does so too after strikes and corrections in the book, and the book's own games add nothing", () => {
    const mends = fc.array(fc.tuple(fc.nat(), fc.option(game, { freq: 3 })), { minLength: 1, maxLength: 6 });
    const withoutKnocks = (lines) =>
      plain(lines.map((line) => line.replace(/(\D)\d$/, "$1").replace(/([a-z])\d/g, "$1")));
    const property = fc.property(grown, mends, ([old, more, all], changes) => {
      const keeper = keeperOf(old);
      for (const [nth, corrected] of changes) {
        if (corrected) keeper.correct(1 + (nth % old.length), corrected);
        else keeper.strike(1 + (nth % old.length));
      }
      const mended = keeper.games;
      if (mended.length > 0) expect(keeper.import(mended)).toMatchObject({ added: 0 });
      expect(keeper.import(all)).toMatchObject({ added: more.length });
      expect(withoutKnocks(keeper.games)).toEqual(withoutKnocks([...mended, ...more]));
    });
    fc.assert(property, { seed: 29, numRuns: 300 });
  });
});

const EVENING = ["05 Uwe Ina Max", "05 Ina Uwe Max", "05 Max Uwe Ina"];

test("a struck double entry stays struck, whether the list keeps it or not", () => {
  const keeper = keeperOf([EVENING[0], ...EVENING]);
  keeper.strike(1);
  for (const lines of [[EVENING[0], ...EVENING], EVENING]) expect(keeper.import(lines).added).toBe(0);
  expect(keeper.import([...EVENING, EVENING[1]]).added).toBe(1);
});

describe.each([3, 4])("a game that format %i corrected", (format) => {
  const corrected = (to) => {
    const keeper = keeperOf(EVENING);
    keeper.correct(1, to, format);
    return keeper;
  };

  test.each(["05 Ina Uwe Max", "05 Uwe Ina Eva", "12 Uwe Ina Max", "05 Eva Ute Uwe"])(
    "to %s stands for its line",
    (to) => {
      expect(corrected(to).import(EVENING).added).toBe(0);
      expect(corrected(to).import([to, ...EVENING.slice(1)]).added).toBe(0);
      const keeper = corrected(to);
      expect(keeper.import([...EVENING, "05 Max Ina Uwe", "19 Uwe Ina Max"]).added).toBe(2);
      expect(keeper.games.toSorted()).toEqual([to, ...EVENING.slice(1), "05 Max Ina Uwe", "19 Uwe Ina Max"].sort());
    },
  );

  test("does so below a game that was forgotten", () => {
    const keeper = corrected("05 Ina Uwe Max");
    expect(keeper.import(["05 Ute Jan", ...EVENING]).known).toEqual([3, 4, 5]);
  });

  test("does so below a forgotten game that has one of its players", () => {
    const keeper = corrected("05 Ina Uwe Max");
    expect(keeper.import(["05 Uwe Jan", ...EVENING]).known).toEqual([3, 4, 5]);
  });

  test("stands for no game of another table", () => {
    expect(corrected("05 Ina Uwe Max").import(["05 Ute Jan", "05 Jan Uwe Ina"])).toMatchObject({ added: 2 });
    expect(corrected("05 Ina Uwe Max").import(["05 Uwe Ute Jan"])).toMatchObject({ added: 1, skipped: 0 });
  });
});

describe("a line that was changed in the list", () => {
  const LIST = [...EVENING, "12 Eva Ina Max", "19 Ina Eva"];

  test.each([
    ["its loser", 0, "05 Max Uwe Ina"],
    ["its players", 0, "05 Uwe Ina Max Eva"],
    ["its date", 0, "06 Uwe Ina Max"],
    ["the date of the last evening", 4, "18 Ina Eva"],
  ])("in %s is asked about, and then corrects its game or is added", (_, at, line) => {
    const changed = LIST.with(at, line);
    const keeper = keeperOf(LIST);
    expect(keeper.import(changed)).toMatch(new RegExp(`and game ${at + 1}$`));
    expect(keeper.import(changed, { changed: "correct" })).toMatchObject({ added: 0, corrected: 1, skipped: 4 });
    expect(keeper.games.toSorted()).toEqual(changed.toSorted());
    expect(keeper.import(changed)).toMatchObject({ added: 0, corrected: 0 });
    expect(keeperOf(LIST).import(changed, { changed: "add" })).toMatchObject({ added: 1, corrected: 0 });
  });

  test("is also found where each evening came by an import of its own", () => {
    const keeper = keeperOf(EVENING, LIST.slice(0, 4), LIST);
    expect(keeper.import(LIST.with(3, "11 Eva Ina Max"))).toBe("asks about line 5 and game 4");
  });

  test("is found where the list's first evening turns out to be a later one", () => {
    const redated = LIST.map((line) => line.replace("05", "15"));
    expect(keeperOf(LIST).import(redated, { changed: "correct" })).toMatchObject({ added: 0, corrected: 3 });
  });

  test("is found where every line was changed, in its year or by a forgotten player", () => {
    for (const lines of [LIST.map((line) => line.replace(" ", "/2025 ")), LIST.map((line) => `${line} Jan`)])
      expect(keeperOf(LIST).import(lines, { changed: "correct" })).toMatchObject({ added: 0, corrected: 5 });
  });

  test("is not seen in a later evening, just because a line was once deleted", () => {
    expect(keeperOf(LIST).import([...LIST.slice(1), "26 Uwe Ina Max"]).added).toBe(1);
  });

  test("can be answered line by line", () => {
    const changed = [...EVENING, "12 Max Ina Eva", "19 Eva Ina"];
    const keeper = keeperOf(LIST);
    expect(keeper.import(changed, { changed: "correct", add: [6] })).toMatchObject({ added: 1, corrected: 1 });
    expect(keeper.games).toEqual([...EVENING, "12 Max Ina Eva", "19 Ina Eva", "19 Eva Ina"]);
  });

  test("is not seen in next week's list, in a list that was cut short, or in another table's", () => {
    expect(keeperOf(LIST).import(["26 Uwe Ina Max"]).added).toBe(1);
    expect(keeperOf(LIST).import([...LIST.slice(3), "26 Uwe Ina Max"]).added).toBe(1);
    const other = ["05 Ute Jan", "12 Jan Ute"];
    expect(keeperOf(other, LIST).import([...other, "26 Eva Ina Max", "12 Eva Jan"]).added).toBe(2);
  });
});

test("a name that stands for another is remembered, until the keeper says otherwise", () => {
  const keeper = keeperOf(["05 Claus Ina", "05 Ina Max"]);
  expect(keeper.import(["05 Claus Ina"], { aliases: new Map([["Klaus", "Claus"]]) }).added).toBe(0);
  const grown = ["05 Klaus Ina", "12 Klaus Ina"];
  expect(keeper.import(grown)).toMatchObject({ added: 1, newPeople: [], aliases: [{ name: "Klaus", is: "Claus" }] });
  keeper.import(["19 Max Ina"], { aliases: new Map([["Klaus", "Max"]]) });
  keeper.import(["20 Klaus Ina"]);
  expect(keeper.import(["26 Klaus Ina"], { aliases: new Map([["Klaus", "Klaus"]]) }).newPeople).toEqual(["Klaus"]);
  expect(keeper.games.slice(2)).toEqual(["12 Claus Ina", "19 Max Ina", "20 Max Ina", "26 Klaus Ina"]);
});
