// These files were written by format 1 and are never made anew: a later format has to migrate them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, GameRecord, unpackRecord } from "../../shared/fair/index.ts";
import { readRecord, readTable } from "../../shared/table/index.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { Evening } from "../support/evening.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url), "utf8");

test("a table stored in mid-game opens with its people, scores and covered dice, and is played to its end", () => {
  const evening = new Evening({ table: readTable(fixture("stored-table")).value });
  evening.now = evening.table.changedAt;
  expect(evening.join("Anna", "Ben").view).toMatchObject({
    hostName: "Anna",
    note: "",
    pausedBy: null,
    again: { ready: [], startsAt: null },
    seats: [
      { name: "Anna", points: 2, chips: 11 },
      { name: "Ben", points: 2, chips: 11 },
      { name: "Becher", bot: "strong", points: 0, chips: 8 },
    ],
    game: { step: 17, half: 2, turn: evening.id("Ben"), players: [{ dice: [null, 1, null] }, { dice: [4, 2, 5] }, {}] },
  });
  const { round } = evening.view.game.lastCount;
  const { hands } = evening.playUntil(({ game }) => game.lastCount.round > round).view.game.lastCount;
  expect(hands).toContainEqual({ player: evening.id("Anna"), dice: [6, 1, 3], rolls: 3, fromHand: false });
  expect(evening.finish().view.games).toBe(2);
  expect(check(evening.records[0])).toEqual({ result: "consistent" });
});

test("a stored record is served as it was, and a served one still follows from its seed", () => {
  const served = parseJson(GameRecord, fixture("served-record")).value;
  expect(unpackRecord(readRecord(fixture("stored-record")).value)).toEqual(served);
  expect(check(served)).toEqual({ result: "consistent" });
});
