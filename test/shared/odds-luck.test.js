import { deepStrictEqual, ok } from "node:assert";
import { test } from "vitest";
import { botMove, luckOf } from "../../shared/odds/index.ts";
import { legalMoves, PRESETS, play, possibleHands, viewOf } from "../../shared/rules/index.ts";
import { gameAt, loaded, positions } from "../support/games.js";

const { arena, pub, blind, classic } = PRESETS;
const ROLL = { t: "roll", keep: [] };
const LIFT = { t: "lift" };
const DOWN = { t: "cupDown" };
const near = (actual, expected) => ok(Math.abs(actual - expected) < 1e-9, `${actual} ≠ ${expected}`);

/** The luck of a game of these moves, whose dice fall as the digits say. */
function luckAfter(start, moves, digits) {
  const dice = loaded(digits);
  let game = start;
  const steps = moves.map((move) => {
    const view = viewOf(game);
    game = play(game, view.turn, move, dice).game;
    return { view, move };
  });
  return luckOf(start.rules, steps, viewOf(game));
}

test("one player's good luck is the other's bad luck, in rounds", () => {
  const [missed, hit] = ["221", "116"].map((roll) => luckAfter(gameAt(pub, 2), [ROLL, DOWN, ROLL], `654${roll}`));
  near(hit.B - missed.B, 1);
  near(hit.A + hit.B, 0);
  ok(missed.A > 0 && hit.A < 0);
});

test("a sudden Shock Out of the opener is the bad luck of the last player", () => {
  const { A, B, C } = luckAfter(gameAt(arena, 3), [ROLL], "111");
  ok(A > 0 && B > 0 && C < -0.5);
});

test("dice that stayed covered until the count are luck like any others", () => {
  const [poor, rich] = ["221", "116"].map((roll) => luckAfter(gameAt(blind, 2), [ROLL, DOWN, ROLL], `654${roll}`));
  near(rich.B - poor.B, 1);
});

const FALLS = possibleHands({ dice: [null, null, null], kept: [] }).map(({ dice }) => dice.join(""));
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

test.each(["none", "last"])("the falls of a last roll cancel out exactly, with blind %s", (mode) => {
  const start = gameAt({ ...pub, blind: mode }, 2);
  const luck = FALLS.map((fall) => luckAfter(start, [ROLL, DOWN, ROLL], `654${fall}`).B);
  // A losing last roll takes away the 21 in 216 chances that it had; the rest of B's luck is the opener's roll.
  near(mean(luck), Math.min(...luck) + 21 / 216);
});

test("lifting a cup that would have won is a choice, and no bad luck", () => {
  const luckWith = (moves) =>
    mean(
      FALLS.map((fall) => luckAfter(gameAt(blind, 2), [ROLL, LIFT, ROLL, DOWN, ...moves], `331221${fall}${fall}`).B),
    );
  near(luckWith([ROLL, LIFT, ROLL]), luckWith([ROLL, DOWN]));
});

test.each([
  ["open and covered rolls", { ...arena, game: "half", coasters: 4 }],
  ["lifted cups", { ...blind, coasters: 3 }],
  ["turned sixes and the opener's choice", { ...classic, blind: "choice", game: "half", coasters: 3 }],
])("luck averages to zero for a good and a bad player alike, with %s", (_, rules) => {
  // A always rolls every die that it may, and so loses far more rounds than B.
  const choose = (_, view) => (view.turn === "A" ? legalMoves(rules, view)[0] : botMove(rules, view, "easy"));
  const games = Array.from({ length: 200 }, (_, seed) => {
    const played = [...positions(rules, 3, seed, choose)].slice(1);
    const steps = played.map(({ before, move }) => ({ view: before, move }));
    return luckOf(rules, steps, played.at(-1).view);
  });
  for (const id of "ABC") {
    const total = games.reduce((sum, luck) => sum + luck[id], 0);
    const deviation = Math.sqrt(games.reduce((sum, luck) => sum + luck[id] ** 2, 0));
    ok(deviation > 5 && Math.abs(total) < 3 * deviation, `${id}: ${total} ± ${deviation}`);
  }
});

test("a round that was never counted is nobody's luck", () => {
  deepStrictEqual(luckAfter(gameAt(arena, 2), [ROLL], "116"), { A: 0, B: 0 });
});
