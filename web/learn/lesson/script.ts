// What the dice of the lesson show, and what its two opponents do. The learner may make any move. Whichever they make,
// the same player loses each round, and the game is over after the fourth.
import { type Face, type GameView, type Move, POSITIONS } from "../../../shared/rules/index.ts";
import { playerIn, roundOf } from "../../session/show/picture.ts";

/** For each round and seat, the dice after each roll, by position. The learner has the first seat. */
const ROUNDS = [
  // The learner sets a one aside and builds a Shock.
  [
    ["513", "116"],
    ["632", "411"],
    ["643", "325", "242"],
  ],
  // The opener stops after one roll, and the learner takes coasters.
  [["264"], ["435"], ["444"]],
  // A covered third roll, and the pile runs out.
  [["241", "351", "115"], ["161"], ["452", "316", "212"]],
  // A Shock Out ends the second half at once, before the second seat rolls.
  [["111"], [], ["546"]],
];

export const ROUND_COUNT = ROUNDS.length;

export type Roll = Extract<Move, { t: "roll" }>;

const facesOf = (hand = ""): Face[] => [...hand].map(Number) as Face[];

/** The present turn's cup, and the hands that the script has for it. */
function turnIn(game: GameView) {
  const seat = game.players.findIndex(({ id }) => id === game.turn);
  const hands = ROUNDS[roundOf(game) - 1]?.[seat] ?? [];
  const { rolls = 0, dice = [] } = playerIn(game, game.turn) ?? {};
  // An opponent who is allowed fewer rolls leaves out the first ones, and so still ends on the same hand.
  return { rolls, dice, hands: seat === 0 ? hands : hands.slice(-game.rollLimit) };
}

/** The faces that a roll is to throw: the scripted hand, less whatever of it has been set aside. */
export function facesFor(game: GameView, { keep }: Roll): Face[] {
  const { rolls, dice, hands } = turnIn(game);
  const missing = facesOf(hands[rolls] ?? hands.at(-1));
  for (const position of keep) {
    const at = missing.indexOf(dice[position] as Face);
    if (at >= 0) missing.splice(at, 1);
  }
  return missing.slice(0, POSITIONS.length - keep.length);
}

export function opponentsMove(game: GameView): Move {
  const { rolls, dice, hands } = turnIn(game);
  if (rolls >= hands.length) return { t: "cupDown" };
  const next = facesOf(hands[rolls]);
  return { t: "roll", keep: POSITIONS.filter((at) => dice[at] === next[at]) };
}
