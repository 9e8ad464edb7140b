import type { Payment } from "../rules/count.ts";
import type { Player, Rules } from "../rules/index.ts";
import type { CostAfter } from "./stakes.ts";

// The constants of this estimate were fitted to how often the strong bot lost a half from each position.
/** The mover plays well, and so loses only this fraction as often as another player in the same position. */
const SKILL = 0.8;
/** Being in the take-off at all is as risky as holding this many more coasters. */
const STILL_IN = 1.5;

/**
 * An estimate of the mover's chance of losing this half, after a count that `loser` lost. Each player gets a
 * weight, and their chance is their share of all weights.
 */
function outlook(rules: Rules, { knock, pile, players }: Payment, loser: string, mover: string): number {
  if (knock) return Number(loser === mover);

  function weight({ id, coasters }: Player): number {
    // Only the round that empties the pile counts. Opening it is an advantage, and the loser opens the next round,
    // which is more likely to be that one the smaller the pile is.
    if (rules.half === "pile") return id === loser ? 1 - 1 / (2 + pile) : 1;
    const toTake = pile / players.length;
    const staysIn = coasters > 0 ? 1 : toTake / (toTake + 2);
    return coasters + toTake + STILL_IN * staysIn;
  }

  let own = 0;
  let others = 0;
  for (const player of players) {
    if (player.id === mover) own = SKILL * weight(player);
    else others += weight(player);
  }
  return own / (own + others);
}

/** A cost for losing a round that is too small to outweigh a real difference, so it only decides ties. */
const LOST_ROUND = 1e-4;

export const estimatedCost =
  (rules: Rules): CostAfter =>
  (payment, loser, mover) =>
    outlook(rules, payment, loser, mover) + (loser === mover ? LOST_ROUND : 0);
