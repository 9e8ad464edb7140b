import { type Rung, within } from "./ladder.ts";
import { NEVER, type Rival, type Rivals } from "./rival.ts";

/** The players still to come in a round, once the mover's cup is down. */
export interface Field {
  count: number;
  /** How each of them plays but the last. */
  each: Rival;
  last: Rival;
  /**
   * How the last player plays instead if one of the others ends on a covered cup, indexed like `each.covered`.
   * Such a cup may hide a worse hand, so the last player is no longer sure to lose.
   */
  lastAfterCovered: Rival[];
}

/** The worst hand that is already on the table, covered ones included, lies between `floor` and `ceiling`. */
export function fieldOf(rivals: Rivals, count: number, ceiling: Rung, floor: Rung): Field {
  const each = rivals(ceiling, NEVER);
  const last = rivals(ceiling, floor);
  const lastAfterCovered =
    count > 1 && last !== each ? each.covered.map(({ thrown }) => rivals(ceiling, Math.min(floor, thrown.worst))) : [];
  return { count, each, last, lastAfterCovered };
}

function power(base: number, exponent: number): number {
  let product = 1;
  for (let times = 0; times < exponent; times++) product *= base;
  return product;
}

/**
 * The chance that every hand still to come is `within` these rungs. Nobody rolls after a sudden Shock Out.
 *
 * This is exact when `from` is above the mover's hand. The timeout reacts only to the worst cup on the table, so an open
 * hand above the mover's does not change how later players play. A covered one can, which `lastAfterCovered` handles.
 */
export function allWithin(field: Field, from: Rung, to: Rung, spared: Rung): number {
  const { count, each, last, lastAfterCovered } = field;
  if (count === 0) return 1;
  const others = count - 1;
  const top = each.spread.length - 2;
  const sudden = (from <= top && top < to) || spared <= top ? each.sudden : 0;
  let goesOn = within(each.spread, from, to, spared) - sudden;
  let chance = 0;
  for (let before = 0, reach = 1; before < others; before++, reach *= goesOn) chance += reach * sudden;
  for (let at = 0; at < lastAfterCovered.length; at++) {
    const cup = each.covered[at];
    const swayed = lastAfterCovered[at];
    if (!cup || !swayed) break;
    const without = goesOn - cup.chance * within(cup.thrown.spread, from, to, spared);
    chance += (power(goesOn, others) - power(without, others)) * within(swayed.spread, from, to, spared);
    goesOn = without;
  }
  return chance + power(goesOn, others) * within(last.spread, from, to, spared);
}
