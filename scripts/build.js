// Builds dist/: the client, the Worker as wrangler would deploy it, its bindings, the `schocken` command,
// and the modules that the package exports.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { requireSupportedNode } from "../bin/node-version.js";
import { root, sourceStamp, stampFile } from "./setup.js";

/**
 * Shows the tool's output only if it fails, and then ends the build.
 * @param {string[]} args the tool's script and its arguments
 */
function runTool(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status === 0) return;
  console.error(stdout, stderr);
  process.exit(1);
}

// npm runs this script after an install. Vite is loaded after the check, because it fails obscurely on an old Node.
requireSupportedNode();
const { build } = await import("vite");

process.chdir(root);
// Standard output stays empty: `npm pack` runs this, and scripts read the tarball's name from there.
console.error("Building …");
const stamp = sourceStamp();
rmSync("dist", { recursive: true, force: true });

await build({ configFile: "vite.config.ts", logLevel: "warn" });

runTool("node_modules/wrangler/bin/wrangler.js", "deploy", "--dry-run", "--outdir", "dist/worker");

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

const entry = {
  rules: "shared/rules/index.ts",
  odds: "shared/odds/index.ts",
  fair: "shared/fair/index.ts",
  protocol: "shared/protocol-types.ts",
};
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    lib: { entry, formats: ["es"] },
    outDir: "dist/lib",
    minify: false,
    // These are among the package's dependencies.
    rolldownOptions: { external: ["valibot", /^@noble\/hashes\//] },
  },
});
runTool("node_modules/typescript/bin/tsc", "--project", "tsconfig.package.json");

writeFileSync(stampFile, stamp);
