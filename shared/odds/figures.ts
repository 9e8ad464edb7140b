import type { Landing, Throw } from "./tree.ts";

/** What a way of playing leads to at this round's count. Each field is a mean over all that may still happen. */
export interface Figures {
  /** What the strong bot keeps as low as it can: its chance of losing the half, or the game where play is perfect. */
  cost: number;
  /** The chances that the mover loses the round, and takes the knock. */
  loseRound: number;
  knock: number;
  /** The chance that someone else takes the knock. */
  otherKnock: number;
  /** How many coasters the mover takes, and how many someone else does. */
  coasters: number;
  otherCoasters: number;
  /** The chance that the mover ends above the worst hand that lies open; 0 if none does. */
  beats: number;
}

export const zeroFigures = (): Figures => ({
  cost: 0,
  loseRound: 0,
  knock: 0,
  otherKnock: 0,
  coasters: 0,
  otherCoasters: 0,
  beats: 0,
});

/** Adds an outcome to `sum`, weighted by its chance. A loop over the keys would be several times slower. */
export function addFigures(sum: Figures, outcome: Figures, chance: number): void {
  sum.cost += chance * outcome.cost;
  sum.loseRound += chance * outcome.loseRound;
  sum.knock += chance * outcome.knock;
  sum.otherKnock += chance * outcome.otherKnock;
  sum.coasters += chance * outcome.coasters;
  sum.otherCoasters += chance * outcome.otherCoasters;
  sum.beats += chance * outcome.beats;
}

export function meanFigures({ landings }: Throw, figuresOf: (landing: Landing) => Figures): Figures {
  const sum = zeroFigures();
  for (const landing of landings) addFigures(sum, figuresOf(landing), landing.chance);
  return sum;
}

/** Sums of chances can leave the range from 0 to 1 by a rounding error. */
export const asChance = (sum: number): number => Math.min(1, Math.max(0, sum));
