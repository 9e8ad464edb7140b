// Miniflare believes a client's CF-Connecting-IP, obeys MF-* headers and answers under /cdn-cgi/.
// This small proxy, "the front", stands before it, so that a client gets the game and nothing else.
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, request, type Server } from "node:http";
import { isIP } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import type { Rate } from "./flood.ts";
import { tunnel } from "./tunnel.ts";

const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

const UNHEALTHY = JSON.stringify({
  error: { code: "server_error", message: "The server cannot write to its data folder. The disk may be full." },
});

/** A proxy adds its value at the end of the list. Anything before that came from the client, who may lie. */
const lastValue = (header: string | string[] = ""): string => String(header).split(",").at(-1)?.trim() ?? "";

/** Who the client is and how it connected, in the headers from which miniflare and the Worker take that. */
function clientHeaders({ headers, socket }: IncomingMessage, url: URL, trustProxy: boolean): OutgoingHttpHeaders {
  const forwarded = lastValue(headers["x-forwarded-for"]);
  const isHttps = trustProxy && lastValue(headers["x-forwarded-proto"]).toLowerCase() === "https";
  return {
    "cf-connecting-ip": trustProxy && isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ""),
    ...(isHttps && { "mf-original-url": `https://${headers.host}${url.pathname}${url.search}` }),
  };
}

/** The request as miniflare is to see it, or null if it is not for the game. */
function screened(
  incoming: IncomingMessage,
  trustProxy: boolean,
): { path: string; headers: OutgoingHttpHeaders } | null {
  const { host = "" } = incoming.headers;
  // The runtime joins host and path into one URL, so a host could smuggle in a path.
  if (!HOST.test(host) || !incoming.url?.startsWith("/") || !URL.canParse(`http://${host}${incoming.url}`)) return null;
  const url = new URL(`http://${host}${incoming.url}`);
  if (/^\/+cdn-cgi/i.test(url.pathname)) return null;
  const headers = Object.fromEntries(Object.entries(incoming.headers).filter(([name]) => !/^(mf|cf)-/.test(name)));
  return { path: url.pathname + url.search, headers: { ...headers, ...clientHeaders(incoming, url, trustProxy) } };
}

function headOf({ statusCode, statusMessage, headers }: IncomingMessage): string {
  const lines = Object.entries(headers).filter(([name]) => name !== "transfer-encoding");
  return `HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.map(([name, value]) => `${name}: ${value}\r\n`).join("")}\r\n`;
}

const join = (from: NodeJS.ReadableStream, to: NodeJS.WritableStream) => pipeline(from, to, () => {});

export interface Front {
  server: Server;
  close(): void;
}

/** The runtime's addresses. */
export type Upstream = Record<"requests" | "sockets", URL>;

export interface FrontOptions {
  /** Requests wait for it, so that the port can be taken before the runtime starts. */
  upstream: Promise<Upstream>;
  trustProxy?: boolean;
  /** The game's limit on one socket's messages, unless the limits are lifted. */
  messageRate?: Rate;
  /** The Worker cannot see the disk, so /api/health asks this first. */
  isHealthy(): Promise<boolean>;
}

export function createFront({ upstream, trustProxy = false, messageRate, isHealthy }: FrontOptions): Front {
  const tunnels = new Set<Duplex>();
  const forward = async (incoming: IncomingMessage, to: keyof Upstream) => {
    const target = screened(incoming, trustProxy);
    const { hostname, port } = (await upstream)[to];
    // Each request gets a new connection, because the runtime may close an idle one just as a pool reuses it.
    return target && request({ hostname, port, method: incoming.method, agent: false, ...target });
  };

  const server = createServer(async (incoming, response) => {
    if (/^\/api\/health\/?(\?|$)/.test(incoming.url ?? "") && !(await isHealthy())) {
      const headers = { "content-type": "application/json", "cache-control": "no-store" };
      return void response.writeHead(503, headers).end(UNHEALTHY);
    }
    const outgoing = await forward(incoming, "requests");
    if (!outgoing) return void response.writeHead(404).end();
    outgoing.on("response", (answer) => {
      const { connection: _, ...headers } = answer.headers;
      join(answer, response.writeHead(answer.statusCode ?? 502, headers));
    });
    outgoing.on("error", () => response.headersSent || response.writeHead(502).end());
    response.on("close", () => outgoing.destroy());
    incoming.pipe(outgoing);
  });

  server.on("upgrade", async (incoming, client, early) => {
    tunnels.add(client);
    client.on("close", () => tunnels.delete(client)).on("error", () => client.destroy());
    const outgoing = await forward(incoming, "sockets");
    if (!outgoing) return void client.end("HTTP/1.1 404 Not Found\r\nconnection: close\r\n\r\n");
    outgoing.on("upgrade", (answer, runtime, first) => {
      client.write(headOf(answer));
      client.write(first);
      tunnel(client, runtime.setNoDelay(), early, messageRate);
    });
    outgoing.on("response", (answer) => {
      answer.headers.connection = "close";
      client.write(headOf(answer));
      join(answer, client);
    });
    outgoing.on("error", () => client.destroy()).end();
  });

  return {
    server,
    close() {
      server.close();
      server.closeAllConnections();
      for (const client of tunnels) client.destroy();
    },
  };
}
