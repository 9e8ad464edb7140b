import { describe, expect, test } from "vitest";
import {
  legalMoves,
  PRESETS,
  play,
  possibleHands,
  ranked,
  rankOf,
  startGame,
  timeoutMove,
  viewOf,
} from "../../shared/rules/index.ts";
import { gameAt, loaded, script } from "../support/games.js";

const { arena, pub, blind, classic } = PRESETS;
const seen = (rules, count, moves, position) => viewOf(script(gameAt(rules, count, position), moves));
const held = (view) => view.players.map(({ coasters }) => coasters);
const hand = (digits, fromHand = true) => ({ dice: [...digits].map(Number), rolls: 1, fromHand });

describe("the worked examples", () => {
  test("the worst hand takes what the best is worth", () => {
    expect(seen(arena, 3, "652 down 114 321").lastCount).toMatchObject({ winner: "B", loser: "A", coasters: 4 });
  });

  test("of equal hands, fewer rolls win and then the earlier turn", () => {
    const view = seen(arena, 3, "112 01:3 01:5 115 down 112 01:3 01:5");
    expect(view.lastCount).toMatchObject({ winner: "B", loser: "C", coasters: 5 });
  });

  test("a short pile gives only what it has, and its taker opens the next half", () => {
    const view = seen(arena, 2, "662 01:6 down 234 665", { pile: 2, held: [6, 5] });
    expect(view.lastCount).toMatchObject({ loser: "B", coasters: 2, due: 3, knock: true });
    expect(view).toMatchObject({ half: 2, pile: 13, turn: "B" });
    expect(held(view)).toEqual([0, 0]);
  });

  test("a sudden Shock Out ends the round before later players roll", () => {
    const { lastCount } = seen(arena, 4, "652 431 down 111", { pile: 9, held: [0, 4] });
    expect(lastCount).toMatchObject({ loser: "A", coasters: 9, knock: true, sudden: true });
    expect(lastCount.hands.map(({ player }) => player)).toEqual(["B", "A"]);
  });

  test("the opener's sudden Shock Out hits the last in turn order", () => {
    const { lastCount } = seen(arena, 3, "111", { pile: 9, held: [4] });
    expect(lastCount).toMatchObject({ loser: "C", coasters: 9, knock: true });
  });

  test("the final's third round counts four times", () => {
    const view = seen(arena, 2, "652 down 653 652 down 653 543 down 221", { half: 3, knocks: [1, 1] });
    expect(view.lastCount).toMatchObject({ loser: "B", coasters: 8, before: { pile: 10, multiplier: 4 } });
  });

  test("in the pub a built Straight is a house number", () => {
    expect(seen(pub, 2, "551 2:32 down 322 down").lastCount).toMatchObject({ winner: "B", loser: "A", coasters: 1 });
  });

  test("in the pub a hand from the hand beats a quicker built one", () => {
    const { lastCount } = seen(pub, 2, "652 652 114 112 01:4 down");
    expect(lastCount).toMatchObject({ winner: "A", loser: "B", coasters: 4 });
  });

  test("in the pub the runner-up sets the coasters of a Shock Out", () => {
    const { lastCount } = seen(pub, 3, "112 01:2 01:1 444 down 652 652 643");
    expect(lastCount).toMatchObject({ winner: "A", loser: "C", coasters: 3 });
  });

  test("in take-off the winner gives what they hold and is out of the half", () => {
    const view = seen(pub, 3, "116 down 542 655", { pile: 0, held: [2, 5, 6] });
    expect(held(view)).toEqual([0, 7, 6]);
    expect(view.order).toEqual(["B", "C"]);
    expect(view.lastCount).toMatchObject({ source: "winner", coasters: 2, due: 6 });
  });

  test("a classic Shock Out gives the loser every coaster", () => {
    const { lastCount } = seen(classic, 3, "221 down 532 111", { pile: 4, held: [5, 4] });
    expect(lastCount).toMatchObject({ loser: "A", coasters: 8, knock: true, source: "all" });
  });

  test("a tournament is loaded with one roll each, and its Shock 2 ranks below a General", () => {
    const view = seen(PRESETS.tournament, 3, "112 333 654");
    expect(view.lastCount).toMatchObject({ winner: "B", loser: "C", coasters: 3 });
    expect(view).toMatchObject({ turn: "C", rollLimit: 3 });
  });

  test("with ties by turn, the earlier hand wins whatever the rolls", () => {
    const view = seen({ ...arena, tiesByTurn: true }, 2, "112 01:3 01:5 115 down");
    expect(view.lastCount).toMatchObject({ winner: "A", loser: "B", coasters: 5 });
  });

  test("an own hand has its place and its worth", () => {
    const hands = [{ dice: 555, name: "Hexe", above: "shock3", worth: 4 }];
    expect(seen({ ...arena, hands }, 3, "113 down 555 666").lastCount).toMatchObject({
      winner: "B",
      loser: "C",
      coasters: 4,
    });
  });

  test("the 216 ways to fall are 1 Shock Out, 15 Shocks, 5 Generals, 24 Straights and 171 house numbers", () => {
    const kinds = {};
    for (const each of possibleHands({ rolls: 1, dice: [null, null, null], kept: [] })) {
      const { kind } = rankOf(arena, each);
      kinds[kind] = (kinds[kind] ?? 0) + 1;
    }
    expect(kinds).toEqual({ shockOut: 1, shock: 15, general: 5, straight: 24, number: 171 });
  });

  test.each([
    [false, 753571 / 10077696],
    [true, 54271 / 629856],
  ])("keeping every one (turning sixes: %s), three rolls reach a Shock Out with chance %f", (turnSixes, expected) => {
    const rules = { ...pub, turnSixes };
    const chance = (game) => {
      const cup = viewOf(game).players[0];
      if (cup.dice.join("") === "111") return 1;
      if (cup.rolls === 3) return 0;
      const keep = [0, 1, 2].filter((at) => cup.dice[at] === 1);
      const turned = legalMoves(rules, viewOf(game)).some((move) => move.turnSixes);
      const thrown = turned ? 3 - keep.length - (cup.dice.filter((face) => face === 6).length - 1) : 3 - keep.length;
      // Twos to fives are all alike here, so a 2 stands for the four of them.
      let falls = [""];
      for (let die = 0; die < thrown; die++) falls = falls.flatMap((fall) => [`${fall}1`, `${fall}2`, `${fall}6`]);
      return falls.reduce((sum, fall) => {
        const next = play(game, "A", { t: "roll", keep, turnSixes: turned }, loaded(fall)).game;
        return sum + (4 ** fall.replace(/[16]/g, "").length / 6 ** thrown) * chance(next);
      }, 0);
    };
    expect(chance(gameAt(rules, 2))).toBeCloseTo(expected, 12);
  });
});

describe("ranks", () => {
  const order = (rules, hands) => ranked(rules, hands).map(({ dice }) => dice.join(""));

  test("hands rank from Shock Out down to 221", () => {
    const best = ["111", "116", "112", "666", "222", "654", "321", "665", "421", "221"];
    expect(order(arena, best.toReversed().map(hand))).toEqual(best);
  });

  test("Jule ranks above every Shock and is worth seven", () => {
    const { lastCount } = seen({ ...arena, jule: true }, 2, "116 down 241");
    expect(lastCount).toMatchObject({ winner: "B", coasters: 7 });
  });

  test("a low Shock 2 lies between Generals and Straights", () => {
    const hands = ["654", "112", "222", "113"].map(hand);
    expect(order({ ...arena, lowShockTwo: true }, hands)).toEqual(["113", "222", "112", "654"]);
  });

  test("a built Jule or General is a house number, unless Generals may be built", () => {
    expect(rankOf({ ...pub, jule: true }, hand("421", false))).toEqual({ kind: "number", value: 421 });
    expect(rankOf(classic, hand("666", false))).toEqual({ kind: "number", value: 666 });
    expect(rankOf({ ...classic, buildGeneral: true }, hand("666", false)).kind).toBe("general");
  });
});

describe("a turn", () => {
  const refusal = (game, move, player = "A") => play(game, player, move, loaded()).error;

  test("the first of the highest dice in the roll-off opens", () => {
    const view = viewOf(startGame(arena, ["A", "B", "C"], loaded("355"), "gone"));
    expect(view).toMatchObject({ order: ["B", "C", "A"], rollOff: [3, 5, 5] });
  });

  test("a game needs two different players", () => {
    expect(() => startGame(arena, ["A", "A"], loaded("12"))).toThrow("players");
  });

  test("a move out of turn, before the first roll or with bad positions is refused and draws no dice", () => {
    expect(refusal(gameAt(arena, 2), { t: "roll", keep: [] }, "B")).toBe("not_your_turn");
    expect(refusal(gameAt(arena, 2), { t: "cupDown" })).toBe("illegal_move");
    expect(refusal(gameAt(arena, 2), { t: "roll", keep: [0] })).toBe("illegal_move");
    for (const keep of [[0, 0], [3], [-1], [0.5], [0, 1, 2], ["0"], undefined]) {
      expect(refusal(script(gameAt(arena, 2), "652"), { t: "roll", keep })).toBe("illegal_move");
    }
  });

  test("the third roll is covered, but dice that stayed out still show", () => {
    expect(seen(arena, 2, "652 0:11 21:4").players[0]).toMatchObject({ dice: [null, 1, 1], kept: [1, 2] });
  });

  test("without taking back, a die that stayed out stays out", () => {
    expect(refusal(script(gameAt(classic, 2), "652 0:43"), { t: "roll", keep: [1] })).toBe("illegal_move");
  });

  test("turned sixes become ones in the lowest positions, and the last six is rolled", () => {
    expect(seen(classic, 2, "666 t4").players[0]).toMatchObject({ dice: [1, 1, 4], kept: [0, 1] });
    expect(seen(classic, 2, "636 t1:2").players[0]).toMatchObject({ dice: [1, 3, 2], kept: [0, 1] });
  });

  test("a six that stayed out was not just thrown, so it cannot be turned", () => {
    const game = script(gameAt(classic, 2), "652 0:63");
    expect(refusal(game, { t: "roll", keep: [0], turnSixes: true })).toBe("illegal_move");
  });

  test("a last permitted roll is covered even if it is the first", () => {
    expect(seen(classic, 3, "652 down 111").players[1].dice).toEqual([null, null, null]);
  });

  test("in blind Schocken whoever lifts must roll again, even on three ones", () => {
    expect(legalMoves(blind, seen(blind, 2, "111"))).toEqual([{ t: "lift" }, { t: "cupDown" }]);
    expect(legalMoves(blind, seen(blind, 2, "111 lift")).map(({ t }) => t)).toEqual(Array(7).fill("roll"));
  });

  test("when the opener chooses to stay covered, so is everyone's last roll", () => {
    const rules = { ...pub, blind: "choice" };
    expect(seen(rules, 3, "652 lift 543 down 221").players[1].dice).toEqual([2, 2, 1]);
    expect(seen(rules, 3, "652 lift 543 down 221 2:33").players[1].dice).toEqual([null, null, 1]);
    expect(seen(rules, 3, "652 lift down 221").players[1].dice).toEqual([2, 2, 1]);
  });

  test("three covered ones are no sudden Shock Out, even once lifted", () => {
    const view = seen({ ...arena, blind: "choice" }, 2, "111 lift down");
    expect(view).toMatchObject({ turn: "B", lastCount: null });
  });
});

describe("halves and the game", () => {
  test("a round of nothing but Shock Outs has no loser and is opened again", () => {
    const rules = { ...arena, shockOut: "runnerUp" };
    const view = seen(rules, 2, "111", { half: 3, knocks: [1, 1], multiplier: 2 });
    expect(view).toMatchObject({ turn: "A", pile: 13, multiplier: 2, lastCount: { winner: "A", loser: null } });
  });

  test("the two losers play the final alone, and its loser loses the game", () => {
    const final = script(gameAt(arena, 3), "111 111");
    expect(viewOf(final)).toMatchObject({ half: 3, final: true, order: ["B", "C"] });
    const over = script(final, "111");
    expect(viewOf(over)).toMatchObject({ loser: "C", turn: null, order: [], half: 3, pile: 0 });
    expect(play(over, "C", { t: "roll", keep: [] }, loaded()).error).toBe("not_now");
  });

  test("whoever loses both halves loses without a final", () => {
    expect(seen(arena, 2, "111 652 down 111")).toMatchObject({ loser: "B", half: 2, final: false });
  });

  test("two players play to three strokes, more players to two", () => {
    const lastCoaster = { pile: 1, held: [12] };
    expect(seen(pub, 2, "221 down 652", { ...lastCoaster, knocks: [1] }).loser).toBe(null);
    expect(seen(pub, 2, "221 down 652", { ...lastCoaster, knocks: [2] }).loser).toBe("A");
    expect(seen(pub, 3, "221 down 652 653", { ...lastCoaster, knocks: [1] }).loser).toBe("A");
  });

  test("whoever holds most opens a take-off round, counting from the loser", () => {
    const view = seen({ ...pub, mostOpens: true }, 3, "652 down 221 653", { pile: 0, held: [5, 2, 6] });
    expect(held(view)).toEqual([5, 3, 5]);
    expect(view.order).toEqual(["C", "A", "B"]);
  });
});

describe("when time runs out", () => {
  const roll = (...keep) => ({ t: "roll", keep });
  const down = { t: "cupDown" };

  test.each([
    ["it keeps the ones of a poor hand", arena, 2, "615", roll(1)],
    ["it stands on a Straight", arena, 2, "543", down],
    ["it rolls on from a Shock 4", arena, 2, "114", roll(0, 1)],
    ["it stands on a Shock 5", arena, 2, "115", down],
    ["it stands on a house number that beats an earlier hand", arena, 3, "221 542 down 542", down],
    ["it rolls on when a covered cup may be better", arena, 3, "221 221 221 665", roll()],
    ["it rolls on as the last with a Straight that is sure to lose", arena, 2, "221 444 down 321", roll(2)],
    ["it stands on that Straight while others are still to come", arena, 3, "221 444 down 321", down],
    ["it rolls on when two ones beside a cup are sure to win", arena, 2, "112 01:2 01:2 666", roll()],
    ["it takes back what is no one", arena, 2, "652 0:41", roll(2)],
    ["it stands when no die is left to roll", classic, 2, "652 01:1", down],
    ["it never turns sixes", classic, 2, "662", roll()],
    ["it lifts a covered cup", blind, 2, "116", { t: "lift" }],
    ["it rolls the highest die just rolled when it must", blind, 2, "521 lift 2:11 lift", roll(0, 2)],
  ])("%s", (_, rules, count, moves, expected) => {
    expect(timeoutMove(rules, seen(rules, count, moves))).toEqual(expected);
  });
});
