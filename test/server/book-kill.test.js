import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { killLaunched, launch } from "../support/cli-process.js";
import { Client, openTable } from "../support/client.js";

const COMMAND = fileURLToPath(new URL("../../bin/schocken.js", import.meta.url));

const ENTRIES = Array.from({ length: 120 }, (_, n) => ({
  t: "enter",
  key: `the key of entry ${n}`,
  day: "2025-03-05",
  players: [{ name: "Anna", shockOuts: n }, { name: "Ben" }],
  loser: "Ben",
}));

test("entries that are sent again after a kill between entering and the answer arrive exactly once", async () => {
  const folder = mkdtempSync(join(tmpdir(), "schocken-"));
  onTestFinished(() => {
    killLaunched();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  const options = [COMMAND, "--port", "0", "--data", join(folder, "data"), "--no-limits"];
  const start = () => launch(process.execPath, options, { env: { ...process.env, TMPDIR: folder } });

  const first = start();
  const code = await openTable(await first.origin());
  const anna = await Client.join(await first.origin(), code, { name: "Anna" });
  const ben = await Client.join(await first.origin(), code, { name: "Ben" });
  // Anna's phone hears no answer. Ben sees that some of her entries are in, and the rest are still on their way.
  anna.socket.pause();
  for (const entry of ENTRIES.slice(0, 110)) anna.send(entry);
  const seen = await ben.until(({ bookRevision }) => bookRevision > 0);
  first.signalGroup("SIGKILL");
  await first.ended;
  anna.socket.terminate();

  const origin = await start().origin();
  const entered = async () => (await (await fetch(`${origin}/api/tables/${code}/book`)).json()).games;
  expect((await entered()).length).toBeGreaterThanOrEqual(seen.bookRevision);
  const back = await Client.join(origin, code, { token: anna.token });
  for (const entry of ENTRIES) {
    back.send(entry);
    await once(back, "entered");
  }
  expect((await entered()).map(({ players }) => players[0].shockOuts)).toEqual([...ENTRIES.keys()]);
  expect((await back.until(({ bookRevision }) => bookRevision === 120)).slate).toMatchObject([
    { games: 120 },
    { lost: 120 },
  ]);
  back.close();
});
