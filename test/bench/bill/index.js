// `npm run bench:bill`: what Cloudflare would charge for what the object does.
import { figure, printTable, printTargets } from "../markdown.js";
import { rowsOf } from "./evening.js";
import { lifeOfTable } from "./life.js";
import { startMeteredServer } from "./metered-server.js";
import { dollarsAMillion, freeADay, ITEMS } from "./prices.js";

const TABLES = 50;
const WATCHERS = 10;

const combined = (counts, divisor = 1) =>
  Object.fromEntries(
    Object.keys(counts[0]).map((name) => [name, counts.reduce((total, count) => total + count[name], 0) / divisor]),
  );

/** Each call has a meter of its own, and so the same dice. */
async function lives(tables, options) {
  const server = await startMeteredServer();
  try {
    const all = [];
    while (all.length < tables) all.push(await lifeOfTable(server, options));
    return all;
  } finally {
    await server.stop();
  }
}

const mean = (all, ...stages) =>
  combined(
    all.flatMap((life) => stages.map((stage) => life[stage])),
    all.length,
  );

const people = await lives(TABLES);
const bots = await lives(TABLES, { bots: 3 });
const [alone] = await lives(1, { idleMinutes: 60 });
const [watched] = await lives(1, { watchers: WATCHERS });

const visit = (life) => combined([life.watching, life.game, life.watchersLeaving]);
// The same game with and without watchers. The difference in time would be noise.
const watcher = { ...combined([visit(watched), combined([visit(alone)], -1)], WATCHERS), handlerMs: undefined };
const [game, botGame] = [mean(people, "game"), mean(bots, "game")];

printTable(
  `Counted, as means of ${TABLES} tables`,
  [
    "",
    "moves",
    "rows written",
    "of them `setAlarm`",
    "alarms",
    "messages and pings",
    "calls to the object",
    "Worker requests",
    "ms in handlers",
  ],
  Object.entries({
    "A game of four people": game,
    "Play in the page: a first visit, and any games": alone.firstVisit,
    "A game of one person and three bots on the server": botGame,
    "Four people open a table and leave, and it expires": mean(people, "gathering", "parting"),
    "Four people idle for an hour (one table)": alone.idle,
    "A watcher comes, sees a game and goes (one table)": watcher,
  }).map(([name, count]) => [
    name,
    ...[
      count.moves,
      rowsOf(count),
      count.alarmsSet,
      count.alarms,
      count.messages,
      count.objectRequests,
      count.workerRequests,
      count.handlerMs,
    ].map((value) => (value === undefined ? "" : figure(value))),
  ]),
);

const wholeLife = (all) => ({
  ...mean(all, "gathering", "game", "parting"),
  bytes: all.reduce((total, { bytes }) => total + bytes, 0) / all.length,
});
const priced = { "four people": wholeLife(people), "one person, three bots on the server": wholeLife(bots) };
const across = (name, cell) => [name, ...Object.values(priced).map(cell)];
printTable(
  "Priced, with a new table for every game",
  ["", ...Object.keys(priced)],
  [
    ...Object.entries(ITEMS).map(([item, { of, dollars }]) =>
      across(item, (count) => `$${(of(count) * dollars).toFixed(2)}`),
    ),
    across("**a million games**", (count) => `**$${figure(dollarsAMillion(count))}**`),
    across("kB stored a table", ({ bytes }) => figure(bytes / 1000)),
    across(
      "**games a day on the free plan**",
      (count) => `**${figure(freeADay(count).times)}** (${freeADay(count).item})`,
    ),
  ],
);

const allowed = 1.25 * (botGame.moves - botGame.botMoves) + 2 * botGame.botMoves;
const atMost = (target, measured, most) => ({ target, measured: figure(measured), met: measured <= most });
printTargets([
  atMost("At most 1.25 rows a move in a game of people", rowsOf(game) / game.moves, 1.25),
  atMost("At most 2 rows a move in a game with bots", rowsOf(botGame) / botGame.moves, 2),
  atMost(
    `The same game within 1.25 for a person's move and 2 for a bot's: ${figure(allowed)} rows`,
    rowsOf(botGame),
    allowed,
  ),
  atMost("No row and no alarm while a table idles", rowsOf(alone.idle) + alone.idle.alarms, 0),
  atMost("No row for a watcher", rowsOf(watcher), 0),
]);
