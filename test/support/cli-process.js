// A command that serves the game, run as its user would run it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client, openTable } from "./client.js";

const started = new Set();

/** In a process group of its own, so that whatever it leaves behind can be found. */
export function launch(command, args, options) {
  const child = spawn(command, args, { detached: true, stdio: ["ignore", "pipe", "pipe"], ...options });
  const run = { child, output: "", errors: "" };
  child.stdout.on("data", (text) => (run.output += text));
  child.stderr.on("data", (text) => (run.errors += text));
  // Not before every process that shares its output has ended.
  run.ended = once(child, "close").then(([status, signal]) => status ?? signal);

  run.printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(run.output) && resolve(run.output.match(pattern)[0]);
      child.stdout.on("data", look);
      look();
      run.ended.then(() => reject(new Error(`ended without printing ${pattern}:\n${run.output}${run.errors}`)));
    });
  run.origin = () => run.printed(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);

  /** As a terminal sends Ctrl-C. False if no process of the group is left. */
  run.signalGroup = (signal) => {
    try {
      return process.kill(-child.pid, signal);
    } catch {
      return false;
    }
  };
  started.add(run);
  return run;
}

export function killLaunched() {
  for (const run of started) run.signalGroup("SIGKILL");
  started.clear();
}

/** Two players, from the lobby to the end. Gives the table's code and its last view. */
export async function playGame(origin) {
  const code = await openTable(origin);
  const host = await Client.join(origin, code, { name: "Anna" });
  const guest = await Client.join(origin, code, { name: "Bernd" });
  // Slowly enough for the limit on messages, which is on as it is for users.
  for (const client of [host, guest]) {
    client.on("table", (view) => setTimeout(() => client.view === view && client.move(), 35));
  }
  host.send({ t: "start" });
  const view = await host.until(({ games }) => games === 1, 120_000);
  for (const client of [host, guest]) client.close();
  return { code, view };
}
