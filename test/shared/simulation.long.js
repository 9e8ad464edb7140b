// npm run test:simulation -- [RUNS] [FIRST SEED]
import assert from "node:assert/strict";
import { simulateMonths } from "./months.js";
import { simulateRudeGuest } from "./rude-guest.js";
import { simulate } from "./simulation.js";
import { simulateHall } from "./tournament/hall-simulation.js";
import { simulateOnline } from "./tournament/online-simulation.js";

const [runs = 500, first = 1000] = process.argv.slice(2).map(Number);
assert.ok(runs > 0 && first >= 0, "usage: npm run test:simulation -- [RUNS] [FIRST SEED]");

let games = 0;
for (let seed = first; seed < first + runs; seed++) {
  games += simulate(seed).games;
  simulateRudeGuest(seed);
  simulateHall(seed);
  simulateOnline(seed);
  simulateMonths(seed);
}
console.log(
  `${runs} evenings from seed ${first}, and as many with a rude guest, with outsiders at a club, in a hall and online; ${games} games finished: every promise held.`,
);
