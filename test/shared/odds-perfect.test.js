import { expect, test } from "vitest";
import { adviceOf, isSolved, oddsOf, reviewMove } from "../../shared/odds/index.ts";
import { solveRound, stageOf } from "../../shared/odds/perfect.ts";
import { OPENER_LOSES } from "../../shared/odds/solved.ts";
import { treeOf } from "../../shared/odds/tree.ts";
import { FACES, PRESETS, score, viewOf } from "../../shared/rules/index.ts";
import { enumerated } from "../bench/odds-referee.js";
import { gameAt, positions, script } from "../support/games.js";

const { arena } = PRESETS;
const FINAL = { half: 3, knocks: [1, 1] };
const lookUp = (game) => OPENER_LOSES[stageOf(game)][game.pile - 1];

const STAGES = [
  {},
  { half: 2, knocks: [1, 0] },
  { half: 2, knocks: [0, 1] },
  ...[1, 2, 4, 8, 16].map((multiplier) => ({ ...FINAL, multiplier })),
];

test("every value of the table follows from the engine and the values after it", () => {
  const tree = treeOf(arena);
  expect(STAGES.map((stage) => stageOf(gameAt(arena, 2, stage))).sort()).toEqual(Object.keys(OPENER_LOSES).sort());
  for (const stage of STAGES) {
    for (let pile = 1; pile <= arena.coasters; pile++) {
      const game = gameAt(arena, 2, { ...stage, pile });
      expect(lookUp(game)).toBeCloseTo(solveRound(tree, game, lookUp), 12);
    }
  }
  expect(lookUp(gameAt(arena, 2))).toBeCloseTo(0.49288, 5);
});

test("a second solver, which shares only `score`, agrees on a round that decides the game", () => {
  const falls = (kept) => (kept.length === 3 ? [kept] : FACES.flatMap((face) => falls([...kept, face])));
  const mean = (list, value) => list.reduce((sum, item) => sum + value(item), 0) / list.length;
  const keeps = ([a, b, c]) => [[], [a], [b], [c], [a, b], [a, c], [b, c]];
  const points = (dice, rolls) => score(arena, { dice, rolls, fromHand: true });

  /** The lowest chance of losing in one turn. `risk` is given every score that the cup may hold when it is put down. */
  function turn(limit, risk) {
    const known = new Map();
    function rolling(kept, rolls) {
      const key = `${rolls}:${kept.toSorted()}`;
      if (!known.has(key)) {
        const all = falls(kept);
        const seen = (dice) =>
          Math.min(
            risk([points(dice, rolls)], rolls),
            ...(rolls < limit ? keeps(dice).map((keep) => rolling(keep, rolls + 1)) : []),
          );
        const covered = () =>
          risk(
            all.map((dice) => points(dice, rolls)),
            rolls,
          );
        known.set(key, rolls === 3 ? covered() : mean(all, seen));
      }
      return known.get(key);
    }
    return rolling([], 1);
  }

  const replies = new Map();
  const opener = turn(3, (openers, rolls) => {
    const loses = (second) => mean(openers, (first) => Number(second <= first));
    if (!replies.has(`${openers}`)) replies.set(`${openers}`, 1 - turn(rolls, (seconds) => mean(seconds, loses)));
    return replies.get(`${openers}`);
  });
  expect(lookUp(gameAt(arena, 2, { ...FINAL, pile: 1 }))).toBeCloseTo(opener, 12);
});

test("opening a round is an advantage at every position, as the coach says", () => {
  for (const stage of STAGES) {
    for (let pile = 1; pile <= arena.coasters; pile++) {
      const game = gameAt(arena, 2, { ...stage, pile });
      expect(lookUp(game)).toBeLessThan(1 - lookUp({ ...game, order: ["B", "A"] }));
    }
  }
});

test("play is perfect throughout a game of two and in every final, under arena's rules only", () => {
  let finals = 0;
  for (const count of [2, 3, 4]) {
    for (const { view } of [1, 2, 3].flatMap((seed) => [...positions(arena, count, seed)].slice(0, -1))) {
      expect(isSolved({ ...arena, seats: 8 }, view)).toBe(count === 2 || view.final);
      expect(isSolved({ ...arena, jule: true }, view)).toBe(false);
      if (count > 2 && view.final) finals++;
    }
  }
  expect(finals).toBeGreaterThan(0);
});

test("the final of a larger game is played like that of a game of two", () => {
  const two = gameAt(arena, 2, { ...FINAL, pile: 9, multiplier: 2 });
  const four = gameAt(arena, 4, { half: 3, knocks: [1, 0, 1], order: ["A", "C"], pile: 9, multiplier: 2 });
  for (const moves of ["621", "114", "621 2:65", "654 down", "221 653 down 431"]) {
    const review = (game) => reviewMove(arena, viewOf(script(game, moves)), { t: "roll", keep: [] });
    expect(review(four)).toEqual({ ...review(two), measure: "game" });
  }
});

test("a perfect opener's odds are still those against the timeout", () => {
  const game = script(gameAt(arena, 2, { pile: 4 }), "221 653");
  const { move, loseRound, knock } = adviceOf(arena, viewOf(game));
  expect(oddsOf(arena, viewOf(game))).toContainEqual({ move, loseRound, knock });
  expect({ loseRound, knock }).toEqual({
    loseRound: expect.closeTo(enumerated(game, move).loseRound, 9),
    knock: expect.closeTo(enumerated(game, move).knock, 9),
  });
});
