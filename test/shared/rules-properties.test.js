import { deepStrictEqual, equal, ok } from "node:assert";
import fc from "fast-check";
import { test } from "vitest";
import { legalMoves, losingKnocks, play, timeoutMove, viewOf } from "../../shared/rules/index.ts";
import { anyRules, positions } from "../support/games.js";

const overGames = (numRuns, check, choose) =>
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => check(rules, [...positions(rules, rules.seats, seed, choose)])),
    { seed: 13, numRuns },
  );

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test("coasters are conserved and nobody holds fewer than none", () => {
  overGames(200, (rules, game) => {
    for (const { view } of game) {
      const stacks = [view.pile, ...view.players.map(({ coasters }) => coasters)];
      equal(
        stacks.reduce((sum, stack) => sum + stack),
        rules.coasters,
      );
      ok(stacks.every((stack) => stack >= 0));
    }
  });
});

test.each([
  ["random moves", undefined],
  ["the timeout's moves", timeoutMove],
])("with %s every game ends with one loser", (_, choose) => {
  overGames(
    100,
    (rules, game) => {
      const { view } = game.at(-1);
      const losers = view.players.filter(({ knocks }) => knocks >= losingKnocks(rules, rules.seats));
      deepStrictEqual(
        losers.map(({ id }) => id),
        [view.loser],
      );
      equal(view.step, game.length - 1);
    },
    choose,
  );
});

test("a view is the same whatever lies under the covered cups", () => {
  let covered = 0;
  const swapped = (turn) => {
    if (!turn?.covered) return turn;
    covered++;
    return { ...turn, dice: turn.dice.map((face, at) => (turn.kept.includes(at) ? face : 7 - face)) };
  };
  overGames(40, (_, game) => {
    for (const { game: real, view } of game) {
      const other = { ...real, done: real.done.map(swapped), turn: swapped(real.turn) };
      equal(JSON.stringify(viewOf(other)), JSON.stringify(view));
    }
  });
  ok(covered > 1000);
});

test("play accepts just the legal moves, changes no argument and survives JSON", () => {
  const keeps = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]];
  const candidates = [
    ...keeps.map((keep) => ({ t: "roll", keep })),
    ...keeps.map((keep) => ({ t: "roll", keep, turnSixes: true })),
    { t: "lift" },
    { t: "cupDown" },
  ];
  overGames(30, (rules, game) => {
    for (const { game: state, view } of game.slice(0, 60)) {
      const stored = frozen(JSON.parse(JSON.stringify(state)));
      deepStrictEqual(stored, state);
      const accepted = candidates.filter((move) => play(stored, view.turn, frozen(move), () => 3).ok);
      deepStrictEqual(accepted, legalMoves(rules, view));
    }
  });
});
