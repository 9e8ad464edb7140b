// How often one strong bot loses against easy ones. Flags: --games 20000 --preset arena --players 2 --seed 1
import { parseArgs } from "node:util";
import { botMove } from "../../shared/odds/index.ts";
import { PRESET_NAMES, PRESETS, play, startGame, viewOf } from "../../shared/rules/index.ts";
import { diceFrom, playersOf, seeded } from "../support/games.js";
import { presetsFrom, wholeNumber } from "./odds-flags.js";

const { values: flags } = parseArgs({
  options: {
    games: { type: "string", default: "20000" },
    preset: { type: "string", multiple: true, default: [...PRESET_NAMES] },
    players: { type: "string", multiple: true, default: ["2", "4"] },
    seed: { type: "string", default: "1" },
  },
});

/** The most that strong may lose, by preset and players. Elsewhere its whole interval must lie below its share. */
const TARGETS = { arena: { 2: 0.4, 4: 0.175 } };

function loserOf(rules, players, strong, dice) {
  let game = startGame(rules, players, dice);
  while (game.loser === null) {
    const view = viewOf(game);
    game = play(game, view.turn, botMove(rules, view, view.turn === strong ? "strong" : "easy"), dice).game;
  }
  return game.loser;
}

/** Wilson's 95% interval. */
function interval(hits, tries) {
  const z = 1.96;
  const middle = (hits + z ** 2 / 2) / (tries + z ** 2);
  const reach = (z * Math.sqrt((hits * (tries - hits)) / tries + z ** 2 / 4)) / (tries + z ** 2);
  return [middle - reach, middle + reach];
}

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const games = wholeNumber("games", flags.games, 1);
const seed = wholeNumber("seed", flags.seed, 0);
const presets = presetsFrom(flags.preset);
const counts = flags.players.map((count) => wholeNumber("players", count, 2, 8));

console.log(`${games} games a line, seats rotated, seed ${seed}\n`);
console.log("| preset | players | strong loses | 95% interval | its share | target met | CPU | wall |");
console.log("|---|---|---|---|---|---|---|---|");
for (const preset of presets) {
  for (const count of counts) {
    const players = playersOf(count);
    const dice = diceFrom(seeded(seed));
    const [cpu, wall] = [process.cpuUsage(), performance.now()];
    let lost = 0;
    for (let game = 0; game < games; game++) {
      const strong = players[game % count];
      if (loserOf(PRESETS[preset], players, strong, dice) === strong) lost++;
    }
    const { user, system } = process.cpuUsage(cpu);
    const [low, high] = interval(lost, games);
    const target = TARGETS[preset]?.[count];
    const met = target ? lost / games <= target : high < 1 / count;
    if (!met) process.exitCode = 1;
    const times = [(user + system) / 1e6, (performance.now() - wall) / 1e3].map((time) => `${time.toFixed(0)} s`);
    const shares = [percent(lost / games), `${percent(low)} to ${percent(high)}`, percent(1 / count)];
    console.log(`| ${[preset, count, ...shares, met ? "yes" : "no", ...times].join(" | ")} |`);
  }
}
