// The linter's settings, tried on a small project that breaks each of their rules once.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));

const circleIn = (folder) => [
  [`${folder}/hen.ts`, 'import { egg } from "./egg.ts"; export const hen = () => egg;', "noImportCycles"],
  [`${folder}/egg.ts`, 'import { hen } from "./hen.ts"; export const egg = () => hen;', "noImportCycles"],
];

const FAULTS = [
  ["shared/random.ts", "export const x = Math.random();", "noJsRestrictedProperties"],
  ["shared/indexed.ts", 'export const x = Math["random"]();', "noJsRestrictedProperties"],
  ["shared/unpacked.ts", "export const { random } = Math;", "noJsRestrictedProperties"],
  ["shared/bytes.ts", 'export { randomBytes } from "@noble/hashes/utils.js";', "noRestrictedImports"],
  ["shared/crypto.ts", "export const x = crypto.randomUUID();", "noRestrictedGlobals"],
  ["shared/date.ts", "export const x = Date.now();", "noRestrictedGlobals"],
  ["shared/clock.ts", "export const x = performance.now();", "noRestrictedGlobals"],
  ["shared/global.ts", "export const x = globalThis.Math.random();", "noRestrictedGlobals"],
  ["shared/timer.ts", "setTimeout(() => {});", "noRestrictedGlobals"],
  ["shared/network.ts", 'export const x = fetch("/");', "noRestrictedGlobals"],
  ["shared/output.ts", "console.log(1);", "noRestrictedGlobals"],
  ["shared/node.ts", 'import "node:fs";', "noNodejsModules"],
  ["shared/client.ts", 'import "../web/hen.ts";', "noRestrictedImports"],
  ["shared/signals.ts", 'import "@preact/signals";', "noRestrictedImports"],
  ["worker/timer.ts", "setTimeout(() => {});", "noRestrictedGlobals"],
  ["web/server.ts", 'import "../worker/hen.ts";', "noRestrictedImports"],
  ...["shared", "worker", "web", "bin", "scripts", "test"].flatMap(circleIn),
];

const PURE = [
  "shared/pure.ts",
  'export { bytesToHex } from "@noble/hashes/utils.js"; export const x = Math.max(1, 2);',
];

let diagnostics;
beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), "schocken-lint-"));
  for (const file of ["biome.json", ".gitignore"]) copyFileSync(join(root, file), join(project, file));
  for (const [file, source] of [...FAULTS, PURE]) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), source);
  }
  const biome = [
    join(root, "node_modules/@biomejs/biome/bin/biome"),
    "lint",
    "--reporter=json",
    "--max-diagnostics=none",
  ];
  const { stdout } = spawnSync(process.execPath, biome, { cwd: project, encoding: "utf8", maxBuffer: 2 ** 24 });
  rmSync(project, { recursive: true });
  ({ diagnostics } = JSON.parse(stdout));
});

const errorsIn = (file) =>
  diagnostics
    .filter(({ severity, location }) => severity === "error" && location.path.replaceAll("\\", "/") === file)
    .map(({ category }) => category.split("/").at(-1));

test.for(FAULTS)("%s is refused: %s", ([file, , rule]) => {
  expect(errorsIn(file)).toContain(rule);
});

test("pure code passes", () => {
  expect(errorsIn(PURE[0])).toEqual([]);
});
