// The odds found the slow way: by playing the round out on the real engine, strong for the mover and easy for the rest.
import fc from "fast-check";
import { botMove } from "../../shared/odds/index.ts";
import { POSITIONS, play, possibleHands, stayingOut, viewOf } from "../../shared/rules/index.ts";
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
