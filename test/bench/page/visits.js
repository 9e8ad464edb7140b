// The time from an address to a usable page, on a first visit and on a later one.
import { gzipSync } from "node:zlib";
import { openTable } from "../../support/client.js";
import { figure, printTable } from "../markdown.js";
import { median, NETWORKS, newPhone, slowTab } from "./phone.js";

const VISITS = 7;

/** Usable means that the frame with the page's main button has been drawn. */
export async function timeToUsable(page, address) {
  await page.addInitScript(() => {
    window.usable = new Promise((resolve) => {
      const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      const look = () => document.querySelector("button.gold") && drawn();
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(() => window.usable);
}

/** Gives a function for the gzipped size of the documents, scripts and styles that the page has fetched so far. */
export function watchBytes(page) {
  const files = [];
  page.on("response", (file) => /document|script|stylesheet/.test(file.request().resourceType()) && files.push(file));
  return async () =>
    (await Promise.all(files.map(async (file) => gzipSync(await file.body()).length))).reduce((a, b) => a + b);
}

async function firstVisit(browser, link, options) {
  const phone = await newPhone(browser, "de");
  const page = await slowTab(phone, options);
  // A new tab is busy starting for a moment, which is none of the page's doing.
  await page.waitForTimeout(1000);
  const time = await timeToUsable(page, link);
  await phone.close();
  return time;
}

/** Each visit is a new tab, after the browser has stopped the service worker. */
async function returnVisits(browser, origin, options) {
  const phone = await newPhone(browser, "de");
  const first = await phone.newPage();
  await first.goto(origin);
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  await first.goto("about:blank");
  const devtools = await phone.newCDPSession(first);
  await devtools.send("ServiceWorker.enable");
  const times = [];
  while (times.length < VISITS) {
    await devtools.send("ServiceWorker.stopAllWorkers");
    const page = await slowTab(phone, options);
    await page.waitForTimeout(1000);
    times.push(await timeToUsable(page, origin));
    await page.close();
  }
  await phone.close();
  return times;
}

/** Each kind of visit is a name, and a function from the CPU's slowness to the times. */
async function printTimes(kinds) {
  const lines = [];
  for (const [name, timesAt] of kinds) {
    const times = [await timesAt(1), await timesAt(4)];
    lines.push([name, ...times.map((each) => `${figure(median(each))} (${figure(Math.max(...each))})`)]);
  }
  printTable(`Median and slowest of ${VISITS} visits, in ms`, ["visit", "full CPU", "CPU four times slower"], lines);
}

export const returns = (browser, origin) =>
  printTimes([["Return, to the home screen", (rate) => returnVisits(browser, origin, { rate })]]);

export async function visits(browser, origin) {
  const link = `${origin}/t/${await openTable(origin)}`;
  async function firstVisits(options) {
    const made = [];
    while (made.length < VISITS) made.push(await firstVisit(browser, link, options));
    return made;
  }
  await printTimes(
    Object.entries(NETWORKS).map(([name, network]) => [`First, on ${name}`, (rate) => firstVisits({ network, rate })]),
  );
}
