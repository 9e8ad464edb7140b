// What a long book costs the server, and what it adds to a move. It reads CPU time from Linux's /proc.
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { Client, openTable } from "../../support/client.js";
import { clubList, importList } from "../../support/club.js";
import { startMeteredServer } from "../bill/metered-server.js";
import { CONTESTANTS } from "../speed/contestants.js";
import { ServerProcess } from "../speed/server-process.js";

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
    return {
      "import, ms of CPU": importing,
      "first read of the book, ms of CPU": firstRead,
      "a later read, ms of CPU": reads / READS,
      "workerd's growth after both, MB": memory,
      "the book gzipped, kB": gzipSync(text).length / 1000,
      "a move, ms of CPU": moving / MOVES,
    };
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
    return {
      "rows written by the import": before.puts - empty.puts,
      "rows written by a game, beyond one a move": after.puts - before.puts - host.view.game.step - 1,
      "rows read during a game": after.rowsRead - before.rowsRead,
    };
  } finally {
    await server.stop();
  }
}

export async function serverFigures(games) {
  return { ...(await onServer(games)), ...(await rows(games)) };
}
