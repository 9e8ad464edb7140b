import { deepStrictEqual, equal, notEqual, ok } from "node:assert";
import { test } from "vitest";
import { oddsOf } from "../../shared/odds/index.ts";
import { MOST_MODELS, modelOf } from "../../shared/odds/model.ts";
import { legalMoves, PRESETS, viewOf } from "../../shared/rules/index.ts";
import { enumerated, randomGames, simulated } from "../bench/odds-referee.js";
import { diceFrom, gameAt, pick, positions, script, seeded } from "../support/games.js";

const { arena, pub, blind, classic } = PRESETS;
const near = (actual, expected, reach = 1e-9) => ok(Math.abs(actual - expected) <= reach, `${actual} ≠ ${expected}`);
const oddsAt = (game) => oddsOf(game.rules, viewOf(game));
const cupDown = (game) => oddsAt(game).find(({ move }) => move.t === "cupDown");
const keeping = (game, keep, turnSixes) =>
  oddsAt(game).find(({ move }) => move.keep?.join("") === keep && move.turnSixes === turnSixes);

function agreesWithTheEngine(game, odds) {
  const { loseRound, knock } = enumerated(game, odds.move);
  near(odds.loseRound, loseRound);
  near(odds.knock, knock);
}

test("of level hands, fewer rolls win and then the earlier turn", () => {
  near(cupDown(script(gameAt(arena, 2), "331 :652 down 652")).loseRound, 0);
  // A second roll to 1-1-4 is level with the opener's in rolls too, so only a 1, 5 or 6 will do.
  near(keeping(script(gameAt(arena, 2), "331 :114 down 112"), "01").loseRound, 3 / 6);
});

test("a covered cup counts as every hand that it may hold", () => {
  // Under the cup lies 1-1 and one die: 1-1-4 in fewer rolls beats a 2, 3 or 4, and only a 1 empties the pile.
  const game = script(gameAt(arena, 2), "113 01:2 01:6 114");
  near(cupDown(game).loseRound, 3 / 6);
  near(cupDown(game).knock, 1 / 6);
});

test("the multiplier brings the knock nearer", () => {
  const final = (multiplier) => gameAt(arena, 2, { half: 3, knocks: [1, 1], pile: 8, multiplier });
  near(cupDown(script(final(2), "221 :543 down 652")).knock, 0);
  near(cupDown(script(final(4), "221 :543 down 652")).knock, 1);
});

test("in the take-off, the knock comes when the last other holder can give everything", () => {
  const takeOff = (held) => script(gameAt(pub, 2, { pile: 0, held }), "221 :114 down 652");
  near(cupDown(takeOff([4, 9])).knock, 1);
  near(cupDown(takeOff([5, 8])).knock, 0);
});

test("an opener who stops after one roll leaves the others one roll", () => {
  // Only the 1 + 15 + 5 ways to a Shock or a General beat 6-5-4.
  near(cupDown(script(gameAt(arena, 2), "654")).loseRound, 21 / 216);
});

const ROUNDS = [
  ["a sudden Shock Out spares those after it", gameAt(arena, 3, { pile: 3 }), "653", cupDown],
  [
    "a sudden Shock Out leaves the worth to the runner-up",
    gameAt({ ...pub, suddenShockOut: true }, 3, { pile: 0, held: [3, 5, 5] }),
    "432",
    cupDown,
  ],
  ["a Shock Out before the mover is spared", gameAt(pub, 3, { pile: 2, held: [0, 11] }), "221 :111 down 543", cupDown],
  ["the last player rolls on when sure to lose", gameAt(arena, 3, { pile: 5 }), "221 :114", cupDown],
  ["a covered cup in between lets the last player hope", gameAt(classic, 3), "221 :114", cupDown],
  ["sixes are turned", gameAt(classic, 2), "662", (game) => keeping(game, "", true)],
  [
    "the mover is yet to choose whether to lift",
    gameAt(blind, 2),
    "113 lift 01:2 lift 01:3 112 lift",
    (game) => keeping(game, "01"),
  ],
  ["a cup is put down unseen", gameAt(blind, 2, { pile: 0, held: [10, 3] }), "115 lift 01:3", cupDown],
  ["the opener chooses to cover", gameAt({ ...arena, blind: "choice" }, 2, { pile: 4 }), "115 lift 01:3", cupDown],
  ["the opener chooses to lift", gameAt({ ...arena, blind: "choice" }, 2), "115 lift 01:3", (game) => oddsAt(game)[0]],
];

test.each(ROUNDS)("the odds are those of every fall of the dice when %s", (_, start, moves, choose) => {
  const game = script(start, moves);
  agreesWithTheEngine(game, choose(game));
});

test("under random rules, the odds late in a round are those of every fall of the dice", () => {
  const random = seeded(1);
  const isLate = ({ game }) => game.order.length - game.done.filter(({ covered }) => !covered).length === 1;
  for (const { game } of randomGames(2, 16).flatMap((all) => pick(random, all.filter(isLate)) ?? [])) {
    agreesWithTheEngine(game, pick(random, oddsAt(game)));
  }
});

test.each([1, 2, 3, 4])("under random rules %i, the odds early in a round are those of simulated rounds", (seed) => {
  const random = seeded(seed);
  const rounds = 1000;
  const early = randomGames(seed, 1)[0].filter(({ game }) => game.done.length < 2);
  const { game } = pick(random, early);
  const odds = pick(random, oddsAt(game));
  for (const [figure, share] of Object.entries(simulated(game, odds.move, rounds, diceFrom(random)))) {
    near(share, odds[figure], 3.5 * Math.sqrt((odds[figure] * (1 - odds[figure])) / rounds) + 1 / rounds);
  }
});

test("every legal move has odds, in order, and the knock needs a lost round", () => {
  for (const { game, view } of randomGames(5, 12).flatMap((all) => all.filter((_, at) => at % 15 === 0))) {
    const odds = oddsOf(game.rules, view);
    deepStrictEqual(
      odds.map(({ move }) => move),
      legalMoves(game.rules, view),
    );
    for (const { loseRound, knock } of odds) ok(knock >= 0 && knock <= loseRound + 1e-12 && loseRound <= 1);
  }
});

test("a finished game has no odds", () => {
  deepStrictEqual(oddsOf(arena, [...positions(arena, 2, 1)].at(-1).view), []);
});

test("only the rule sets used last are remembered", () => {
  const [kept, dropped] = [modelOf(pub), modelOf(blind)];
  for (let more = 1; more < MOST_MODELS; more++) {
    equal(modelOf({ ...pub }), kept);
    modelOf({ ...pub, coasters: 13 + more });
  }
  notEqual(modelOf(blind), dropped);
});
