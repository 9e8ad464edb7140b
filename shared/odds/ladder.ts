import { type Hand, MOST_ROLLS, possibleHands, type Rules, rankOf, score, worth } from "../rules/index.ts";

/** A hand's place among all hands of a rule set, from 0 for the worst. Only the turn order separates equal rungs. */
export type Rung = number;

/** Neighbouring rungs that are worth the same number of coasters. `from` is included and `to` is not. */
export interface Band {
  from: Rung;
  to: Rung;
  worth: number;
}

export interface Ladder {
  rungs: number;
  rungOf(hand: Hand): Rung;
  /** Worst first; the last holds the Shock Outs. */
  bands: Band[];
  /** Under `shockOut: "runnerUp"` the first Shock Out, which cannot lose or set the worth. Otherwise past the top. */
  spared: Rung;
}

export function ladderOf(rules: Rules): Ladder {
  const worths = new Map<number, number>();
  for (const { dice } of possibleHands({ dice: [null, null, null], rolls: 1, kept: [] })) {
    for (let rolls = 1; rolls <= MOST_ROLLS; rolls++) {
      for (const fromHand of rolls === 1 ? [true] : [true, false]) {
        const hand = { dice, rolls, fromHand };
        worths.set(score(rules, hand), worth(rankOf(rules, hand)));
      }
    }
  }
  const rungs = new Map<number, Rung>();
  const bands: Band[] = [];
  for (const [points, coasters] of [...worths].sort(([a], [b]) => a - b)) {
    const rung = rungs.size;
    rungs.set(points, rung);
    const band = bands.at(-1);
    if (band?.worth === coasters) band.to++;
    else bands.push({ from: rung, to: rung + 1, worth: coasters });
  }
  return {
    rungs: rungs.size,
    rungOf: (hand) => rungs.get(score(rules, hand)) ?? 0,
    bands,
    spared: rules.shockOut === "runnerUp" ? (bands.at(-1)?.from ?? 0) : rungs.size,
  };
}

/** The cumulative distribution of an unknown hand: at each rung, the chance that the hand is below it. */
export type Spread = Float64Array;

export function spreadOf(ladder: Ladder, hands: { rung: Rung; chance: number }[]): Spread {
  const below = new Float64Array(ladder.rungs + 1);
  for (const { rung, chance } of hands) below[rung + 1] = (below[rung + 1] ?? 0) + chance;
  for (let rung = 1; rung < below.length; rung++) below[rung] = (below[rung] ?? 0) + (below[rung - 1] ?? 0);
  return below;
}

/** The chance that the hand's rung is at least `from` and below `to`, or is at least `spared`. */
export const within = (below: Spread, from: Rung, to: Rung, spared: Rung): number =>
  (below[to] ?? 0) - (below[from] ?? 0) + ((below[below.length - 1] ?? 0) - (below[spared] ?? 0));
