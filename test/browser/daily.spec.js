import AxeBuilder from "@axe-core/playwright";
import { playDay } from "../../shared/odds/daily/turn.ts";
import { packEntry } from "../../web/daily/link.ts";
import { bestRolls, goOnButton, playTurns, roll, rollButton, rollsFor } from "./daily-player.js";
import { followGuide } from "./learner.js";
import { findMisfits } from "./misfits.js";
import { button, expect, tapThrough, test } from "./pub.js";
import { wireTo } from "./wire.js";

const DAY = "2027-01-02";
const BEST = bestRolls(DAY);
/** The best choice, the second best, the worst, and the best again. */
const MIXED = rollsFor(DAY, (choices, turn) => choices.at([0, 1, -1, 0, 0][turn]));
const REGULAR = { hasPlayedDaily: true };

/** A phone whose clock starts at `time` and runs on. */
async function phoneAt(pub, time = `${DAY}T12:00+01:00`, options = {}) {
  const page = await pub.phone({ timezoneId: "Europe/Berlin", ...options });
  await page.clock.install({ time: new Date(time) });
  return page;
}

function finished(day, isInTime = true) {
  const rolls = bestRolls(day);
  const score = { grades: Array(5).fill("best"), out: playDay(day, rolls).filter(({ isOut }) => isOut).length };
  return { [`daily.${day}`]: { mark: "0001", rolls, isInTime, score } };
}

const gradesIn = (part) => part.locator(".square").evaluateAll((all) => all.map(({ dataset }) => dataset.grade));
const homeLine = (page) => page.locator(".daily-line");
const turnTitle = (page) => page.getByRole("heading", { level: 1 });

test("two friends play the same five, and the second sees both results after opening the first one's link", async ({
  pub,
}) => {
  const anna = await phoneAt(pub, undefined, { permissions: ["clipboard-read", "clipboard-write"] });
  const calls = [];
  anna.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  await anna.goto(pub.origin);
  await homeLine(anna).click();
  await button(anna, "Play the five").click();
  await expect(anna.locator("#status")).toContainText("Beat 651. One roll left.");
  await expect(button(anna, "Cup down")).toBeHidden();
  await playTurns(anna, MIXED, async (turn) => {
    await expect(anna.locator(".grade")).toContainText(
      [/Best choice.*53%.*39%/, /Nearly/, /Too risky/][turn] ?? "Best",
    );
  });
  await expect(anna.locator(".skill-and-luck")).toContainText("3 of 5 right");
  await anna.getByRole("textbox").fill("<b>Änna</b>");
  await button(anna, "Copy result").click();
  const shared = await anna.evaluate(() => navigator.clipboard.readText());
  const out = playDay(DAY, MIXED).filter(({ isOut }) => isOut).length;
  expect(shared).toContain(`Schocken #2 🟩🟨🟥🟩🟩 Got out ${out} of 5 ${pub.origin}/daily/${DAY}#`);
  expect(calls).toEqual([]);

  const ben = await phoneAt(pub, undefined, { stored: { name: "Ben" } });
  await ben.goto(shared.split(" ").at(-1));
  await expect(ben.locator(".challenge")).toContainText("<b>Änna</b> has played.");
  await expect(ben.locator(".dice")).toHaveCount(0);
  await button(ben, "Play the five").click();
  await playTurns(ben, BEST);
  await expect(ben.locator(".daily-standings .who")).toHaveText(["You", "<b>Änna</b>"]);
  expect(await gradesIn(ben.locator(".courses").nth(2))).toEqual(["best", "off"]);
  await button(ben, "Open Table").click();
  await expect(ben.locator(".lobby")).toBeVisible();

  await anna.goto(shared.split(" ").at(-1));
  await expect(anna.locator(".turn-by-turn")).toBeVisible();
  await expect(anna.locator(".daily-standings")).toHaveCount(0);
});

test("neither a reload nor a second tab gives a second attempt", async ({ pub }) => {
  // The first roll of the last turn misses, so there is a reload between two rolls.
  const rolls = rollsFor(DAY, (choices) => choices.at(-1));
  expect(rolls[4]).toHaveLength(2);
  const page = await phoneAt(pub, undefined, { stored: REGULAR });
  await page.goto(`${pub.origin}/daily`);
  const other = await page.context().newPage();
  await other.goto(`${pub.origin}/daily`);
  // This tab hears nothing of the others, like one that the phone has frozen.
  const deaf = await page.context().newPage();
  await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await deaf.goto(`${pub.origin}/daily`);
  await rollButton(deaf).waitFor();

  await roll(page, rolls[0][0]);
  await page.reload();
  for (const tab of [page, other]) await expect(turnTitle(tab)).toContainText("Turn 2 of 5");
  await roll(deaf, BEST[0][0]);
  await expect(turnTitle(deaf)).toContainText("Turn 2 of 5");
  await Promise.all([other.close(), deaf.close()]);

  await playTurns(page, rolls.slice(1, 4));
  await roll(page, rolls[4][0]);
  await page.reload();
  await expect(page.locator("#status")).toContainText("One roll left.");
  await playTurns(page, [rolls[4].slice(1)]);
  await expect(page.locator(".skill-and-luck")).toContainText("0 of 5 right");
  expect(await page.evaluate((day) => JSON.parse(localStorage[`schocken.daily.${day}`]).rolls, DAY)).toEqual(rolls);
});

test("a cut link opens its day, and a day that is wrong or still to come leads to today's", async ({ pub }) => {
  const page = await phoneAt(pub, `${DAY}T09:00+01:00`);
  const packed = packEntry("2027-01-01", { mark: "0002", name: "Anna", face: 1, rolls: bestRolls("2027-01-01") });
  await page.goto(`${pub.origin}/daily/2027-01-01#${packed.slice(0, -3)}`);
  await expect(turnTitle(page)).toHaveText("The daily five #1");
  await expect(page.locator(".problem")).toContainText("got lost");
  for (const [day, title] of [
    ["2027-01-03", "That day is still to come"],
    ["2027-02-30", "There is no such day"],
  ]) {
    await page.goto(`${pub.origin}/daily/${day}`);
    await expect(turnTitle(page)).toHaveText(title);
  }
  await page.getByRole("link", { name: "Today’s five" }).click();
  await expect(turnTitle(page)).toHaveText("The daily five #2");
});

for (const [timezoneId, offset] of [
  ["Pacific/Auckland", "+13:00"],
  ["America/Los_Angeles", "-08:00"],
]) {
  test(`in ${timezoneId} the home screen has the next five at midnight, and keeps the run`, async ({ pub }) => {
    const stored = { ...REGULAR, ...finished("2027-01-01"), ...finished(DAY) };
    const page = await phoneAt(pub, `${DAY}T23:55${offset}`, { timezoneId, stored });
    await page.goto(pub.origin);
    await expect(homeLine(page)).toContainText(/Got out \d of 5 · 2 days in a row/);
    expect(await gradesIn(homeLine(page))).toEqual(Array(5).fill("best"));
    await page.clock.fastForward("06:00");
    await expect(homeLine(page)).toContainText("Today’s are waiting · 2 days in a row");
    await homeLine(page).click();
    await expect(turnTitle(page)).toContainText("#3");
  });
}

test("an earlier day is played without a connection, and counts for no run", async ({ pub }) => {
  const wire = await wireTo(pub.origin);
  const page = await phoneAt(pub, undefined, { serviceWorkers: "allow", stored: { ...REGULAR, ...finished(DAY) } });
  await page.goto(wire.origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  wire.close();
  await page.goto(`${wire.origin}/daily`);
  await page.getByText("Earlier days").click();
  await page.getByRole("link", { name: /^#1/ }).click();
  await playTurns(page, bestRolls("2027-01-01"));
  await expect(page.locator(".score")).toContainText(/Five out of five!.*counts for no run/);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(homeLine(page)).toContainText("day 1");
});

test("someone who has never played may take the lesson first, which leads on to the five", async ({ pub }) => {
  const page = await phoneAt(pub);
  await page.goto(`${pub.origin}/daily`);
  await button(page, "Learn Schocken first").click();
  await followGuide(page);
  await button(page, "On to the daily five").click();
  await expect(turnTitle(page)).toContainText("Turn 1 of 5");
});

test("every screen of the five fits each size, and has no fault that axe finds", async ({ pub }) => {
  const friends = ["Maximilian-Alexander", "Hannelore Schneider", ""].map((name, at) =>
    packEntry(DAY, { mark: `000${at}`, name, face: at, rolls: at ? BEST : MIXED }),
  );
  const page = await phoneAt(pub, undefined, { locale: "de", stored: { [`friends.${DAY}`]: friends } });
  async function expectToFit(screen) {
    for (const [width, height] of [
      [640, 360],
      [1280, 720],
      [280, 560],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(findMisfits), { message: `${screen} at ${width}` }).toEqual([]);
    }
    const setText = (size) => page.evaluate((to) => document.documentElement.style.setProperty("font-size", to), size);
    await setText("200%");
    await expect.poll(() => page.evaluate(findMisfits), { message: `${screen} with large text` }).toEqual([]);
    await setText("");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
  await page.goto(`${pub.origin}/daily/${DAY}#${friends[0]}`);
  await page.locator(".challenge").waitFor();
  await expectToFit("the introduction");
  await button(page, "Los geht’s").click();
  await rollButton(page).waitFor();
  await expectToFit("a turn");
  await playTurns(page, MIXED, (turn) => turn === 4 && expectToFit("a grade"));
  await expect(goOnButton(page)).toHaveCount(0);
  await expectToFit("the result");
});

test("the home screen remembers a game against bots that was left, and the record against them", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(`${pub.origin}/bots`);
  await button(page, "Start").click();
  await page.locator(".game").waitFor();
  await page.goto(pub.origin);
  await expect(page.locator(".bot-record")).toHaveCount(0);
  await button(page, "Back to the bots").click();
  await tapThrough(page);
  await page.goto(pub.origin);
  await expect(page.locator(".bot-record")).toHaveText(/^Lost [01] of 1 against the regulars$/);
  await expect(button(page, "Play against bots")).toBeVisible();
});
