// What makes an evening of it: faces, the stake, the story, the titles and a seat for everyone.
import { PRESETS } from "../../shared/rules/index.ts";
import { pathTo } from "../../web/rules/link.ts";
import { findMisfits } from "./misfits.js";
import {
  button,
  closeSheet,
  expect,
  fromMenu,
  openRules,
  rulesLine,
  seatOf,
  tapThrough,
  test,
  tokenOf,
} from "./pub.js";

const faceIn = async (part) => Number((await part.locator(".face img").first().getAttribute("src")).match(/\d+/));
const faceOf = (client, name) => client.view.seats.find((seat) => seat.name === name)?.face;

async function playGames(friends, count) {
  const [host] = friends;
  const stops = friends.map((friend) => friend.autoplay());
  for (let left = count; left > 0; left--) {
    const before = host.view.games;
    host.send({ t: "start" });
    await host.until(({ games }) => games > before);
  }
  for (const stop of stops) stop();
  return host.view.match.players.find(({ id }) => id === host.view.game.loser).name;
}

test("a guest sees who is there and the stake, and the face that they tap for comes along to the next table", async ({
  pub,
}) => {
  await pub.table({ stake: "<i>does the dishes" });
  const anna = await pub.friend("Anna", { face: 4 });
  const page = await pub.phone({ stored: { face: 3 } });
  await page.goto(pub.link);
  await expect(page.locator(".invitation")).toContainText(/Anna invites you.*The loser <i>does the dishes/);
  expect(await faceIn(page.locator(".company"))).toBe(4);
  await button(page, "Change your face").click();
  await page.getByLabel("Your name").fill("Ben");
  await button(page, "Sit down").click();
  await anna.until(() => faceOf(anna, "Ben") === 5);

  await fromMenu(page, "Settings");
  for (let tap = 0; tap < 3; tap++) await button(page, "Change your face").click();
  await closeSheet(page);
  await anna.until(() => faceOf(anna, "Ben") === 8);
  await fromMenu(page, "Stand up");
  await button(page, "Sit down").click();
  expect(await faceIn(seatOf(page, "Ben"))).toBe(8);

  await fromMenu(page, "Someone is playing with me");
  await button(page, "Change their face").click();
  await page.getByLabel("Their name").fill("Oma");
  await button(page, "Seat them").click();
  await anna.until(() => faceOf(anna, "Oma") === 1);

  await page.goto(`${pub.origin}/bots?play`);
  expect(await faceIn(seatOf(page, "Ben"))).toBe(8);
  await pub.table();
  await pub.friend("Cem", { face: 8 });
  await page.goto(pub.link);
  await expect.poll(() => faceIn(button(page, "Change your face"))).toBe(9);
});

test("the result names the stake that the game was played for, and tells the same story after a reload", async ({
  pub,
}) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.guest("Ben");
  await openRules(anna);
  await anna.getByLabel("The loser …").fill("x".repeat(41));
  await expect(anna.locator(".stake-field .problem")).toHaveText("Stake: At most 40 characters.");
  await button(anna, "does the dishes").click();
  await expect(anna.getByLabel("The loser …")).toHaveValue("does the dishes");
  await expect(rulesLine(ben)).toContainText("The loser does the dishes");
  await closeSheet(anna);

  const friends = [
    await pub.friend("", { token: await tokenOf(anna) }),
    await pub.friend("", { token: await tokenOf(ben) }),
  ];
  const loser = await playGames(friends, 1);
  await expect(ben.locator("#result")).toHaveText(`${loser} does the dishes`);
  const story = await ben.locator(".story").textContent();

  await button(anna, "Table and rules").click();
  await openRules(anna);
  await anna.getByLabel("The loser …").fill("walks the dog");
  await anna.goBack();
  await friends[1].until(({ stake }) => stake === "walks the dog");
  await ben.reload();
  await expect(ben.locator("#result")).toHaveText(`${loser} does the dishes`);
  await expect(ben.locator(".story")).toHaveText(story);
});

test("from the third game the slate has titles, and a picture of them", async ({ pub }) => {
  await pub.table();
  const page = await pub.guest("Anna");
  const friends = [await pub.friend("", { token: await tokenOf(page) }), await pub.friend("Ben")];
  await playGames(friends, 2);
  await expect(page.getByRole("heading", { name: "Game 2" })).toBeVisible();
  await expect(page.locator(".slate-strip")).not.toContainText("title");
  await playGames(friends, 1);
  await page.getByRole("button", { name: /titles?$/ }).click();
  const { name, lost } = friends[0].view.slate.find(({ lost }) => lost > 1);
  await expect(page.locator(".titles li").first()).toHaveText(`Unluckiest ${name} · lost ${lost} of 3`);
  const saved = page.waitForEvent("download");
  await button(page, "Share the titles").click();
  expect((await saved).suggestedFilename()).toBe("schocken.png");
});

test("with nine, the host is offered that the loser gives up the seat, and whoever waits is told when", async ({
  pub,
}) => {
  await pub.table({ turnSeconds: 0, rules: { seats: 8, coasters: 2 } });
  const host = await pub.guest("Anna");
  const friends = [await pub.friend("", { token: await tokenOf(host) })];
  for (const name of ["Ben", "Cem", "Dana", "Emil", "Fatma", "Gerd", "Hanna"]) friends.push(await pub.friend(name));
  const offer = host.getByRole("switch", { name: "The loser gives up the seat" });
  await expect(host.locator(".seat")).toHaveCount(8);
  await expect(offer).toHaveCount(0);
  const ida = await pub.guest("Ida");
  await offer.click();
  await expect(ida.getByText("The next loser’s seat is yours.")).toBeVisible();
  const loser = await playGames(friends, 1);
  await expect(ida.locator("#result")).toHaveText(`${loser} loses the game`);
  await expect(button(ida, "Again")).toBeVisible();
  await host.locator(".story").waitFor();
  expect(await host.evaluate(findMisfits)).toEqual([]);
});

test("the first game against bots asks for quick or classic, and the next starts at once", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(`${pub.origin}/bots?play`);
  await expect(page.getByRole("button", { name: /^Quick/ })).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("button", { name: /^Classic/ }).click();
  await button(page, "Start").click();
  await tapThrough(page);
  await page.goto(`${pub.origin}/bots?play`);
  await button(page.locator(".game"), "Help").click();
  await expect(page.getByRole("dialog")).toContainText("you may turn one into a one");
});

test("a rules link carries the timer and the stake, but brings no timer to a table in the page", async ({ pub }) => {
  const page = await pub.phone({ stored: { name: "Anna" } });
  const link = pub.origin + pathTo({ name: "", rules: PRESETS.classic, note: "", stake: "sings", turnSeconds: 15 });
  await page.goto(link);
  await button(page, "Open Table").click();
  await openRules(page);
  await expect(page.locator(".rules-summary")).toContainText(/15 seconds a move.*The loser sings/);
  await page.goto(link);
  await button(page, "One phone").click();
  await expect(rulesLine(page)).toContainText("The loser sings");
  expect(await page.evaluate(() => JSON.parse(JSON.parse(localStorage["schocken.table.phone"])).turnSeconds)).toBe(0);
});
