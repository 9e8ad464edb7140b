// How long the odds take. Flags: --decisions 5000 --preset arena --players 4 --seed 1
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { adviceOf, botMove, luckOf } from "../../shared/odds/index.ts";
import { PRESET_NAMES, PRESETS } from "../../shared/rules/index.ts";
import { positions } from "../support/games.js";
import { presetsFrom, wholeNumber } from "./odds-flags.js";

const { values: flags } = parseArgs({
  options: {
    decisions: { type: "string", default: "5000" },
    preset: { type: "string", multiple: true, default: [...PRESET_NAMES] },
    players: { type: "string", multiple: true, default: ["2", "4", "8"] },
    seed: { type: "string", default: "1" },
    // Prints only the time of a first call, for the benchmark to run in a fresh process.
    cold: { type: "boolean" },
  },
});
const decisions = wholeNumber("decisions", flags.decisions, 1);
const seed = wholeNumber("seed", flags.seed, 0);
const presets = presetsFrom(flags.preset);
const counts = flags.players.map((count) => wholeNumber("players", count, 2, 8));

/** In ms of CPU time, for 99 of 100 decisions. */
const targetFor = (players) => (players <= 4 ? 5 : 20);
const REPLAY_MOVES = 500;

/** A busy machine stretches the wall time. The CPU time includes the compiler's and the collector's threads. */
function timed(work) {
  const used = process.cpuUsage();
  const start = performance.now();
  work();
  const wall = performance.now() - start;
  const { user, system } = process.cpuUsage(used);
  return { wall, cpu: (user + system) / 1000 };
}

/** The opener's first roll is the dearest call: every end of the turn, under every roll limit, is still possible. */
function firstCall(rules, count) {
  const [{ view }] = positions(rules, count, seed);
  return timed(() => adviceOf(rules, view));
}

/** So many moves of games between strong bots, game by game. Playing them also warms the code up. */
function gamesOf(rules, count, moves) {
  const games = [];
  for (let left = moves; left > 0; left -= games.at(-1).steps.length) {
    const strong = (_, view) => botMove(rules, view, "strong");
    const played = [...positions(rules, count, seed + games.length, strong)].slice(1);
    games.push({ steps: played.map(({ before, move }) => ({ view: before, move })), last: played.at(-1).view });
  }
  return games;
}

function report(preset, count) {
  const rules = PRESETS[preset];
  const games = gamesOf(rules, count, decisions);
  const views = games.flatMap(({ steps }) => steps.map(({ view }) => view));
  const times = views.slice(0, decisions).map((view) => timed(() => adviceOf(rules, view)));
  const [wall, cpu] = ["wall", "cpu"].map((clock) => {
    const sorted = times.map((time) => time[clock]).sort((a, b) => a - b);
    return [0.5, 0.99, 1].map((share) => sorted[Math.ceil(share * decisions) - 1]);
  });
  const luck = timed(() => games.map(({ steps, last }) => luckOf(rules, steps, last)));

  const again = [...process.execArgv, fileURLToPath(import.meta.url), "--cold", "--preset", preset, "--players", count];
  const cold = JSON.parse(execFileSync(process.execPath, again.map(String), { encoding: "utf8" }));
  // Any difference makes a rule set new to the cache.
  const newRules = firstCall({ ...rules, coasters: rules.coasters + count }, count);

  const met = Math.max(wall[1], cpu[1]) < targetFor(count);
  if (!met) process.exitCode = 1;
  const warm = [wall, cpu].map((three) => three.map((time) => time.toFixed(2)).join(", "));
  const both = (time, times = 1) => `${(time.wall * times).toFixed(0)} (${(time.cpu * times).toFixed(0)})`;
  const once = [both(cold), both(newRules), both(luck, REPLAY_MOVES / views.length)];
  console.log(`| ${[preset, count, ...warm, met ? "yes" : "no", ...once].join(" | ")} |`);
}

if (flags.cold) {
  console.log(JSON.stringify(firstCall(PRESETS[presets[0]], counts[0])));
} else {
  console.log(`${decisions} decisions a line, seed ${seed}; in ms, CPU time in brackets\n`);
  const warm = "wall: p50, p99, max | CPU: p50, p99, max | target met";
  console.log(`| preset | players | ${warm} | cold | new rules | luck of 500 moves |\n${"|---".repeat(8)}|`);
  for (const preset of presets) for (const count of counts) report(preset, count);
}
