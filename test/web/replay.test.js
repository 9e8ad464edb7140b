import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { replay } from "../../shared/fair/index.ts";
import { botMove, reviewMove } from "../../shared/odds/index.ts";
import { PRESETS } from "../../shared/rules/index.ts";
import { highlightsOf, turningPoint } from "../../web/replay/highlights.ts";
import { luckText } from "../../web/replay/luck.tsx";
import { roundsOf } from "../../web/replay/rounds.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import { anyRules } from "../support/games.js";
import { recordOf } from "../support/records.js";

const { arena, classic } = PRESETS;
const NAMES = ["Anna", "Ben", "Cem"];

const storyOf = (record) => roundsOf(record, replay(record));
const flagsIn = (record) => storyOf(record).flatMap(({ turns }) => turns.flatMap(({ flags }) => flags));

beforeEach(() => loadLanguage("en"));

test("under any rules, each round's rolls end on the hands that were counted", () => {
  const check = (rules, seed) => {
    const record = recordOf({ ...rules, coasters: 4 }, NAMES, { seed, bots: NAMES });
    const rounds = storyOf(record);
    expect(rounds.length).toBe(replay(record).last.lastCount.round);
    for (const [at, { count, turns }] of rounds.entries()) {
      expect(count.round).toBe(at + 1);
      for (const { player, rolls } of turns) {
        const hand = count.hands.find((played) => played.player === player);
        expect([rolls.length, rolls.at(-1)?.dice]).toEqual([hand?.rolls ?? 0, hand?.dice]);
      }
    }
    const counts = rounds.map(({ count }) => count);
    expect(turningPoint(record, counts).loser).toBe(record.loser);
    const shown = highlightsOf(record, counts).map(({ count }) => count.round);
    expect(shown).toEqual([...new Set(shown)].sort((a, b) => a - b));
    expect(shown).toHaveLength(Math.min(3, counts.filter(({ loser }) => loser).length));
    expect(shown).toEqual(expect.arrayContaining([counts.length, turningPoint(record, counts).round]));
  };
  fc.assert(fc.property(anyRules, fc.nat(), check), { seed: 1, numRuns: 20 });
});

test("exactly the moves that cost two points or more are flagged", () => {
  const record = recordOf(arena, NAMES, { seed: 3 });
  const costs = replay(record).steps.map(({ view, move }) => reviewMove(arena, view, move).cost);
  const costly = [...costs.keys()].filter((step) => costs[step] >= 0.02);
  expect(costly.length).toBeGreaterThan(0);
  expect(costs.filter((cost) => cost > 0).length).toBeGreaterThan(costly.length);
  expect(flagsIn(record).map(({ view }) => view.step)).toEqual(costly);
});

test("nothing is flagged for someone who follows the coach, or for a bot", () => {
  const choose = (rules, view) => botMove(rules, view, "strong");
  expect(flagsIn(recordOf(classic, NAMES, { choose }))).toEqual([]);
  expect(flagsIn(recordOf(arena, NAMES, { seed: 3, bots: NAMES }))).toEqual([]);
});

test.each([
  ["the first knock, where only the last coaster counts", arena, 5],
  ["the most coasters taken in a lost half, with a take-off", classic, 3],
])("the turning point is %s", (_, rules, expected) => {
  const counts = [
    [1, "A", 12, false],
    [1, "B", 13, true],
    [2, "A", 6, false],
    [2, "B", 7, false],
    [2, "A", 1, true],
    [3, "A", 4, true],
  ].map(([half, loser, coasters, knock], at) => ({ round: at + 1, before: { half }, loser, coasters, knock }));
  expect(turningPoint({ rules, loser: "A" }, counts).round).toBe(expected);
});

test.each([
  [{ A: 0.4, B: -0.4 }, "Nobody can blame the dice."],
  [{ A: 0.2, B: -1.7 }, "Bad luck cost Ben about 2 rounds."],
  [{ A: 0.6, B: -0.1 }, "The dice spared Anna about one round."],
  [{ A: -0.3, B: 3.2 }, "The dice spared Ben about 3 rounds. Just not the ones that counted."],
])("luck of %j is a sentence", (luck, text) => {
  const players = [
    { id: "A", name: "Anna" },
    { id: "B", name: "Ben" },
  ];
  expect(luckText({ players, loser: "B" }, luck)).toBe(text);
});
