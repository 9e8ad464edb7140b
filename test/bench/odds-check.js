// Holds the odds against the real engine, at one position each of many random rule sets. Flags: --rules 600 --seed 1
import { parseArgs } from "node:util";
import { adviceOf, oddsOf } from "../../shared/odds/index.ts";
import { diceFrom, pick, seeded } from "../support/games.js";
import { wholeNumber } from "./odds-flags.js";
import { beatsByEveryFall, enumerated, randomGames, simulated } from "./odds-referee.js";

const { values: flags } = parseArgs({
  options: { rules: { type: "string", default: "600" }, seed: { type: "string", default: "1" } },
});
const seed = wholeNumber("seed", flags.seed, 0);
const ROUNDS = 2000;

const random = seeded(seed);
const gaps = [];
const beatsGaps = [];
/** In standard errors: if the odds are right, their squares average 1. */
const errors = [];
let simulations = 0;
for (const positions of randomGames(seed, wholeNumber("rules", flags.rules, 1))) {
  const { game, view } = pick(random, positions);
  const odds = pick(random, oddsOf(game.rules, view));
  const { beats } = adviceOf(game.rules, view);
  if (beats !== null) beatsGaps.push(Math.abs(beats - beatsByEveryFall(game)));
  const exactly = game.order.length - game.done.filter(({ covered }) => !covered).length <= 2;
  const found = exactly ? enumerated(game, odds.move) : simulated(game, odds.move, ROUNDS, diceFrom(random));
  if (!exactly) simulations++;
  for (const [figure, share] of Object.entries(found)) {
    const variance = (odds[figure] * (1 - odds[figure])) / ROUNDS;
    if (exactly || variance < 1e-15) gaps.push(Math.abs(share - odds[figure]));
    // The normal distribution is no guide to something that is expected fewer than ten times.
    else if (variance * ROUNDS ** 2 > 10) errors.push((share - odds[figure]) / Math.sqrt(variance));
  }
}

const gap = Math.max(...gaps);
const beatsGap = Math.max(...beatsGaps);
const largest = Math.max(...errors.map(Math.abs));
const meanSquare = errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length;
console.log(`${flags.rules - simulations} positions enumerated: largest difference ${gap.toExponential(1)}`);
console.log(`${simulations} positions simulated ${ROUNDS} times, ${errors.length} figures compared`);
console.log(`in standard errors: largest difference ${largest.toFixed(2)}, mean square ${meanSquare.toFixed(2)}`);
console.log(`${beatsGaps.length} values of beats enumerated: largest difference ${beatsGap.toExponential(1)}`);
if (Math.max(gap, beatsGap) > 1e-9 || largest > 4.5) process.exitCode = 1;
