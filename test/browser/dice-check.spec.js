import { button, expect, mainAction, openReplay, sitDown, tapThrough, test, tokenOf } from "./pub.js";
import { wireTo } from "./wire.js";

const RECORD = "**/api/tables/*/games/1";
const verdict = (page) => page.locator(".result .dice-check");

/** One half with few coasters, so that it is soon over. */
const SHORT = { turnSeconds: 0, rules: { game: "half", coasters: 8 } };

async function serveChanged(page, change) {
  await page.unroute(RECORD);
  await page.route(RECORD, async (route) => {
    const record = await (await route.fetch()).json();
    change(record);
    await route.fulfill({ json: record });
  });
}

test("a late watcher's check is tried again and only consistent, and a forged record fails", async ({ pub }) => {
  await pub.table(SHORT);
  const friends = [await pub.friend("Anna"), await pub.friend("Ben")];
  for (const friend of friends) friend.autoplay();
  friends[0].send({ t: "start" });
  await friends[0].until(({ game }) => game?.loser);

  const page = await pub.phone();
  await page.route(RECORD, (route) => route.abort());
  await sitDown(page, pub.link, "Cem");
  await expect(verdict(page)).toContainText("not checked yet");
  await expect(button(page, "Try again")).toBeVisible();
  await page.unroute(RECORD);
  // The page also tries again by itself, and may have taken the button away by now.
  await page.evaluate(() => document.querySelector(".dice-check button")?.click());
  await expect(verdict(page)).toContainText("The dice add up.");

  await serveChanged(page, ({ moves: [{ dice }] }) => {
    dice[0] = (dice[0] % 6) + 1;
  });
  await page.reload();
  await expect(verdict(page)).toContainText("failed at move 1: the dice do not follow from the seed");
  await openReplay(page);
  await expect(page.getByRole("dialog")).toContainText("failed at move 1");
  await button(page, "Close").click();

  for (const [fields, text] of [
    [{ seed: "none" }, "The dice check failed, because the record cannot be read."],
    [{ format: 99 }, "A newer version may have written it."],
  ]) {
    await serveChanged(page, (record) => Object.assign(record, fields));
    await page.reload();
    await expect(verdict(page)).toContainText(text);
  }
  await page.goto(`${pub.link}/games/2`);
  await expect(page.getByText("This table keeps no such game")).toBeVisible();
});

test("two tabs that both tap every roll each count all of them once", async ({ pub }) => {
  await pub.table(SHORT);
  const first = await pub.guest("Anna");
  const second = await first.context().newPage();
  await second.goto(pub.link);
  const ben = await pub.friend("Ben");
  await pub.startWithHostsTurn(first);
  await expect(second.locator(".game")).toBeVisible();
  ben.autoplay();
  // A roll in one tab that loses to a cup put down in the other would rightly be reported as not played.
  await Promise.all([first, second].map((tab) => tapThrough(tab, { prefersRolling: true })));

  const { moves } = await (await fetch(`${pub.origin}/api/tables/${pub.code}/games/1`)).json();
  const rolls = moves.filter(({ entropy }) => entropy).length;
  expect(rolls).toBeGreaterThan(0);
  for (const tab of [first, second]) {
    await expect(verdict(tab)).toHaveAttribute(
      "title",
      `Fair dice ✓ Your ${rolls === 1 ? "roll" : `${rolls} rolls`} and all you saw add up.`,
    );
    await expect(verdict(tab)).not.toContainText("another browser");
  }
});

test("a roll lost on a dead line does not fail the check once the seat has moved", async ({ pub }) => {
  await pub.table(SHORT);
  const wire = await wireTo(pub.origin);
  pub.clients.push(wire);
  const page = await pub.phone();
  await sitDown(page, `${wire.origin}/t/${pub.code}`, "Anna");
  const ben = await pub.friend("Ben");
  await pub.startWithHostsTurn(page);
  wire.freeze({ down: true });
  await mainAction(page).click();

  const approver = await pub.friend("", { token: await tokenOf(page) });
  const laptop = await pub.friend("Anna", { watch: true });
  laptop.send({ t: "claim", id: approver.id });
  await approver.until(({ claims }) => claims.length === 1);
  approver.send({ t: "answerClaim", id: laptop.id, approve: true });
  for (const player of [laptop, ben]) player.autoplay();
  await ben.until(({ game }) => game.loser);
  wire.thaw();
  await expect(verdict(page)).toContainText(/^Fair dice ✓.*One roll that you tapped here was made in another browser/);
});
