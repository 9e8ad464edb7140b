import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

/** Runs a script of the project in a Node that claims to be of another version. */
function runAs(version, script) {
  const claim = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  const path = fileURLToPath(new URL(`../../${script}`, import.meta.url));
  return spawnSync(process.execPath, ["--import", claim, path, "--version"], { encoding: "utf8" });
}

test.for([
  ["18.20.4", "bin/schocken.js"],
  ["20.18.3", "scripts/start.js"],
  ["21.7.3", "bin/schocken.js"],
  ["22.11.0", "scripts/build.js"],
])("on Node %s, %s says which Node to install", ([version, script]) => {
  const { status, stdout, stderr } = runAs(version, script);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(new RegExp(`^schocken: this is Node ${version}, .*20\\.19.*22\\.12.*\\n$`));
});

test.for(["20.19.0", "22.12.0", "24.0.0"])("the command runs on Node %s", (version) => {
  expect(runAs(version, "bin/schocken.js")).toMatchObject({ status: 0, stderr: "" });
});
