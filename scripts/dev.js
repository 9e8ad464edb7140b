// Vite serves the client and reloads the page on a change. It passes /api on to wrangler, which reloads the Worker.
import { join } from "node:path";
import { stopWithNpm } from "../bin/npm-parent.js";
import { root, setUp } from "./setup.js";

stopWithNpm("dev");
setUp();
const [{ createServer }, { unstable_startWorker }] = await Promise.all([import("vite"), import("wrangler")]);

const worker = await unstable_startWorker({
  config: join(root, "wrangler.toml"),
  // Jurisdictions exist only on Cloudflare, and workerd throws when asked for one.
  bindings: { JURISDICTION: { type: "plain_text", value: "" } },
  dev: { server: { hostname: "127.0.0.1", port: 0 }, inspector: false, watch: true, logLevel: "warn" },
});
const proxy = { "/api": { target: (await worker.url).origin, ws: true } };
const client = await createServer({ configFile: join(root, "vite.config.ts"), server: { host: "127.0.0.1", proxy } });
await client.listen();
client.printUrls();
