// Several people on one phone, at a table on the server.
import { button, expect, fromMenu, mainAction, notices, seatNames, seatOf, tapThrough, test } from "./pub.js";

const SHORT_GAME = { preset: "blind", turnSeconds: 0, rules: { coasters: 3, seats: 4 } };

async function bring(page, name) {
  await fromMenu(page, "Someone is playing with me");
  await page.getByLabel("Their name").fill(name);
  await button(page, "Seat them").click();
}

/** Anna hosts by script, and Ben's page has Cem with it. */
async function threeOnTwoPhones(pub, settings = SHORT_GAME) {
  await pub.table(settings);
  const anna = await pub.friend("Anna");
  const ben = await pub.guest("Ben");
  await bring(ben, "Cem");
  const { seats } = await anna.until((view) => view.seats.length === 3);
  return { anna, ben, ids: Object.fromEntries(seats.map(({ name, id }) => [name, id])) };
}

test("one phone plays a whole game for two, who each get a line on the slate, and its dice check out", async ({
  pub,
}) => {
  const { anna, ben, ids } = await threeOnTwoPhones(pub);
  await expect(seatOf(ben, "Cem")).toContainText("shares a phone");
  await pub.startWith(anna, ids.Ben);
  await expect(ben.locator(".status:has(.mover)")).toContainText("Ben’s turn");
  await expect(ben).toHaveTitle(/Ben’s turn/);
  anna.autoplay();
  await tapThrough(ben);
  await expect(ben.locator(".dice-check")).toContainText("Fair dice ✓");
  await expect(ben.locator(".dice-check")).not.toContainText("another");
  expect((await anna.fresh()).slate.map(({ name, games }) => `${name} ${games}`)).toEqual(["Anna 1", "Ben 1", "Cem 1"]);
  await ben.getByRole("link", { name: "Replay" }).click();
  await expect(ben.locator(".replay")).toContainText("Cem");
});

test("a companion moves to a phone of their own in the middle of their turn", async ({ pub }) => {
  const { anna, ben, ids } = await threeOnTwoPhones(pub);
  await pub.startWith(anna, ids.Cem);
  await expect(ben.locator(".status:has(.mover)")).toContainText("Cem’s turn");
  const cem = await pub.phone();
  await cem.goto(pub.link);
  await button(cem, "Get my seat back").click();
  await button(cem, "Cem").click();
  await button(ben, "Hand it over").click();
  await expect(cem.locator(".status")).toContainText("Your turn");
  await expect(ben.locator(".mover")).toHaveCount(0);
  await mainAction(cem).click();
  const { seats } = await anna.until(({ game }) => game.step === 1);
  expect(seats.map((seat) => [seat.id, seat.with])).toEqual(Object.values(ids).map((id) => [id, undefined]));
});

test("the table plays for one of a phone's people, and the other keeps their turn", async ({ pub }) => {
  const { anna, ben, ids } = await threeOnTwoPhones(pub);
  await pub.startWith(anna, ids.Ben);
  await fromMenu(ben, "Players");
  await button(ben, "On this phone").click();
  await button(ben, "Cem will be right back").click();
  const { seats } = await anna.until((view) => view.seats.some(({ away }) => away));
  expect(seats.filter(({ away }) => away)).toMatchObject([{ name: "Cem" }]);
  await mainAction(ben).click();
  await button(ben, "Cup down").click();
  await button(ben, "Cem is back").click();
  await anna.until((view) => view.seats.every(({ away }) => !away));
});

test("a name that is taken or too long is refused in place, and a full table offers no form", async ({ pub }) => {
  await pub.table({ rules: { seats: 3 } });
  const anna = await pub.friend("Anna");
  const ben = await pub.guest("Ben");
  await bring(ben, "anna");
  await expect(ben.locator(".problem")).toHaveText("Anna is at the table already. Choose another name.");
  await ben.getByLabel("Their name").fill("x".repeat(21));
  await button(ben, "Seat them").click();
  await expect(ben.locator(".problem")).toContainText("at most 20");
  await ben.getByLabel("Their name").fill("<b>Cem</b>");
  await button(ben, "Seat them").click();
  await expect(seatNames(ben)).toHaveText(["Ben", "<b>Cem</b>", "Anna"]);

  await fromMenu(ben, "On this phone");
  await expect(ben.getByRole("dialog")).toContainText("Every seat is taken.");
  await ben.getByLabel("Name of player 2").fill("Cem");
  await ben.keyboard.press("Enter");
  await button(ben, "Remove Cem").click();
  await anna.until(({ seats }) => seats.length === 2);
  expect(anna.seated).toEqual(["Anna", "Ben"]);
});

test("at a locked table the host is asked before a companion sits", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.guest("Ben");
  await fromMenu(anna, "Settings");
  await anna.getByRole("switch", { name: "Lock the table" }).click();
  await expect(ben.getByText("Table locked")).toBeVisible();
  await button(anna, "Close").click();
  await bring(ben, "Cem");
  await expect(notices(ben)).toHaveText([/Anna has been asked to let Cem in/]);
  await ben.reload();
  await expect(notices(ben)).toHaveText([/Anna has been asked to let Cem in/]);
  await expect(notices(anna)).toHaveText([/Ben asks to bring Cem/]);
  await button(anna, "Let in").click();
  await expect(seatOf(ben, "Cem")).toContainText("shares a phone");
  await expect(notices(ben)).toHaveCount(0);
});
