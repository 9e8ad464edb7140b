import type { Payment } from "../rules/count.ts";
import { type Position, pay, type Rules } from "../rules/index.ts";
import { addFigures, type Figures, zeroFigures } from "./figures.ts";
import type { Band } from "./ladder.ts";

/** What a count means to the mover if its best hand is in this band: as its loser, its winner, or neither. */
export interface Stake extends Band {
  losing: Figures;
  winning: Figures;
  neither: Figures;
}

/** How bad it is for the mover to play on from a count that `loser` lost. */
export type CostAfter = (payment: Payment, loser: string, mover: string) => number;

/** Has the engine pay each count. Each of the others is taken to win, or to lose, as often as the next. */
export function stakesOf(rules: Rules, position: Position, mover: string, bands: Band[], cost: CostAfter): Stake[] {
  const others = position.order.filter((id) => id !== mover);
  const players = position.players
    .filter(({ id }) => position.order.includes(id))
    .map(({ id, coasters, knocks }) => ({ id, coasters, knocks }));
  const table = { pile: position.pile, multiplier: position.multiplier, players };

  function count(winner: string, loser: string, worth: number): Figures {
    const payment = pay(rules, table, { winner, loser, worth });
    const lost = Number(loser === mover);
    return {
      cost: cost(payment, loser, mover),
      loseRound: lost,
      knock: payment.knock ? lost : 0,
      otherKnock: payment.knock ? 1 - lost : 0,
      coasters: payment.coasters * lost,
      otherCoasters: payment.coasters * (1 - lost),
      beats: 0,
    };
  }

  return bands.map(({ from, to, worth }) => {
    const stake = { from, to, worth, losing: zeroFigures(), winning: zeroFigures(), neither: zeroFigures() };
    const share = 1 / others.length;
    others.forEach((other, at) => {
      const third = others.length > 1 ? (others.at(at - 1) ?? mover) : mover;
      addFigures(stake.losing, count(other, mover, worth), share);
      addFigures(stake.winning, count(mover, other, worth), share);
      addFigures(stake.neither, count(third, other, worth), share);
    });
    return stake;
  });
}
