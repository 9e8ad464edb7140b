// `npm run bench:bill`: what Cloudflare would charge for what the object does.
// `-- --against REVISION` also counts the games of a git revision.
import { parseArgs } from "node:util";
import { figure, printTable, printTargets } from "../markdown.js";
import { buildRevision } from "../revision.js";
import { messagesOf, rowsOf } from "./evening.js";
import { lifeOfTable } from "./life.js";
import { startMeteredServer } from "./metered-server.js";
import { dollarsAMillion, freeADay, ITEMS, MESSAGES_A_REQUEST, requestsOf } from "./prices.js";

const TABLES = 50;
const WATCHERS = 10;

const { against } = parseArgs({ options: { against: { type: "string" } } }).values;
const earlier = against && buildRevision(against);

const combined = (counts, divisor = 1) =>
  Object.fromEntries(
    Object.keys(counts[0]).map((name) => [name, counts.reduce((total, count) => total + count[name], 0) / divisor]),
  );

/** Each call has a meter of its own, and so the same dice. */
async function lives(tables, options, project) {
  const server = await startMeteredServer(project);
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
const before = earlier && {
  game: mean(await lives(TABLES, {}, earlier), "game"),
  lobby: (await lives(1, { idleMinutes: 60 }, earlier))[0].lobby,
};

printTable(
  `Counted, as means of ${TABLES} tables`,
  [
    "",
    "moves",
    "rows written",
    "of them `setAlarm`",
    "alarms",
    "messages that reach the object",
    "calls to the object",
    "Worker requests",
    "ms in handlers",
  ],
  Object.entries({
    "A game of four people": game,
    "Play in the page: a first visit, and any games": alone.firstVisit,
    "A game of one person and three bots on the server": botGame,
    "Four people open a table and leave, and it expires": mean(people, "gathering", "parting"),
    "Four tabs idle for an hour in a lobby (one table)": alone.lobby,
    "Four tabs idle for an hour after a game (one table)": alone.idle,
    "A watcher comes, sees a game and goes (one table)": watcher,
    ...(before && {
      [`${against}: a game of four people`]: before.game,
      [`${against}: four tabs idle for an hour in a lobby`]: before.lobby,
    }),
  }).map(([name, count]) => [
    name,
    ...[
      count.moves,
      rowsOf(count),
      count.alarmsSet,
      count.alarms,
      messagesOf(count),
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
const freeGames = (name, messagesARequest) =>
  across(name, (count) => {
    const { times, item } = freeADay(count, messagesARequest);
    return `**${figure(times)}** (${item})`;
  });
printTable(
  "Priced, with a new table for every game",
  ["", ...Object.keys(priced)],
  [
    ...Object.entries(ITEMS).map(([item, { of, dollars }]) =>
      across(item, (count) => `$${(of(count) * dollars).toFixed(2)}`),
    ),
    across("**a million games**", (count) => `**$${figure(dollarsAMillion(count))}**`),
    across("kB stored a table", ({ bytes }) => figure(bytes / 1000)),
    freeGames("**free games a day, if twenty messages count as one request**", MESSAGES_A_REQUEST),
    freeGames("**free games a day, if each message counts**", 1),
  ],
);

const idling = combined([alone.lobby, alone.idle]);
const rowsAMove = (count) => rowsOf(count) / count.moves;
const atMost = (target, measured, most) => ({ target, measured: figure(measured), met: measured <= most });
printTargets([
  atMost("At most 1.25 rows a move in a game of people", rowsAMove(game), 1.25),
  atMost("At most 55 rows for one person and three bots", rowsOf(botGame), 55),
  atMost("At most 18 rows for a table's life without its games", rowsOf(mean(people, "gathering", "parting")), 18),
  atMost("No request while a table idles", requestsOf(idling, 1) + idling.workerRequests, 0),
  atMost("No row while a table idles", rowsOf(idling), 0),
  atMost("No row for a watcher", rowsOf(watcher), 0),
  ...(before
    ? [
        atMost(
          `No more rows a move than ${against}: ${figure(rowsAMove(before.game))}`,
          rowsAMove(game),
          rowsAMove(before.game),
        ),
      ]
    : []),
]);
