// The `schocken` command and its data folder: locks, kills, full disks, leftover files, damage and backups.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { removeEmptyDatabases } from "../../bin/data-folder.ts";
import { killLaunched, launch } from "../support/cli-process.js";
import { Client, openTable } from "../support/client.js";

const COMMAND = fileURLToPath(new URL("../../bin/schocken.js", import.meta.url));

let scratch;
let data;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "schocken-data-"));
  // Longer than the path of a socket may be.
  data = join(scratch, "tables-".repeat(16));
});
afterEach(() => {
  killLaunched();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

// A killed miniflare leaves its temporary files behind.
const start = (folder = data) =>
  launch(process.execPath, [COMMAND, "--port", "0", "--data", folder], { env: { ...process.env, TMPDIR: scratch } });

async function stop(run) {
  run.child.kill("SIGTERM");
  expect(await run.ended).toBe(0);
}

const tablesIn = (folder) => join(folder, "do", "schocken-TableObject");
const databasesIn = (folder) => readdirSync(tablesIn(folder)).filter((name) => /^\w{64}\.sqlite$/.test(name));
const statusOf = async (origin, path) => (await fetch(origin + path)).status;

/** The ids of the living processes that are the runtime of this server, which has a process group of its own. */
const runtimesOf = (run) =>
  execFileSync("ps", ["-A", "-o", "pid=,pgid=,stat=,comm="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(
      ([, group, state, command]) => Number(group) === run.child.pid && state[0] !== "Z" && /workerd/.test(command),
    )
    .map(([id]) => Number(id));

describe.skipIf(process.platform === "win32")("the command", () => {
  test("refuses a folder in use, takes one that a kill left, and fails when its runtime dies", async () => {
    const first = start();
    const code = await openTable(await first.origin());
    const second = start();
    expect(await second.ended).toBe(1);
    expect(second.errors).toBe(
      `schocken: another server is using ${data}. Stop it, or choose another folder with --data.\n`,
    );
    expect(await statusOf(await first.origin(), `/api/tables/${code}`)).toBe(200);

    expect(runtimesOf(first)).toHaveLength(1);
    first.child.kill("SIGKILL");
    await vi.waitFor(() => expect(runtimesOf(first)).toEqual([]), { timeout: 20_000, interval: 200 });
    const third = start();
    expect(await statusOf(await third.origin(), `/api/tables/${code}`)).toBe(200);

    process.kill(runtimesOf(third)[0], "SIGKILL");
    expect(await third.ended).toBe(1);
    expect(third.errors).toMatch(/^schocken: the runtime, workerd, has died \(SIGKILL\)\..*\n$/);
    expect(readdirSync(data).filter((name) => name.endsWith(".lock"))).toEqual([]);
  });

  test("does not start without its lock", async () => {
    // Mounting a file system that has no sockets needs root, so this one call fails as it does there.
    const noSockets = `import { Server } from "node:net";
      const { listen } = Server.prototype;
      Server.prototype.listen = function (...args) {
        if (!String(args[0]).endsWith(".lock")) return listen.apply(this, args);
        process.nextTick(() => this.emit("error", Object.assign(new Error("not permitted"), { code: "EPERM" })));
        return this;
      };`;
    const preload = `--import=data:text/javascript,${encodeURIComponent(noSockets)}`;
    const run = launch(process.execPath, [preload, COMMAND, "--port=0", "--data", data]);
    expect(await run.ended).toBe(1);
    expect(run.errors).toMatch(/^schocken: the file system of .* cannot hold the server's lock.*--data\.\n$/);
    expect(readdirSync(data)).toEqual([]);
  });

  test("does not start where no file can grow", async () => {
    const run = launch("sh", [
      "-c",
      'ulimit -f 1; exec "$@"',
      "sh",
      process.execPath,
      COMMAND,
      "--port=0",
      "--data",
      data,
    ]);
    expect(await run.ended).toBe(1);
    expect(run.errors).toBe(`schocken: there is no room in ${data}. Free some disk space.\n`);
  });

  test("is unhealthy while it cannot write, and a copy of its folder opens without the files of unknown codes", async () => {
    const first = start();
    const origin = await first.origin();
    mkdirSync(join(data, "write-test"));
    expect(await statusOf(origin, "/api/health")).toBe(503);
    rmSync(join(data, "write-test"), { recursive: true });
    await vi.waitFor(async () => expect(await statusOf(origin, "/api/health")).toBe(200), {
      timeout: 20_000,
      interval: 200,
    });

    const code = await openTable(origin);
    const anna = await Client.join(origin, code, { name: "Anna" });
    for (const unknown of ["BCDFGH", "BCDFGJ"]) expect(await statusOf(origin, `/api/tables/${unknown}`)).toBe(404);
    await stop(first);
    expect(databasesIn(data)).toHaveLength(3);

    const backup = join(scratch, "backup");
    cpSync(data, backup, { recursive: true });
    const restored = await start(backup).origin();
    expect(databasesIn(backup)).toHaveLength(1);
    const again = await Client.join(restored, code, { token: anna.token });
    expect(again.view.seats).toMatchObject([{ id: anna.id, name: "Anna" }]);
  });

  test("leaves a damaged file alone, names its table in the log, and serves the other tables", async () => {
    const first = start();
    const damaged = await openTable(await first.origin());
    const file = join(tablesIn(data), databasesIn(data)[0]);
    const sound = await openTable(await first.origin());
    await stop(first);
    rmSync(`${file}-wal`, { force: true });
    writeFileSync(file, "not a database ".repeat(1000));

    const second = start();
    const origin = await second.origin();
    expect(await statusOf(origin, `/api/tables/${damaged}`)).toBe(503);
    expect(await statusOf(origin, `/api/tables/${sound}`)).toBe(200);
    expect(databasesIn(data)).toHaveLength(2);
    await vi.waitFor(() => expect(second.output + second.errors).toContain(`"table":"${damaged}"`), 20_000);
  });
});

test("only databases that are empty and have been left alone are removed", async () => {
  const folder = tablesIn(data);
  mkdirSync(folder, { recursive: true });
  const [empty, emptyLog, inLog, full, cutShort, justMade, justOpened, unwritten] = [..."01234567"].map(
    (digit) => `${digit.repeat(64)}.sqlite`,
  );
  const [old, recent] = [1, 3];
  const removed = [
    [empty, 4096, old],
    [unwritten, 0, old],
    [emptyLog, 4096, old],
    [`${emptyLog}-wal`, 0, old],
    [`${emptyLog}-shm`, 32768, old],
  ];
  const kept = [
    [inLog, 4096, old],
    [`${inLog}-wal`, 16512, old],
    [full, 16384, old],
    [cutShort, 100, old],
    [justMade, 4096, recent],
    [justOpened, 4096, old],
    [`${justOpened}-wal`, 0, recent],
    ["metadata.sqlite", 4096, old],
  ];
  for (const [name, bytes, seconds] of [...removed, ...kept]) {
    writeFileSync(join(folder, name), new Uint8Array(bytes));
    utimesSync(join(folder, name), seconds, seconds);
  }
  await removeEmptyDatabases(data, 2000);
  expect(readdirSync(folder).sort()).toEqual(kept.map(([name]) => name).sort());
});
