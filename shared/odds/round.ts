import { type Cup, type GameView, openHand, openingOf, worstOpenHand } from "../rules/index.ts";
import { allWithin, fieldOf } from "./field.ts";
import { addFigures, type Figures, zeroFigures } from "./figures.ts";
import { type Rung, type Spread, spreadOf, within } from "./ladder.ts";
import type { Model } from "./model.ts";
import type { Ending } from "./plan.ts";
import type { Stake } from "./stakes.ts";

/** The hands that a finished turn may hold, going by the dice that everyone can see. */
function inSight(model: Model, cup: Cup): { spread: Spread; worst: Rung; best: Rung } {
  const hand = openHand(cup);
  if (!hand) return model.throwOf(cup);
  const rung = model.ladder.rungOf(hand);
  return { spread: spreadOf(model.ladder, [{ rung, chance: 1 }]), worst: rung, best: rung };
}

/** Counts the round for each way that the mover's turn can end, if those still to come play like the timeout. */
export function countingOf(model: Model, view: GameView, stakes: Stake[]): Ending<Figures> {
  const { rungs, spared } = model.ladder;
  const opening = openingOf(view);
  const earlier = view.players
    .filter(({ id, rolls }) => rolls > 0 && id !== view.turn)
    .map((cup) => inSight(model, cup));
  const toBeat = worstOpenHand(model.rules, view);
  const beaten = toBeat ? model.ladder.rungOf(toBeat) : rungs;
  const toCome = view.order.length - earlier.length - 1;
  const ceiling = Math.min(...earlier.map(({ best }) => best));
  const floor = Math.min(...earlier.map(({ worst }) => worst));

  function earlierWithin(from: Rung, to: Rung, orFrom: Rung): number {
    let chance = 1;
    for (const { spread } of earlier) chance *= within(spread, from, to, orFrom);
    return chance;
  }
  const counted = stakes
    .filter(({ to }) => to <= spared)
    .map((stake) => ({ stake, earlierUpTo: earlierWithin(0, stake.to, spared) }));

  return ({ rung, cup }, covered, sudden) => {
    const field = fieldOf(
      model.rivalsAfter(opening?.rolls ?? cup.rolls, opening?.covered ?? covered !== null),
      sudden ? 0 : toCome,
      Math.min(ceiling, covered?.best ?? rung),
      Math.min(floor, covered?.worst ?? rung),
    );
    // An equal hand beats the mover's if it came earlier, and loses to it if it comes later.
    const wins = earlierWithin(0, rung, rungs) * allWithin(field, 0, rung + 1, rungs);
    const isSpared = rung >= spared;
    const mayLose = !isSpared && rung <= ceiling && earlier.length + field.count > 0;

    const figures = zeroFigures();
    figures.beats = Number(rung > beaten);
    // Running totals: the chance that the round's best hand is in a band so far, and that the mover also loses.
    let upTo = 0;
    let lost = 0;
    for (const { stake, earlierUpTo } of counted) {
      const { from, to } = stake;
      if (earlierUpTo === 0 || (rung >= to && !isSpared)) continue;
      const here = earlierUpTo * allWithin(field, 0, to, spared) - upTo;
      const loses = mayLose ? earlierWithin(rung, to, spared) * allWithin(field, rung + 1, to, spared) - lost : 0;
      const won = isSpared ? wins * here : rung >= from ? wins : 0;
      addFigures(figures, stake.losing, loses);
      addFigures(figures, stake.winning, won);
      addFigures(figures, stake.neither, here - loses - won);
      upTo += here;
      lost += loses;
    }
    return figures;
  };
}
