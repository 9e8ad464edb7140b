// Seeded dice, random rule sets and scripted rounds, for every test that plays games.
import fc from "fast-check";
import {
  CHOICES,
  isOwnHandDice,
  legalMoves,
  OWN_HANDS,
  PLACES,
  PRESETS,
  play,
  RANGES,
  startGame,
  viewOf,
} from "../../shared/rules/index.ts";

/** Numbers in [0, 1) from a seed: a Weyl sequence through a 32-bit mixer. */
export function seeded(seed) {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const pick = (random, list) => list[Math.floor(random() * list.length)];
export const diceFrom = (random) => () => 1 + Math.floor(random() * 6);
export const playersOf = (count) => [..."ABCDEFGH"].slice(0, count);

/** Dice that fall as the digits say, and fail the test when one too many is drawn. */
export function loaded(digits = "") {
  const faces = [...digits].map(Number);
  return () => {
    if (faces.length === 0) throw new Error("a die was drawn that the test did not expect");
    return faces.shift();
  };
}

const OWN_DICE = Array.from({ length: 667 }, (_, dice) => dice).filter(isOwnHandDice);

/** Half of the dice are drawn from those that replace the worst hands, a Shock, a General, a Straight or the Jule. */
const anyOwnHands = fc.uniqueArray(
  fc.record(
    {
      dice: fc.oneof(fc.constantFrom(221, 322, 211, 311, 611, 555, 321, 421), fc.constantFrom(...OWN_DICE)),
      name: fc.constantFrom("Kuh", "Hexe", "Zwölfer", "<b>"),
      above: fc.constantFrom(...PLACES),
      worth: fc.integer({ min: OWN_HANDS.worth[0], max: OWN_HANDS.worth[1] }),
    },
    { noNullPrototype: true },
  ),
  { maxLength: OWN_HANDS.most, selector: ({ dice }) => dice },
);

export const anyRules = fc.record(
  Object.fromEntries(
    Object.keys(PRESETS.arena).map((option) => {
      if (option === "hands") return [option, anyOwnHands];
      if (option in RANGES) return [option, fc.integer({ min: RANGES[option][0], max: RANGES[option][1] })];
      return [option, option in CHOICES ? fc.constantFrom(...CHOICES[option]) : fc.boolean()];
    }),
  ),
  { noNullPrototype: true },
);

/**
 * Plays moves for whoever's turn it is. "652" rolls those dice; "01:4" keeps positions 0 and 1 and rolls a 4;
 * a leading "t" turns sixes; "lift" and "down" are the other two moves.
 */
export function script(start, moves) {
  return moves.split(" ").reduce((game, word) => {
    const [, turn, keep = "", faces] = word.match(/^(t)?(?:(\d*):)?(\d+)$/) ?? [];
    const roll = { t: "roll", keep: [...keep].map(Number), ...(turn && { turnSixes: true }) };
    const move = faces ? roll : { t: word === "down" ? "cupDown" : word };
    const result = play(game, viewOf(game).turn, move, loaded(faces));
    if (!result.ok) throw new Error(`${word}: ${result.error}`);
    return result.game;
  }, start);
}

/** A game that A opens, with `held` coasters by seat and anything else in `position` already so. */
export function gameAt(rules, count, { held = [], knocks = [], ...position } = {}) {
  const game = startGame(rules, playersOf(count), loaded(), "A");
  const players = game.players.map((player, at) => ({ ...player, coasters: held[at] ?? 0, knocks: knocks[at] ?? 0 }));
  return { ...game, players, ...position };
}

/** Every position of one seeded game, with the move that led to it. Moves are random unless `choose` is given. */
export function* positions(rules, count, seed, choose) {
  const random = seeded(seed);
  const dice = diceFrom(random);
  let game = startGame(rules, playersOf(count), dice);
  yield { game, view: viewOf(game) };
  while (game.loser === null) {
    const before = viewOf(game);
    const move = choose ? choose(rules, before) : pick(random, legalMoves(rules, before));
    const result = play(game, before.turn, move, dice);
    if (!result.ok) throw new Error(`${JSON.stringify(move)}: ${result.error}`);
    game = result.game;
    yield { game, view: viewOf(game), before, move };
  }
}
