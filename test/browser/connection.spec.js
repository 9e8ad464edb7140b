// Connections that die, pages that sleep, and several tabs.
import { TournamentClient } from "../support/tournament-client.js";
import { enter } from "./hall.js";
import { button, expect, HURRIED, mainAction, notices, ownDice, seatNames, seatOf, test, tokenOf } from "./pub.js";
import { startHurried } from "./servers.js";
import { behindWire } from "./wire.js";

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a host back from the chat app drops a dead socket at once, and its late close costs nothing", async ({ pub }) => {
  await pub.table();
  // With these waits, only the short one after waking can make the page give up its socket.
  const waits = { ...HURRIED.waits, ping: 600_000, answer: 600_000 };
  const { page, wire } = await behindWire(pub, "Anna", { stored: { waits } });
  await setHidden(page, true);
  wire.freeze();
  const ben = await pub.friend("Ben");
  await setHidden(page, false);
  await expect(seatNames(page)).toHaveCount(2);

  wire.thaw();
  await button(page, "Start").click();
  const { seats, host } = await ben.until(({ game }) => game);
  expect(seats[0]).toMatchObject({ name: "Anna", connected: true, id: host });
});

test("a tournament's page checks its socket with a ping when the phone wakes, and keeps it", async ({ pub }) => {
  const organiser = await TournamentClient.open(pub.origin, {});
  pub.clients.push(organiser);
  const page = await pub.phone({ stored: { waits: { ...HURRIED.waits, ping: 600_000, answerOnWaking: 20_000 } } });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await enter(page, `${pub.origin}/tournament/${organiser.code}`, "Lena");
  const pong = sockets[0].waitForEvent("framereceived", ({ payload }) => payload === "pong");
  await setHidden(page, false);
  await pong;
  expect(sockets).toHaveLength(1);
});

test("a page that is waiting a long time for its next try connects at once on a tap", async ({ pub }) => {
  await pub.table();
  const { page, wire } = await behindWire(pub, "Anna", { stored: { waits: { ...HURRIED.waits, reconnect: 600_000 } } });
  wire.cut();
  await page.locator(".notice.offline").click();
  await expect(page.locator(".notice.offline")).toHaveCount(0);
});

test("a reload, the back button and a second tab are one player with the same dice", { tag: "@quick" }, async ({
  pub,
}) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.friend("Ben");
  await pub.startWithHostsTurn(anna, { rolled: true });
  await anna.locator(".slot button").nth(1).click();
  await expect(anna.locator(".slot [aria-pressed=true]")).toHaveCount(1);
  const dice = await ownDice(anna);

  await anna.reload();
  await expect.poll(() => ownDice(anna)).toEqual(dice);
  await anna.goto(pub.origin);
  await anna.goBack();
  await expect.poll(() => ownDice(anna)).toEqual(dice);
  const tab = await anna.context().newPage();
  await tab.goto(pub.link);
  await expect.poll(() => ownDice(tab)).toEqual(dice);
  await expect(notices(tab)).toHaveCount(0);
  await ben.fresh();
  expect(ben.seated).toEqual(["Anna", "Ben"]);
});

test("a fifth tab closes the first, which stays closed until its player goes on there", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const token = await tokenOf(anna);
  const tabs = [];
  while (tabs.length < 4) tabs.push(await pub.friend("", { token }));
  await expect(anna.getByRole("heading", { name: "Open in another tab" })).toBeVisible();
  // A page that came back by itself would have pushed out the oldest of the four.
  await setHidden(anna, false);
  await tabs[0].fresh();
  await button(anna, "Go on here").click();
  await expect(seatNames(anna)).toHaveText(["Anna"]);
});

test("when the host's socket goes silent for good, a friend's touch is enough to make him the stand-in", async ({
  pub,
}) => {
  const server = await startHurried({ silence: 5000, hostGone: 500 });
  pub.clients.push({ close: server.stop });
  pub.origin = server.origin;
  await pub.table();
  const pinging = { stored: { waits: { ...HURRIED.waits, ping: 300, staleView: 300 } } };
  const { wire } = await behindWire(pub, "Anna", pinging);
  const ben = await pub.guest("Ben", pinging);
  await expect(seatOf(ben, "Anna").locator("small")).toHaveText("host");
  wire.freeze({ down: true });
  await expect(async () => {
    await ben.keyboard.press("Shift");
    await expect(seatOf(ben, "Anna")).toContainText("offline", { timeout: 500 });
  }).toPass();
  await button(ben, "Start").click();
  await expect(ben.locator(".game")).toBeVisible();
});

test("a tap made while offline is never played later", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.friend("Ben");
  await pub.startWithHostsTurn(anna);
  await anna.context().setOffline(true);
  await expect(anna.getByText("No connection. Trying again")).toBeVisible();
  await mainAction(anna).click({ force: true });
  await anna.context().setOffline(false);
  await expect(mainAction(anna)).toBeEnabled();
  expect((await ben.fresh()).game.step).toBe(0);
});

test("a tap into a dead line is not played when the line comes back", async ({ pub }) => {
  await pub.table();
  const { page, wire } = await behindWire(pub, "Anna");
  const ben = await pub.friend("Ben");
  await pub.startWithHostsTurn(page);
  wire.freeze();
  await mainAction(page).click();
  await expect(page.locator(".rattling")).toHaveCount(1);
  await expect(page.locator(".rattling")).toHaveCount(0);
  await expect(mainAction(page)).toBeEnabled();

  // The held frames now reach the table, and the close behind them.
  wire.thaw();
  await page.reload();
  await expect(mainAction(page)).toBeEnabled();
  expect((await ben.fresh()).game.step).toBe(0);
});

test("a double tap on a fast line spends one roll", async ({ pub }) => {
  await pub.table({ preset: "pub", turnSeconds: 0 });
  const anna = await pub.guest("Anna", { paced: true });
  const ben = await pub.friend("Ben");
  await pub.startWithHostsTurn(anna);
  await expect(mainAction(anna)).toBeEnabled();
  await mainAction(anna).evaluate(async (roll) => {
    roll.click();
    roll.click();
    // And once more at the very moment that the dice arrive.
    await new Promise((resolve) =>
      new MutationObserver(() => document.querySelector(".stage .cube") && resolve()).observe(document.body, {
        childList: true,
        subtree: true,
      }),
    );
    roll.click();
  });
  await expect(button(anna, "Cup down")).toBeEnabled();
  expect((await ben.fresh()).game.step).toBe(1);
});

test("a die taken back into the cup no longer shows to the others", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.guest("Ben");
  await pub.startWithHostsTurn(anna, { rolled: true });
  await anna.locator(".slot button").nth(2).click();
  await anna.keyboard.press("1");
  await expect(ben.locator(".stage .aside")).toHaveCount(2);
  await anna.locator(".slot button").nth(0).click();
  await expect(ben.locator(".stage .aside")).toHaveCount(1);
});
