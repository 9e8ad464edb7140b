// Decides what the strong bot plays for at a position: the game where that is solved, and otherwise the half.
import { differences, type Game, type GameView, type Rules } from "../rules/index.ts";
import { againstBestReply } from "./duel.ts";
import type { Figures } from "./figures.ts";
import type { Model } from "./model.ts";
import { estimatedCost } from "./outlook.ts";
import { perfectCost, stageOf } from "./perfect.ts";
import type { Ending } from "./plan.ts";
import { OPENER_LOSES, SOLVED_RULES } from "./solved.ts";
import { type Stake, stakesOf } from "./stakes.ts";

/** Whether the strong bot and the coach play perfectly here: in an `arena` game of two, and in any `arena` final. */
export const isSolved = (rules: Rules, view: GameView): boolean =>
  view.order.length === 2 &&
  OPENER_LOSES[stageOf(view)]?.[view.pile - 1] !== undefined &&
  differences(rules, SOLVED_RULES).length === 0;

const openerLoses = (game: Game): number => OPENER_LOSES[stageOf(game)]?.[game.pile - 1] ?? Number.NaN;

export interface Goal {
  stakes: Stake[];
  /** Only for the opener of a solved round, who expects the best reply instead of the timeout's. */
  bestReply: Ending<Figures> | null;
}

export function goalOf(model: Model, view: GameView, mover: string): Goal {
  const { rules, ladder, bestReplies } = model;
  const solved = isSolved(rules, view);
  const cost = solved ? perfectCost(rules, view, openerLoses) : estimatedCost(rules);
  const stakes = stakesOf(rules, view, mover, ladder.bands, cost);
  if (!solved || view.order[0] !== mover) return { stakes, bestReply: null };

  const position = `${stageOf(view)}, pile ${view.pile}`;
  const bestReply = bestReplies.get(position) ?? againstBestReply(model, stakes);
  bestReplies.set(position, bestReply);
  return { stakes, bestReply };
}
