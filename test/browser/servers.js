import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../support/client.js";

export const LEGAL_URL = "https://legal.example/notice";

/** The built Worker with some of its waits shortened. That it keeps the real ones is tested on a fake clock. */
export async function startHurried(times) {
  const folder = mkdtempSync(join(tmpdir(), "schocken-"));
  const script = join(folder, "worker.js");
  const built = readFileSync(new URL("../../dist/worker/index.js", import.meta.url), "utf8");
  writeFileSync(script, `${built}\nObject.assign(TIMES, ${JSON.stringify(times)});`);
  const server = await startServer({ script, vars: { RATE_LIMITS: "off" } });
  rmSync(folder, { recursive: true });
  return server;
}

export default async function startServers() {
  const [real, hurried] = await Promise.all([
    startServer({ vars: { RATE_LIMITS: "off", LEGAL_URL } }),
    startHurried({ hostGone: 1000, botMove: 20, overdueMove: 20, count: 0, result: 0 }),
  ]);
  process.env.ORIGIN = real.origin;
  process.env.HURRIED_ORIGIN = hurried.origin;
  return () => Promise.all([real.stop(), hurried.stop()]);
}
