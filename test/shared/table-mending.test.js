// Putting a book right, and who may write in it.
import { expect, test } from "vitest";
import { served } from "../support/book.js";
import { DAY, Evening, MINUTE } from "../support/evening.js";

const TONIGHT = "2026-03-05";

/** The first name loses. */
const result = (names, day = TONIGHT) => ({ day, players: names.map((name) => ({ name })), loser: names[0] });

const listed = (label, names, day = "2025-01-09") => ({
  ...result(names, day),
  label,
  players: names.map((name) => ({ name, knocks: 0, shockOuts: 0 })),
  bots: false,
});

class Regulars extends Evening {
  now = Date.parse(`${TONIGHT}T20:00+01:00`);
  keysUsed = 0;

  constructor(settings) {
    super({ preset: "blind", ...settings });
    this.table = { ...this.table, changedAt: this.now };
    this.join("Anna", "Ben");
  }

  entry(names, more) {
    return { key: `a made-up key ${1000 + this.keysUsed++}`, ...result(names), ...more };
  }

  enter(who, names, more) {
    return this.do(who, "enter", this.entry(names, more)).reply.id;
  }

  get lines() {
    return served(this).games.map(({ id, players, loser }) => `${id} ${players.map(({ name }) => name)}: ${loser}`);
  }

  get slate() {
    return this.view.slate.map(({ name, lost, games, tonight }) => `${name} ${lost}/${games} (${tonight.games})`);
  }

  idOf(name) {
    return served(this).people.find((person) => person.name === name).id;
  }
}

test("a corrected game keeps its id and its place, and the slate follows", () => {
  const evening = new Regulars();
  evening.enter("Ben", ["Anna", "Cme"]);
  evening.enter("Anna", ["Ben", "Cem"]);
  evening.do("Ben", "correct", { id: 1, ...result(["Cem", "Anna"]) });
  expect(evening.lines).toEqual(["1 Cem,Anna: Cem", "2 Ben,Cem: Ben"]);
  expect(served(evening).games.map(({ corrected }) => corrected)).toEqual([true, undefined]);
  expect([evening.slate, evening.view.offSlate]).toEqual([["Anna 0/1 (1)", "Ben 1/1 (1)", "Cem 1/2 (2)"], []]);

  evening.do("Anna", "correct", { id: 2, ...result(["Ben", "Cem"], "2025-12-24") });
  expect(evening.lines).toEqual(["2 Ben,Cem: Ben", "1 Cem,Anna: Cem"]);
  expect(evening.slate).toEqual(["Anna 0/1 (1)", "Ben 1/1 (0)", "Cem 1/2 (1)"]);
});

test("correcting a game that is struck, or from before a wipe, leaves the slate alone", () => {
  const evening = new Regulars();
  evening.enter("Anna", ["Anna", "Ben"]);
  evening.do("Anna", "wipe");
  evening.do("Anna", "strike", { id: evening.enter("Anna", ["Anna", "Ben"]), struck: true });
  for (const id of [1, 2]) evening.do("Anna", "correct", { id, ...result(["Cem", "Ben"]) });
  expect([evening.slate, evening.book.map(({ struck }) => struck)]).toEqual([[], [false, true]]);
});

test("only the host and whoever entered a game correct it, and nobody one that was played at the table", () => {
  const evening = new Regulars().start().finish().join("Cem");
  evening.enter("Ben", ["Anna", "Ben"]);
  const refused = (who, id, sent = result(["Ben", "Anna"])) => evening.refused(who, "correct", { id, ...sent });
  expect([refused("Cem", 2), refused("Anna", 1), refused("Anna", 3)]).toEqual([
    "not_host",
    "bad_message",
    "bad_message",
  ]);
  expect(refused("Ben", 2, result(["Ben", "ben"]))).toBe("same_person");
  expect(refused("Ben", 2, result(["Ben", "Anna"], "2026-03-06"))).toBe("future");
});

test("a list that is imported again brings back no game that was corrected since", () => {
  const evening = new Regulars();
  const file = [listed("1", ["Anna", "Ben"]), listed("2", ["Anna", "Ben"])];
  evening.import("Anna", file);
  evening.do("Anna", "correct", { id: 1, ...result(["Cem", "Anna"], "2025-01-16") });
  expect(evening.import("Anna", file)).toMatchObject({ added: 0, skipped: 2 });
});

test("the host renames a guest, even a forgotten one, and nobody who has a browser", () => {
  const evening = new Regulars();
  evening.import(
    "Anna",
    Array.from({ length: 20 }, (_, nth) => listed(`${nth}`, [`A${nth}`, `B${nth}`])),
  );
  const [forgotten, remembered] = [evening.idOf("A0"), evening.idOf("A19")];
  expect([forgotten, remembered].map((id) => evening.people.some((person) => person.id === id))).toEqual([false, true]);
  evening.do("Anna", "renameGuest", { id: forgotten, name: "Otto" });
  evening.do("Anna", "renameGuest", { id: remembered, name: "Uwe" });
  expect([evening.lines[0], evening.lines[19]]).toEqual(["1 Otto,B0: Otto", "20 Uwe,B19: Uwe"]);
  expect(evening.view.offSlate).toContainEqual({ id: remembered, name: "Uwe" });
  const refused = (who, id, name) => evening.refused(who, "renameGuest", { id, name });
  expect(refused("Anna", remembered, "otto")).toBe("name_taken");
  expect(refused("Anna", evening.id("Ben"), "Benno")).toBe("no_guest");
  expect([refused("Ben", forgotten, "X"), refused("Anna", "nobody", "X")]).toEqual(["not_host", "bad_message"]);
});

test("earlier names mean their person in an import, until someone else has the name", () => {
  const evening = new Regulars();
  for (const name of ["Benno", "Bernd"]) evening.do("Ben", "rename", { name });
  const first = [listed("1", ["ben", "Gast"]), listed("2", ["Benno", "Gast"])];
  expect(evening.import("Anna", first).newPeople).toEqual(["Gast"]);
  evening.do("Anna", "renameGuest", { id: evening.idOf("Gast"), name: "Gustav" });
  evening.hello("another Ben", { name: "Ben" });
  expect(evening.import("Anna", [...first, listed("3", ["Ben", "Gast"])])).toMatchObject({ added: 1, newPeople: [] });
  // Nobody plays against themselves.
  expect(evening.import("Anna", [listed("4", ["Benno", "Bernd"])]).newPeople).toEqual(["Benno"]);
  expect(evening.lines).toEqual([
    "1 Bernd,Gustav: Bernd",
    "2 Bernd,Gustav: Bernd",
    "3 Ben,Gustav: Ben",
    "4 Benno,Bernd: Benno",
  ]);
});

test("an import, or one person's entries, go for good with the guests who have no other game", () => {
  const evening = new Regulars().start().finish();
  const before = evening.slate;
  const { batch } = evening.import("Anna", [listed("1", ["Old", "Both"])]);
  evening.enter("Ben", ["Anna", "Made up"]);
  evening.do("Ben", "strike", { id: evening.enter("Ben", ["Anna", "Both"]), struck: true });
  for (const sent of [{}, { batch, by: evening.id("Ben") }, { batch: "none" }, { by: evening.id("Anna") }])
    expect(evening.refused("Anna", "takeOut", sent)).toBe("bad_message");
  expect(evening.refused("Ben", "takeOut", { batch })).toBe("not_host");

  evening.do("Anna", "takeOut", { by: evening.id("Ben") });
  expect([evening.slate, evening.view.offSlate.map(({ name }) => name)]).toEqual([before, ["Old", "Both"]]);
  evening.do("Anna", "takeOut", { batch });
  expect([evening.book.length, evening.people.length, evening.view.club]).toEqual([1, 2, false]);
  expect(evening.enter("Ben", ["Anna", "Ben"])).toBe(5);
});

test("a second phone is asked about the same result within five minutes, if it wants to be", () => {
  const evening = new Regulars();
  const { now } = evening;
  const asking = (names, at = evening.now) => evening.entry(names, { at, unlessEntered: true });
  evening.do("Anna", "enter", asking(["Anna", "Ben", "Cem"]));
  evening.wait(6 * MINUTE);
  // This one was typed at the same time, and has waited for a signal.
  expect(evening.refused("Ben", "enter", asking(["Anna", "Cem", "Ben"], now + MINUTE))).toBe("just_entered");
  evening.do("Anna", "enter", asking(["Anna", "Ben", "Cem"], now + MINUTE));
  evening.do("Ben", "enter", asking(["Anna", "Ben"], now));
  evening.do("Ben", "enter", asking(["Ben", "Anna", "Cem"], now));
  evening.enter("Ben", ["Anna", "Ben", "Cem"], { at: now });
  evening.wait(MINUTE);
  evening.do("Ben", "enter", asking(["Anna", "Ben", "Cem"]));
  expect(evening.book).toHaveLength(6);
});

test("the fifth at a table of four enters games, and can strike them after claiming her name", () => {
  const evening = new Regulars({ rules: { seats: 4 } }).join("Cem", "Dora");
  evening.enter("Anna", ["Berta", "Anna"]);
  expect(evening.join("Berta").waiting).toEqual(["Berta 2"]);
  const id = evening.enter("Berta", ["Ben", "Cem"]);
  evening.do("Berta", "claim", { id: evening.idOf("Berta") });
  evening.do("Anna", "answerClaim", { id: evening.id("Berta"), approve: true });
  evening.do("Berta", "stand");
  evening.do("Berta", "strike", { id, struck: true });
  evening.enter("Berta", ["Berta", "Cem"]);
  expect(
    served(evening)
      .games.map(({ by }) => by)
      .slice(1),
  ).toEqual(Array(2).fill(evening.idOf("Berta")));
  expect(evening.people.map(({ name }) => name)).not.toContain("Berta 2");
});

test("a guest's entries push no member off the slate, and leave the host her strikes", () => {
  const evening = new Regulars({ changesPerMinute: 60 }).join("Cem").start().finish();
  evening.do("Cem", "stand");
  evening.leave("Cem");
  evening.join("Rude").wait(MINUTE);
  for (let nth = 0; nth < 37; nth++) {
    evening.now += DAY;
    evening.enter(
      "Rude",
      [..."abcdefghijkm"].map((letter) => `${nth + 2}${letter}`),
    );
  }
  expect(evening.view.slate.at(-1).name).toBe("7a");
  expect(evening.view.slate.slice(0, 3).map(({ name }) => name)).toEqual(["Anna", "Ben", "Cem"]);
  for (let id = 2; id <= 38; id++) evening.do("Anna", "strike", { id, struck: true });
});

test("a member's companion with the name of someone whom only the book remembers is that person", () => {
  const evening = new Regulars();
  evening.import(
    "Anna",
    Array.from({ length: 20 }, (_, nth) => listed(`${nth}`, [`A${nth}`, `B${nth}`])),
  );
  evening.do("Ben", "bring", { name: "b0" });
  evening.do("Anna", "bring", { name: "a0" });
  expect(evening.seated).toEqual(["Anna", "Ben", "b0 2", "A0"]);
  expect(evening.seat("A0").id).toBe(evening.idOf("A0"));
});
