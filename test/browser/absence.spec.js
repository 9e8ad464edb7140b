// People who drop out, step out or leave for good, and what the others see meanwhile.
import { button, expect, fromMenu, HURRIED, notices, seatNames, seatOf, test, tokenOf, typeName } from "./pub.js";
import { startHurried } from "./servers.js";

const BRISK = { botMove: 20, overdueMove: 20, count: 0, result: 0 };

/** Moves the test to a server of its own, with these waits. */
async function withWaits(pub, waits) {
  const server = await startHurried({ ...BRISK, ...waits });
  pub.clients.push({ close: server.stop });
  pub.origin = server.origin;
}

const seatIn = ({ seats }, name) => seats.find((seat) => seat.name === name);

test("anyone can play for someone whose line has gone, and he is told what he missed when he is back", async ({
  pub,
}) => {
  await withWaits(pub, { lineGone: 300, hostGone: 600_000 });
  await pub.table({ preset: "blind", turnSeconds: 0, rules: { coasters: 26 } });
  const ben = await pub.guest("Ben");
  const anna = await pub.guest("Anna");
  const watcher = await pub.friend("", { watch: true });
  await pub.startWithHostsTurn(ben);
  await expect(button(anna, "Play for Ben")).toHaveCount(0);
  await ben.goto("about:blank");
  await button(anna, "Play for Ben").click();
  await anna.locator(".actions .roll.gold").click();
  await expect(async () => {
    if (await button(anna, "Cup down").isVisible()) await button(anna, "Cup down").click({ timeout: 500 });
    expect(watcher.view.game.lastCount).not.toBe(null);
  }).toPass();

  await ben.goto(pub.link);
  await expect(notices(ben)).toHaveText([/You missed 1 round\. You (have .* now|lost a half)\./]);
  await button(ben, "Rounds").click();
  await expect(ben.locator(".rounds li")).toHaveCount(1);
});

test("someone who has stepped out stays out through a reload, until they say that they are back", async ({ pub }) => {
  await pub.table();
  const ben = await pub.friend("Ben");
  const anna = await pub.guest("Anna");
  ben.send({ t: "start" });
  await expect(anna.locator(".game")).toBeVisible();
  await fromMenu(anna, "Be right back");
  await ben.until((view) => seatIn(view, "Anna").away);
  await anna.reload();
  await expect(anna.locator(".status")).toContainText("The table is playing for you");
  expect(seatIn(await ben.fresh(), "Anna").away).toBe(true);
  await button(anna, "I’m back").click();
  await ben.until((view) => !seatIn(view, "Anna").away);
});

test("coming back after a lost line ends being away by itself", async ({ pub }) => {
  await withWaits(pub, { silentTurn: 1000 });
  await pub.table({ turnSeconds: 5 });
  const ben = await pub.friend("Ben");
  const anna = await pub.guest("Anna");
  ben.send({ t: "start" });
  await ben.until(({ game }) => game);
  await anna.goto("about:blank");
  const stop = ben.autoplay();
  await ben.until((view) => seatIn(view, "Anna").away);
  stop();
  await anna.goto(pub.link);
  await ben.until((view) => !seatIn(view, "Anna").away);
});

/** Ben comes to a full table whose host has started a game against three bots, and has gone. */
async function atDesertedGame(pub) {
  await pub.table();
  const host = await pub.friend("Hanna");
  for (let bots = 0; bots < 3; bots++) host.send({ t: "addBot", level: "easy" });
  host.send({ t: "start" });
  await host.until(({ game }) => game);
  host.close();
  return pub.guest("Ben");
}

test("whoever waits for someone who has gone is told for how long", async ({ pub }) => {
  const ben = await atDesertedGame(pub);
  await expect(ben.locator(".status")).toContainText("You are in the queue for a seat.");
  await expect(ben.locator(".actions")).toHaveText(/You can end this game in \d+\ss/);

  await pub.table();
  (await pub.friend("Anna")).close();
  const [cem, dana] = [await pub.guest("Cem"), await pub.guest("Dana")];
  await expect(cem.locator(".next-game")).toContainText(/Anna is not here\. In \d+\ss you take over\./);
  await expect(dana.locator(".next-game")).toContainText(/In \d+\ss Cem takes over\./);
});

test("a newcomer ends a deserted game, sits down and starts another", async ({ pub }) => {
  pub.origin = process.env.HURRIED_ORIGIN;
  const ben = await atDesertedGame(pub);
  await button(ben, "End this game, unscored").click();
  await button(ben, "End the game").click();
  await button(ben, "Sit down").click();
  await expect(seatOf(ben, "Ben")).toBeVisible();
  await button(ben, "Start").click();
  await expect(ben.locator(".game")).toBeVisible();
});

test("a host whose seat was freed is told so, and sits down first", async ({ pub }) => {
  pub.origin = process.env.HURRIED_ORIGIN;
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.guest("Ben");
  const cem = await pub.friend("Cem");
  await anna.goto("about:blank");
  await expect(button(ben, "Start")).toBeVisible();
  await fromMenu(ben, "Players");
  await button(ben, "Free the seat of Anna").click();
  await button(ben, "Free the seat").click();
  await cem.until(({ seats }) => seats.length === 2);

  await anna.goto(pub.link);
  await expect(notices(anna)).toHaveText(["Ben has freed your seat. You can sit down again."]);
  await expect(anna.locator(".next-game .gold")).toHaveText(["Sit down"]);
  await button(anna, "Sit down").click();
  await expect(anna.locator(".next-game .gold")).toHaveText(["Start"]);
  await expect(notices(anna)).toHaveCount(0);
});

test("a claim that waits for a flat phone passes to a friend by itself", async ({ pub }) => {
  await withWaits(pub, { holderSilent: 2000 });
  await pub.table();
  const ben = await pub.guest("Ben");
  const flat = await pub.friend("Hanna");
  const hanna = await pub.phone({ stored: { waits: { ...HURRIED.waits, claimCheck: 500 } } });
  await hanna.goto(pub.link);
  await button(hanna, "Get my seat back").click();
  await flat.fresh();
  await button(hanna, "Hanna").click();
  await button(ben, "Hand it over").click();
  await expect(seatOf(hanna, "Hanna")).toContainText("you");
});

test("the name of someone who is not there is asked about first, and yes makes no second person", async ({ pub }) => {
  await pub.table();
  const ben = await pub.guest("Ben");
  const old = await pub.friend("Anna");
  old.close();
  await expect(seatOf(ben, "Anna")).toContainText("offline");

  const anna = await typeName(pub, "anna");
  await expect(anna.getByRole("heading", { name: "Are you Anna?" })).toBeVisible();
  await anna.goBack();
  await expect(anna.locator("form input")).toHaveValue("anna");
  await button(anna, "Sit down").click();
  await button(anna, "Yes, get my seat back").click();
  await expect(button(ben, "Hand it over")).toBeVisible();
  await expect(seatNames(ben)).toHaveText(["Ben", "Anna"]);
  await button(ben, "Hand it over").click();
  await expect(seatOf(anna, "Anna")).toContainText("you");
  await expect(seatNames(ben)).toHaveText(["Ben", "Anna"]);

  await anna.close();
  await expect(seatOf(ben, "Anna")).toContainText("offline");
  const other = await typeName(pub, "Anna");
  await button(other, "No, I’m someone else").click();
  await expect(seatOf(other, "Anna 2")).toContainText("you");
  await expect(notices(other)).toHaveCount(0);
});

test("a host who has played with nobody gets the seat back after a short wait, with nobody there", async ({ pub }) => {
  await withWaits(pub, { holderSilent: 5000 });
  await pub.table();
  const old = await pub.friend("Anna");
  const watcher = await pub.friend("", { watch: true });
  old.close();
  await watcher.until(({ seats }) => !seats[0].connected);
  const anna = await typeName(pub, "Anna");
  await button(anna, "Yes, get my seat back").click();
  await expect(notices(anna)).toHaveText([/That seat was in use a moment ago/]);
  await expect(seatOf(anna, "Anna")).toContainText("you · host");
});

test("after a No, requests and claims wait under Players, also after a reload", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const host = await pub.friend("", { token: await tokenOf(anna) });
  host.send({ t: "lock", locked: true });
  await host.until(({ locked }) => locked);
  const ben = await pub.friend("Ben");
  await button(anna, "No").click();
  await anna.waitForFunction(() => localStorage["schocken.quietUntil"]);
  ben.send({ t: "askToSit" });
  await anna.reload();
  await button(anna, "Menu").click();
  await expect(button(anna, "Players (1\u00a0asking)")).toBeVisible();
  ben.send({ t: "claim", id: host.id });
  await host.until(({ claims }) => claims.length === 1);
  await button(anna, "Players (1\u00a0asking)").click();
  await expect(anna.locator(".quiet-requests")).toContainText("asks for your seat");
  await expect(notices(anna)).toHaveCount(0);
  ben.send({ t: "askToSit" });
  await button(anna, "Let in").click();
  await ben.until(({ seats }) => seats.length === 2);
});
