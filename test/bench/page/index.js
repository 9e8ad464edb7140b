// `npm run bench:page`: the client in a real browser.
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, findBrowser } from "../../../scripts/browser.js";
import { startServer } from "../../support/client.js";
import { bytes } from "./bytes.js";
import { daily } from "./daily.js";
import { frames } from "./frames.js";
import { pace } from "./pace.js";
import { taps } from "./taps.js";
import { returns, visits } from "./visits.js";

const PARTS = { visits, returns, bytes, daily, frames, taps, pace };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench:page -- [${Object.keys(PARTS).join("] [")}]`);
  process.exit(2);
}

const server = await startServer({ vars: { RATE_LIMITS: "off" } });
const browser = await chromium.launch({ executablePath: await findBrowser(), args: BROWSER_FLAGS });
try {
  for (const name of chosen) await PARTS[name](browser, server.origin);
} finally {
  await browser.close();
  await server.stop();
}
