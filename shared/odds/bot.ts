import { type GameView, legalMoves, type Move, type Rules, timeoutMove } from "../rules/index.ts";
import type { Level } from "../wire/schema.ts";
import { weigh } from "./moves.ts";

/** The same view always gives the same move. */
export function botMove(rules: Rules, view: GameView, level: Level): Move {
  if (level === "easy") return timeoutMove(rules, view);
  const moves = legalMoves(rules, view);
  return (moves.length > 1 ? weigh(rules, view)?.best.move : moves[0]) ?? timeoutMove(rules, view);
}
