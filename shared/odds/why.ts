// Finds the reason for a piece of advice in the figures that led to it, so that the reason is true.
import type { GameView, Rules } from "../rules/index.ts";
import type { Figures } from "./figures.ts";
import type { Weighing } from "./moves.ts";
import { ROUNDING } from "./plan.ts";
import type { Stake } from "./stakes.ts";

/**
 * What one move gains over another, when it is better for the half or the game:
 * - `avoidKnock`: the mover takes the knock less often in this round.
 * - `giveKnock`: someone else takes the knock more often in this round.
 * - `open`: it loses the round more often, but only the pile's last coaster counts, and the loser opens the next round.
 * - `pile`: it leaves a pile whose size suits the mover better.
 * - `takeFewer`, `giveMore`: with a take-off, the mover takes fewer coasters on average, or the others take more.
 * - `spread`: neither of those two, but the coasters end up spread in a way that suits the mover better.
 */
export type Gain = "avoidKnock" | "giveKnock" | "open" | "pile" | "takeFewer" | "giveMore" | "spread";

function gainInLaterRounds(rules: Rules, better: Figures, worse: Figures): Gain {
  if (rules.half === "pile") return better.loseRound > worse.loseRound + ROUNDING ? "open" : "pile";
  const fewer = worse.coasters - better.coasters;
  const more = better.otherCoasters - worse.otherCoasters;
  if (Math.max(fewer, more) < ROUNDING) return "spread";
  return fewer > more - ROUNDING ? "takeFewer" : "giveMore";
}

/** Splits the difference in cost into three parts, and names the largest: own knock, another's knock, and the rest. */
export function gainOf(rules: Rules, stakes: Stake[], better: Figures, worse: Figures): Gain {
  const knocked = stakes.find(({ losing }) => losing.knock > 0)?.losing.cost ?? 1;
  const spared = stakes.find(({ winning }) => winning.otherKnock > 0)?.winning.cost ?? 0;
  // A knock that is avoided or given replaces a count after which the half goes on, so it is measured against those.
  const goesOn = (figures: Figures) => 1 - figures.knock - figures.otherKnock;
  const costOfGoingOn = (figures: Figures) => figures.cost - figures.knock * knocked - figures.otherKnock * spared;
  const share = goesOn(better) + goesOn(worse);
  const usual = share > ROUNDING ? (costOfGoingOn(better) + costOfGoingOn(worse)) / share : (knocked + spared) / 2;

  const avoided = (worse.knock - better.knock) * (knocked - usual);
  const given = (better.otherKnock - worse.otherKnock) * (usual - spared);
  const rest = worse.cost - better.cost - avoided - given;
  if (rest > Math.max(avoided, given)) return gainInLaterRounds(rules, better, worse);
  return avoided > given - ROUNDING ? "avoidKnock" : "giveKnock";
}

/**
 * Why the coach advises a move:
 * - `only`: there is no other legal move.
 * - `limit`: the opener stops, which leaves the others no more rolls than the opener used.
 * - `safe`: cup down on a hand that cannot lose this round.
 * - `lost`: the round is lost whatever the mover does.
 * - `round`: no move loses this round less often.
 * - a `Gain`: cup down would be as safe or another move safer, so the advice looks wrong. This is what it gains.
 */
export type Why = "only" | "limit" | "safe" | "lost" | "round" | Gain;

export function whyOf(rules: Rules, view: GameView, { moves, best, stakes }: Weighing): Why {
  if (moves.length === 1) return "only";
  const stops = best.move.t === "cupDown";

  // What a beginner expects: the move that loses this round least often, and cup down if nothing is safer.
  const expected = moves.reduce((a, b) => (b.figures.loseRound < a.figures.loseRound + ROUNDING ? b : a));
  const { loseRound, beats } = best.figures;
  const looksWrong = loseRound > expected.figures.loseRound + ROUNDING || (!stops && expected.move.t === "cupDown");
  const gain = looksWrong ? gainOf(rules, stakes, best.figures, expected.figures) : null;
  // An opener who stops gains by limiting the others, unless the point is to lose and open again.
  if (stops && view.turn === view.order[0] && gain !== "open") return "limit";
  if (gain) return gain;

  // While others are still to roll, `loseRound` rests on a guess about their play, and proves nothing.
  const isLast = view.turn === view.order.at(-1);
  if (stops && (beats > 1 - ROUNDING || (isLast && loseRound < ROUNDING))) return "safe";
  return isLast && loseRound > 1 - ROUNDING ? "lost" : "round";
}
