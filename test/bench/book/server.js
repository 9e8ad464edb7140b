// What a long book costs the server: how long a move waits behind it, its heap and its rows.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Client, openTable } from "../../support/client.js";
import { importList } from "../../support/club.js";
import { ServerProcess } from "../speed/server-process.js";
import { longName } from "./books.js";
import { freePort, inspect } from "./heap.js";

/** Milliseconds from one move's answer to the next move. */
const PACE = 2;

export async function withServer(use) {
  const port = await freePort();
  const script = fileURLToPath(new URL("probed-server.js", import.meta.url));
  const server = await ServerProcess.start({
    name: "The server",
    command: (data) => ["--import", "tsx", script, data, port],
  });
  const heap = await inspect(port);
  try {
    return await use({ origin: server.origin, heap });
  } finally {
    heap.close();
    server.stop();
  }
}

async function tableOfFour(origin) {
  const code = await openTable(origin, { turnSeconds: 0 });
  const players = [];
  for (const name of ["Anna", "Ben", "Cem", "Dora"]) players.push(await Client.join(origin, code, { name }));
  return { code, players };
}

/** Makes the next move, or starts a game, and gives how long the answer took. */
async function move(players) {
  const [host] = players;
  const { game, match } = host.view;
  const isNext = (view) => view.game?.step !== game?.step || view.match?.serial !== match?.serial;
  const from = performance.now();
  if (game?.loser === null) for (const player of players) player.move();
  else host.send({ t: "start" });
  await Promise.all(players.map((player) => player.until(isNext)));
  return performance.now() - from;
}

/** Plays on while `work` runs. Gives the time that it took, and that of the slowest move. */
async function playingDuring(players, work) {
  let took;
  let slowest = 0;
  const from = performance.now();
  const done = work().finally(() => (took = performance.now() - from));
  while (took === undefined) {
    slowest = Math.max(slowest, await move(players));
    await sleep(PACE);
  }
  return { result: await done, took, slowest };
}

/** Reads an answer without keeping it, and gives its size. */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  let bytes = 0;
  for await (const chunk of response.body) bytes += chunk.length;
  return bytes;
}

/** A file as it arrives over a line of 50 Mbit/s. Over loopback, taking it in is the longest step of its import. */
class OverLine extends Blob {
  stream() {
    return ReadableStream.from(this.pieces());
  }

  async *pieces() {
    for (let start = 0; start < this.size; start += 62_500) {
      yield new Uint8Array(await this.slice(start, start + 62_500).arrayBuffer());
      await sleep(10);
    }
  }
}

let refs = 0;

async function ask(client, message) {
  const ref = String(refs++);
  client.send({ ...message, ref });
  while ((await once(client, "done", { signal: AbortSignal.timeout(20_000) }))[0].ref !== ref);
}

export const serverFigures = (file) =>
  withServer(async ({ origin, heap }) => {
    const { code, players } = await tableOfFour(origin);
    const [host] = players;
    const path = `${origin}/api/tables/${code}`;
    const importing = (body = file) => importList(origin, code, host.token, body, "?encoding=utf-8");
    const reads = ["/book", "/book.csv", "/book/games?year=2025", "/book/games?glance"].map(
      (route) => () => download(path + route),
    );
    const written = async () => (await fetch(`${origin}/written`)).json();
    async function rowsOf(work) {
      const before = await written();
      await work();
      return (await written()) - before;
    }

    const alone = await playingDuring(players, () => sleep(2000));
    const imported = await playingDuring(players, () => importing(new OverLine([file])));
    const repeated = await playingDuring(players, () => importing(new OverLine([file])));
    const atOnce = await playingDuring(players, importing);
    const read = [];
    for (const work of reads) read.push(await playingDuring(players, work));
    const readByTen = await playingDuring(players, () => Promise.all(Array.from({ length: 10 }, reads[2])));
    const takenOut = await playingDuring(players, () => ask(host, { t: "takeOut", batch: imported.result.batch }));

    let importHeap;
    const importRows = await rowsOf(async () => (importHeap = await heap.peakDuring(importing)));
    const repeatHeap = await heap.peakDuring(importing);
    const readHeaps = [];
    for (const work of reads) readHeaps.push(await heap.peakDuring(work));

    // This comes last, because the library that guesses an encoding stays in memory.
    const guessing = () => importList(origin, code, host.token, file, "?preview");
    const guessed = await playingDuring(players, guessing);
    const guessHeap = await heap.peakDuring(guessing);
    for (const player of players) player.close();
    return {
      "slowest move with nothing else to do, ms": alone.slowest,
      "slowest move during an import, ms": Math.max(imported.slowest, repeated.slowest),
      "the same with the file sent at once, ms": atOnce.slowest,
      "slowest move during a read, ms": Math.max(...read.map(({ slowest }) => slowest)),
      "slowest move during ten reads at once, ms": readByTen.slowest,
      "slowest move while the import is taken out, ms": takenOut.slowest,
      "heap during an import, MB": Math.max(importHeap.heap, repeatHeap.heap),
      "the same with the file's buffers, MB": Math.max(importHeap.withBuffers, repeatHeap.withBuffers),
      "heap during a read, MB": Math.max(...readHeaps.map(({ heap }) => heap)),
      "the import takes, ms": imported.took,
      "reading the whole book takes, ms": read[0].took,
      "rows written by the import": importRows,
      "without ?encoding: slowest move, ms": guessed.slowest,
      "without ?encoding: heap and buffers, MB": guessHeap.withBuffers,
    };
  });

/** Games of twelve, with names of 199 bytes, as format 2 stored them. `people` take turns. */
function format2Page(page, people) {
  const games = Array.from({ length: 100 }, (_, nth) => {
    const id = page * 100 + nth + 1;
    const players = Array.from({ length: 12 }, (_, seat) => people[(id * 12 + seat) % people.length]);
    const day = new Date(Date.UTC(2006, 0, 1 + Math.floor(id / 20) * 7)).toISOString().slice(0, 10);
    return {
      id,
      day,
      players,
      loser: players[0].id,
      struck: false,
      bots: false,
      source: { t: "file", label: `${id}` },
    };
  });
  return JSON.stringify({ format: 2, games });
}

/** Books that format 2 allowed and today's limits do not: 20,000 games each. */
export const OLD_BOOKS = {
  "twelve long names": () => Array.from({ length: 12 }, (_, nth) => longName(nth)),
  "80,000 names": () => Array.from({ length: 80_000 }, (_, nth) => `Guest ${nth}`),
  "1,000 of one long name": () => Array(1000).fill(longName(0)),
};

/** The first read converts the book. Its own table waits for that, so the moves are those of another. */
export const oldBookFigures = (names) =>
  withServer(async ({ origin, heap }) => {
    const people = names.map((name, nth) => ({
      id: nth.toString(16).padStart(12, "0"),
      name,
      knocks: 0,
      shockOuts: 0,
    }));
    const stored = JSON.parse(readFileSync(new URL("../../fixtures/format-2/stored-table.json", import.meta.url)));
    async function oldTable() {
      const code = await openTable(origin);
      const fill = (rows) => fetch(`${origin}/fill/${code}`, { method: "POST", body: JSON.stringify(rows) });
      for (let page = 0; page < 200; page++) await fill({ [`book:${page}`]: format2Page(page, people) });
      const table = { ...stored, code, changedAt: Date.now(), book: { games: 20_000, revision: 1 } };
      await fill({ table: JSON.stringify(table), club: null });
      await fetch(`${origin}/restart/${code}`);
      return () => download(`${origin}/api/tables/${code}/book`);
    }
    const { players } = await tableOfFour(origin);
    await playingDuring(players, () => sleep(1000));
    const read = await oldTable();
    const [first, later] = [await playingDuring(players, read), await playingDuring(players, read)];
    const laterHeap = await heap.peakDuring(read);
    const firstHeap = await heap.peakDuring(await oldTable());
    for (const player of players) player.close();
    return {
      "served, MB": first.result / 1e6,
      "the first read takes, ms": first.took,
      "slowest move during it, ms": first.slowest,
      "heap during it, MB": firstHeap.heap,
      "slowest move during a later read, ms": later.slowest,
      "heap during a later read, MB": laterHeap.heap,
    };
  });
