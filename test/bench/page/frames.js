// Frames missed while a player at a table of four is shown rolls, counts and Shock Outs, with a slow CPU.
import { PRESETS } from "../../../shared/rules/index.ts";
import { stagedTable } from "../../browser/staged.js";
import { figure, printTable } from "../markdown.js";
import { newPhone, slowTab } from "./phone.js";

const TIMES = 4;
const FRAME = 1000 / 60;

/** The moves that are not measured, and those that are. */
const ROUNDS = {
  rolls: ["", "431 2:53 down 652 664 653 down"],
  "counts with a last cup": ["652 652 221 112 01:3 01:2 652 652 654 643", "down"],
  "Shock Outs with their knock": ["431 221 down 112 01:1 652 down 653", "down"],
};

/** What reaches the screen, as in the Frames track of DevTools. A frame that is only partly drawn counts as dropped. */
async function onScreen(browser, page, show) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  await show();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const framesOf = (...names) =>
    new Set(traceEvents.filter(({ name }) => names.includes(name)).map(({ args }) => args.frameSeqId)).size;
  return { missed: framesOf("DroppedFrame"), all: framesOf("DrawFrame", "DroppedFrame") };
}

/** The frames that a script would miss. Motion goes on during those. */
async function forScripts(_, page, show) {
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = (time) => requestAnimationFrame(note) && window.frameTimes.push(time);
    requestAnimationFrame(note);
  });
  await show();
  const times = await page.evaluate(() => window.frameTimes);
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  const missed = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME) - 1), 0);
  return { missed, all: gaps.length + missed };
}

/** Each time on a new page, so that what is drawn for the first time counts too. */
async function measure(browser, origin, [before, measured], count) {
  const sum = { missed: 0, all: 0 };
  for (let time = 0; time < TIMES; time++) {
    const phone = await newPhone(browser, "en", { serviceWorkers: "block" });
    const page = await slowTab(phone);
    const { play } = await stagedTable(page, origin, { rules: PRESETS.arena, count: 4, you: "D" });
    async function show(moves) {
      play(moves);
      await page.waitForTimeout(300);
      await page.waitForFunction(() => document.querySelector("[data-moment=waiting]"), null, { polling: 200 });
    }
    if (before) await show(before);
    await page.waitForTimeout(1000);
    const { missed, all } = await count(browser, page, () => show(measured));
    sum.missed += missed;
    sum.all += all;
    await phone.close();
  }
  return `${sum.missed} of ${figure(sum.all)}, ${figure((100 * sum.missed) / sum.all)}%`;
}

export async function frames(browser, origin) {
  const lines = [];
  for (const [name, round] of Object.entries(ROUNDS)) {
    lines.push([
      name,
      await measure(browser, origin, round, onScreen),
      await measure(browser, origin, round, forScripts),
    ]);
  }
  printTable("Frames missed with a CPU four times slower", ["during", "on screen", "for a script"], lines);
}
