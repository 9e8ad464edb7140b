import type { GameView, Move, Rules } from "../rules/index.ts";
import { choiceOf } from "../rules/turn.ts";
import { asChance } from "./figures.ts";
import { isSolved } from "./goal.ts";
import { weigh } from "./moves.ts";
import { ROUNDING } from "./plan.ts";
import { type Gain, gainOf } from "./why.ts";

export interface Review {
  /** What the coach plays for: the exact chance of losing the game against perfect play, or an estimate for the half. */
  measure: "game" | "half";
  /** The coach's move. */
  advised: Move;
  /** How much higher that chance is after the played move than after the coach's, from 0 to 1. */
  cost: number;
  /** What the coach's move gains over the played one; null if they are equally good. */
  gain: Gain | null;
}

/** Judges a move that was played at this view. Null if the move was not legal there. */
export function reviewMove(rules: Rules, view: GameView, move: Move): Review | null {
  const weighing = weigh(rules, view);
  const played = weighing?.moves.find((other) => choiceOf(other.move) === choiceOf(move));
  if (!weighing || !played) return null;
  const { best, stakes } = weighing;
  const cost = played.figures.cost - best.figures.cost;
  return {
    measure: isSolved(rules, view) ? "game" : "half",
    advised: best.move,
    cost: cost < ROUNDING ? 0 : asChance(cost),
    gain: cost < ROUNDING ? null : gainOf(rules, stakes, best.figures, played.figures),
  };
}
