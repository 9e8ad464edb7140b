// Getting, losing and getting back a place at the table.
import {
  button,
  expect,
  fromMenu,
  mainAction,
  notices,
  ownDice,
  seatNames,
  seatOf,
  sitDown,
  test,
  tokenOf,
} from "./pub.js";
import { behindWire } from "./wire.js";

const SHORT_GAME = { preset: "blind", turnSeconds: 0, rules: { coasters: 3, seats: 4 } };

/** Plays one game by script, so that these people have sat together and are on the slate. */
async function playOneGame(...players) {
  const stops = players.map((player) => player.autoplay());
  players[0].send({ t: "start" });
  const view = await players[0].until(({ game }) => game?.loser);
  for (const stop of stops) stop();
  return view;
}

async function claimInNewBrowser(pub, name) {
  const page = await pub.phone();
  await page.goto(pub.link);
  await button(page, "Get my seat back").click();
  await button(page, name).click();
  return page;
}

async function removeFromSheet(host, label, answer) {
  await fromMenu(host, "Players");
  await button(host, label).click();
  await button(host, answer).click();
}

test("a seat moves to another browser when its holder approves, and the old one only watches", async ({ pub }) => {
  await pub.table();
  const old = await pub.guest("Anna");
  const ben = await pub.friend("Ben");
  await pub.startWithHostsTurn(old, { rolled: true });
  const dice = await ownDice(old);

  const next = await claimInNewBrowser(pub, "Anna");
  await expect(notices(next)).toHaveText([/Confirm your request .* on your other device/]);
  await button(old, "No").click();
  await expect(notices(next)).toHaveText(["You did not get that seat."]);
  await expect(mainAction(next)).toHaveCount(0);

  await fromMenu(next, "Get my seat back");
  await button(next, "Anna").click();
  await fromMenu(old, "Players (1\u00a0asking)");
  await button(old, "Hand it over").click();
  await expect.poll(() => ownDice(next)).toEqual(dice);
  await expect(notices(next)).toHaveCount(0);
  await expect(notices(old)).toHaveText(["Your seat has moved to another browser."]);
  await old.reload();
  await expect(notices(old)).toHaveText([/Your seat has moved to another browser/]);
  await expect(mainAction(old)).toHaveCount(0);
  await ben.fresh();
  expect(ben.seated).toEqual(["Anna", "Ben"]);
});

test("a friend who has played with the host is asked at once for her place, and her old browser can take it back", async ({
  pub,
}) => {
  await pub.table();
  const old = await pub.guest("Anna");
  const ben = await pub.guest("Ben");
  await pub.startWithHostsTurn(old);
  await fromMenu(old, "Settings", "End this game, unscored");
  await button(old, "End the game").click();
  await expect(button(old, "Start")).toBeVisible();
  await old.goto("about:blank");
  const next = await claimInNewBrowser(pub, "Anna");
  await button(ben, "Hand it over").click();
  await expect(seatOf(next, "Anna")).toContainText("you · host");

  await old.goto(pub.link);
  await expect(notices(old)).toHaveText([/Your seat was given to another browser/]);
  await button(old, "Take it back").click();
  await expect(seatOf(old, "Anna")).toContainText("you · host");
  await expect(notices(old)).toHaveCount(0);
  await expect(notices(next)).toHaveText([/Your seat has moved to another browser/]);
  await expect(button(next, "Take it back")).toHaveCount(0);
});

test("someone who types their old name at a full table gives the host one notice, and gets their score", async ({
  pub,
}) => {
  await pub.table({ ...SHORT_GAME, rules: { coasters: 3, seats: 2 } });
  const anna = await pub.guest("Anna");
  const [host, oldBen] = [await pub.friend("", { token: await tokenOf(anna) }), await pub.friend("Ben")];
  const { slate } = await playOneGame(host, oldBen);
  oldBen.close();

  // He is quicker than the look-up, so he is asked only at the table.
  const ben = await pub.phone();
  await ben.route(`**/api/tables/${pub.code}`, () => {});
  await sitDown(ben, pub.link, "ben");
  await expect(notices(ben)).toHaveText([/Are you Ben\?/]);
  await button(ben, "Get my seat back").click();
  await expect(notices(ben)).toHaveText([/waits for Anna to approve/]);
  await expect(notices(anna)).toHaveText([/asks for the seat of Ben\.Hand it over/]);
  await button(anna, "Hand it over").click();
  await expect(button(ben, "Again")).toBeVisible();
  for (const page of [anna, ben]) await expect(notices(page)).toHaveCount(0);
  expect(await host.fresh()).toMatchObject({ slate, waiting: [], seats: [{}, { id: oldBen.id, connected: true }] });
});

test("a claim and a watcher's new name outlast a lost line and a reload, and a withdrawn claim does not", async ({
  pub,
}) => {
  await pub.table();
  const anna = await pub.friend("Anna");
  const { page, wire } = await behindWire(pub, "Ben");
  await fromMenu(page, "Stand up");
  await fromMenu(page, "Settings");
  await page.getByLabel("Your name").fill("Benno");
  await button(page, "Change name").click();
  await fromMenu(page, "Get my seat back");
  await button(page, "Anna").click();
  await expect(notices(page)).toHaveText([/on your other device/]);

  for (const interrupt of [() => wire.cut(), () => page.reload()]) {
    await anna.until(({ claims }) => claims.length === 1);
    const lapsed = anna.until(({ claims }) => claims.length === 0);
    await interrupt();
    await lapsed;
  }
  await anna.until(({ claims }) => claims.length === 1);
  await button(page, "Withdraw the request").click();
  await expect(notices(page)).toHaveCount(0);

  await page.reload();
  await button(page, "Sit down").click();
  await expect(seatNames(page)).toHaveText(["Benno", "Anna"]);
  expect((await anna.fresh()).claims).toEqual([]);
});

test("at a locked table a friend and the host are both told, and the host decides", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  await fromMenu(anna, "Settings");
  await anna.getByRole("switch", { name: "Lock the table" }).click();
  await button(anna, "Close").click();
  await expect(anna.getByText("Table locked")).toBeVisible();

  const { page: ben, wire } = await behindWire(pub, "Ben");
  await expect(notices(ben)).toHaveText(["The table is locked. Anna has been asked to let you in."]);
  await expect(ben.getByText(/free seat/)).toHaveCount(0);
  await expect(notices(anna)).toHaveText([/Ben asks to be let in/]);
  await button(anna, "No").click();
  await expect(notices(ben)).toHaveText(["You were not let in, but you can watch."]);

  await button(ben, "Ask to be let in").click();
  await expect(notices(ben)).toHaveText([/has been asked/]);
  const host = await pub.friend("", { token: await tokenOf(anna) });
  const lapsed = host.until(({ asking }) => asking.length === 0);
  wire.cut();
  await lapsed;
  await host.until(({ asking }) => asking.length === 1);
  await fromMenu(anna, "Players (1\u00a0asking)");
  await button(anna, "Let in").click();
  await expect(seatOf(ben, "Ben")).toContainText("you");
  for (const page of [anna, ben]) await expect(notices(page)).toHaveCount(0);
});

test("a prankster's requests take up one notice, and do not hide the offer to a returning player", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.friend("Ben");
  for (const name of ["X", "Y", "Z"]) {
    const prankster = await pub.friend(name, { watch: true });
    prankster.send({ t: "claim", id: ben.view.host });
    await prankster.until(({ claims }) => claims.some((claim) => claim.name === name));
  }
  await expect(notices(anna)).toHaveText([/^X .* \(2\smore\swaiting\)/]);

  const returning = await pub.guest("Benno");
  await fromMenu(returning, "Settings");
  await returning.getByLabel("Your name").fill("Ben");
  await button(returning, "Change name").click();
  await expect(notices(returning)).toHaveText([/Are you Ben\?/]);
  await button(returning, "Close").click();
  await button(returning, "Menu").click();
  await expect(returning.getByRole("dialog")).toBeVisible();
  await expect(notices(returning)).toHaveCount(0);
});

test("a player who was removed is told and offered nothing, and plays on once let back in", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.guest("Ben");
  await pub.startWithHostsTurn(anna, { rolled: true });
  await removeFromSheet(anna, "Remove Ben", "Remove");
  await expect(notices(ben)).toHaveText([/Anna has removed you/]);
  await button(ben, "Menu").click();
  await expect(button(ben, "Players")).toBeVisible();
  await expect(ben.getByRole("button", { name: /Sit down|seat|Change name/ })).toHaveCount(0);
  await ben.keyboard.press("Escape");

  await button(anna, "Let Ben back in").click();
  await expect(notices(ben)).toHaveCount(0);
  await fromMenu(ben, "Stand up");
  await ben
    .getByRole("dialog", { name: /Stand up\?/ })
    .getByRole("button", { name: "Stand up" })
    .click();
  await expect(ben.getByRole("dialog")).toHaveCount(0);
  await button(ben, "Sit down").click();
  await expect(mainAction(ben)).toBeVisible();
  await button(anna, "Back to the table").click();
  await button(anna, "Cup down").click();
  await expect(ben.locator(".status")).toContainText("Your turn");
});

test("a stand-in frees the seat of a host who is gone, and she comes back as the host", async ({ pub }) => {
  pub.origin = process.env.HURRIED_ORIGIN;
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.guest("Ben");
  await anna.goto("about:blank");
  await expect(seatOf(ben, "Ben")).toContainText("stands in");
  await removeFromSheet(ben, "Free the seat of Anna", "Free the seat");
  await expect(ben.locator(".seat-list .name")).toHaveText(["Ben"]);

  await anna.goto(pub.link);
  await button(anna, "Sit down").click();
  await expect(seatOf(anna, "Anna")).toContainText("you · host");
});

test("a host may only watch, and when they leave for good the table goes on", async ({ pub }) => {
  pub.origin = process.env.HURRIED_ORIGIN;
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.guest("Ben");
  await pub.friend("Cem");
  await fromMenu(anna, "Stand up");
  await expect(seatNames(anna)).toHaveText(["Ben", "Cem"]);
  await button(anna, "Start without me").click();
  await expect(anna.locator(".game .seat")).toHaveCount(2);
  await anna.close();
  await fromMenu(ben, "Settings", "End this game, unscored");
  await button(ben, "End the game").click();
  await expect(button(ben, "Start")).toBeEnabled();
});

test("a host who only watches is not offered a game of bots alone", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  for (const count of [1, 2]) {
    await button(anna, "Add a bot").click();
    await expect(anna.locator(".seat", { hasText: "bot" })).toHaveCount(count);
  }
  await fromMenu(anna, "Stand up");
  await expect(anna.getByText("Bots do not play alone")).toBeVisible();
  await expect(button(anna, "Start without me")).toBeDisabled();
});

test("someone who arrives mid-game is dealt into the next, or told that it is full", async ({ pub }) => {
  await pub.table({ ...SHORT_GAME, rules: { coasters: 3, seats: 3 } });
  const friends = [await pub.friend("Anna"), await pub.friend("Ben")];
  friends[0].send({ t: "start" });
  const cem = await pub.guest("Cem");
  await expect(cem.locator(".status")).toContainText("You play from the next game.");
  const dana = await pub.guest("Dana");
  await expect(dana.locator(".status")).toContainText("The table is full.");
  for (const friend of friends) friend.autoplay();
  await friends[0].until(({ game }) => game.loser);
  for (const friend of friends) friend.send({ t: "again", ready: true });
  await button(cem, "Again").click();
  await expect(cem.locator(".game .seat")).toHaveCount(3);
});
