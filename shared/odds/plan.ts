// Finds the best way to play one turn, given what each of its possible ends is worth.
import { landsCovered, MOST_ROLLS, type Opening, type Rules, rollLimitOf } from "../rules/index.ts";
import type { Landing, Throw } from "./tree.ts";

/** The mover plays for the lowest `cost`. Any other fields are carried along, and describe that way of playing. */
export interface Costed {
  cost: number;
  beats?: number;
}

/** The figures of a turn that ends on this landing. `covered` is its throw if nobody has seen the dice. */
export type Ending<F> = (landing: Landing, covered: Throw | null, sudden: boolean) => F;

/** Averages figures over the ways that a throw can land. */
export type Mean<F> = (thrown: Throw, figuresOf: (landing: Landing) => F) => F;

/** The figures at each point of a turn, if the mover makes the cheapest move from there on. */
export interface Plan<F> {
  /** Before the dice fall. */
  rolling(thrown: Throw): F;
  /** Before a covered cup is lifted. */
  lifting(thrown: Throw): F;
  /** When a covered cup is put down. */
  unseen(thrown: Throw): F;
  /** Once the dice are in sight. */
  seen(landing: Landing): F;
}

/** Sums of chances are not exact in floating point, so figures this close are equal. */
export const ROUNDING = 1e-12;

/** A tie goes to the later move. Cup down is listed last, so nobody rolls when rolling gains nothing. */
export const cheaper = <F extends Costed>(first: F, later: F): F =>
  later.cost < first.cost + ROUNDING ? later : first;

/**
 * Between two rolls, a tie goes to the higher `beats` first. The order of rolls depends on where the dice lie, which
 * a plan does not know, so without this `beats` could describe another roll than the one that is advised later.
 */
export function betterRoll<F extends Costed>(first: F, later: F): F {
  if (Math.abs(later.cost - first.cost) >= ROUNDING) return cheaper(first, later);
  return (first.beats ?? 0) > (later.beats ?? 0) + ROUNDING ? first : later;
}

/** Works backwards from the ends of the turn, and only through the part of it that is asked for. */
export function planTurn<F extends Costed>(rules: Rules, opening: Opening, ending: Ending<F>, mean: Mean<F>): Plan<F> {
  const limit = rollLimitOf(opening);
  const byThrow: F[] = [];
  const byEnd: F[] = [];

  function down(landing: Landing): F {
    // Under `tiesByTurn` one rung can be reached with any number of rolls, and an opener's number limits the others.
    const end = landing.rung * MOST_ROLLS + landing.cup.rolls;
    byEnd[end] ??= ending(landing, null, false);
    return byEnd[end];
  }

  function seen(landing: Landing): F {
    if (landing.sudden && !landsCovered(rules, 1, opening)) return ending(landing, null, true);
    if (landing.cup.rolls === limit) return down(landing);
    let best: F | undefined;
    for (const thrown of landing.next) best = best ? betterRoll(best, rolling(thrown)) : rolling(thrown);
    if (!best) return down(landing);
    return landing.mayStop ? cheaper(best, down(landing)) : best;
  }

  const lifting = (thrown: Throw) => mean(thrown, seen);
  const unseen = (thrown: Throw) => mean(thrown, (landing) => ending(landing, thrown, false));

  function afterRoll(thrown: Throw): F {
    if (!landsCovered(rules, thrown.rolls, opening)) return lifting(thrown);
    return thrown.rolls === limit ? unseen(thrown) : cheaper(lifting(thrown), unseen(thrown));
  }

  function rolling(thrown: Throw): F {
    const figures = byThrow[thrown.id] ?? afterRoll(thrown);
    byThrow[thrown.id] = figures;
    return figures;
  }

  return { rolling, lifting, unseen, seen };
}
