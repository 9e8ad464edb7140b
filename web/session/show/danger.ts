// How likely each cup is to lose the round. It is given a position, which holds no covered die, so it cannot know more
// than everyone at the table does.
import { type Cup, isCovered, type Position, possibleHands, type Rules, score } from "../../../shared/rules/index.ts";

/** Each score that a cup may have, with its chance. */
function scoresOf(rules: Rules, cup: Cup): [score: number, chance: number][] {
  const scores = possibleHands(cup).map((hand) => score(rules, hand));
  return [...new Set(scores)].map((each) => [each, scores.filter((other) => other === each).length / scores.length]);
}

/** Rounding keeps sums that are equal on paper equal here. */
const rounded = (chance: number): number => Math.round(chance * 1e9) / 1e9;

/** The cups that have been rolled, in turn order, each with its chance of holding the worst hand. */
export function dangersIn(rules: Rules, { order, players }: Position): (Cup & { id: string; danger: number })[] {
  const cups = order.flatMap((id) => players.filter((player) => player.id === id && player.rolls > 0));
  const scores = cups.map((cup) => scoresOf(rules, cup));
  /** The chance that everyone else is better than `own` at place `at`. Of equal hands the earlier is. */
  const allBetter = (own: number, at: number) =>
    scores.reduce((all, others, place) => {
      const better = others.filter(([other]) => other > own || (other === own && place < at));
      return place === at ? all : all * better.reduce((sum, [, chance]) => sum + chance, 0);
    }, 1);
  return cups.map((cup, at) => ({
    ...cup,
    danger: rounded((scores[at] ?? []).reduce((sum, [own, chance]) => sum + chance * allBetter(own, at), 0)),
  }));
}

export const dangerOf = (rules: Rules, position: Position, id: string): number =>
  dangersIn(rules, position).find((cup) => cup.id === id)?.danger ?? 0;

/** The covered cups in the order in which they go up: the safest first, and equally safe ones in turn order. */
export const liftingOrder = (rules: Rules, position: Position): string[] =>
  dangersIn(rules, position)
    .filter(isCovered)
    .sort((a, b) => a.danger - b.danger)
    .map(({ id }) => id);
