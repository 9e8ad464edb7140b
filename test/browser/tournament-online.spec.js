import { enter, LAPTOP, openTournament, tile } from "./hall.js";
import { findMisfits } from "./misfits.js";
import { button, closeSheet, expect, HURRIED, test } from "./pub.js";
import { startHurried } from "./servers.js";

const WAITS = {
  firstGame: 3000,
  again: 300,
  nextDraw: 500,
  standings: 200,
  botMove: 20,
  overdueMove: 20,
  count: 0,
  result: 0,
  lineGone: 1500,
};
const stored = { waits: { ...HURRIED.waits, lastResult: 300 }, noHints: true };

/** Makes every move as soon as it can be made, from now until the page is left. */
const playOn = (page) =>
  page.evaluate(() => {
    const usable = (selector) => document.querySelector(`${selector}:not([aria-disabled=true])`);
    setInterval(() => (usable(".cup-down") ?? usable(".actions .gold"))?.click(), 30);
  });

test("six play online without navigating, with a reload and a player who never comes", async ({ pub }) => {
  test.setTimeout(180_000);
  const server = await startHurried(WAITS);
  pub.clients.push({ close: () => server.stop() });
  const desk = await pub.phone({ viewport: LAPTOP, stored });
  const numbers = { "People at a table": 3, "Points rounds": 1, "Games in a round": 1, "How many go on": 2, Lives: 1 };
  const { link } = await openTournament(desk, server.origin, "Winter Cup", { choices: ["Online"], numbers });
  await button(desk, "Settings").click();
  await desk.getByText(/^Rules: /).click();
  await desk.locator(".group", { hasText: "One half decides" }).locator("summary").click();
  await desk.getByRole("button", { name: /One half decides/ }).click();
  await desk.getByRole("combobox", { name: /^Coasters/ }).selectOption("1");
  await button(desk, "Save").click();
  await button(desk, "Play too").click();
  await desk.getByLabel("Your name").fill("Olga");
  await button(desk, "Enter").click();

  const phones = {};
  for (const name of ["Anna", "Ben", "Cem", "Dora", "Nemo"]) {
    phones[name] = await pub.phone({ stored });
    await enter(phones[name], link, name);
  }
  const { Anna: anna, Ben: ben, Nemo: nemo } = phones;
  await nemo.close();
  const players = [desk, ...Object.values(phones).filter((page) => page !== nemo)];
  await ben.getByRole("button", { name: /Learn/ }).click();
  await expect(ben.locator(".lobby-lesson .game")).toBeVisible();
  const wall = await pub.phone({ viewport: LAPTOP, stored });
  await wall.goto(`${link}?wall`);
  await expect(desk.getByRole("button", { name: /^Nemo/ })).toContainText("not here");

  await button(desk, "Draw round 1").click();
  for (const page of players)
    await expect(page.locator(".game .series-line")).toHaveText("Round 1 of 1 · Game 1 of 1", { timeout: 20_000 });
  await expect(ben.locator(".lobby-lesson")).toHaveCount(0);
  await expect(wall.locator(".table-tile")).toHaveText([/Table 1 0\/1/, /Table 2 0\/1/]);
  expect(await anna.evaluate(findMisfits)).toEqual([]);
  const seats = await anna.locator(".seat .name").allTextContents();
  await anna.reload();
  await expect(anna.locator(".seat .name")).toHaveText(seats);
  await expect(anna.locator(".watching")).toHaveCount(0);

  // The organiser reaches the desk without leaving their table.
  await button(desk, "Desk").click();
  await expect(desk.locator(".next-step")).toContainText("Tables 1 and 2 are still playing.");
  await desk.getByRole("switch", { name: /Hold/ }).click();
  await desk.locator(".desk .table-tile", { hasText: "Nemo" }).click();
  await button(desk, "Nemo").click();
  await button(desk, "Withdraw").click();
  await button(desk.locator(".confirm"), "Withdraw").click();
  await expect(desk.locator("dialog")).toHaveCount(1);
  await closeSheet(desk);

  for (const page of players) await playOn(page);
  await expect(anna.locator(".own-standing")).toContainText("The organiser is holding the next round.", {
    timeout: 60_000,
  });
  await expect(anna.locator(".ranking tbody tr")).toHaveCount(6);
  await expect(anna.locator(".ranking tbody tr").last()).toContainText("Nemo withdrawn");
  await expect(tile(wall, 1)).toContainText("Done");
  for (const page of players) await page.reload();
  await desk.getByRole("switch", { name: /Hold/ }).click();

  await expect(wall.locator(".television .series-line")).toHaveText("The final · Game 1", { timeout: 20_000 });
  await expect(wall.locator(".beside .lives")).toHaveCount(2);
  const finalists = await wall.locator(".seat .name").allTextContents();
  const [, watcher] = Object.entries(phones).find(([name]) => !finalists.includes(name));
  await tile(watcher, 1).click();
  await expect(watcher.locator(".watching")).toBeVisible();
  await expect(watcher.locator(".actions button")).toHaveCount(0);
  for (const page of players) await playOn(page);
  for (const page of [...players, wall]) await expect(page.locator(".podium li")).toHaveCount(3, { timeout: 60_000 });
  expect(finalists).toContain(await wall.locator('.podium [data-place="1"] bdi').textContent());
  for (const page of players) await expect(page).toHaveURL(link);
  await anna.goto(server.origin);
  await expect(anna.locator(".visit")).toHaveText([/Winter Cup/]);
});
