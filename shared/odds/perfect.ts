// Exact chances of losing the game, where two players are left who can lose it.
import { afterCount } from "../rules/half.ts";
import { type Game, type Position, type Rules, viewOf } from "../rules/index.ts";
import { againstBestReply } from "./duel.ts";
import { meanFigures } from "./figures.ts";
import { planTurn } from "./plan.ts";
import { type CostAfter, stakesOf } from "./stakes.ts";
import type { Tree } from "./tree.ts";

/** Names a position between two rounds, apart from its pile. Under `half: "pile"` the coasters held do not matter. */
export function stageOf({
  half,
  multiplier,
  order,
  players,
}: Pick<Game, "half" | "multiplier" | "order" | "players">): string {
  const knocks = order.map((id) => players.find((player) => player.id === id)?.knocks);
  return `half ${half}, knocks ${knocks.join(":")}, times ${multiplier}`;
}

/** The chance that whoever opens the round of this game loses the game, if both play perfectly. */
export type OpenerLoses = (game: Game) => number;

/** Has the engine open the next round, and looks that position up. */
export function perfectCost(rules: Rules, { half, order, multiplier }: Position, value: OpenerLoses): CostAfter {
  return (payment, loser, mover) => {
    const { pile, players } = payment;
    const round = { step: 0, done: [], turn: null, lastCount: null, loser: null, rollOff: null };
    const next = afterCount({ ...round, rules, half, order, multiplier, pile, players }, loser, payment.knock);
    if (next.loser !== null) return Number(next.loser === mover);
    return next.order[0] === mover ? value(next) : 1 - value(next);
  };
}

/** Solves the round that a game is about to play, given the `value` of each position that it can lead to. */
export function solveRound(tree: Tree, game: Game, value: OpenerLoses): number {
  const { rules, ladder } = tree;
  const view = viewOf(game);
  const stakes = stakesOf(rules, view, view.turn ?? "", ladder.bands, perfectCost(rules, view, value));
  return planTurn(rules, null, againstBestReply(tree, stakes), meanFigures).rolling(tree.first).cost;
}
