import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { rowsOf } from "../bench/bill/evening.js";
import { lifeOfTable } from "../bench/bill/life.js";
import { startMeteredServer } from "../bench/bill/metered-server.js";
import { requestsOf } from "../bench/bill/prices.js";

let server;
beforeAll(async () => {
  server = await startMeteredServer();
});
afterAll(() => server.stop());

// The meter's dice and clock are fixed, so these are the same games every time.
describe("four people at three seconds a move", () => {
  let life;
  beforeAll(async () => {
    life = await lifeOfTable(server, { watchers: 2, idleMinutes: 15 });
  }, 60_000);

  test("write a row for each move, two for the start, two more for the end, and none for a die set aside", () => {
    const { puts, moves, messages } = life.game;
    expect(messages).toBeGreaterThan(moves + 10);
    // The table and the club at the start; the record and the book at the end.
    expect(puts).toBe(moves + 4);
  });

  test("cost at most 1.25 rows a move, alarms included", () => {
    expect(life.game.alarms).toBeGreaterThan(0);
    expect(rowsOf(life.game)).toBeLessThanOrEqual(1.25 * life.game.moves);
  });

  test("pay no row for a watcher who comes or goes", () => {
    expect(life.watching).toMatchObject({ messages: 2, puts: 0, alarmsSet: 0 });
    expect(life.watchersLeaving).toMatchObject({ closes: 2, puts: 0, alarmsSet: 0 });
  });

  test.for(["lobby", "idle"])("pay no request and no row for their pings, before or after a game: %s", (stage) => {
    const count = life[stage];
    expect(count.pings).toBeGreaterThan(150);
    expect([requestsOf(count), count.workerRequests, rowsOf(count)]).toEqual([0, 0, 0]);
  });

  test("open a table, leave it and have it deleted for at most 18 rows", () => {
    expect(life.parting.deletes).toBe(4);
    expect(rowsOf(life.gathering) + rowsOf(life.parting)).toBeLessThanOrEqual(18);
  });
});

test("a game against three bots costs less than a row a move", async () => {
  const { game } = await lifeOfTable(server, { bots: 3 });
  expect(game.moves).toBeGreaterThan(40);
  expect(rowsOf(game)).toBeLessThanOrEqual(0.85 * game.moves);
});

test("no static file invokes the Worker, whereas a page does", async () => {
  const web = fileURLToPath(new URL("../../dist/web", import.meta.url));
  const paths = readdirSync(web, { recursive: true })
    .filter((file) => !["_headers", "index.html"].includes(file) && statSync(join(web, file)).isFile())
    .map((file) => `/${file.replaceAll(sep, "/")}`);
  const invocations = async (paths) => {
    const before = (await server.read()).tally.workerRequests;
    for (const path of paths) {
      const response = await fetch(server.origin + path);
      await response.arrayBuffer();
      expect(response.status, path).toBe(200);
    }
    return (await server.read()).tally.workerRequests - before;
  };
  expect(await invocations(paths)).toBe(0);
  expect(await invocations(["/", "/t/BCDFGH"])).toBe(2);
});
