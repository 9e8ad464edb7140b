import { defineConfig } from "@playwright/test";
import { BROWSER_FLAGS } from "./scripts/browser.js";

/** Left to `npm test -- --all` and CI, which keeps `npm test` under three minutes on two cores. */
const LONG = /(access|connection|devices|dice-check|seats|update)\.spec/;

export default defineConfig({
  testDir: "test/browser",
  outputDir: "test-results/browser",
  globalSetup: "./test/browser/servers.js",
  projects: [
    { name: "game", testIgnore: LONG },
    { name: "phones", testMatch: LONG },
  ],
  fullyParallel: true,
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: [["list"], ["json", { outputFile: "test-results/playwright.json" }]],
  use: { actionTimeout: 30_000, launchOptions: { executablePath: process.env.CHROME_PATH, args: BROWSER_FLAGS } },
});
