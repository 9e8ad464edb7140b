// The first visit on a slow phone: bytes, the time from the link to a usable page, and frames dropped in the count.
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, findBrowser } from "../../scripts/browser.js";
import { Client, openTable, startServer } from "../support/client.js";

const VISITS = 7;
const COUNTS = 10;
const FRAME = 1000 / 60;

/** Two profiles go by the name "slow 4G". Throughput is in bytes a second. */
const NETWORKS = {
  "150 ms, 1.6 Mbit/s (Lighthouse)": { latency: 150, downloadThroughput: 204_800, uploadThroughput: 96_000 },
  "562 ms, 1.44 Mbit/s (DevTools)": { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 },
};

const server = await startServer({ vars: { RATE_LIMITS: "off" } });
const browser = await chromium.launch({ executablePath: await findBrowser(), args: BROWSER_FLAGS });

async function slowPhone(network, locale = "de") {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    isMobile: true,
    locale,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...network });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** Usable means that the frame with the "Sit down" button has been drawn. */
async function firstVisit(link, network) {
  const page = await slowPhone(network);
  const files = [];
  page.on("response", (file) => /document|script|stylesheet/.test(file.request().resourceType()) && files.push(file));
  await page.addInitScript(() => {
    window.usable = new Promise((resolve) => {
      const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      new MutationObserver(() => document.querySelector("form .gold") && drawn()).observe(document, {
        childList: true,
        subtree: true,
      });
    });
  });
  await page.goto(link, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.usable);
  const sizes = await Promise.all(files.map(async (file) => gzipSync(await file.body()).length));
  await page.close();
  return { time, bytes: sizes.reduce((sum, size) => sum + size) };
}

/** The gaps between frames for three seconds from each count, as a watcher of four players sees them. */
async function countFrames(code) {
  const players = [];
  for (let seat = 0; seat < 4; seat++) players.push(await Client.join(server.origin, code));
  const [host] = players;
  const page = await slowPhone(Object.values(NETWORKS)[0], "en");
  await page.goto(`${server.origin}/t/${code}`);
  await page.getByRole("button", { name: "Just watch" }).click();
  await page.locator(".rules-summary").waitFor();
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = (time) => requestAnimationFrame(note) && window.frameTimes.push(performance.timeOrigin + time);
    requestAnimationFrame(note);
  });

  const counts = [];
  while (counts.length < COUNTS) {
    const { view } = host;
    if (view.game?.loser !== null) host.send({ t: "start" });
    else for (const player of players) player.move();
    const { game } = await host.until((next) => next !== view);
    const isCount = game.step > 0 && game.lastCount?.round !== view.game.lastCount?.round;
    if (isCount) counts.push(Date.now());
    await page.waitForTimeout(isCount ? 4200 : 150);
  }
  const times = await page.evaluate(() => window.frameTimes);
  return counts.flatMap((start) =>
    times.flatMap((time, at) => (time > start && time < start + 3000 ? time - times[at - 1] : [])),
  );
}

try {
  const code = await openTable(server.origin, { turnSeconds: 30 });
  console.log("| network | bytes, gzipped | link to usable page: median | slowest |\n|---|---|---|---|");
  for (const [name, network] of Object.entries(NETWORKS)) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await firstVisit(`${server.origin}/t/${code}`, network));
    const times = visits.map(({ time }) => Math.round(time)).sort((a, b) => a - b);
    console.log(`| ${name} | ${visits[0].bytes} | ${times[(VISITS - 1) / 2]} ms | ${times.at(-1)} ms |`);
  }
  const gaps = await countFrames(code);
  const dropped = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME) - 1), 0);
  console.log(
    `\n${COUNTS} counts: ${dropped} of ${gaps.length + dropped} frames dropped, longest gap ${Math.round(Math.max(...gaps))} ms`,
  );
} finally {
  await browser.close();
  await server.stop();
}
