import { defineConfig } from "@playwright/test";
import { BROWSER_FLAGS } from "./scripts/browser.js";

export default defineConfig({
  testDir: "test/browser",
  outputDir: "test-results/browser",
  globalSetup: "./test/browser/servers.js",
  fullyParallel: true,
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: [["list"], ["json", { outputFile: "test-results/playwright.json" }]],
  use: { actionTimeout: 30_000, launchOptions: { executablePath: process.env.CHROME_PATH, args: BROWSER_FLAGS } },
});
