// How long the daily five takes to open on the slow phone, today and in ten years.
import { dayNumbered, numberOfDay } from "../../../shared/odds/daily/days.ts";
import { packEntry } from "../../../web/daily/link.ts";
import { bestRolls } from "../../browser/daily-player.js";
import { figure, printTable } from "../markdown.js";
import { median, newPhone, slowTab } from "./phone.js";
import { timeToUsable, watchBytes } from "./visits.js";

const VISITS = 5;
const DAY = 86_400_000;

/** A phone whose calendar is so many days ahead. Only `Date.now` is moved, so timers and frames stay real. */
async function phoneAhead(browser, days) {
  const phone = await newPhone(browser, "de");
  await phone.addInitScript((ahead) => {
    const { now } = Date;
    Date.now = () => now() + ahead;
  }, days * DAY);
  return phone;
}

/** From a tap to the first frame that shows the player's own dice. */
const timeToDice = (page, control) =>
  page.locator(control).evaluate(
    (element) =>
      new Promise((resolve) => {
        const start = performance.now();
        const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        const look = () => document.querySelector(".daily .cube") && drawn();
        new MutationObserver(look).observe(document, { childList: true, subtree: true });
        element.click();
      }),
  );

async function fromHome(browser, origin, days) {
  const phone = await phoneAhead(browser, days);
  await phone.addInitScript(() => localStorage.setItem("schocken.hasPlayedDaily", "true"));
  const first = await phone.newPage();
  await first.goto(origin);
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  await first.close();
  const page = await slowTab(phone);
  await page.goto(origin);
  await page.waitForTimeout(1000);
  const time = await timeToDice(page, ".daily-line");
  await phone.close();
  return time;
}

/** A first visit. The table is fetched while the introduction is read, which is given three seconds. */
async function fromLink(browser, origin, days) {
  const day = dayNumbered(numberOfDay(new Date().toISOString().slice(0, 10)) + days);
  const result = packEntry(day, { mark: "0001", name: "Anna", face: 1, rolls: bestRolls(day) });
  const phone = await phoneAhead(browser, days);
  const page = await slowTab(phone);
  await page.waitForTimeout(1000);
  const bytesSoFar = watchBytes(page);
  const intro = await timeToUsable(page, `${origin}/daily/${day}#${result}`);
  await page.waitForTimeout(3000);
  const dice = await timeToDice(page, "button.gold");
  const bytes = await bytesSoFar();
  await phone.close();
  return { intro, dice, bytes };
}

export async function daily(browser, origin) {
  const lines = [];
  let bytes;
  for (const [name, days] of Object.entries({ today: 0, "in ten years": 3653 })) {
    const visits = [];
    while (visits.length < VISITS) {
      visits.push({ home: await fromHome(browser, origin, days), ...(await fromLink(browser, origin, days)) });
    }
    const timesOf = (part) => visits.map((visit) => visit[part]);
    const cells = ["home", "intro", "dice"].map(timesOf);
    lines.push([name, ...cells.map((times) => `${figure(median(times))} (${figure(Math.max(...times))})`)]);
    bytes = visits[0].bytes;
  }
  printTable(
    `The daily five: median and slowest of ${VISITS} visits with the CPU four times slower, in ms`,
    ["day", "home screen to the dice", "first visit, link to the introduction", "from there to the dice"],
    lines,
  );
  console.log(`Gzipped: ${figure(bytes)} bytes from a first visit's link to the dice.\n`);
}
