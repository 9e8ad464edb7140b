import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Json, Miniflare, MiniflareOptions } from "miniflare";
import { healthCheck, removeEmptyDatabases } from "./data-folder.ts";
import type { Rate } from "./flood.ts";
import { createFront, type Upstream } from "./front.ts";

/** This file runs from bin/ in tests and from the bundle in dist/ otherwise. Both are one level down. */
const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");

/** How often empty databases are removed. It is also how long they must have been left alone. */
const SWEEP_INTERVAL = 60_000;

export interface ServerOptions {
  host: string;
  /** 0 takes any free port. */
  port: number;
  data: string;
  /** Whether to believe X-Forwarded-For and X-Forwarded-Proto. */
  trustProxy?: boolean;
  /** Overrides variables of wrangler.toml. */
  vars?: Record<string, Json>;
  /** A file to run instead of the built Worker, which it may import as "./built.js". For tests and benchmarks. */
  script?: string;
  /** A loopback port for the runtime's inspector, through which benchmarks read the heap. */
  inspectorPort?: number;
}

export interface GameServer {
  port: number;
  stop(): Promise<void>;
}

const moduleOf = (path: string, file: string) => ({ type: "ESModule", path, contents: readFileSync(file, "utf8") });

/** What the build made of wrangler.toml. */
const builtSettings = () => JSON.parse(readFileSync(join(DIST, "bindings.json"), "utf8"));

function messageRate({ vars }: ServerOptions): Rate | undefined {
  const { RATE_LIMITS, MESSAGES_PER_SECOND, MESSAGE_BURST } = { ...builtSettings().bindings, ...vars };
  return RATE_LIMITS === "off" ? undefined : { perSecond: Number(MESSAGES_PER_SECOND), burst: Number(MESSAGE_BURST) };
}

function miniflareOptions({ data, vars, script, inspectorPort }: ServerOptions): MiniflareOptions {
  const built = builtSettings();
  const worker = join(DIST, "worker", "index.js");
  return {
    ...built,
    // The name is part of the path under which tables are stored, so it must never change.
    name: "schocken",
    modules: [
      moduleOf("entry.js", join(ROOT, "bin", "entry.js")),
      moduleOf("game.js", script ?? worker),
      moduleOf("built.js", worker),
    ],
    // Jurisdictions exist only on Cloudflare, and workerd throws when asked for one.
    bindings: { ...built.bindings, JURISDICTION: "", ...vars },
    assets: { ...built.assets, workerName: "schocken", directory: join(DIST, built.assets.directory) },
    defaultPersistRoot: data,
    host: "127.0.0.1",
    port: 0,
    unsafeDirectSockets: [{ host: "127.0.0.1", port: 0, entrypoint: "Sockets" }],
    cf: false,
    inspectorPort,
  };
}

/** Runs the built Worker on miniflare, behind the proxy of front.ts. */
export async function serve(options: ServerOptions): Promise<GameServer> {
  let found: (upstream: Upstream) => void = () => {};
  const upstream = new Promise<Upstream>((resolve) => {
    found = resolve;
  });
  const front = createFront({
    upstream,
    trustProxy: options.trustProxy,
    messageRate: messageRate(options),
    isHealthy: healthCheck(options.data),
  });
  await once(front.server.listen(options.port, options.host), "listening");

  await removeEmptyDatabases(options.data, Number.POSITIVE_INFINITY);
  const sweep = setInterval(() => removeEmptyDatabases(options.data, Date.now() - SWEEP_INTERVAL), SWEEP_INTERVAL);

  let miniflare: Miniflare | undefined;
  const stop = async () => {
    clearInterval(sweep);
    front.close();
    await miniflare?.dispose();
  };
  try {
    // Loading it takes half a second, which --help or a port in use should not wait for.
    const runtime = await import("miniflare");
    miniflare = new runtime.Miniflare(miniflareOptions(options));
    found({ requests: await miniflare.ready, sockets: await miniflare.unsafeGetDirectURL("schocken", "Sockets") });
  } catch (error) {
    await stop().catch(() => {});
    throw error;
  }
  return { port: (front.server.address() as AddressInfo).port, stop };
}
