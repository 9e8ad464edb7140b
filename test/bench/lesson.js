// How long the lesson takes a learner who reads every word once and does as the guide says, at the page's real pace.
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, findBrowser } from "../../scripts/browser.js";
import { followGuide } from "../browser/learner.js";
import { startServer } from "../support/client.js";

const WORDS_PER_MINUTE = 200;
/** For finding the control and tapping it, in milliseconds. */
const TAP_TIME = 1000;

/** The words of the guide, and those of a count while it lies on the table. */
const wordsOnScreen = async (page) =>
  (await page.locator(".guide, .ending").allInnerTexts()).join(" ").trim().split(/\s+/).length;

async function takeLesson(browser, origin, locale) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale, serviceWorkers: "block" });
  await page.goto(`${origin}/learn`);
  const start = performance.now();
  const tally = { words: 0, taps: 0 };
  async function read() {
    const words = await wordsOnScreen(page);
    tally.words += words;
    await page.waitForTimeout((words / WORDS_PER_MINUTE) * 60_000);
  }
  await followGuide(page, async () => {
    await read();
    tally.taps++;
    await page.waitForTimeout(TAP_TIME);
  });
  await read();
  const seconds = Math.round((performance.now() - start) / 1000);
  await page.close();
  return { language: locale, seconds, ...tally };
}

const server = await startServer();
try {
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: BROWSER_FLAGS });
  console.table(await Promise.all(["en", "de"].map((locale) => takeLesson(browser, server.origin, locale))));
  await browser.close();
} finally {
  await server.stop();
}
