// Whether a tap on Roll shows in the very next frame, with a slow CPU and before the table has answered.
import { PRESETS } from "../../../shared/rules/index.ts";
import { stagedTable } from "../../browser/staged.js";
import { figure } from "../markdown.js";
import { median, newPhone, slowTab } from "./phone.js";

const ROUNDS = 6;

/** For each tap: whether the next frame has the rattling cup, and how long the page worked before that frame. */
function noteTaps() {
  window.taps = [];
  let start;
  addEventListener("click", () => (start = performance.now()), true);
  addEventListener("click", () =>
    queueMicrotask(() => {
      const time = performance.now() - start;
      requestAnimationFrame(() => window.taps.push({ time, isShown: document.querySelector(".rattling") !== null }));
    }),
  );
}

export async function taps(browser, origin) {
  const phone = await newPhone(browser, "en");
  const page = await slowTab(phone);
  const { play } = await stagedTable(page, origin, { rules: PRESETS.arena, count: 4 });
  await page.evaluate(noteTaps);
  for (let round = 0; round < ROUNDS; round++) {
    for (const moves of ["431", "221 down 652 down 653 down 664 down"]) {
      await page.locator(".game[data-moment=waiting] .roll.gold:not([aria-disabled=true])").click();
      await page.waitForTimeout(100);
      play(moves);
      await page.waitForTimeout(600);
    }
  }
  const made = await page.evaluate(() => window.taps);
  await phone.close();
  const times = made.map(({ time }) => time);
  console.log(
    `${made.filter(({ isShown }) => isShown).length} of ${made.length} taps on Roll showed in the next frame.`,
    `The page's script took ${figure(median(times))} ms in the median, and ${figure(Math.max(...times))} ms at most.\n`,
  );
}
