// The odds found the slow way: by playing the round out on the real engine, strong for the mover and easy for the rest.
import fc from "fast-check";
import { botMove } from "../../shared/odds/index.ts";
import { POSITIONS, play, possibleHands, ranked, stayingOut, viewOf } from "../../shared/rules/index.ts";
import { anyRules, loaded, positions } from "../support/games.js";

/** For each of some random rule sets, the first positions of a game of random moves. */
export const randomGames = (seed, numRuns) =>
  fc.sample(anyRules, { seed, numRuns }).map((rules, at) => {
    const game = [];
    for (const position of positions(rules, rules.seats, at)) if (game.push(position) === 300) break;
    return game.filter(({ view }) => view.turn);
  });

/** Dice in another order are the same to both bots. */
const keyOf = ({ rolls, dice, kept, covered }) =>
  `${rolls}${covered}${dice.map((face, at) => face + (kept.includes(at) ? 6 : 0)).sort()}`;

const hidden = (turn) => POSITIONS.filter((at) => turn.covered && !turn.kept.includes(at));

function redrawn(turn, dice) {
  const unseen = hidden(turn);
  return { ...turn, dice: turn.dice.map((face, at) => (unseen.includes(at) ? dice() : face)) };
}

/** The game with new dice under every covered cup, since the view does not tell which are there. */
const reshaken = (game, dice) => ({
  ...game,
  done: game.done.map((turn) => redrawn(turn, dice)),
  turn: redrawn(game.turn, dice),
});

function refereeOf(start) {
  const mover = start.turn.player;
  const round = (start.lastCount?.round ?? 0) + 1;
  const strong = new Map();
  return {
    next(game) {
      if (game.turn.player !== mover) return botMove(game.rules, viewOf(game), "easy");
      const view = viewOf(game);
      const cup = JSON.stringify(view.players.find(({ id }) => id === mover));
      if (!strong.has(cup)) strong.set(cup, botMove(game.rules, view, "strong"));
      return strong.get(cup);
    },
    outcome({ lastCount: count }) {
      if (count?.round !== round) return null;
      return { loseRound: Number(count.loser === mover), knock: Number(count.loser === mover && count.knock) };
    },
  };
}

const after = (game, move, dice) => play(game, game.turn.player, move, dice).game;

const mean = (outcomes) => ({
  loseRound: outcomes.reduce((sum, [chance, { loseRound }]) => sum + chance * loseRound, 0),
  knock: outcomes.reduce((sum, [chance, { knock }]) => sum + chance * knock, 0),
});

export function simulated(start, move, rounds, dice) {
  const { next, outcome } = refereeOf(start);
  return mean(
    Array.from({ length: rounds }, () => {
      let game = after(reshaken(start, dice), move, dice);
      while (!outcome(game)) game = after(game, next(game), dice);
      return [1 / rounds, outcome(game)];
    }),
  );
}

/** For none to three dice: each way they fall, whatever their order, with its chance. */
const FALLS = [0, 1, 2, 3].map((count) => {
  const falls = new Map();
  for (const { dice } of possibleHands({ dice: Array(count).fill(null), kept: [] })) {
    const digits = dice.toSorted().join("");
    falls.set(digits, (falls.get(digits) ?? 0) + 6 ** -count);
  }
  return [...falls];
});

/** Every fall of every die. That takes long for more than two unknown hands. */
export function enumerated(start, move) {
  const { next, outcome } = refereeOf(start);
  const known = new Map();

  function playing(game, chosen) {
    const rest = (dice) => {
      const moved = after(game, chosen, dice);
      return outcome(moved) ?? playing(moved, next(moved));
    };
    if (chosen.t !== "roll") return rest(loaded());
    const out = stayingOut(game.turn, chosen).map((at) => (chosen.keep.includes(at) ? game.turn.dice[at] : 1));
    const key = `${game.done.map(keyOf)}/${game.turn.rolls}/${out.sort()}`;
    if (!known.has(key)) known.set(key, mean(FALLS[3 - out.length].map(([to, chance]) => [chance, rest(loaded(to))])));
    return known.get(key);
  }

  function uncovering(turns, [turn, ...others]) {
    if (!turn) return playing({ ...start, done: turns.slice(0, -1), turn: turns.at(-1) }, move);
    const falls = FALLS[hidden(turn).length];
    return mean(falls.map(([to, chance]) => [chance, uncovering([...turns, redrawn(turn, loaded(to))], others)]));
  }
  return uncovering([], [...start.done, start.turn]);
}

/**
 * The chance that the mover, following the coach, ends above the worst hand that lies open now. It plays every fall
 * of the dice in every order, because the coach's choice between equal moves depends on where the dice lie.
 */
export function beatsByEveryFall(start) {
  const { rules, done } = start;
  const mover = start.turn.player;
  const handOf = ({ player, dice, rolls, kept }) => ({ player, dice, rolls, fromHand: kept.length === 0 });
  const open = done.filter(({ covered }) => !covered).map(handOf);
  const average = (list, value) => list.reduce((sum, item) => sum + value(item), 0) / list.length;
  const moves = new Map();
  const rolls = new Map();

  function from(game) {
    const counted = game.lastCount !== start.lastCount;
    if (counted || game.turn.player !== mover) {
      const hand = counted ? game.lastCount.hands.find(({ player }) => player === mover) : handOf(game.done.at(-1));
      return Number(ranked(rules, [...open, hand]).at(-1) !== hand);
    }
    const cup = JSON.stringify(viewOf(game).players);
    if (!moves.has(cup)) moves.set(cup, botMove(rules, viewOf(game), "strong"));
    const move = moves.get(cup);
    if (move.t !== "roll") return from(after(game, move, loaded()));
    const out = stayingOut(game.turn, move);
    const key = `${game.turn.rolls}/${out}/${out.map((at) => (move.keep.includes(at) ? game.turn.dice[at] : 1))}`;
    const falls = possibleHands({ dice: Array(3 - out.length).fill(null), kept: [] });
    if (!rolls.has(key))
      rolls.set(
        key,
        average(falls, ({ dice }) => from(after(game, move, loaded(dice)))),
      );
    return rolls.get(key);
  }

  const own = viewOf(start).players.find(({ id }) => id === mover);
  return average(possibleHands(own), ({ dice }) => from({ ...start, turn: { ...start.turn, dice } }));
}
