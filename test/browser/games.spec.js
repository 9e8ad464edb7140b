import {
  button,
  closeSheet,
  expect,
  fromMenu,
  mainAction,
  openRules,
  seatOf,
  sitDown,
  tapThrough,
  test,
} from "./pub.js";

const focused = (page) =>
  page.evaluate(() => (document.activeElement === document.body ? null : document.activeElement.textContent));

async function tabTo(page, label) {
  for (let presses = 0; presses < 30; presses++) {
    if (label.test(await focused(page))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${label}`);
}

/** Plays by Tab and Enter, and knows of its turn only from the live region. */
async function playByKeyboard(page) {
  const isCalled = () =>
    document.querySelector(".result") ||
    (/Your turn|Roll \d of/.test(document.querySelector("[role=log] p:last-child")?.textContent) &&
      document.querySelector(".actions .roll.gold:not([aria-disabled=true])"));
  await tabTo(page, /^(Roll( early)?|The others are rolling)$/);
  for (let moves = 0; ; moves++) {
    await page.waitForFunction(isCalled, null, { timeout: 120_000, polling: 20 });
    expect(await focused(page)).not.toBe(null);
    if (await page.locator(".result").count()) return;
    const wantsDown = moves % 3 === 2 && (await button(page, "Cup down").isEnabled());
    // The focus is moved only while the table waits. After a move the page may be moving it too.
    const isOnCupDown = (await focused(page)) === "Cup down";
    if (wantsDown !== isOnCupDown) await page.keyboard.press(wantsDown ? "Shift+Tab" : "Tab");
    await page.keyboard.press("Enter");
  }
}

test("three friends and a watcher play a whole game from one link, one by keyboard alone, and play again", async ({
  pub,
}) => {
  // Four browsers draw this game, and the dice decide how long it is.
  test.slow();
  const anna = await pub.phone();
  await anna.goto(pub.origin);
  await button(anna, "Open Table").click();
  await anna.getByLabel("Your name").fill("Anna");
  await button(anna, "Sit down").click();
  pub.link = anna.url();
  const code = await anna.locator(".big-code b").textContent();

  const ben = await pub.phone({ viewport: { width: 1280, height: 720 } });
  await ben.goto(pub.link);
  await ben.getByLabel("Your name").waitFor();
  for (const key of ["Tab", "Tab", "Tab", ..."Ben", "Enter"]) await ben.keyboard.press(key);
  await expect(ben.getByText("Waiting for Anna to start")).toBeVisible();

  const cem = await pub.phone();
  await cem.goto(pub.origin);
  await cem.getByLabel("Table code").fill(code.toLowerCase());
  await button(cem, "Join").click();
  await cem.getByLabel("Your name").fill("Cem");
  await button(cem, "Sit down").click();

  const watcher = await pub.phone();
  await watcher.goto(pub.link);
  await button(watcher, "Just watch").click();
  await expect(watcher.locator(".seat .name")).toHaveText(["Anna", "Ben", "Cem"]);

  await button(anna, "Start").click();
  await expect(watcher.locator(".seat")).toHaveCount(3);
  await expect(mainAction(watcher)).toHaveCount(0);
  await mainAction(ben).waitFor();
  await Promise.all([tapThrough(anna), playByKeyboard(ben), tapThrough(cem)]);

  const loser = (await watcher.locator("#result").textContent()).replace(" loses the game", "");
  const pages = { Anna: anna, Ben: ben, Cem: cem };
  for (const [name, page] of Object.entries(pages)) {
    await expect(page.locator(".next-game")).toContainText(name === loser ? "You lose" : "You are safe");
    await expect(page.locator(".dice-check")).toContainText("Fair dice ✓");
  }
  await fromMenu(watcher, "Scores");
  await expect(watcher.locator(".losses li").last()).toHaveText(`${loser}lost 1 of 1`);
  await watcher.getByText("Points and chips").click();
  const scores = watcher.getByRole("dialog").getByRole("row", { name: loser }).locator("td");
  await expect(scores).toHaveText(["1", "1", "2", /\d/, "0", "8"]);
  await button(watcher, "Close").click();

  await tabTo(ben, /^Again$/);
  await ben.keyboard.press("Enter");
  for (const page of [anna, cem]) await button(page, "Again").click();
  await expect(seatOf(watcher, loser)).toHaveAttribute("aria-current", "true");
  await expect(watcher.locator(".pile b")).toHaveText("13");
});

for (const { preset, card, locale, taps, over, tag } of [
  { preset: "pub", card: /^Kneipe/, locale: "de-DE", taps: ["Würfeln"], over: /hat das Spiel verloren/ },
  { preset: "blind", card: /^Blind/, locale: "en-GB", taps: ["Roll blind"], over: /loses? the game/, tag: "@quick" },
  { preset: "classic", card: /^Classic/, locale: "en-GB", taps: ["Roll"], over: /loses? the game/ },
]) {
  test(`a whole game of ${preset} is played in ${locale}`, { tag }, async ({ pub }) => {
    await pub.table();
    const anna = await pub.guest("Anna", { locale });
    const ben = await pub.friend("Ben");
    await openRules(anna);
    await anna.getByRole("dialog").getByRole("button", { name: card }).click();
    await closeSheet(anna);
    await ben.until(({ rules }) => rules.half === "takeOff");
    ben.autoplay();
    await anna.locator(".next-game .gold").click();
    expect(await tapThrough(anna)).toEqual(expect.arrayContaining(taps));
    await expect(anna.locator("#result")).toHaveText(over);
    await expect(anna.locator(".dice-check.checked")).toBeVisible();
    expect(ben.errors.filter(({ code }) => code !== "stale_step")).toEqual([]);
  });
}

test("a table with bots on the server plays as before", async ({ pub }) => {
  pub.origin = process.env.HURRIED_ORIGIN;
  await pub.table();
  const page = await pub.guest("Anna");
  await button(page, "Add a bot").click();
  await button(page, "Start").click();
  await tapThrough(page);
  await expect(page.locator(".dice-check")).toContainText("Fair dice ✓");
});

test("when time runs out the table plays, until the player says that they are back", async ({ pub }) => {
  pub.origin = process.env.HURRIED_ORIGIN;
  await pub.table({ preset: "pub", turnSeconds: 5 });
  const ben = await pub.phone();
  const anna = await pub.guest("Anna");
  await sitDown(ben, pub.link, "Ben");
  await button(anna, "Start").click();
  await button(ben, "Help").click();
  const playing = anna.evaluate(async () => {
    while (!document.querySelector(".seat:not(.own) .tag")) {
      document.querySelector(".actions .gold:not([aria-disabled=true])")?.click();
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });
  await expect(ben.getByRole("dialog")).toContainText("The table made your last move for you.");
  await ben.keyboard.press("Escape");
  await playing;
  await expect(ben.locator(".status")).toContainText("The table is playing for you. Tap “I’m back”");
  await button(ben, "I’m back").click();
  await expect(seatOf(anna, "Ben")).not.toContainText("away");
  await fromMenu(ben, "Stand up");
  await ben.locator("dialog.confirm .danger").click();
  await expect(seatOf(anna, "Ben")).toContainText("left");
});
