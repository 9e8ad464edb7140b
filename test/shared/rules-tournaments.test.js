// The two rules that tournaments use: `finalOpener`, and a pile of fewer than three coasters.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, GameRecord, recordedRules, unpackRecord } from "../../shared/fair/index.ts";
import { botMove, isSolved, oddsOf, reviewMove } from "../../shared/odds/index.ts";
import { PRESETS, viewOf } from "../../shared/rules/index.ts";
import { readRecord } from "../../shared/table/index.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { gameAt, positions, script } from "../support/games.js";

const { arena, pub, classic } = PRESETS;
const firstOpens = { ...arena, finalOpener: "first" };
const seen = (rules, count, moves, position) => viewOf(script(gameAt(rules, count, position), moves));

describe("finalOpener", () => {
  // C loses the first half, and B the second.
  const TWO_HALVES = "652 down 543 221 652 down 543 221";
  const withOneCoaster = (rules) => ({ ...rules, coasters: 1 });

  test.each([
    ["first", ["C", "B"]],
    ["second", ["B", "C"]],
    [undefined, ["B", "C"]],
  ])("as %s, the final is played in the order %j", (finalOpener, order) => {
    const view = seen(withOneCoaster({ ...arena, finalOpener }), 3, TWO_HALVES);
    expect(view).toMatchObject({ final: true, order, turn: order[0] });
  });

  test("changes neither the second half, nor the final's later rounds, nor a game of strokes", () => {
    expect(seen(withOneCoaster(firstOpens), 3, "652 down 543 221")).toMatchObject({ half: 2, turn: "C" });
    expect(seen(firstOpens, 2, "652 down 221", { half: 3, knocks: [1, 1] })).toMatchObject({ final: true, turn: "B" });
    expect(seen(withOneCoaster({ ...firstOpens, game: "strokes" }), 3, TWO_HALVES)).toMatchObject({
      half: 3,
      turn: "B",
    });
  });
});

test.each(Object.keys(PRESETS))("with one coaster, every round of %s that has a loser decides a half", (preset) => {
  const strong = (rules, view) => botMove(rules, view, "strong");
  const views = [...positions({ ...PRESETS[preset], coasters: 1 }, 4, 1, strong)].map(({ view }) => view);
  const counts = views.flatMap(({ lastCount }) => (lastCount?.loser ? lastCount : []));
  expect(new Set(counts.map(({ coasters, knock }) => `${coasters} ${knock}`))).toEqual(new Set(["1 true"]));
});

test("two coasters lead to a take-off only if two players take one each", () => {
  const rules = { ...classic, coasters: 2 };
  expect(seen(rules, 2, "652 down 221 652 down 221")).toMatchObject({ half: 1, pile: 0, order: ["A", "B"] });
  expect(seen(rules, 2, "652 down 221 221 down 652").lastCount).toMatchObject({ loser: "B", knock: true });
});

describe("the odds", () => {
  test("use the solved positions only where they hold", () => {
    const solvedIn = (rules) =>
      [{}, { half: 2, knocks: [1, 0] }, { half: 3, knocks: [1, 1] }].map((position) =>
        isSolved(rules, viewOf(gameAt(rules, 2, position))),
      );
    expect(solvedIn(arena)).toEqual([true, true, true]);
    expect(solvedIn(firstOpens)).toEqual([false, false, true]);
    expect(solvedIn({ ...arena, coasters: 1 })).toEqual([false, false, false]);
  });

  test("judge a move in the final alike, whoever opened it", () => {
    const view = seen(arena, 2, "221", { half: 3, knocks: [1, 1], pile: 3 });
    const review = reviewMove(firstOpens, view, { t: "cupDown" });
    expect(review).toEqual(reviewMove(arena, view, { t: "cupDown" }));
    expect([review.measure, review.cost > 0]).toEqual(["game", true]);
  });

  test("with one coaster, give a lost round and the knock the same chance", () => {
    const rules = { ...arena, coasters: 1 };
    // Of the 216 ways to fall, 63 are house numbers up to 533.
    const chance = expect.closeTo(63 / 216, 12);
    expect(oddsOf(rules, seen(rules, 2, "533 down"))).toMatchObject([{ loseRound: chance, knock: chance }]);
  });
});

describe("a record", () => {
  test.each([
    [arena, 1, false],
    [{ ...arena, coasters: 3 }, 1, false],
    [{ ...pub, finalOpener: "first" }, 1, false],
    [{ ...arena, tiesByTurn: true }, 2, false],
    [{ ...pub, tiesByTurn: true, finalOpener: "first" }, 2, false],
    [firstOpens, 3, true],
    [{ ...pub, coasters: 2 }, 3, true],
  ])("has the earliest format that describes its game (%#)", (rules, format, namesFinalOpener) => {
    const recorded = recordedRules(rules);
    expect([recorded.format, "finalOpener" in recorded.rules]).toEqual([format, namesFinalOpener]);
  });

  // These files were written by format 3 and are never made anew: a later format has to migrate them.
  const fixture = (name) => readFileSync(new URL(`../fixtures/format-3/${name}.json`, import.meta.url), "utf8");

  test("of format 3 is served as it was stored, and follows from its seed under its own rules only", () => {
    const served = parseJson(GameRecord, fixture("served-record")).value;
    expect(served).toMatchObject({ format: 3, rules: { coasters: 1, finalOpener: "first" } });
    expect(unpackRecord(readRecord(fixture("stored-record")).value)).toEqual(served);
    expect(check(served)).toEqual({ result: "consistent" });
    const otherRules = { ...served.rules, finalOpener: "second" };
    expect(check({ ...served, rules: otherRules })).toMatchObject({ result: "failed", problem: "move" });
  });
});
