import { mkdirSync, readFileSync } from "node:fs";
import type { Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { LIMITS } from "../shared/wire/limits.ts";
import { writeProblem } from "./data-folder.ts";
import { BAD_USAGE, type Flags, fail } from "./flags.ts";
import { lockWorkingDirectory } from "./lock.ts";
import { stopWithNpm } from "./npm-parent.js";
import { grantPauses } from "./pause.ts";
import { watchRuntime } from "./runtime-process.ts";
import { serve } from "./server.ts";

/** What Cloudflare allows a variable, so that the same text serves in both homes. */
const LEGAL_TEXT_BYTES = 5000;

function readLegalText(file: string): string {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const advice = error instanceof TypeError ? "Save it as plain text in UTF-8." : (error as Error).message;
    return fail(`--legal-text cannot read ${file}. ${advice}`, BAD_USAGE);
  }
  if (Buffer.byteLength(text) <= LEGAL_TEXT_BYTES) return text;
  return fail(`--legal-text takes up to ${LEGAL_TEXT_BYTES} bytes. Link a longer notice with --legal.`, BAD_USAGE);
}

/** What the flags and the environment change in the variables of wrangler.toml. */
function variablesFrom({ legal, "legal-text": legalFile, "no-limits": noLimits }: Flags): Record<string, string> {
  const { OPERATOR_KEY } = process.env;
  if (legal !== undefined && !/^https?:\/\//i.test(legal))
    fail("--legal must start with https:// or http://.", BAD_USAGE);
  if (OPERATOR_KEY && OPERATOR_KEY.length < LIMITS.operatorKeyCharacters) {
    console.error(
      `schocken: OPERATOR_KEY has fewer than ${LIMITS.operatorKeyCharacters} characters, so it deletes nothing.`,
    );
  }
  return {
    ...(noLimits && { RATE_LIMITS: "off" }),
    ...(legal && { LEGAL_URL: legal }),
    ...(legalFile !== undefined && { LEGAL_TEXT: readLegalText(legalFile) }),
    ...(OPERATOR_KEY && { OPERATOR_KEY }),
  };
}

/** Makes the folder, moves into it and locks it. Ends the process if the folder cannot be used. */
async function takeDataFolder(data: string, onBackup: (socket: Socket) => void): Promise<void> {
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
  const others = await lockWorkingDirectory(onBackup).catch(() =>
    fail(
      `the file system of ${data} cannot hold the server's lock, which is a socket. Choose a folder on another disk with --data.`,
    ),
  );
  if (others.length > 0) fail(`another server is using ${data}. Stop it, or choose another folder with --data.`);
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

export async function serveCommand(flags: Flags): Promise<void> {
  const { port } = flags;
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    fail(`--port must be a number from 0 to 65535, not "${port}".`, BAD_USAGE);
  const vars = variablesFrom(flags);

  let state: "starting" | "running" | "stopping" = "starting";
  const signalRuntime = watchRuntime((reason) => {
    if (state === "running") fail(`the runtime, workerd, has died (${reason}). The tables are safe. Start again.`);
  });
  const data = resolve(flags.data);
  await takeDataFolder(data, grantPauses(signalRuntime));

  stopWithNpm("npx");
  const server = await serve({
    host: flags.lan ? "0.0.0.0" : "127.0.0.1",
    port: Number(port),
    data,
    trustProxy: flags["trust-proxy"],
    vars,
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
}
