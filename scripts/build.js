// Builds dist/: the client, the Worker as wrangler would deploy it, its bindings, and the `schocken` command.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { root, sourceStamp, stampFile } from "./setup.js";

process.chdir(root);
// Standard output stays empty: `npm pack` runs this, and scripts read the tarball's name from there.
console.error("Building …");
const stamp = sourceStamp();
rmSync("dist", { recursive: true, force: true });

await build({ configFile: "vite.config.ts", logLevel: "warn" });

const dryRun = ["node_modules/wrangler/bin/wrangler.js", "deploy", "--dry-run", "--outdir", "dist/worker"];
const bundled = spawnSync(process.execPath, dryRun, { encoding: "utf8" });
if (bundled.status !== 0) {
  console.error(bundled.stdout, bundled.stderr);
  process.exit(1);
}

const { unstable_getMiniflareWorkerOptions } = await import("wrangler");
const { workerOptions } = unstable_getMiniflareWorkerOptions("wrangler.toml");
const { compatibilityDate, bindings, durableObjects, ratelimits, assets } = workerOptions;
// The server finds the folder itself, wherever the package has been installed.
const options = { compatibilityDate, bindings, durableObjects, ratelimits, assets: { ...assets, directory: "web" } };
writeFileSync("dist/bindings.json", JSON.stringify(options, null, 2));

await build({
  configFile: false,
  logLevel: "warn",
  ssr: { noExternal: ["uqr"] },
  build: { ssr: "bin/cli.ts", outDir: "dist", emptyOutDir: false, target: "node20" },
});
writeFileSync(stampFile, stamp);
