// One round between two players who both play their best. Nobody knows a covered die, so nothing is left to guess.
// It takes every hand to be able to lose, which holds under `shockOut: "all"`.
import { MOST_ROLLS } from "../rules/index.ts";
import { type Figures, meanFigures } from "./figures.ts";
import type { Rung } from "./ladder.ts";
import { type Ending, planTurn } from "./plan.ts";
import type { Stake } from "./stakes.ts";
import type { Throw, Tree } from "./tree.ts";

/** The same outcome as the other player sees it. One of the two loses the round, and one the game. */
const mirrored = (figures: Figures): Figures => ({
  cost: 1 - figures.cost,
  loseRound: 1 - figures.loseRound,
  knock: figures.otherKnock,
  otherKnock: figures.knock,
  coasters: figures.otherCoasters,
  otherCoasters: figures.coasters,
  beats: 0,
});

/** For each end of the opener's turn, what it leads to if the second player answers it as well as possible. */
export function againstBestReply(tree: Tree, openerStakes: Stake[]): Ending<Figures> {
  // The second player's figures, by the rung of the round's best hand.
  const byRung = (part: "winning" | "losing") =>
    openerStakes.flatMap((stake) => Array<Figures>(stake.to - stake.from).fill(mirrored(stake[part])));
  const [lost, won] = [byRung("winning"), byRung("losing")];
  const count = (opener: Rung, second: Rung) => (second > opener ? won[second] : lost[opener]) as Figures;

  function reply(rung: Rung, rolls: number, covered: Throw | null): Figures {
    const known: Figures[] = [];
    const ending: Ending<Figures> = ({ rung: second }) => {
      if (!covered) return count(rung, second);
      known[second] ??= meanFigures(covered, (opener) => count(opener.rung, second));
      return known[second];
    };
    const plan = planTurn(tree.rules, { rolls, covered: covered !== null }, ending, meanFigures);
    return mirrored(plan.rolling(tree.first));
  }

  const afterOpen: Figures[] = [];
  const afterCovered: Figures[] = [];
  return ({ rung, cup }, covered, sudden) => {
    if (sudden) return mirrored(lost[rung] as Figures);
    // The reply cannot depend on covered dice, so all their landings share the mean over the whole throw.
    const [known, end] = covered ? [afterCovered, covered.id] : [afterOpen, rung * MOST_ROLLS + cup.rolls];
    known[end] ??= reply(rung, cup.rolls, covered);
    return known[end];
  };
}
