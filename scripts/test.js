// Runs Vitest and Playwright, and ends with one line for both.
// Of the browser tests it runs those tagged @quick, so as to stay under three minutes on two cores.
// --all runs every one, and makes it a failure to find no browser.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "./browser.js";
import { root, runNode, setUp } from "./setup.js";

/** @param {string} name */
function report(name) {
  const file = join(root, "test-results", name);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

const all = process.argv.includes("--all");
setUp();
rmSync(join(root, "test-results"), { recursive: true, force: true });

const reporters = ["--reporter=default", "--reporter=json", "--outputFile.json=test-results/vitest.json"];
const vitestStatus = runNode("node_modules/vitest/vitest.mjs", "run", ...reporters);
const { numPassedTests = 0, numFailedTests = 0 } = report("vitest.json");
let passed = numPassedTests;
// A run that breaks down outside any test counts as one failure.
let failed = Math.max(numFailedTests, Number(vitestStatus !== 0));

const browser = await findBrowser();
if (browser) {
  process.env.CHROME_PATH = browser;
  const status = runNode("node_modules/@playwright/test/cli.js", "test", ...(all ? [] : ["--grep=@quick"]));
  const { expected = 0, unexpected = 0 } = report("playwright.json").stats ?? {};
  passed += expected;
  failed += Math.max(unexpected, Number(status !== 0));
} else {
  console.log("\nSkipped the browser tests: found no Chrome or Chromium, and could not download one.");
  console.log("Install one, or set CHROME_PATH.");
  failed += Number(all);
}

console.log(`\n${passed} passed, ${failed} failed`);
process.exit(failed > 0 ? 1 : 0);
