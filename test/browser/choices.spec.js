// Few choices: how many controls a screen has, and that the screens before and around the game fit every size.
import { findMisfits } from "./misfits.js";
import { button, closeSheet, expect, fromMenu, PHONE, test, tokenOf } from "./pub.js";

const NAMES = ["Maximiliane-Charlott", "Wolfgang-Maximiliano", "Henriette Wilhelmine", "Bartholomäus Hermann"];
const SIZES = [PHONE, { width: 640, height: 360 }, { width: 1280, height: 720 }];

/** Every button, link, field and switch of the screen, or of the sheet that covers it, in view or not. Notices come and go. */
const controlsOf = (page) =>
  page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll("button, a[href], input, select, textarea, summary")]
      .filter((control) => control.checkVisibility() && !control.closest(".notice"))
      .map((control) => control.ariaLabel ?? control.textContent);
  });

async function expectAtMost(page, most, shows) {
  await page.locator(shows).first().waitFor();
  const controls = await controlsOf(page);
  expect.soft(controls.length, controls.join(", ")).toBeLessThanOrEqual(most);
}

async function expectShortMenu(page) {
  await button(page, "Menu").click();
  await expectAtMost(page, 10, "dialog .tiles");
  await closeSheet(page);
}

const withShareSheet = () => Object.assign(navigator, { share: async () => {} });

test("the invitation has at most 6 controls, a guest's lobby 7, and the host's lobby and the menu 10", async ({
  pub,
}) => {
  await pub.table();
  const anna = await pub.guest("Anna", { init: withShareSheet });
  const host = await pub.friend("", { token: await tokenOf(anna) });
  await expectAtMost(anna, 10, ".lobby");
  const ben = await pub.phone({ init: withShareSheet });
  await ben.goto(pub.link);
  await expectAtMost(ben, 6, ".summary");
  await button(ben, "Just watch").click();
  await expectAtMost(ben, 7, ".lobby");
  await expectShortMenu(ben);
  await button(ben, "Sit down").click();

  // The fullest lobbies: with a bot, someone who was removed, a title, and a host who has stood up.
  await button(anna, "Add a bot").click();
  const cem = await pub.friend("Cem");
  host.send({ t: "remove", id: cem.id });
  host.send({ t: "stand" });
  await expectAtMost(anna, 10, "text=Sit down");
  host.send({ t: "title", title: "Die Einser" });
  await expectAtMost(anna, 10, "text=Die Einser");
  await expectAtMost(ben, 7, "text=Die Einser");
  await button(anna, "Sit down").click();
  await host.until(({ seats }) => seats.some(({ id }) => id === host.id));
  await pub.startWithHostsTurn(anna);
  for (const page of [anna, ben]) {
    await page.locator(".game").waitFor();
    await expectShortMenu(page);
  }

  for (const path of ["/bots", "/phone"]) {
    await ben.goto(pub.origin + path);
    await expectAtMost(ben, 10, ".lobby");
  }
});

test("a table that you have just opened offers neither watching nor a seat back", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(pub.origin);
  await button(page, "Open Table").click();
  await expect(page.getByRole("heading", { name: "Your table is ready" })).toBeVisible();
  await expect(page.locator("form .button, form .link")).toHaveText(["Sit down"]);
  await expect(page).toHaveURL(/\/t\/\w{6}$/);
  await button(page, "Sit down").click();
  await fromMenu(page, "Players");
  await expect(page.locator(".seat-list li")).toHaveCount(1);
  await expect(button(page, "Get my seat back")).toHaveCount(0);
});

/** Checks the screen that `shows`, at each size. What is `inView` must be there without scrolling. */
async function expectToFit(page, shows, { inView = shows, sizes = SIZES } = {}) {
  await page.locator(shows).first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  for (const { text = 100, ...size } of sizes) {
    await page.setViewportSize(size);
    await page.evaluate((percent) => document.documentElement.style.setProperty("font-size", `${percent}%`), text);
    const where = `${shows} at ${size.width} px with ${text}% text`;
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    expect.soft(await page.evaluate(findMisfits), where).toEqual([]);
    if (inView) await expect(page.locator(inView).last(), where).toBeInViewport({ ratio: 0.99 });
  }
}

test("Home, the invitation and the lobby of one phone fit a phone, a phone on its side and a laptop", async ({
  pub,
}) => {
  await pub.table();
  for (const name of NAMES) await pub.friend(name);
  const tables = [1, 2, 3, 4, 5].map((n) => ({ code: `BBBBB${n}`, names: ["Ben"], at: 0, sat: true, watch: false }));
  const page = await pub.phone({ locale: "de", stored: { tables } });
  await page.goto(pub.origin);
  await expectToFit(page, ".visits");
  await page.goto(pub.link);
  await expectToFit(page, ".summary", { inView: "form button" });
  await page.goto(`${pub.origin}/phone`);
  for (let added = 0; added < 6; added++) await button(page, "Noch jemand").click();
  await expectToFit(page, ".phone-names li:nth-child(8)");
});

test("a club's full lobby fits them too: for a watcher, and for a host with a notice", async ({ pub }) => {
  await pub.table({ rules: { seats: 8 } });
  const friends = [];
  for (const name of [...NAMES, ...NAMES.map((name) => name.slice(1)), "Zoe"]) friends.push(await pub.friend(name));
  friends[0].send({ t: "title", title: "Donnerstagsrunde im Goldenen Löwen 1987" });
  friends[1].send({ t: "learning", on: true });
  const watcher = await pub.phone({ locale: "de" });
  await watcher.goto(pub.link);
  await button(watcher, "Nur zuschauen").click();
  await expectToFit(watcher, ".seat");
  const host = await pub.phone({ locale: "de", stored: { token: friends[0].token } });
  await host.goto(pub.link);
  await expectToFit(host, ".notice", { inView: ".next-game button" });
});

test("the menu and its sheets fit those sizes too, and a narrow screen and large text", async ({ pub }) => {
  await pub.table({ turnSeconds: 0, rules: { coasters: 3 } });
  const friends = [];
  for (const name of NAMES) friends.push(await pub.friend(name));
  const [stopHost] = friends.map((friend) => friend.autoplay());
  friends[0].send({ t: "start" });
  await friends[0].until(({ game }) => game?.loser);
  // The next game waits for the host, so that every sheet also calls her back to the table.
  stopHost();
  friends[0].send({ t: "start" });
  await friends[0].until(({ game }) => game?.turn === friends[0].id && !game.loser);

  const page = await pub.phone({ locale: "de", stored: { token: friends[0].token } });
  await page.goto(pub.link);
  await button(page, "Menü").click();
  await expectToFit(page, ".tiles");
  await closeSheet(page);
  const sizes = [...SIZES, { ...PHONE, width: 280 }, { ...PHONE, text: 200 }];
  for (const [name, shows] of [
    ["Spielstand", ".losses"],
    ["Mitspieler", ".seat-list"],
    ["Einstellungen", ".switch"],
    ["Freunde einladen", ".qr svg"],
  ]) {
    await button(page, "Menü").click();
    await button(page.getByRole("dialog"), name).click();
    await expect(page.locator(".call-back button")).toBeVisible();
    await expectToFit(page, `dialog ${shows}`, { inView: null, sizes });
    await closeSheet(page);
  }
});
