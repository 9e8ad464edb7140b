// The two tables that run in the page: against bots, and on one phone.
import { button, expect, fromMenu, mainAction, stageDice, startByPubRules, tapThrough, test } from "./pub.js";

const UNSAVED = "The game lasts only as long as this tab.";

/** Everything on the table, for a comparison. */
const tableOf = async (page) => {
  await page.locator(".game[data-moment=waiting] .tray.called").waitFor();
  return page.locator(".board").ariaSnapshot();
};

async function atOwnRoll(page, origin) {
  await page.goto(`${origin}/phone`);
  await startByPubRules(page);
  await mainAction(page).click();
  await expect(stageDice(page)).toHaveCount(3);
}

test("a game against bots makes no request, survives a reload, and keeps its slate", {
  tag: "@quick",
}, async ({ pub }) => {
  const page = await pub.phone();
  const requests = [];
  page.on("request", (request) => request.url().includes("/api/tables") && requests.push(request.url()));
  page.on("websocket", (socket) => requests.push(socket.url()));
  await page.goto(pub.origin);
  await button(page, "Play against bots").click();
  await button(page, "Start").click();
  await expect(page.locator(".game .seat:not(.own)")).toHaveCount(3);
  await expect(page.locator(".code, [role=timer]")).toHaveCount(0);
  await page.locator(".game[data-moment=waiting] .tray.called, .result").waitFor();
  const table = await tableOf(page);
  await page.clock.setFixedTime(Date.now() + 100 * 86_400_000);
  await page.reload();
  expect(await tableOf(page)).toBe(table);

  await tapThrough(page);
  await expect(page.locator(".safe li")).toHaveCount(3);
  await expect(page.locator(".dice-check")).toHaveCount(0);
  await button(page, "Table and rules").click();
  await button(page, "Remove a bot").click();
  await button(page, "Easy").click();
  await expect(page.locator(".seat", { hasText: "easy bot" })).toHaveCount(2);
  await startByPubRules(page);
  await expect(page.getByRole("heading", { name: "Leg 1" })).toBeVisible();
  await fromMenu(page, "Scores", "Slate");
  await page.getByRole("link", { name: /Game 1/ }).click();
  await expect(page.locator(".luck").first()).toBeVisible();
  expect(requests).toEqual([]);
});

test("on one phone names can be changed, and a turn's last roll is seen before the phone moves on", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(pub.origin);
  await button(page, "One phone").click();
  await button(page, "Add a player").click();
  await page.getByLabel("Name of player 2").fill("Oma");
  await startByPubRules(page);
  await expect(page.locator(".seat .name")).toHaveText(["Otter", "Oma", "Fox"]);
  const whoseTurn = () => page.locator(".seat[aria-current=true] .name").textContent();
  const opener = await whoseTurn();
  await expect(page.locator(".status")).toContainText(`${opener}’s turn`);
  await button(page, "Roll").click();
  await button(page, "Cup down").click();
  await button(page, "Roll").click();
  await expect(mainAction(page)).toHaveText(/^Pass to |^Count the round/);
  await expect(stageDice(page)).toHaveCount(3);
  await tapThrough(page);
  await expect(page.locator(".verdict")).toHaveText(/^(Otter|Oma|Fox) loses the game$/);
});

test("a second tab takes a game over, and the first says so and can take it back", async ({ pub }) => {
  const first = await pub.phone();
  await atOwnRoll(first, pub.origin);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(first.getByRole("heading", { name: "Open in another tab" })).toBeVisible();
  await button(second, "Cup down").click();
  await expect(button(second, "Roll")).toBeEnabled();
  const table = await tableOf(second);
  await button(first, "Go on here").click();
  expect(await tableOf(first)).toBe(table);
  await expect(second.getByRole("heading", { name: "Open in another tab" })).toBeVisible();
});

for (const [fault, init] of Object.entries({
  full: () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (value.length > 200) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  },
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  },
})) {
  test(`with storage ${fault} the page says so, and the game lasts as long as the tab`, async ({ pub }) => {
    const page = await pub.phone({ init });
    await atOwnRoll(page, pub.origin);
    await expect(page.getByText(UNSAVED)).toBeVisible();
    const table = await tableOf(page);
    await page.reload();
    expect(await tableOf(page)).toBe(table);
  });
}

test("a saved game that cannot be read is left alone until the player gives it up", async ({ pub }) => {
  const page = await pub.phone({ stored: { "table.bots": '{"format":99}' } });
  await page.goto(`${pub.origin}/bots?play`);
  await button(page, "Start afresh").click();
  expect(await page.evaluate(() => localStorage["schocken.table.bots"])).toContain("99");
  await page.getByRole("dialog").getByRole("button", { name: "Start afresh" }).click();
  await expect(button(page, "Start")).toBeVisible();
});
