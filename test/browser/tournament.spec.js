import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { TOURNAMENT_LIMITS } from "../../shared/tournament/limits.ts";
import { TournamentClient } from "../support/tournament-client.js";
import { enter, finishRound, helperAt, LAPTOP, openTournament, tapGame, tile } from "./hall.js";
import { button, closeSheet, expect, HURRIED, test } from "./pub.js";
import { wireTo } from "./wire.js";

const LIST = `Nr.\tName\tTeam
1\tAnna\tRot\n2\tBen\tRot\n3\tCem\tBlau\n4\tDora\tBlau\n5\tEmil\t\n6\tFritz\t
7\tGül\t\n8\tHanna\t\n9\tJörg\t\n10\tanna\t\n11\tBen\tGrün\n12\t<b>Kalle</b>\t`;

const violationsOn = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);

async function scripted(pub, names, settings) {
  const organiser = await TournamentClient.open(pub.origin, settings, { all: true });
  pub.clients.push(organiser);
  await organiser.add(names.map((name) => ({ name })));
  return { organiser, link: `${pub.origin}/tournament/${organiser.code}` };
}

test("twelve play a tournament with a desk, a wall and a phone that loses its signal", async ({ pub }) => {
  test.slow();
  const desk = await pub.phone({ viewport: LAPTOP, init: () => (window.print = () => {}) });
  const numbers = { "Points rounds": 2, "Games in a round": 2, Lives: 1, "Minutes for a round": 30 };
  const { link, code } = await openTournament(desk, pub.origin, "Einser-Cup", { numbers });
  const helper = await helperAt(pub, desk, pub.origin, code);
  const wall = await pub.phone({ viewport: LAPTOP, stored: { waits: { ...HURRIED.waits, wallPage: 300 } } });
  await wall.goto(`${link}?wall`);
  await expect(wall.locator(".scan-here")).toContainText("Scan to enter");

  await button(desk, "Add names").click();
  await desk.locator("textarea").fill(LIST);
  await expect(button(desk, "Sort out repeated names first")).toBeDisabled();
  await desk
    .getByRole("group", { name: /^anna is/ })
    .getByText("The same:")
    .click();
  await desk.getByRole("group", { name: /^Ben/ }).getByText("Another").click();
  await button(desk, "Add 11 people").click();
  const lena = await pub.phone();
  await lena.goto(pub.origin);
  await lena.getByLabel("Table code").fill(code.toLowerCase());
  await button(lena, "Join").click();
  await expect(lena).toHaveURL(link);
  await enter(lena, link, "Lena");
  await expect(wall.locator(".wall-names li")).toHaveCount(12);
  await expect(wall.locator(".wall-names")).toContainText("<b>Kalle</b>Ben 2");

  await button(desk, "Print").click();
  await button(desk, "Print the cards").click();
  const card = new URL(await desk.locator(".paper-cards a").first().getAttribute("href"));
  await closeSheet(desk);
  const wire = await wireTo(pub.origin);
  pub.clients.push(wire);
  const phone = await pub.phone();
  await phone.goto(wire.origin + card.pathname + card.hash);
  await expect(phone.getByText("Nothing has been drawn yet.")).toBeVisible();

  await button(desk, "Draw round 1").click();
  await expect(lena.locator(".own-table")).toContainText(/Table \dwith .+, .+ and /);
  await expect(wall.locator(".table-tile")).toHaveCount(3);
  await expect(wall.getByRole("timer")).toHaveText(/^(30|29):\d\d$/);
  const [a, b, c] = (await helper.state()).rounds[0].tables[0].players;
  const gamesAtOne = async () => (await helper.state()).rounds[0].tables[0].games.map(({ halves }) => halves);

  // After two different halves, only their losers can lose the third.
  const takers = phone.locator(".knock-takers button");
  for (const seat of [0, 1]) await takers.nth(seat).click();
  for (const seat of [2, 3]) await expect(takers.nth(seat)).toBeDisabled();
  await expect(button(phone, "Save game")).toBeDisabled();
  expect(await violationsOn(phone)).toEqual([]);

  wire.freeze({ down: true });
  await tapGame(phone, 1);
  await phone.reload();
  await phone.getByText("Any Shock Outs?").click();
  await phone
    .getByRole("button", { name: /^One more/ })
    .first()
    .click();
  await tapGame(phone, 2, 2);
  await expect(phone.getByText("Not sent yet")).toHaveCount(2);
  await expect(phone.locator(".troubles")).toContainText("2 games will be sent");
  expect(await gamesAtOne()).toEqual([]);

  // Meanwhile the desk enters the first game differently.
  await tile(desk, 1).click();
  await tapGame(desk, 0, 0);
  await expect(desk.locator(".played-games li")).toHaveCount(1);
  await closeSheet(desk);
  wire.thaw();
  await expect(phone.getByText("Not sent yet")).toHaveCount(0, { timeout: 20_000 });
  await expect(phone.locator(".questions")).toContainText("It does not count yet.");
  await expect(desk.locator(".disagreement")).toContainText("Table 1 has different results for game 1");
  expect(await violationsOn(desk)).toEqual([]);
  await desk.getByRole("button", { name: /Take this, from the table/ }).click();
  await expect(desk.locator(".disagreement")).toHaveCount(0);
  await expect(phone.locator(".questions")).toContainText("It counts now.");
  expect(await gamesAtOne()).toEqual([
    [a, b, b],
    [c, c],
  ]);
  await expect(desk.locator(".next-step")).toContainText("Tables 2 and 3 are still playing.");
  await expect(tile(wall, 1)).toContainText("Done");
  // The standings page through all twelve by themselves.
  await expect(wall.locator(".ranking")).toContainText("12.");

  await finishRound(helper);
  await button(desk, "Draw round 2").click();
  await expect(phone.locator("header")).toContainText("Round 2 of 2");
  await expect(phone.locator(".game-entry")).toContainText("Game 1");
  await tapGame(lena, 3, 3);
  await expect(desk.locator(".table-tile", { hasText: "Lena" })).toContainText("Game 2 of 2");
  await finishRound(helper);
  await button(desk, "Start the final").click();
  for (const left of [4, 3, 2]) {
    await expect(takers).toHaveCount(left);
    await tapGame(phone, 0, 0);
  }

  await expect(desk.locator(".ranking tbody tr")).toHaveCount(12);
  const { entrants, standings } = await helper.state();
  const winner = entrants.find(({ id }) => id === standings[0].id).name;
  for (const page of [desk, wall, phone, lena])
    await expect(page.locator('.podium [data-place="1"] bdi')).toHaveText(winner);
  await button(lena, "All results").click();
  await button(lena, "Teams").click();
  await expect(lena.locator(".ranking tbody tr")).toHaveCount(2);
  const [file] = await Promise.all([desk.waitForEvent("download"), desk.getByRole("link", { name: /CSV/ }).click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain("Jörg");
  const [picture] = await Promise.all([desk.waitForEvent("download"), button(desk, "Share as a picture").click()]);
  expect(
    readFileSync(await picture.path())
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
  await lena.goto(pub.origin);
  await lena.getByRole("link", { name: /Einser-Cup/ }).click();
  await expect(lena.locator(".own-standing")).toContainText(/Lena.*Place \d+ of 12/);
});

test("a second desk clears out made-up names, swaps, undoes and lets a latecomer in", async ({ pub }) => {
  const names = ["Anna", "Ben", "Cem", "Dora", "Emil", "Jörg"];
  const { organiser, link } = await scripted(pub, [...names, ...Array.from({ length: 80 }, (_, n) => `Spam ${n}`)]);
  const key = new Promise((resolve) => organiser.once("hostKey", resolve));
  await organiser.do({ t: "hostKey" });
  const desk = await pub.phone();
  await desk.goto(`${link}#key=${(await key).key}`);
  await desk.getByRole("switch", { name: /Close the list/ }).click();
  await expect(desk).toHaveURL(link);
  for (const name of ["Remove several at once", "Spam 0", "Select the rest", "Remove 80"])
    await button(desk, name).click();
  await button(desk.getByRole("dialog"), "Remove 80").click();
  await expect(desk.locator(".entrants bdi")).toHaveText(names);

  const follower = await pub.phone();
  await follower.goto(`${link.toLowerCase()}).`);
  await expect(follower).toHaveURL(link);
  await follower.getByLabel("Your name").fill("joerg");
  await button(follower, "Ask to enter").click();
  await expect(follower.getByRole("alert")).toContainText(/Are you .?Jörg.?\?/);
  await button(follower, "Yes, that’s me").click();
  await button(follower, "Choose another name").click();
  await follower.getByRole("button", { name: /Find your name/ }).click();
  await follower.getByLabel("Search").fill("jorg");
  await button(follower, "Jörg").click();
  await button(desk, "Draw round 1").click();
  const number = follower.locator(".table-number");
  const before = await number.textContent();
  await expect(follower.locator(".game-entry")).toHaveCount(0);
  await button(desk, "Entrants").click();
  await desk.getByRole("button", { name: /^Jörg/ }).click();
  await button(desk, "Swap seats with someone").click();
  await desk.locator("dialog .entrants button").first().click();
  await expect(number).not.toHaveText(before);

  const late = await pub.phone();
  await late.goto(link);
  await late.getByText("Not on the list yet?").click();
  await late.getByLabel("Your name").fill("Zoe");
  await button(late, "Ask to enter").click();
  await button(desk, "Let in").click();
  await expect(late.locator(".own-standing")).toContainText("ZoeYou play from round 2.");
  await button(desk, "Undo the draw").click();
  await button(desk.getByRole("dialog"), "Undo the draw").click();
  await follower.reload();
  await expect(follower.locator(".own-standing")).toContainText("JörgYou are in.");
  await expect(desk.locator(".next-step")).toContainText("7 will play at 2 tables.");

  await button(desk, "Settings").click();
  await button(desk, "Delete the tournament").click();
  await button(desk, "Delete for good").click();
  await expect(desk).toHaveURL(`${pub.origin}/`);
  await expect(desk.locator(".visits")).toHaveCount(0);
  await expect(follower.getByRole("heading", { level: 1 })).toHaveText("No tournament here");
});

/** Four at one table of round 1, and the link of its card. */
async function oneTable(pub, settings) {
  const { organiser, link } = await scripted(pub, ["Anna", "Ben", "Cem", "Dora"], settings);
  const [secret] = (await organiser.ask({ t: "cards" })).result.cards;
  await organiser.do({ t: "draw", round: 1 });
  const games = async () => (await organiser.state()).rounds[0].tables[0].games.length;
  return { organiser, link, card: `${link}/table/1#${secret}`, games };
}

test("two phones enter the same game once, and the desk deletes a game and answers a sore loser", async ({ pub }) => {
  const { organiser, link, card, games } = await oneTable(pub, { rounds: 1, games: 3, cut: 2 });
  const [first, second] = [await pub.phone(), await pub.phone()];
  const desk = await pub.phone({ viewport: LAPTOP, stored: { token: organiser.token } });
  for (const phone of [first, second]) await phone.goto(card);
  await desk.goto(link);
  await second.locator(".knock-takers button").first().click();
  await tapGame(first, 0, 0);
  await expect(second.getByRole("alert")).toContainText(/Game 1 has been entered on another phone.* lost/);
  await button(second, "Yes, that’s the one").click();

  // What was tapped for another game is kept.
  for (const seat of [2, 2]) await second.locator(".knock-takers button").nth(seat).click();
  await tapGame(first, 1, 1);
  await button(second, "No, mine is game 3").click();
  await button(second, "Save game").click();
  await expect.poll(games).toBe(3);

  await button(first, "Correct game 3").click();
  await tapGame(first, 3, 3);
  await expect(desk.locator(".next-step")).toContainText("1 result is still waiting for your answer");
  await desk.getByRole("button", { name: /Keep what stands/ }).click();
  await expect(first.locator(".questions")).toContainText("It was not taken.");
  await button(first.locator(".questions"), "Close").click();
  await first.reload();
  await expect(first.locator(".played-games li")).toHaveCount(3);
  await expect(first.locator(".questions .notice")).toHaveCount(0);

  await tile(desk, 1).click();
  await button(desk, "Correct game 2").click();
  await button(desk, "Delete game 2").click();
  await button(desk.locator(".confirm"), "Delete game 2").click();
  await expect(second.locator(".game-entry")).toContainText("Game 3");
  expect(await games()).toBe(2);
});

test("a player can dispute the game that has ended the tournament", async ({ pub }) => {
  const { organiser, link } = await scripted(pub, ["Ben", "Cem"], { rounds: 1, games: 1, cut: 0 });
  const anna = await pub.phone();
  await enter(anna, link, "Anna");
  await organiser.do({ t: "draw", round: 1 });
  for (const seat of [0, 0]) await anna.locator(".knock-takers button").nth(seat).click();
  await finishRound(organiser);
  await expect(anna.locator(".podium")).toBeVisible();
  await button(anna, "Yes, but it went differently").click();
  await button(anna, "Save game").click();
  await expect(anna.locator(".questions")).toContainText("The organiser has it, and decides.");
});

test("a result that waits on a phone is sent from the home screen", async ({ pub }) => {
  const { card, games } = await oneTable(pub);
  const wire = await wireTo(pub.origin);
  pub.clients.push(wire);
  const phone = await pub.phone();
  await phone.goto(card.replace(pub.origin, wire.origin));
  await expect(phone.locator(".game-entry")).toBeVisible();
  wire.freeze({ down: true });
  await tapGame(phone, 0, 0);
  await phone.goto(wire.origin);
  await expect(phone.locator(".visit")).toContainText("1 game");
  expect(await games()).toBe(0);
  wire.thaw();
  await expect.poll(games, { timeout: 20_000 }).toBe(1);
  await expect(phone.locator(".visit")).not.toContainText("1 game");
});

test("a wall that gets no feed shows 608 whole names on seven pages", async ({ pub }) => {
  const names = Array.from({ length: 608 }, (_, n) =>
    `${n % 2 ? "Hans-Peter Müller" : "WOLFGANG MOMMSEN"}${n}`.slice(-20),
  );
  const { organiser, link } = await scripted(pub, names);
  for (let n = 0; n < TOURNAMENT_LIMITS.feeds; n++) pub.clients.push(await organiser.guest({ all: true }));
  const wall = await pub.phone({ viewport: { width: 1920, height: 1080 } });
  await wall.goto(`${link}?wall`);
  await expect(wall.locator(".scan-here")).toBeVisible();
  await organiser.do({ t: "draw", round: 1 });
  await expect(wall.locator(".page-number")).toHaveText("1 of 7");
  const cut = () =>
    wall.locator(".seats bdi").evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth).length);
  await expect.poll(cut).toBe(0);
});

test("a card's page opens from what a browser saved in format 3, with the game that waits there", async ({ pub }) => {
  const fixture = new URL("../fixtures/format-3/browser-tournament.json", import.meta.url);
  const stored = JSON.parse(readFileSync(fixture, "utf8"));
  const phone = await pub.phone({ stored });
  await phone.routeWebSocket("**/ws", (socket) => socket.close());
  await phone.route("**/api/**", (route) => route.abort());
  await phone.goto(pub.origin);
  await expect(phone.locator(".visit")).toHaveText(/^CupTournament · 1 game/);
  await phone.goto(`${pub.origin}/tournament/${stored.tables[0].code}/table/1#secret`);
  await expect(phone.locator(".own-table")).toContainText("Game 3 of 3");
  await expect(phone.locator(".played-games li")).toHaveText([/Anna lost/, /Ben lost.*Not sent yet/]);
});

test("a guest at an ordinary table is sent nothing of tournaments, also not by the service worker", async ({ pub }) => {
  await pub.table();
  const guest = await pub.guest("Anna", { serviceWorkers: "allow" });
  const texts = await guest.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const stored = await (await caches.open((await caches.keys())[0])).keys();
    const addresses = [
      ...stored.map(({ url }) => url),
      ...performance.getEntriesByType("resource").map(({ name }) => name),
    ];
    return Promise.all(
      addresses.filter((url) => /\.(js|css)$/.test(url)).map(async (url) => (await fetch(url)).text()),
    );
  });
  expect(texts.filter((text) => text.includes("Sit down"))).not.toEqual([]);
  expect(texts.filter((text) => /Undo the draw|tile-player|paper-cards|undoDraw/.test(text)).length).toBe(0);
});
