// The first visit, and a page that outlives the server that it came from.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { startSeededServer } from "../support/seeds.js";
import {
  button,
  closeSheet,
  expect,
  fromMenu,
  mainAction,
  notices,
  openRules,
  ownDice,
  tapThrough,
  test,
  tokenOf,
} from "./pub.js";

const BUDGET = 60_000;

const gzipped = async (file) => gzipSync(await file.body()).length;

for (const [locale, other] of [
  ["de", "Sit down"],
  ["en", "Hinsetzen"],
]) {
  test(`a guest's first screen (${locale}) takes at most 60 kB gzipped, and a game no other language`, async ({
    pub,
  }) => {
    await pub.table();
    const anna = await pub.friend("Anna");
    const page = await pub.phone({ locale });
    const html = await (await page.request.get(pub.link, { headers: { "Accept-Language": locale } })).text();
    const files = [];
    page.on("response", (response) => {
      if (["document", "script", "stylesheet"].includes(response.request().resourceType())) files.push(response);
    });
    // Only what the page itself names is let through, so no file of the first screen waits for another.
    let letThrough;
    const later = new Promise((resolve) => {
      letThrough = resolve;
    });
    await page.route("**/assets/*", async (route) => {
      if (!new RegExp(`(src|href)="${new URL(route.request().url()).pathname}"`).test(html)) await later;
      await route.continue();
    });
    await page.goto(pub.link, { waitUntil: "commit" });
    await page.locator("form .gold").click();
    const sizes = await Promise.all(files.map(gzipped));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(BUDGET);

    letThrough();
    await anna.until(({ seats }) => seats.length === 2);
    anna.autoplay();
    anna.send({ t: "start" });
    expect(await tapThrough(page)).not.toEqual([]);
    for (const file of files.slice(1)) {
      expect(await file.text()).not.toContain(other);
      expect(file.headers()["cache-control"]).toBe("public, max-age=31536000, immutable");
    }
  });
}

test("home and a table's link load without a layout shift or a request to anyone else", async ({ pub }) => {
  await pub.table();
  await pub.friend("Anna");
  const init = () => {
    window.shifts = [];
    // The letters of a heading may move when its font arrives, but no element may.
    const elementsOf = ({ sources }) => sources.flatMap(({ node }) => node?.outerHTML ?? []);
    const note = (list) => window.shifts.push(...list.getEntries().flatMap(elementsOf));
    new PerformanceObserver(note).observe({ type: "layout-shift", buffered: true });
  };
  const page = await pub.phone({ init, paced: true });
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  const shiftsOnce = async (shows) => {
    await page.locator(shows).waitFor();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    return page.evaluate(() => window.shifts);
  };
  await page.goto(pub.origin);
  expect(await shiftsOnce(".steps")).toEqual([]);
  await page.goto(pub.link);
  expect(await shiftsOnce(".summary:not(:empty)")).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
  await button(page, "Sit down").click();
  await page.locator(".lobby").waitFor();
  await page.reload();
  expect(await shiftsOnce(".rules-line")).toEqual([]);
  expect([...origins]).toEqual([pub.origin]);
});

test("a page left open across a deploy comes back to the same dice and plays on, though its other files are gone", async ({
  pub,
}) => {
  const data = mkdtempSync(join(tmpdir(), "schocken-"));
  const options = { data, vars: { RATE_LIMITS: "off" } };
  let server = await startSeededServer(options);
  pub.clients.push({ close: () => server.stop().then(() => rmSync(data, { recursive: true })) });
  pub.origin = server.origin;
  await pub.table();
  const page = await pub.phone();
  await page.goto(pub.link);
  await page.locator("form .gold").waitFor();
  await page.locator("form .gold").click();
  await page.locator(".lobby").waitFor();
  await page.route("**/assets/*", (route) => route.fulfill({ status: 404 }));
  const { token } = await pub.friend("Ben");
  await pub.startWithHostsTurn(page, { rolled: true });
  const dice = await page.locator(".own-roll").ariaSnapshot();

  await server.stop();
  await expect(page.locator(".notice.offline")).toBeVisible();
  server = await startSeededServer({ ...options, port: Number(new URL(pub.origin).port) });
  await expect(mainAction(page)).toBeEnabled();
  expect(await page.locator(".own-roll").ariaSnapshot()).toBe(dice);
  (await pub.friend("Ben", { token })).autoplay();
  await tapThrough(page, { until: ".lobby" });
  await expect(button(page, "Start")).toBeEnabled();

  await fromMenu(page, "Scores");
  await button(page, "Reload to see this").waitFor();
  await page.unroute("**/assets/*");
  await button(page, "Reload to see this").first().click();
  await expect(page.locator(".dice-check")).toContainText("Fair dice ✓");
});

/** The home screen of a browser whose storage is that of a fixture, at a table that knows its token. */
async function withSaved(pub, file, adapt = (saved) => saved) {
  await pub.table();
  const saved = adapt(JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8").replaceAll("K7M2QX", pub.code)));
  (await pub.friend("Anna", { token: saved["schocken.token"] })).close();
  const page = await pub.phone();
  await page.goto(pub.origin);
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage[key] = JSON.stringify(value);
  }, saved);
  await page.reload();
  return page;
}

test("what a browser saved in format 4 opens", async ({ pub }) => {
  const page = await withSaved(pub, "../fixtures/format-4/browser.json");
  await page.goto(`${pub.link}/book`);
  await expect(page.getByText("The table has refused a game that you entered.")).toBeVisible();
  await button(page, "Enter a game with real dice").click();
  await expect(page.locator(".losers button")).toContainText(["Anna", "Ben", "Uwe"]);

  await page.clock.setFixedTime("2027-06-01T12:00Z");
  await page.goto(`${pub.origin}/daily/2027-01-02`);
  await expect(page.locator(".daily-standings .who")).toHaveCount(2);
  await page.goto(`${pub.origin}/bots/games/1`);
  await expect(page.locator("main")).toContainText("loses");
  await page.goto(`${pub.origin}/phone`);
  await expect(page.locator(".status")).toContainText("Roll 1 of 3");
});

test("what a browser saved in format 3 still opens", async ({ pub }) => {
  // Two values count only for a while, so they are moved to the present.
  const page = await withSaved(pub, "../fixtures/format-3/browser.json", (saved) => {
    const age = Date.now() - saved["schocken.lastSeen"].at;
    saved["schocken.lastSeen"].at += age;
    saved["schocken.quietUntil"][pub.code] += age;
    return saved;
  });
  const anna = await pub.friend("", { token: await tokenOf(page) });
  for (const t of ["addBot", "start", "endGame", "start"]) anna.send({ t, level: "easy" });
  (await pub.friend("Cem", { watch: true })).send({ t: "claim", id: anna.id });
  await anna.until(({ match, claims }) => match?.serial === 2 && claims.length === 1);
  await page.getByRole("link", { name: /Anna, Ben/ }).click();
  await expect(notices(page)).toHaveText([/A new game has begun meanwhile/]);
  await fromMenu(page, "Players (1\u00a0asking)");

  await page.goto(`${pub.origin}/bots/games/1`);
  await expect(page.locator("main")).toContainText("Anna loses");
  await page.goto(`${pub.origin}/phone`);
  await expect(page.locator(".status")).toContainText(/Anna.*Roll 1 of 3/);
  expect((await ownDice(page)).map(([label]) => label.match(/\d(?!.*\d)/)[0]).sort()).toEqual(["1", "3", "6"]);
});

test("what a browser saved in format 2 still opens", async ({ pub }) => {
  const page = await withSaved(pub, "../fixtures/format-2/browser.json");
  // The home screen delivers the game that was waiting.
  await expect(page.locator(".visit")).toHaveAttribute("href", `/t/${pub.code}`);
  const book = async () => (await fetch(`${pub.origin}/api/tables/${pub.code}/book`)).json();
  await expect.poll(book).toMatchObject({ games: [{ day: "2025-03-06", loser: "Ben" }] });
  await page.goto(`${pub.origin}/rules`);
  await expect(page.locator(".entries")).toContainText("Hexenrunde");
  await page.goto(`${pub.origin}/bots/games/1`);
  await expect(page.locator("main")).toContainText("Anna loses");
  await page.goto(`${pub.origin}/bots`);
  await expect(page.locator(".stage")).toContainText("Shock 2");
});

test("what a browser saved in format 1 still opens", async ({ pub }) => {
  const page = await withSaved(pub, "saved-1.json");
  await page.getByRole("link", { name: /Anna, Ben/ }).click();
  await expect(page.locator(".seat").first()).toContainText("Annadu · Wirt");
  await page.goto(pub.origin);
  await button(page, "Tisch aufmachen").click();
  await openRules(page);
  await expect(page.locator(".rules-summary")).toContainText(/Schnell mit Hausregeln.*60 Sekunden.*Jule/);
  await closeSheet(page);
  for (const name of ["Menü", "Einstellungen"]) await button(page, name).click();
  await expect(page.getByRole("switch", { name: "Ton", exact: true })).not.toBeChecked();
});
