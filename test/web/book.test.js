import { signal } from "@preact/signals";
import { beforeEach, expect, test } from "vitest";
import { gamesIn } from "../../shared/book/standings.ts";
import { lastPlayers, peopleOf, withEntries } from "../../web/book/listing.ts";
import { save } from "../../web/browser/saved.ts";
import { waitingAt } from "../../web/browser/waiting.ts";
import { createOutbox } from "../../web/session/online/outbox.ts";
import { gamesOf, isStale, withYear, yearsOf } from "../../web/table/scores/book-years.ts";
import { served as answerOf } from "../support/book.js";
import { Evening, MINUTE } from "../support/evening.js";
import { seeded } from "../support/games.js";

const CODE = "K7M2PX";

/** The first name loses. */
const entry = (key, names = ["Anna", "Ben"], day = "2026-03-05") => ({
  t: "enter",
  key: `${key}`.padEnd(16),
  day,
  players: names.map((name) => ({ name, knocks: 0, shockOuts: 0 })),
  loser: names[0],
});

/** One of Anna's tabs, connected to a real table. Messages stay under way until the test moves them. */
function tabAt(evening) {
  const tab = { isUp: false, out: [], back: [], timers: new Set() };
  const status = signal({ t: "connecting" });
  const transport = {
    status,
    send: (message, _as, onReply) => tab.isUp && tab.out.push({ message, onReply }) > 0,
  };
  const schedule = (_, action) => tab.timers.add(action) && (() => tab.timers.delete(action));
  const outbox = createOutbox(CODE, transport, schedule);
  return Object.assign(tab, outbox, {
    connect() {
      if (tab.isUp) return outbox.refresh();
      tab.isUp = true;
      status.value = { t: "live" };
    },
    drop() {
      Object.assign(tab, { isUp: false, out: [], back: [] });
      status.value = { t: "connecting" };
    },
    reachTable() {
      for (const { message, onReply } of tab.out.splice(0)) {
        const { reply, refusal } = evening.send("Anna", "enter", message);
        tab.back.push(() => onReply(refusal ? { t: "refused", refusal } : { t: "done", result: reply }));
      }
    },
    reachTab() {
      for (const arrive of tab.back.splice(0)) arrive();
    },
    settle() {
      while (tab.out.length + tab.back.length > 0) {
        tab.reachTable();
        tab.reachTab();
      }
    },
  });
}

const keysIn = ({ book }) => book.map(({ source }) => source.key.trim());

beforeEach(() => void save(`entries.${CODE}`, []));

test.each([1, 2, 3, 4, 5])("entries arrive once and in order through two tabs, drops and reloads (seed %i)", (seed) => {
  const random = seeded(seed);
  const evening = new Evening().join("Anna", "Ben");
  const tabs = [tabAt(evening), tabAt(evening)];
  const keys = [];
  for (let turn = 0; turn < 400; turn++) {
    const at = Math.floor(random() * 2);
    const tab = tabs[at];
    const add = () => tab.add(entry(keys[keys.push(`game ${turn}`) - 1]));
    const reload = () => (tabs[at] = tabAt(evening));
    const actions = [add, reload, tab.drop, tab.connect, tab.connect, tab.reachTable, tab.reachTable, tab.reachTab];
    actions[Math.floor(random() * actions.length)]();
  }
  tabs[0].connect();
  tabs[0].settle();
  expect(keysIn(evening)).toEqual(keys);
  expect(waitingAt(CODE)).toEqual([]);
});

test("a refused entry stays with its reason, holds up no other, and is tried again on the next connection", () => {
  const evening = new Evening().join("Anna", "Ben");
  evening.now = Date.parse("2026-03-05T23:59+01:00");
  const tab = tabAt(evening);
  tab.add(entry("early", undefined, "2026-03-06"));
  tab.add(entry("fine"));
  tab.connect();
  tab.settle();
  expect(keysIn(evening)).toEqual(["fine"]);
  // It counts for nothing, also on a page that is opened without a signal.
  const listed = withEntries(null, [], [], tabAt(evening).waiting.value);
  expect([listed.map(({ refusal }) => refusal.reason), gamesIn(listed, "")]).toEqual([["future"], []]);

  evening.wait(2 * MINUTE);
  tab.drop();
  tab.connect();
  tab.settle();
  expect([keysIn(evening), tab.waiting.value]).toEqual([["fine", "early"], []]);
});

test("more entries than the table takes in a minute go on by themselves", () => {
  const evening = new Evening({ changesPerMinute: 60 }).join("Anna", "Ben");
  const tab = tabAt(evening);
  for (let game = 0; game < 50; game++) tab.add(entry(game));
  tab.connect();
  tab.settle();
  expect(evening.book.length).toBeLessThan(50);
  evening.wait(MINUTE);
  for (const timer of tab.timers) timer();
  tab.settle();
  expect(evening.book).toHaveLength(50);
});

const served = (id, players, more) => ({
  id,
  day: "2026-03-05",
  players: players.map((at) => [at, 0, 0]),
  loser: 0,
  ...more,
});
const BOOK = withYear(null, {
  revision: 3,
  lastId: 3,
  resetAt: 0,
  years: { 2026: { games: 3, revision: 3 } },
  people: ["Anna", "Ben", "Cem", "Brezel"].map((name, at) => ({ id: name.toLowerCase(), name, numbers: [at] })),
  year: "2026",
  games: [served(1, [2, 0]), served(2, [1, 0]), served(3, [0, 3], { bots: true })],
});
const lineOf = ({ players, loser, waiting }) => `${players.map(({ name }) => name)}: ${loser}${waiting ? "?" : ""}`;

test("an entry is listed under today's names, while it waits and until the book has it", () => {
  const renamed = entry("a", ["Benny", "CEM"], "2026-03-04");
  renamed.players[0].id = "ben";
  const listed = withEntries(BOOK, gamesOf(BOOK), [{ id: 4, entry: entry(4, ["Dora", "Anna"]) }], [renamed]);
  expect(listed.map(lineOf)).toEqual([
    "Ben,Cem: Ben?",
    "Cem,Anna: Cem",
    "Ben,Anna: Ben",
    "Anna,Brezel: Anna",
    "Dora,Anna: Dora",
  ]);
});

test("an entry counts once if its answer is lost, and not at all once it has been taken out", () => {
  const evening = new Evening().join("Anna", "Ben");
  const lines = (arrived, waiting) => {
    const copy = withYear(null, answerOf(evening, { as: "year", year: "", since: 0 }));
    return withEntries(copy, gamesOf(copy), arrived, waiting).map(lineOf);
  };
  const sent = entry("lost");
  evening.do("Anna", "enter", sent);
  expect(lines([], [sent])).toEqual(["Anna,Ben: Anna"]);
  evening.do("Anna", "takeOut", { by: evening.id("Anna") });
  expect(lines([{ id: 1, entry: sent }], [])).toEqual([]);
});

test("a copy that fetches only what is stale is the same as the whole book, after every kind of change", () => {
  const evening = new Evening().join("Anna", "Ben");
  const idOf = (name) => answerOf(evening).people.find((person) => person.name === name).id;
  const inYear = (year, names) => entry(`${year} ${names}`, names, `${year}-03-05`);
  let copy = null;
  /** Gives the number of games that had to be fetched. */
  function after(who, t, fields) {
    evening.do(who, t, fields);
    let games = 0;
    const fetch = (year) => {
      const answer = answerOf(evening, { as: "year", year, since: copy?.fetched[year]?.revision ?? 0 });
      games += answer.games.length;
      copy = withYear(copy, answer);
    };
    fetch(copy ? yearsOf(copy).at(-1) : "");
    for (const year of yearsOf(copy)) if (isStale(copy, year)) fetch(year);
    expect(gamesOf(copy).map(({ mark: _, ...game }) => game)).toEqual(answerOf(evening).games);
    return games;
  }
  expect([
    after("Anna", "enter", inYear(2024, ["Cem", "Anna"])),
    after("Ben", "enter", inYear(2025, ["Dora", "Ben"])),
    after("Anna", "enter", inYear(2024, ["Emil", "Ben"])),
    after("Anna", "strike", { id: 1, struck: true }),
    after("Anna", "renameGuest", { id: idOf("Dora"), name: "Doro" }),
    after("Anna", "merge", { id: idOf("Cem"), into: idOf("Emil") }),
    after("Anna", "correct", { ...inYear(2025, ["Ben", "Emil"]), t: "correct", id: 3 }),
    after("Anna", "takeOut", { by: evening.id("Ben") }),
  ]).toEqual([1, 1, 1, 1, 0, 0, 3, 2]);
});

test("the last game's players stay chosen, and no bot is offered", () => {
  const view = {
    seats: [{ id: "emil", name: "Emil", bot: null }],
    slate: [{ id: "brezel", name: "Brezel", bot: "easy" }],
    offSlate: [],
  };
  const people = peopleOf(gamesOf(BOOK), BOOK, view, ["Forgotten"]);
  expect(people.map(({ id }) => id)).toEqual(["ben", "anna", "cem", "emil"]);
  expect(lastPlayers(gamesOf(BOOK), people).map(({ id }) => id)).toEqual(["ben", "anna"]);
});
