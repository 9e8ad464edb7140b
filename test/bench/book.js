// What a long book costs: on the server, for a move, and on a slow phone. It reads CPU time from Linux's /proc.
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { Client, openTable } from "../support/client.js";
import { clubList, importList } from "../support/club.js";
import { startMeteredServer } from "./bill/metered-server.js";
import { figure, printTable } from "./markdown.js";
import { CONTESTANTS } from "./speed/contestants.js";
import { ServerProcess } from "./speed/server-process.js";

/** The short book has the same ten people, so that only the length of the book differs. The last leaves room to play. */
const SIZES = [20, 2000, 19_800];
const MOVES = 3000;
const READS = 10;

async function tableWith(origin, games, beforeImport = () => {}) {
  const code = await openTable(origin, { turnSeconds: 0 });
  const players = [];
  for (const name of ["Anna", "Ben", "Cem", "Dora"]) players.push(await Client.join(origin, code, { name }));
  await beforeImport();
  await importList(origin, code, players[0].token, clubList(games));
  await players[0].until(({ bookRevision }) => bookRevision > 0);
  return { code, players };
}

/** Plays until `isDone`, which is given the number of moves so far. */
async function play(players, isDone) {
  const [host] = players;
  for (let moves = 0; !isDone(moves); moves++) {
    const { game } = host.view;
    const seen = Promise.all(players.map((player) => once(player, "table")));
    if (game?.loser === null) for (const player of players) player.move();
    else host.send({ t: "start" });
    await seen;
  }
}

async function onServer(games) {
  const server = await ServerProcess.start(CONTESTANTS.ours);
  const cpuOf = async (work) => {
    const before = server.usage().workerdCpu;
    await work();
    return server.usage().workerdCpu - before;
  };
  try {
    let empty;
    const { code, players } = await tableWith(server.origin, games, () => (empty = server.usage()));
    const importing = server.usage().workerdCpu - empty.workerdCpu;
    let text;
    const read = async () => (text = await (await fetch(`${server.origin}/api/tables/${code}/book`)).text());
    const firstRead = await cpuOf(read);
    const memory = server.usage().memory - empty.memory;
    const reads = await cpuOf(async () => {
      for (let n = 0; n < READS; n++) await read();
    });
    await play(players, (moves) => moves === MOVES / 3);
    const moving = await cpuOf(() => play(players, (moves) => moves === MOVES));
    for (const player of players) player.close();
    return [importing, firstRead, reads / READS, memory, gzipSync(text).length / 1000, moving / MOVES];
  } finally {
    server.stop();
  }
}

/** The rows that the import writes, and those of the next game beyond one for each of its moves and its start. */
async function rows(games) {
  const server = await startMeteredServer();
  const tally = async () => (await server.read()).tally;
  try {
    let empty;
    const { players } = await tableWith(server.origin, games, async () => (empty = await tally()));
    const before = await tally();
    const [host] = players;
    await play(players, () => host.view.games === 1);
    const after = await tally();
    for (const player of players) player.close();
    return [
      before.puts - empty.puts,
      after.puts - before.puts - host.view.game.step - 1,
      after.rowsRead - before.rowsRead,
    ];
  } finally {
    await server.stop();
  }
}

const MEASURES = [
  "import, ms of CPU",
  "first read of the book, ms of CPU",
  "a later read, ms of CPU",
  "workerd's growth after both, MB",
  "the book gzipped, kB",
  "a move, ms of CPU",
  "rows written by the import",
  "rows written by a game, beyond one a move",
  "rows read during a game",
];

const columns = [];
for (const games of SIZES) columns.push([...(await onServer(games)), ...(await rows(games))]);
printTable(
  "The book",
  ["games", ...SIZES.map(figure)],
  MEASURES.map((measure, at) => [measure, ...columns.map((column) => figure(column[at]))]),
);
