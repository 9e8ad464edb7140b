// What a browser stored in each format, read by the code that the page reads it with. The browser tests show it on screen.
import { readFileSync } from "node:fs";
import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { check } from "../../shared/fair/index.ts";
import { playDay } from "../../shared/odds/daily/turn.ts";
import { ClientMessage, Settings } from "../../shared/protocol.ts";
import { TournamentMessage } from "../../shared/tournament/protocol.ts";
import { historyState, load } from "../../web/browser/saved.ts";
import { rollsOn } from "../../web/daily/attempt.ts";
import { friendsOn } from "../../web/daily/friends.ts";
import { keptSets } from "../../web/rules/kept.ts";
import { browserStore, localRecord } from "../../web/session/local/store.ts";

const read = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
const unprefixed = (saved) => Object.entries(saved).map(([key, value]) => [key.replace("schocken.", ""), value]);

const FIXTURES = {
  "format 1": "../browser/saved-1.json",
  "format 2": "../fixtures/format-2/browser.json",
  "format 3": "../fixtures/format-3/browser.json",
  "format 3 at a tournament": "../fixtures/format-3/browser-tournament.json",
  "format 4": "../fixtures/format-4/browser.json",
};

/** By the first part of a key, what must hold for its value. The page takes all other values as they are. */
const OPENS = {
  table(stored, mode) {
    const [before, table] = [JSON.parse(stored), browserStore(mode).open(() => {})];
    const scores = (people) => people.map(({ name, score }) => ({ name, score }));
    expect(table).toMatchObject({
      rules: before.rules,
      completed: before.completed ?? before.finished,
      match: { game: before.match.game },
    });
    expect(scores(table.club.people)).toEqual(scores((before.club ?? before).people));
  },
  record(_, mode, number) {
    expect(check(localRecord(mode, Number(number))).result).toBe("consistent");
  },
  entries(entries) {
    for (const { refusal, ...entry } of entries) expect(v.parse(ClientMessage, entry)).toEqual(entry);
  },
  results(results) {
    for (const { result } of results) expect(v.parse(TournamentMessage, result)).toMatchObject(result);
  },
  settings: (settings) => expect(v.parse(Settings, settings)).toEqual(settings),
  ruleSets: (sets) => expect(keptSets()).toHaveLength(sets.length),
  friends: (friends, day) => expect(friendsOn(day)).toHaveLength(friends.length),
  daily: ({ score }, day) => expect(playDay(day, rollsOn(day)).map(({ grade }) => grade)).toEqual(score.grades),
};

/** Every key that the page may store, up to its first dot. */
const KNOWN = readFileSync(new URL("../../web/browser/saved.ts", import.meta.url), "utf8")
  .match(/interface Saved \{.*?\n\}/s)[0]
  .match(/(?<=^ {2}(\[\w+: `)?)\w+(?=[:.])/gm);

// Other test files share the page's modules, and without a storage their values stay in memory.
beforeEach(() => {
  const { saved } = historyState();
  for (const key in saved) delete saved[key];
});
afterEach(() => vi.unstubAllGlobals());

test.each(Object.entries(FIXTURES))("what a browser stored in %s opens whole", (_, file) => {
  const saved = unprefixed(read(file));
  const storage = new Map(saved.map(([key, value]) => [`schocken.${key}`, JSON.stringify(value)]));
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage.get(key),
    setItem: (key, value) => storage.set(key, value),
  });
  vi.stubGlobal("addEventListener", () => {});
  for (const [key] of saved) {
    const [kind, ...rest] = key.split(".");
    expect(KNOWN, "a key has been renamed or dropped without a migration").toContain(kind);
    OPENS[kind]?.(load(key), ...rest);
  }
});
