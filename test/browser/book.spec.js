import { readFileSync } from "node:fs";
import { clubList, importList } from "../support/club.js";
import { button, expect, fromMenu, sitDown, test, tokenOf } from "./pub.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const unfold = (page, summary) => page.locator("summary", { hasText: summary }).click();
const standings = (page) => page.locator(".standings tbody tr:first-child");
const games = (page) => page.locator("ol.book-games li");
const bookOf = async ({ origin, code }) => (await fetch(`${origin}/api/tables/${code}/book`)).json();

async function openBook(page) {
  await fromMenu(page, "Scores");
  await page.getByRole("dialog").getByRole("link", { name: "Regulars’ book" }).click();
  await expect(page.locator(".keeping")).toBeVisible();
}

async function threeTaps(page, loser) {
  await button(page, "Enter a game with real dice").click();
  await button(page, loser).click();
  await button(page, "Confirm").click();
}

test("a game with real dice takes three taps, reaches the others, and can be struck and restored", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.guest("Ben");
  await expect(anna.getByText("book")).toHaveCount(0);
  for (const page of [anna, ben]) await openBook(page);
  await expect(ben.locator(".keeping summary")).toHaveCount(0);

  await button(ben, "Enter a game with real dice").click();
  await button(ben, "Change players").click();
  await ben.getByLabel("Another name").fill("<b>Cem");
  await button(ben, "Done").click();
  await button(ben, "<b>Cem").click();
  await unfold(ben, "Knocks and Shock Outs");
  await ben.getByLabel("Shock Outs: Anna").selectOption("2");
  await ben.getByLabel("Date").fill("2999-01-01");
  await expect(ben.getByRole("dialog")).toContainText("That date is in the future.");
  await ben.getByLabel("Date").fill("2025-03-06");
  await button(ben, "Confirm").click();
  await expect(anna.locator(".standings")).not.toContainText("%");
  await anna.getByRole("switch", { name: "More figures" }).click();
  await expect(anna.locator(".standings tbody", { hasText: "Anna" })).toContainText("2 Shock Outs");

  await threeTaps(anna, "Ben");
  await expect(anna.getByLabel("Evening").locator("option:checked")).toHaveText("Tonight");
  await expect(standings(anna)).toHaveText([/1\.\sAnnalost 0 of 1/, /1\.\s<b>Cemlost 0 of 1/, /3\.\sBenlost 1 of 1/]);
  await expect(anna.locator(".standings tbody").last()).toContainText("fair share 0.33lost 300% of that");
  await expect.poll(async () => (await bookOf(pub)).games).toMatchObject([{ day: "2025-03-06" }, { loser: "Ben" }]);
  await ben.getByLabel("Evening").selectOption({ label: "Tonight" });
  await expect(games(ben)).toHaveText([/Ben lost/]);
  await expect(button(ben, "Strike out")).toHaveCount(0);

  await button(anna, "Strike out").click();
  await expect(games(ben).locator("s")).toHaveText("1. Ben lost");
  await expect(standings(ben)).toHaveCount(0);
  await button(anna, "Restore").click();
  await expect(standings(ben)).toHaveCount(3);

  // The result counts tonight's games of both kinds, and not the one from March.
  const players = [];
  for (const page of [anna, ben]) players.push(await pub.friend("", { token: await tokenOf(page) }));
  players[0].send({ t: "start" });
  await expect(anna.locator(".notice", { hasText: "Back to the table" })).toBeVisible();
  players[0].send({
    t: "enter",
    key: "another day, long ago",
    day: "2025-03-07",
    players: [{ name: "Anna" }, { name: "Ben" }],
    loser: "Anna",
  });
  for (const player of players) player.autoplay();
  const { game } = await players[0].until((view) => view.games === 1);
  await expect(games(ben).first().getByRole("link", { name: "Replay" })).toBeVisible();
  await link(anna, "Back to the table").first().click();
  await expect(anna.locator(".slate-strip")).toContainText("Tonight");
  const tallies = await anna.locator(".slate-strip .tally").evaluateAll((all) => all.map((each) => each.ariaLabel));
  expect(tallies).toEqual(game.loser === players[0].id ? ["1", "1"] : ["2"]);
});

test("entries made without a signal wait through a reload, and arrive once though an answer is lost", async ({
  pub,
}) => {
  await pub.table();
  const page = await pub.phone({ serviceWorkers: "allow" });
  const context = page.context();
  const line = { isDown: false, answersToLose: 1, entries: 0 };
  await context.routeWebSocket(/\/ws$/, (socket) => {
    if (line.isDown) return socket.close();
    const table = socket.connectToServer();
    table.onMessage((text) => {
      const isAnswer = text.startsWith('{"t":"done"') && text.includes('"entered"');
      line.entries += Number(isAnswer);
      if (isAnswer && line.answersToLose-- > 0) socket.close();
      else socket.send(text);
    });
  });
  await sitDown(page, pub.link, "Anna");
  await pub.friend("Ben");
  await expect(page.locator(".seat", { hasText: "Ben" })).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  // This browser has never opened the book, so it knows only who sat at the table.
  line.isDown = true;
  await context.setOffline(true);
  await page.reload();
  await link(page, "Regulars’ book").click();
  await threeTaps(page, "Ben");
  await page.reload();
  await threeTaps(page, "Anna");
  await threeTaps(page, "Anna");
  await button(games(page).first(), "Discard").click();
  await button(page.getByRole("dialog"), "Discard").click();
  await expect(games(page)).toHaveText([/Anna lost.*Waiting/, /Ben lost.*Waiting/]);
  await page.goto(pub.origin);
  await expect(page.locator(".visit")).toContainText("2 games waiting");

  line.isDown = false;
  await context.setOffline(false);
  await expect.poll(() => line.entries).toBe(3);
  await expect(page.locator(".visit")).not.toContainText("waiting");
  await page.locator(".visit").click();
  expect((await bookOf(pub)).games.map(({ loser }) => loser)).toEqual(["Ben", "Anna"]);
  await openBook(page);
  await expect(games(page)).toHaveCount(2);
  await expect(page.locator(".waiting")).toHaveCount(0);

  // From now on there is a copy of the book.
  await expect.poll(() => page.evaluate((code) => caches.match(`/${code}`).then(Boolean), pub.code)).toBe(true);
  line.isDown = true;
  await context.setOffline(true);
  await page.reload();
  await expect(standings(page)).toHaveText([/Annalost 1 of 2/, /Benlost 1 of 2/]);
});

test("a game that waits for a deleted table is shown on the home screen until it is discarded", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(pub.origin);
  const players = [{ name: "Anna" }, { name: "Ben" }];
  const entry = { t: "enter", key: "a key from a phone", day: "2025-03-06", players, loser: "Ben" };
  await page.evaluate((entry) => localStorage.setItem("schocken.entries.K7M2QX", JSON.stringify([entry])), entry);
  await page.reload();
  await expect(page.locator(".undelivered")).toContainText(/1 game could not be sent.*3\/6\/2025: .?Ben.? lost/);
  await button(page, "Discard").click();
  await button(page.getByRole("dialog"), "Discard").click();
  await expect(page.locator(".undelivered")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("schocken.entries.K7M2QX"))).toBe("[]");
});

test("two phones that enter one game are asked, and its mistakes can be mended", async ({ pub }) => {
  await pub.table();
  const [anna, ben] = [await pub.guest("Anna"), await pub.guest("Ben")];
  await importList(pub.origin, pub.code, await tokenOf(anna), clubList(120, { perEvening: 1 }).join("\n"));
  const fetched = [];
  ben.on("request", (request) => fetched.push(...(/games\?year=(\d+)/.exec(request.url())?.slice(1) ?? [])));
  for (const page of [anna, ben]) await openBook(page);
  await expect(standings(ben)).toHaveCount(10);
  expect(fetched).toEqual([]);
  await button(ben, "Earlier").click();
  await expect(ben.getByLabel("Year")).toHaveValue("2024");
  await expect(standings(ben)).toHaveCount(10);
  expect(fetched).toEqual(["2024"]);

  async function enterFirstLoser(page) {
    await button(page, "Enter a game with real dice").click();
    await page.locator(".losers button").first().click();
    await button(page, "Confirm").click();
  }
  await enterFirstLoser(anna);
  await enterFirstLoser(ben);
  await button(ben, "Same game").click();
  await expect(games(ben)).toHaveCount(1);
  await enterFirstLoser(ben);
  await button(ben, "Another game").click();
  await expect(games(anna)).toHaveCount(2);

  await button(games(anna).last(), "Correct").click();
  await anna.locator(".losers button").last().click();
  await button(anna, "Save the correction").click();
  await expect(games(ben).last()).toContainText(/1\. .* lost.*Corrected/);
  const [first, second] = (await bookOf(pub)).games.slice(-2);
  expect([first.loser, second.loser]).toEqual([first.players[3].name, first.players[0].name]);

  await unfold(anna, "Rename someone");
  await anna.getByLabel("Who").selectOption({ label: "Ida" });
  await anna.getByLabel("New name").fill("cem");
  await button(anna, "Rename").click();
  await expect(anna.locator(".keeping")).toContainText("Someone else has that name.");
  await anna.getByLabel("New name").fill("Idchen");
  await button(anna, "Rename").click();
  await ben.getByText("All time").click();
  await expect(ben.locator(".standings")).toContainText("Idchen");

  await unfold(anna, "Take out many games");
  await button(anna.locator(".origins li", { hasText: "Import of 120 games" }), "Take out").click();
  await button(anna, "Take out for good").click();
  await expect(standings(ben)).toHaveCount(4);
});

test("the fifth at a table of four enters games, each on the evening at which it is confirmed", async ({ pub }) => {
  await pub.table({ rules: { seats: 4 } });
  for (const name of ["Anna", "Ben", "Cem", "Dora"]) await pub.friend(name);
  const page = await pub.phone();
  await page.clock.install();
  await page.goto(pub.link);
  await page.locator("form input").fill("Berta");
  await page.locator("form .gold").click();
  await openBook(page);
  await button(page, "Enter a game with real dice").click();
  const tonight = await page.getByLabel("Date").inputValue();
  await page.getByLabel("Date").fill("2025-03-06");
  await button(page, "Ben").click();
  await button(page, "Confirm").click();
  await expect.poll(async () => (await bookOf(pub)).games).toMatchObject([{ day: "2025-03-06" }]);

  await button(page, "Enter a game with real dice").click();
  await expect(page.getByLabel("Date")).toHaveValue(tonight);
  await expect(page.getByRole("button", { name: /^Again on .*Mar 6, 2025/ })).toBeVisible();
  await button(page, "Cem").click();
  // The phone sleeps through a day with the sheet open. The table's own day has not come yet, so the entry waits.
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await button(page, "Confirm").click();
  const [entry] = await page.evaluate((code) => JSON.parse(localStorage[`schocken.entries.${code}`]), pub.code);
  expect(entry.day > tonight).toBe(true);
});

const LIST = [
  "Würfelclub 2025",
  "",
  "Datum;Spiel;Name;Verloren",
  "6.3.25;1;anna;x",
  "6.3.25;1;Jörg;",
  "3.4.25;1;Anni;x",
  "3.4.25;1;Jörg;",
  "3.4.25;1;=1+1;",
];

test("the host gives a title, imports after a preview, merges, exports, shares and deletes", async ({ pub }) => {
  await pub.table();
  const page = await pub.guest("Anna");
  await openBook(page);
  await unfold(page, "Give the table a title");
  await page.getByLabel("Title").fill("Die Einser");
  await button(page, "Save").click();
  await expect(page.locator(".keeping")).toContainText(/kept until .* \d{4}\./);

  const choose = (lines) =>
    page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(lines.join("\r\n"), "latin1") });
  await unfold(page, "Import a list");
  await choose([...LIST, "3.4.25;1;Cem;ja"]);
  await expect(page.locator(".problem")).toHaveText("Cem is a second loser of one game.");
  await button(page, "Close").click();
  await choose(LIST);
  await expect(page.getByRole("dialog")).toContainText("would add 2 games from March 6, 2025 to April 3, 2025.");
  expect((await bookOf(pub)).games).toEqual([]);
  await button(page, "Add 2 games").click();
  await expect(page.locator(".chart .course")).toHaveCount(4);

  await unfold(page, "Merge two people");
  await page.getByLabel("The name that goes").selectOption({ label: "Anni" });
  await page.getByLabel("The name that stays").selectOption({ label: "Anna" });
  await button(page, "Merge").click();
  await button(page.getByRole("dialog"), "Merge").click();
  await expect(standings(page)).toHaveText([/1\.\sJörglost 0 of 2/, /2\.\sAnnalost 2 of 2/, /–\s=1\+1lost 0 of 1/]);

  const downloaded = async (control) => {
    const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
    return readFileSync(await download.path());
  };
  await unfold(page, "Download for Excel");
  expect(String(await downloaded(link(page, "Only 2025")))).toContain("2025-04-03,1,Anna,0,0,1");
  expect(String(await downloaded(button(page, "Share as a picture")))).toMatch(/^.PNG/);

  // Someone from the list reads the book, is still asked for a name at the table, and is offered their place.
  const joerg = await pub.phone();
  await joerg.goto(`${pub.link}/book`);
  await expect(standings(joerg)).toHaveCount(3);
  await link(joerg, "Sit down at the table to enter games").click();
  await joerg.locator("form input").fill("jörg");
  await button(joerg, "Sit down").click();
  await expect(joerg.getByText(/Are you .?Jörg/)).toBeVisible();
  await joerg.goto(`${pub.link}/book`);
  await expect(standings(joerg)).toHaveCount(3);

  await page.goto(pub.origin);
  await expect(page.locator(".visit b")).toHaveText("Die Einser");
  await link(page, "The book of Die Einser").click();
  await unfold(page, "Delete the table");
  await button(page, "Delete the table").click();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("heading")).toHaveText("The table is deleted");
  await expect(joerg.getByRole("heading", { name: "No table here" })).toBeVisible();
  await expect.poll(() => page.evaluate((code) => caches.match(`/${code}`).then(Boolean), pub.code)).toBe(false);
  await link(page, "Home").click();
  await expect(page.locator(".steps")).toBeVisible();
  await expect(page.locator(".visit")).toHaveCount(0);
});
