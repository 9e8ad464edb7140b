import { mkdirSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { renderUnicodeCompact } from "uqr";
import manifest from "../package.json" with { type: "json" };
import { writeProblem } from "./data-folder.ts";
import { lockWorkingDirectory } from "./lock.ts";
import { stopWithNpm } from "./npm-parent.js";
import { watchRuntime } from "./runtime-process.ts";
import { serve } from "./server.ts";

const HELP = `Serves Schocken on this computer.

Usage: schocken [options]

  --port N        the port (default 8787; 0 takes any free one)
  --data DIR      where tables are kept (default .schocken)
  --lan           listen on the local network, and print the address as a QR code
  --trust-proxy   behind a reverse proxy: believe X-Forwarded-For and X-Forwarded-Proto
  --legal URL     your legal notice, linked from the privacy page
  --no-limits     lift the rate limits, for benchmarks
  --version       print the version
  --help          print this`;

function fail(message: string, status = 1): never {
  console.error(`schocken: ${message}`);
  process.exit(status);
}

function readFlags() {
  try {
    return parseArgs({
      options: {
        port: { type: "string", default: "8787" },
        data: { type: "string", default: ".schocken" },
        legal: { type: "string" },
        lan: { type: "boolean" },
        "trust-proxy": { type: "boolean" },
        "no-limits": { type: "boolean" },
        version: { type: "boolean", short: "v" },
        help: { type: "boolean", short: "h" },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\nSee schocken --help.`, 2);
  }
}

/** Makes the folder, moves into it and locks it. Ends the process if the folder cannot be used. */
async function takeDataFolder(data: string): Promise<void> {
  const unusable = `cannot keep tables in ${data}. Choose a folder that you can write to with --data.`;
  const refuse = (code?: string): never =>
    fail(/^(ENOSPC|EDQUOT|EFBIG)$/.test(code ?? "") ? `there is no room in ${data}. Free some disk space.` : unusable);
  try {
    mkdirSync(data, { recursive: true });
    process.chdir(data);
  } catch (error) {
    refuse((error as NodeJS.ErrnoException).code);
  }
  const problem = await writeProblem(data);
  if (problem) refuse(problem);
  const isFree = await lockWorkingDirectory().catch(() => {
    console.error(`schocken: the file system of ${data} cannot hold a lock. Take care to run only one server on it.`);
    return true;
  });
  if (!isFree) fail(`another server is using ${data}. Stop it, or choose another folder with --data.`);
}

function printLanAddresses(port: number): void {
  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    // A home router's range comes first: the others are more often a container's or a VPN's.
    .sort((a, b) => Number(b.address.startsWith("192.168.")) - Number(a.address.startsWith("192.168.")))
    .map(({ address }) => `http://${address}:${port}`);
  if (!urls[0]) console.log("This computer is on no local network. Join or open one, and start again.");
  else console.log(`On the local network: ${urls.join(" or ")}\n\n${renderUnicodeCompact(urls[0], { border: 2 })}\n`);
}

const flags = readFlags();
if (flags.help || flags.version) {
  console.log(flags.help ? HELP : manifest.version);
  process.exit(0);
}

const { port = "", legal } = flags;
if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`--port must be a number from 0 to 65535, not "${port}".`, 2);
if (flags.data === "") fail("--data must name a folder.", 2);
if (legal !== undefined && !/^https?:\/\//i.test(legal)) fail("--legal must start with https:// or http://.", 2);

const data = resolve(flags.data ?? "");
await takeDataFolder(data);

let state: "starting" | "running" | "stopping" = "starting";
watchRuntime((reason) => {
  if (state === "running") fail(`the runtime, workerd, has died (${reason}). The tables are safe. Start again.`);
});

stopWithNpm("npx");
const server = await serve({
  host: flags.lan ? "0.0.0.0" : "127.0.0.1",
  port: Number(port),
  data,
  trustProxy: flags["trust-proxy"],
  vars: { ...(flags["no-limits"] && { RATE_LIMITS: "off" }), ...(legal && { LEGAL_URL: legal }) },
}).catch((error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE") fail(`port ${port} is in use. Choose another with --port.`);
  if (error.code === "EACCES") fail(`port ${port} needs more rights. Choose one above 1023 with --port.`);
  return fail(`the runtime, workerd, did not start: ${error.message}`);
});
state = "running";

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  // Miniflare's own listeners would end the process at once, with a failing status.
  process.removeAllListeners(signal);
  process.on(signal, () => {
    state = "stopping";
    server.stop().finally(() => process.exit(0));
  });
}

console.log(`Schocken is open at http://127.0.0.1:${server.port}`);
if (flags.lan) printLanAddresses(server.port);
console.log(`Tables are kept in ${data}. Ctrl-C stops.`);
