import { describe, expect, test } from "vitest";
import { adviceOf, botMove, oddsOf, reviewMove } from "../../shared/odds/index.ts";
import { weigh } from "../../shared/odds/moves.ts";
import { legalMoves, PRESETS, possibleHands, score, viewOf, worstOpenHand } from "../../shared/rules/index.ts";
import { beatsByEveryFall, randomGames } from "../bench/odds-referee.js";
import { gameAt, pick, positions, script, seeded } from "../support/games.js";

const { arena, pub, blind, classic, tournament } = PRESETS;
const adviceAt = (start, moves) => adviceOf(start.rules, viewOf(script(start, moves)));
const ROLL_ALL = { t: "roll", keep: [] };
const CUP_DOWN = { t: "cupDown" };

describe("the chance to beat the worst open hand", () => {
  test("is null for the opener, and after covered cups only", () => {
    expect(adviceAt(gameAt(arena, 3), "621").beats).toBeNull();
    expect(adviceAt(gameAt(arena, 3), "621 621 621 532").beats).toBeNull();
  });

  test("counts the worst of several hands, and a tie as lost", () => {
    // Only the 1 + 15 + 5 ways to a Shock or a General beat 6-5-4.
    expect(adviceAt(gameAt(arena, 3), "116 down 654").beats).toBeCloseTo(21 / 216, 12);
  });

  test.each([
    ["a perfect reply", gameAt(arena, 2, { pile: 3 }), "221 531 down 421"],
    ["players still to come", gameAt(arena, 4), "221 654 down"],
    ["a covered cup beside an open one", gameAt(arena, 3, { pile: 1 }), "221 221 221 114 down 631"],
    ["turned sixes and a covered last roll", gameAt(classic, 3), "221 333 down 662"],
    ["a loading round", gameAt({ ...tournament, blind: "none" }, 3), "531"],
    ["ties by turn", gameAt({ ...pub, tiesByTurn: true }, 3), "221 113 down 431"],
    ["the opener's choice", gameAt({ ...blind, blind: "choice" }, 2), "221 lift 632 lift down 531"],
  ])("is that of every fall of the dice, with %s", (_, start, moves) => {
    const game = script(start, moves);
    expect(adviceOf(game.rules, viewOf(game)).beats).toBeCloseTo(beatsByEveryFall(game), 12);
  });

  test("is that of every fall of the dice under random rules", () => {
    const random = seeded(1);
    const games = randomGames(7, 12).flatMap(
      (all) =>
        pick(
          random,
          all.filter(({ game, view }) => game.turn.rolls > 0 && worstOpenHand(game.rules, view)),
        ) ?? [],
    );
    expect(games.length).toBeGreaterThan(5);
    for (const { game, view } of games)
      expect(adviceOf(game.rules, view).beats).toBeCloseTo(beatsByEveryFall(game), 12);
  });
});

describe("the reason for a piece of advice", () => {
  test.each([
    ["only", gameAt(arena, 2), "654 down", "roll"],
    ["limit", gameAt(arena, 4), "654", "cupDown"],
    ["safe", gameAt(arena, 2, { pile: 2 }), "331 652 down 112", "cupDown"],
    ["lost", gameAt(arena, 2), "113 01:1 down 652", "cupDown"],
    ["round", gameAt(arena, 2, { pile: 1 }), "221 531 down 421", "roll"],
    ["giveKnock", gameAt(arena, 2, { pile: 4 }), "331 652 down 112", "roll"],
    ["open", gameAt(arena, 2), "331 543 down 322", "cupDown"],
    ["open", gameAt(arena, 2), "322", "cupDown"],
    ["giveMore", gameAt(pub, 2), "331 221 down 652", "roll"],
  ])("is %s", (why, start, moves, t) => {
    expect(adviceAt(start, moves)).toMatchObject({ why, move: { t } });
  });

  const ALMOST = 1e-9;
  /** Each is given the advised move's figures and those of the moves that it was preferred to. */
  const IS_TRUE = {
    only: (_, others) => others.length === 0,
    limit: (_, __, view) => view.turn === view.order[0],
    safe: (best) => best.loseRound < ALMOST,
    lost: (_, __, view, rules) => {
      const cups = view.players.filter(({ id, rolls }) => id !== view.turn && rolls > 0);
      const lowest = Math.min(...cups.flatMap(possibleHands).map((hand) => score(rules, hand)));
      const { rolls } = view.players.find(({ id }) => id === view.turn);
      return !rules.takeBack || score(rules, { dice: [1, 1, 1], rolls: rolls + 1, fromHand: true }) <= lowest;
    },
    round: (best, others) => others.every(({ loseRound }) => loseRound > best.loseRound - ALMOST),
    avoidKnock: (best, others) => others.some(({ knock }) => knock > best.knock),
    giveKnock: (best, others) => others.some(({ otherKnock }) => otherKnock < best.otherKnock),
    open: (best, others, _, { half }) => half === "pile" && others.some(({ loseRound }) => loseRound < best.loseRound),
    pile: (_, __, ___, { half }) => half === "pile",
    takeFewer: (best, others) => others.some(({ coasters }) => coasters > best.coasters),
    giveMore: (best, others) => others.some(({ otherCoasters }) => otherCoasters < best.otherCoasters),
    spread: (_, __, ___, { half }) => half === "takeOff",
  };

  test("is true of the advised move in games under every preset", () => {
    const seen = new Set();
    for (const [seed, rules] of Object.values(PRESETS).entries()) {
      for (const { view } of [2, 4].flatMap((count) => [...positions(rules, count, seed)].slice(-80, -1))) {
        const { why } = adviceOf(rules, view);
        const { moves, best } = weigh(rules, view);
        const others = moves.filter((other) => other !== best).map(({ figures }) => figures);
        expect(IS_TRUE[why](best.figures, others, view, rules), why).toBe(true);
        seen.add(why);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(["limit", "safe", "round", "giveKnock", "open", "giveMore"]));
  });
});

describe("the review of a move", () => {
  const lastRound = gameAt(arena, 2, { half: 3, knocks: [1, 1], pile: 1 });

  test("is the added chance of losing the game, where one round decides it", () => {
    const view = viewOf(script(lastRound, "221 531 down 652"));
    const { loseRound } = oddsOf(arena, view)[0];
    expect(reviewMove(arena, view, ROLL_ALL)).toEqual({
      measure: "game",
      advised: CUP_DOWN,
      cost: expect.closeTo(loseRound, 12),
      gain: "avoidKnock",
    });
  });

  test("finds no fault with keeping the other of two equal dice, in any order", () => {
    const view = viewOf(script(lastRound, "221 665 down 121"));
    expect(reviewMove(arena, view, { t: "roll", keep: [2, 0] })).toMatchObject({ cost: 0, gain: null });
    const sixes = viewOf(script(lastRound, "221 643 down 626"));
    const [first, second] = [[0], [2]].map((keep) => reviewMove(arena, sixes, { t: "roll", keep }));
    expect(first).toEqual(second);
  });

  test("never finds a move better than the coach's, and none to better the coach's own", () => {
    for (const { game, view } of randomGames(8, 6).flatMap((all) => all.filter((_, at) => at % 30 === 1))) {
      const advised = botMove(game.rules, view, "strong");
      expect(reviewMove(game.rules, view, advised)).toEqual({ measure: "half", advised, cost: 0, gain: null });
      for (const move of legalMoves(game.rules, view)) {
        const { cost, gain } = reviewMove(game.rules, view, move);
        expect([cost >= 0, gain === null]).toEqual([true, cost === 0]);
      }
    }
  });

  test("is null for a move that was not legal", () => {
    expect(reviewMove(arena, viewOf(lastRound), CUP_DOWN)).toBeNull();
  });
});
