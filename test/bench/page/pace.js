// How long a round against three bots takes, for a player who thinks for a second before each move.
import { adviceOf } from "../../../shared/odds/index.ts";
import { viewOf } from "../../../shared/rules/index.ts";
import { figure } from "../markdown.js";
import { median, newPhone } from "./phone.js";

const ROUNDS = 120;
const THOUGHT = 1000;

/** Notes the time from the end of one count to the end of the next, for the rounds that the player is in. */
function noteRounds() {
  window.rounds = [];
  let start;
  let wasCounting = false;
  let hasPlayed = false;
  new MutationObserver(() => {
    const isCounting = document.querySelector(".status.counted") !== null;
    hasPlayed ||= document.querySelector(".tray.called") !== null;
    if (wasCounting && !isCounting) {
      if (start && hasPlayed) window.rounds.push(performance.now() - start);
      start = performance.now();
      hasPlayed = false;
    }
    if (document.querySelector(".result")) start = undefined;
    wasCounting = isCounting;
  }).observe(document.body, { childList: true, subtree: true, attributes: true });
}

/** Makes the move that the coach advises, by the keys. */
async function move(page) {
  const thinking = page.waitForTimeout(THOUGHT);
  const { match } = JSON.parse(await page.evaluate(() => JSON.parse(localStorage["schocken.table.bots"])));
  const { move } = adviceOf(match.game.rules, viewOf(match.game));
  const aside = await page.locator(".slot").evaluateAll((slots) => slots.map((slot) => slot.matches(".aside")));
  const changes = aside.flatMap((isAside, at) => (move.keep && move.keep.includes(at) !== isAside ? at + 1 : []));
  for (const key of changes) await page.keyboard.press(String(key));
  await thinking;
  await page.keyboard.press(move.t === "cupDown" ? "c" : "r");
}

export async function pace(browser, origin) {
  const phone = await newPhone(browser, "en");
  const page = await phone.newPage();
  await page.goto(origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  let requests = 0;
  phone.on("response", (response) => {
    requests += Number(!response.fromServiceWorker());
  });
  await page.evaluate(noteRounds);
  await page.getByRole("button", { name: "Play against bots" }).click();
  await page.getByRole("button", { name: "Start" }).click();

  const isOwnMove = () => document.querySelector(".game[data-moment=waiting] .tray.called");
  const goesOn = page.getByRole("button", { name: /^(Again|Skip ahead)$/ });
  while ((await page.evaluate(() => window.rounds.length)) < ROUNDS) {
    const isCalled = await page.waitForFunction(isOwnMove, null, { timeout: 2000 }).catch(() => false);
    if (isCalled) await move(page);
    else if (await goesOn.count()) await goesOn.click({ timeout: 2000 }).catch(() => {});
  }
  const seconds = (await page.evaluate(() => window.rounds)).map((time) => time / 1000);
  await phone.close();
  console.log(
    `${seconds.length} rounds against three bots: the median took ${figure(median(seconds))} s,`,
    `the shortest ${figure(Math.min(...seconds))} s and the longest ${figure(Math.max(...seconds))} s.`,
    `They made ${requests} requests.\n`,
  );
}
