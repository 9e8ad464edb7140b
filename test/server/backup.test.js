// `schocken backup`, beside a server whose tables play as fast as they can.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { check } from "../../shared/fair/index.ts";
import { killLaunched, launch } from "../support/cli-process.js";
import { Client, openTable } from "../support/client.js";

const COMMAND = fileURLToPath(new URL("../../bin/schocken.js", import.meta.url));

let cwd;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "schocken-backup-"));
});
afterEach(() => {
  killLaunched();
  rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
});

// A killed miniflare leaves its temporary files behind.
const schocken = (...args) =>
  launch(process.execPath, [COMMAND, ...args], { cwd, env: { ...process.env, TMPDIR: cwd } });

const positionOf = ({ match, game }) => match.serial * 1e6 + game.step;
const stateOf = ({ game, match, slate }) => JSON.stringify([game, match.chain, slate]);

/** Two scripts that play one game after another, and note each state that they are shown. */
async function busyTable(origin, code, tokens = [undefined, undefined]) {
  const table = { code, shown: new Map(), players: [] };
  for (const token of tokens) table.players.push(await Client.join(origin, code, { token }));
  const [host] = table.players;
  table.first = host.view;
  const act = (player) => (player.view.game?.turn ? player.move() : player === host && host.send({ t: "start" }));
  host.on("table", (view) => view.game && table.shown.set(positionOf(view), stateOf(view)));
  for (const player of table.players) {
    player.on("table", () => act(player));
    act(player);
  }
  return table;
}

const nextGameEnds = ({ players: [host] }) => {
  const before = host.view.games;
  return host.until(({ games }) => games > before, 50_000);
};

describe.skipIf(process.platform === "win32")("a backup", () => {
  test("taken under load holds every table as its players saw it, and the games go on from there", async () => {
    const server = schocken("--port=0", "--no-limits");
    const origin = await server.origin();
    const tables = [];
    for (let at = 0; at < 4; at++) tables.push(await busyTable(origin, await openTable(origin, { preset: "blind" })));
    await Promise.all(tables.map(nextGameEnds));

    const seenBefore = tables.map(({ players }) => positionOf(players[0].view));
    const backup = schocken("backup", "copy");
    expect([await backup.ended, backup.errors]).toEqual([0, ""]);
    await Promise.all(tables.map(nextGameEnds));
    server.signalGroup("SIGKILL");

    const restored = await schocken("--port=0", "--no-limits", "--data=copy").origin();
    for (const [at, { code, shown, players }] of tables.entries()) {
      const table = await busyTable(
        restored,
        code,
        players.map(({ token }) => token),
      );
      expect(positionOf(table.first)).toBeGreaterThanOrEqual(seenBefore[at]);
      expect(stateOf(table.first)).toBe(shown.get(positionOf(table.first)));
      const { games } = await nextGameEnds(table);
      for (const player of table.players) player.close();
      const record = await (await fetch(`${restored}/api/tables/${code}/games/${games}`)).json();
      expect(check(record)).toEqual({ result: "consistent" });
    }
  });

  test("that dies during the pause leaves the server running, and one of a stopped server opens too", async () => {
    const server = schocken("--port=0");
    const origin = await server.origin();
    const code = await openTable(origin);
    const lock = readdirSync(join(cwd, ".schocken")).find((name) => name.endsWith(".lock"));
    const dying = connect(join(cwd, ".schocken", lock));
    dying.write(".");
    await once(dying, "data");
    await expect(fetch(`${origin}/api/tables/${code}`, { signal: AbortSignal.timeout(200) })).rejects.toThrow();
    dying.destroy();
    await vi.waitFor(async () => expect((await fetch(`${origin}/api/tables/${code}`)).status).toBe(200), 20_000);

    server.child.kill("SIGTERM");
    await server.ended;
    expect(await schocken("backup", "copy").ended).toBe(0);
    expect((await fetch(`${await schocken("--port=0", "--data=copy").origin()}/api/tables/${code}`)).status).toBe(200);
  });
});

test.for([
  ["a folder without tables", ["copy", "--data=elsewhere"], /there are no tables in .*elsewhere/],
  ["an earlier backup", ["earlier"], /earlier is not empty/],
  ["a place inside the data folder", [".schocken/copy"], /must lie outside/],
])("a backup refuses %s", async ([, args, reason]) => {
  mkdirSync(join(cwd, ".schocken", "do"), { recursive: true });
  mkdirSync(join(cwd, "earlier"));
  writeFileSync(join(cwd, "earlier", "kept"), "");
  const before = readdirSync(cwd, { recursive: true });
  const run = schocken("backup", ...args);
  expect(await run.ended).toBe(1);
  expect(run.errors).toMatch(reason);
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
});
