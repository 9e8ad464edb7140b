import { landsCovered, MOST_ROLLS, type Opening, type Rules, rollLimitOf } from "../rules/index.ts";
import type { Landing, Throw } from "./tree.ts";

/** What the mover wants as low as possible, and two chances that follow from playing for it. */
export type Figures = readonly [cost: number, number, number];

/** The figures of a turn that ends on this landing: under the cup of `covered`, or else open. */
export type Ending = (landing: Landing, covered: Throw | null, sudden: boolean) => Figures;

/** The figures at each point of a turn, if the mover makes the cheapest move from there on. */
export interface Plan {
  /** Before the dice fall. */
  rolling(thrown: Throw): Figures;
  /** Before a covered cup is lifted, or as it is put down unseen. */
  lifting(thrown: Throw): Figures;
  unseen(thrown: Throw): Figures;
  /** Once the dice are in sight. */
  seen(landing: Landing): Figures;
}

/** Sums of chances are not exact in floating point, so figures this close are equal. */
export const ROUNDING = 1e-12;

/** Of equal ones the later: the engine lists moves from rolling everything to cup down, so nobody rolls for nothing. */
export const cheaper = (first: Figures, later: Figures): Figures => (later[0] < first[0] + ROUNDING ? later : first);

const NO_MOVE: Figures = [Number.POSITIVE_INFINITY, 0, 0];

function expected({ landings }: Throw, figuresOf: (landing: Landing) => Figures): Figures {
  let cost = 0;
  let second = 0;
  let third = 0;
  for (const landing of landings) {
    const figures = figuresOf(landing);
    cost += landing.chance * figures[0];
    second += landing.chance * figures[1];
    third += landing.chance * figures[2];
  }
  return [cost, second, third];
}

/** Works backwards from the ends of the turn, and only through what is asked for. */
export function planTurn(rules: Rules, opening: Opening, ending: Ending): Plan {
  const limit = rollLimitOf(opening);
  const byThrow: Figures[] = [];
  const byEnd = new Map<number, Figures>();

  function down(landing: Landing): Figures {
    // Under `tiesByTurn` one rung can be reached with any number of rolls, and an opener's number limits the others.
    const end = landing.rung * MOST_ROLLS + landing.cup.rolls;
    const figures = byEnd.get(end) ?? ending(landing, null, false);
    byEnd.set(end, figures);
    return figures;
  }

  function seen(landing: Landing): Figures {
    if (landing.sudden && !landsCovered(rules, 1, opening)) return ending(landing, null, true);
    if (landing.cup.rolls === limit) return down(landing);
    let best = NO_MOVE;
    for (const thrown of landing.next) best = cheaper(best, rolling(thrown));
    return landing.mayStop ? cheaper(best, down(landing)) : best;
  }

  const lifting = (thrown: Throw) => expected(thrown, seen);
  const unseen = (thrown: Throw) => expected(thrown, (landing) => ending(landing, thrown, false));

  function afterRoll(thrown: Throw): Figures {
    if (!landsCovered(rules, thrown.rolls, opening)) return lifting(thrown);
    return thrown.rolls === limit ? unseen(thrown) : cheaper(lifting(thrown), unseen(thrown));
  }

  function rolling(thrown: Throw): Figures {
    const figures = byThrow[thrown.id] ?? afterRoll(thrown);
    byThrow[thrown.id] = figures;
    return figures;
  }

  return { rolling, lifting, unseen, seen };
}
