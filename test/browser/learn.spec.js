import { PRESETS } from "../../shared/rules/index.ts";
import { control, followGuide, nextTarget, tap } from "./learner.js";
import { button, expect, fromMenu, HURRIED, mainAction, test } from "./pub.js";
import { stagedTable } from "./staged.js";

const guide = (page) => page.locator(".guide");
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage[`schocken.${name}`] ?? "null"), key);

/** Follows the guide to the end. Gives its headline at each tap, and every place at which the buttons have stood. */
async function finishLesson(page) {
  const [headlines, places] = [[], new Set()];
  await followGuide(page, async () => {
    headlines.push(await guide(page).locator("b").textContent());
    places.add((await page.locator(".lesson .actions").boundingBox()).y);
  });
  return { headlines, places };
}

test("the lesson leads from the home screen to a real game", async ({ pub }) => {
  const page = await pub.phone({ stored: { alwaysRollEarly: true } });
  await page.goto(pub.origin);
  await page.getByRole("link", { name: "Learn in two minutes" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Lesson1 of 4");
  const { headlines, places } = await finishLesson(page);
  expect(headlines).toEqual([
    "Don’t collect coasters",
    "Ones are what you want",
    "That one stays out",
    "Shock 6!",
    "Bad luck, Ben",
    "Three alike: a General",
    "Ouch",
    "421. Your call",
    "Exactly",
    "No luck yet",
    "A knock for Ben",
    "Three in a row: a Straight",
  ]);
  expect(places.size).toBe(1);
  await expect(page.locator(".ending")).toContainText(/Ben loses both halves.*dice were chosen/);
  await expect.poll(() => stored(page, "hintsSeen")).toEqual(["setAside", "limit", "covered", "coasters", "knock"]);
  expect(await stored(page, "table.bots")).toBeNull();

  await button(page, "Play against bots").click();
  await button(page, "Start").click();
  await expect(page.locator(".game .seat")).toHaveCount(4);
});

test("the lesson and the rules work in German, without a connection", async ({ pub }) => {
  const page = await pub.phone({ locale: "de-DE", serviceWorkers: "allow" });
  await page.goto(pub.origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Alle Regeln" }).click();
  await button(page, "Kneipe").click();
  await expect(page.locator(".help")).toContainText("darfst du Einsen rauslegen, sonst nichts");

  await page.goto(`${pub.origin}/learn`);
  const { headlines, places } = await finishLesson(page);
  expect(headlines).toHaveLength(12);
  expect(headlines).toEqual(expect.arrayContaining(["Schock 6!", "Eine Hälfte für Ben"]));
  expect(places.size).toBe(1);
  await expect(page.locator(".ending")).toContainText("Jetzt kannst du schocken");
});

test("a learner who puts the cup down at once is still shown a Shock and the order of the hands", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(`${pub.origin}/learn`);
  for (const target of ["roll", "cupDown"]) {
    await nextTarget(page);
    await tap(page, target);
  }
  expect(await nextTarget(page)).toBe("goOn");
  await expect(guide(page)).toContainText("a Shock of two ones");
  await followGuide(page);
  const order = page.getByRole("figure", { name: /best first/ });
  await expect(order.getByRole("listitem")).toHaveText(["Shock Out", "Shock", "General", "Straight", "Number"]);
  await expect(order).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.locator(".honest")).toBeInViewport({ ratio: 0.99 });
});

test("the lesson follows a learner who taps something else, and starts afresh on a reload", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(`${pub.origin}/learn`);
  async function instead(...targets) {
    for (const target of targets) {
      await nextTarget(page);
      await tap(page, target);
    }
    await nextTarget(page);
  }
  await instead("roll", 0);
  await expect(guide(page)).toContainText("Tap the 5 to put it back");
  await page.reload();
  await instead("roll");
  await expect(page.locator(".slot.aside")).toHaveCount(0);

  await page.locator(".ranks").click();
  await expect(page.getByRole("dialog")).toContainText("two ones; the third die counts");
  await page.keyboard.press("Escape");
  await instead(0, "roll");
  await expect(guide(page)).toContainText("Shock 5!");
  await instead("roll");
  await expect(guide(page)).toContainText("Bad luck, Ben");
  await instead("goOn", "roll", "roll", "cupDown");
  await expect(guide(page)).toContainText("A knock for Ben");
  await followGuide(page);
  await expect(page.locator(".ending")).toContainText("loses both halves");
});

test("a guest learns in the lobby, stays present, and is called back when the game starts", async ({ pub }) => {
  await pub.table({ turnSeconds: 45, note: "<b>Drop a die</b> and you buy" });
  const host = await pub.friend("Hanna");
  const page = await pub.guest("Gerd");
  await button(page, "Learn in two minutes").click();
  await expect(guide(page)).toBeVisible();
  await page.goBack();
  await expect(guide(page)).toHaveCount(0);

  await page.setViewportSize({ width: 1280, height: 720 });
  await button(page, "Learn in two minutes").click();
  // The lobby's own styles must not reach the learner's seat.
  await expect(page.locator(".lesson .seat.own")).toBeInViewport();
  await expect(control(page, "roll")).toBeEnabled();
  await page.keyboard.press("r");
  await expect(guide(page)).toContainText("Tap the one");
  host.send({ t: "start" });
  const { seats, game } = await host.until((view) => view.game);
  expect([seats[1].name, seats[1].connected, game.step]).toEqual(["Gerd", true, 0]);
  await expect(page.getByRole("complementary").getByRole("alert").getByText("The game has started")).toBeVisible();
  await expect(guide(page)).toHaveCount(0);
  await expect(page.locator(".game")).toContainText("Hanna");

  await button(page, "Help").click();
  await expect(page.getByRole("dialog")).toContainText(/<b>Drop a die<\/b> and you buy.*45 seconds for each move/);
});

test("a hint comes once and goes with its move, moves nothing, leaves the ranks, and can be switched off and on", async ({
  pub,
}) => {
  const page = await pub.phone({ stored: { waits: { ...HURRIED.waits, hint: 600_000 } } });
  const table = await stagedTable(page, pub.origin, { rules: PRESETS.arena, count: 3 });
  const hint = page.locator(".hint");
  const places = () => Promise.all([mainAction(page), page.locator(".board")].map((part) => part.boundingBox()));
  const before = await places();
  table.play("422");
  await expect(hint).toContainText("Tap a die to keep it");
  await expect(page.locator(".ranks")).toBeVisible();
  expect(await places()).toEqual(before);
  table.play("down");
  await expect(hint).toHaveCount(0);
  table.play("642 531");
  await expect(hint).toContainText("Coasters are bad");
  await page.reload();
  await expect(mainAction(page)).toBeEnabled();
  table.play("531");
  await expect(button(page, "Cup down")).toBeEnabled();
  await expect(hint).toHaveCount(0);
  expect(await stored(page, "hintsSeen")).toEqual(["setAside", "coasters"]);

  const hints = page.getByRole("switch", { name: "Hints for newcomers" });
  await fromMenu(page, "Settings");
  await hints.click();
  await expect(hints).not.toBeChecked();
  await hints.click();
  await page.keyboard.press("Escape");
  await expect(hint).toContainText("Tap a die to keep it");
  await fromMenu(page, "Settings");
  await hints.click();
  await expect(hint).toHaveCount(0);
});

test("the home screen is served with the hands and the game's other names, and nothing moves when the script starts", async ({
  pub,
}) => {
  const visits = [
    ["en-GB", "/", /three ones.*Knobeln, Schockeln/, /^Schocken: play/],
    ["de-DE", "/", /drei Einsen.*Knobeln, Schockeln/, /^Schocken: das Würfelspiel/],
    ["en-GB", "/?lang=de", /drei Einsen.*Knobeln, Schockeln/, /^Schocken: das Würfelspiel/],
  ];
  for (const [locale, path, text, title] of visits) {
    const page = await pub.phone({ locale });
    let releaseScript;
    const released = new Promise((resolve) => (releaseScript = resolve));
    await page.route("**/assets/*.js", (route) => released.then(() => route.continue()));
    await page.goto(pub.origin + path, { waitUntil: "commit" });
    await expect(page.locator(".served")).toContainText(text);
    await expect(page).toHaveTitle(title);
    await expect(page.locator(".served .gold")).toBeHidden();
    const places = () =>
      page.evaluate(async () => {
        await document.fonts.load("600 1rem Vollkorn");
        return [...document.querySelectorAll("main :is(h1, h2, p, li, a, button)")].map((part) => [
          part.textContent,
          part.getBoundingClientRect().toJSON(),
        ]);
      });
    const served = await places();
    releaseScript();
    await expect(page.locator(".served")).toHaveCount(0);
    expect(await places()).toEqual(served);
  }
});
