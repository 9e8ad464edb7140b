// Installs and builds whatever is missing or stale. Plain Node, since it runs before there are any packages.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { requireSupportedNode } from "../bin/node-version.js";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const stampFile = join(root, "dist", "stamp");

process.env.WRANGLER_SEND_METRICS = "false";
// The banner asks the registry for a newer wrangler, and advises an update that would break the pinned set.
process.env.WRANGLER_HIDE_BANNER = "true";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

/** @param {string} file */
const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (lockfile) => JSON.parse(read(join(root, lockfile)) || "{}").packages ?? {};

function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

/** A hash of everything that the build reads. */
export function sourceStamp() {
  const folders = ["bin", "scripts", "shared", "web", "worker"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  const hash = createHash("sha256");
  const settings = ["package.json", "package-lock.json", "tsconfig.package.json", "vite.config.ts", "wrangler.toml"];
  for (const file of [...settings, ...folders.sort()]) {
    const path = join(root, file);
    if (existsSync(path) && statSync(path).isFile()) hash.update(file).update(readFileSync(path));
  }
  return hash.digest("hex");
}

/**
 * Runs a script with this Node, and gives its exit status.
 * @param {string} script from the project's root
 * @param {string[]} args
 */
export const runNode = (script, ...args) =>
  spawnSync(process.execPath, [join(root, script), ...args], { cwd: root, stdio: "inherit" }).status ?? 1;

export function setUp() {
  requireSupportedNode();
  if (!isInstalled()) {
    console.log("Installing packages …");
    // Through a shell, because npm is a batch file on Windows.
    const { status } = spawnSync("npm ci --include=dev", { cwd: root, stdio: "inherit", shell: true });
    if (status !== 0) process.exit(1);
  }
  if (read(stampFile) !== sourceStamp() && runNode("scripts/build.js") !== 0) process.exit(1);
}
