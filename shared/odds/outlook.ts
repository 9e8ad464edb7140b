import type { Payment } from "../rules/count.ts";
import type { Player, Rules } from "../rules/index.ts";
import type { CostAfter } from "./stakes.ts";

// These two and the opener's relief are read off how often the strong bot lost a half from each position.
/** Good play makes the mover this much as likely to lose as someone else in their place. */
const SKILL = 0.8;
/** In coasters: what it costs to be left in the take-off at all, since a few coasters are quickly many. */
const TOEHOLD = 1.5;

/**
 * An estimate of the mover's chance of losing this half, after a count that `loser` lost. Each player carries a
 * burden, and the chances are in that proportion.
 */
function outlook(rules: Rules, { knock, pile, players }: Payment, loser: string, mover: string): number {
  if (knock) return Number(loser === mover);

  function burden({ id, coasters }: Player): number {
    // Only the last round tells, and the smaller the pile, the likelier that is the one which the loser now opens.
    if (rules.half === "pile") return id === loser ? 1 - 1 / (2 + pile) : 1;
    const toTake = pile / players.length;
    const staysIn = coasters > 0 ? 1 : toTake / (toTake + 2);
    return coasters + toTake + TOEHOLD * staysIn;
  }

  let own = 0;
  let others = 0;
  for (const player of players) {
    if (player.id === mover) own = SKILL * burden(player);
    else others += burden(player);
  }
  return own / (own + others);
}

/** A cost for losing a round that is too small to outweigh a real difference, so it only decides ties. */
const LOST_ROUND = 1e-4;

export const estimatedCost =
  (rules: Rules): CostAfter =>
  (payment, loser, mover) =>
    outlook(rules, payment, loser, mover) + (loser === mover ? LOST_ROUND : 0);
