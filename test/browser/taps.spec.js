// A second tap, a slip of the finger or a lost connection must never do what the player did not mean.
import { PRESETS } from "../../shared/rules/index.ts";
import { button, expect, fromMenu, HURRIED, mainAction, openRules, seatOf, test, tokenOf } from "./pub.js";
import { lastMove, staged } from "./staged.js";

/** A guard so long that the test does not depend on the machine's speed. */
const GUARDED = { stored: { waits: { ...HURRIED.waits, newControl: 1000 } } };

/** Two taps on one spot. The second comes as soon as `hasChanged` is true in the page. */
async function tapTwice(control, hasChanged) {
  await expect(control).toBeEnabled();
  await control.scrollIntoViewIfNeeded();
  await control.evaluate(async (first, source) => {
    const { x, y, width, height } = first.getBoundingClientRect();
    const spot = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true, cancelable: true };
    const tap = () =>
      document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(new MouseEvent("click", spot));
    tap();
    while (!document.querySelector(source)) await new Promise(requestAnimationFrame);
    tap();
  }, hasChanged);
}

/** A key is never half of a double tap. */
async function pressEnter(control) {
  await expect(control).toBeEnabled();
  await control.press("Enter");
}

/** What the table holds once it has dealt with everything that this page has sent. */
async function settled(page, friend) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { view } = friend;
  friend.send({ t: "sync" });
  return friend.until((next) => next !== view);
}

async function afterGame(pub, options) {
  await pub.table();
  const anna = await pub.guest("Anna", options);
  const friends = [await pub.friend("", { token: await tokenOf(anna) }), await pub.friend("Ben")];
  const stops = friends.map((friend) => friend.autoplay());
  friends[0].send({ t: "start" });
  await anna.locator(".result").waitFor();
  for (const stop of stops) stop();
  return { anna, host: friends[0], ben: friends[1] };
}

test("two taps on a player's ✕ remove nobody, and the answer removes one", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna", GUARDED);
  const [, cem] = [await pub.friend("Ben"), await pub.friend("Cem")];
  await fromMenu(anna, "Players");
  await tapTwice(anna.getByRole("button", { name: /^Remove Ben/ }), "dialog.confirm");
  expect((await settled(anna, cem)).seats).toHaveLength(3);
  await tapTwice(button(anna, "Remove"), ".seat-list li:nth-child(3)");
  expect((await settled(anna, cem)).seats.map(({ name }) => name)).toEqual(["Anna", "Cem"]);
  await expect(anna.locator("dialog.confirm")).toHaveCount(0);
});

test("two taps on a ✕ that needs no question remove one player, though the next row slides under them", async ({
  pub,
}) => {
  const page = await pub.phone(GUARDED);
  await page.goto(`${pub.origin}/phone`);
  await button(page, "Players").click();
  for (const count of [3, 4]) {
    await pressEnter(button(page.getByRole("dialog"), "Add a player"));
    await expect(page.locator(".seat-list li")).toHaveCount(count);
  }
  await expect(page.getByRole("button", { name: /^Remove \w+$/ }).last()).toBeEnabled();
  await tapTwice(page.getByRole("button", { name: /^Remove \w+$/ }).nth(1), ".phone-names li:nth-child(3):last-child");
  await page.reload();
  await expect(page.locator(".phone-names li")).toHaveCount(3);
});

test("two taps do not wipe the slate, and two on Sit down start no game", async ({ pub }) => {
  const { anna, ben } = await afterGame(pub, GUARDED);
  await fromMenu(anna, "Scores");
  await tapTwice(button(anna, "Wipe the slate"), "dialog.confirm");
  expect((await settled(anna, ben)).slate).toHaveLength(2);
  await button(anna, "Wipe it").click();
  await ben.until(({ slate }) => slate.length === 0);

  const cem = await pub.phone(GUARDED);
  await cem.goto(pub.link);
  await tapTwice(button(cem, "Sit down"), ".result");
  expect(await settled(cem, ben)).toMatchObject({ again: { ready: [] }, match: { serial: 1 } });
});

test("Again ignores a tap that was meant for Roll", async ({ pub }) => {
  const position = { half: 2, pile: 1, held: [0, 12], knocks: [0, 1] };
  const { page, play, sent } = await staged(pub, { rules: PRESETS.arena, count: 2, you: "B", position }, GUARDED);
  play("665 down");
  await expect(mainAction(page)).toHaveText("Roll");
  const tapping = tapTwice(mainAction(page), ".result");
  await expect.poll(() => lastMove(sent).t).toBe("roll");
  play("221");
  await tapping;
  await expect(button(page, "Again")).toBeEnabled();
  expect(lastMove(sent).t).toBe("roll");
});

test("ending a game, handing over and standing up all ask first, and Escape or Back says no", async ({ pub }) => {
  const { page, sent } = await staged(pub, { rules: PRESETS.arena, count: 3, view: { host: "A" } });
  for (const [path, refuse] of [
    [["Settings", "End this game, unscored"], () => page.keyboard.press("Escape")],
    [["Stand up"], () => page.goBack()],
  ]) {
    await fromMenu(page, ...path);
    await expect(page.locator("dialog.confirm")).toBeVisible();
    await refuse();
    await expect(page.getByRole("dialog")).toHaveCount(1);
    await button(page, "Close").click();
  }
  await fromMenu(page, "Players");
  await page.getByRole("button", { name: /^Make Ben/ }).click();
  await button(page, "Cancel").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".game")).toBeVisible();
  expect(lastMove(sent).t).toBe("hello");
});

test("without a connection no switch flips, the menu says why, and Rounds shows no other game", async ({ pub }) => {
  const { anna, host, ben } = await afterGame(pub);
  await fromMenu(anna, "Scores", "Rounds");
  await expect(anna.locator(".rounds li")).toHaveCount(ben.view.game.lastCount.round);
  await anna.keyboard.press("Escape");
  host.send({ t: "start" });
  await ben.until(({ match }) => match.serial === 2);
  while (!ben.view.game.lastCount) {
    const { view } = ben;
    await host.until(({ game }) => game.step === view.game.step);
    for (const player of [host, ben]) player.move();
    await ben.until(({ game }) => game.step > view.game.step);
  }
  await anna.locator(".game[data-moment=waiting] .why").waitFor();

  await anna.context().setOffline(true);
  await fromMenu(anna, "Settings");
  await expect(anna.getByRole("dialog").getByText("No connection.")).toBeVisible();
  const lock = anna.getByRole("switch", { name: "Lock the table" });
  await lock.click({ force: true });
  await expect(lock).not.toBeChecked();
  await anna.keyboard.press("Escape");
  await fromMenu(anna, "Scores", "Rounds");
  await expect(anna.getByText("The latest rounds will show when the connection is back.")).toBeVisible();
  await expect(anna.locator(".rounds li")).toHaveCount(0);
  await anna.context().setOffline(false);
  await expect(anna.locator(".rounds li")).toHaveCount(1);
});

test("a host who has stood up is not offered Again, which would start a game without them", async ({ pub }) => {
  const { anna } = await afterGame(pub);
  await fromMenu(anna, "Stand up");
  await expect(anna.locator(".next-game .button")).toHaveText(["Share", "Sit down", "Start without me"]);
});

/** Both taps of a double tap are stamped with one time, so that a slow machine cannot draw them apart. */
async function doubleTap(control) {
  await expect(control).toBeEnabled();
  await control.evaluate(async (target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const spot = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true, cancelable: true };
    for (const tap of [new MouseEvent("click", spot), new MouseEvent("click", spot)]) {
      target.dispatchEvent(tap);
      await new Promise(requestAnimationFrame);
    }
  });
}

test("a double tap acts once on a die, on Turn sixes and on a switch", async ({ pub }) => {
  const { page, play } = await staged(pub, { rules: PRESETS.classic, count: 2 }, GUARDED);
  play("661");
  for (const name of ["Die 3: 1", "Turn sixes"]) {
    const wasPressed = await button(page, name).getAttribute("aria-pressed");
    await doubleTap(button(page, name));
    await expect(button(page, name)).not.toHaveAttribute("aria-pressed", wasPressed);
  }
  await fromMenu(page, "Settings");
  await doubleTap(page.getByRole("switch", { name: "Sound" }));
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
});

test("a double tap on Share saves one picture, and Back and Escape lead from the lobby to the result", async ({
  pub,
}) => {
  const { anna } = await afterGame(pub, GUARDED);
  const downloads = [];
  anna.on("download", (download) => downloads.push(download));
  await doubleTap(button(anna, "Share"));
  await expect(anna.getByText("Saved to your downloads.")).toBeVisible();

  await button(anna, "Table and rules").click();
  await openRules(anna);
  await anna.goBack();
  await expect(anna.getByRole("dialog")).toHaveCount(0);
  await expect(anna.locator(".lobby")).toBeVisible();
  await anna.goBack();
  await pressEnter(button(anna, "Table and rules"));
  await anna.locator(".lobby").waitFor();
  await anna.keyboard.press("Escape");
  await expect(anna.locator(".result")).toBeVisible();
  expect(downloads).toHaveLength(1);
});

test("what was typed outlasts its sheet, and selecting it beyond the edge closes nothing", async ({ pub }) => {
  await pub.table();
  const page = await pub.guest("Anna");
  const ben = await pub.friend("Ben");
  const field = page.getByLabel("Say something");
  await button(page, "Table talk").click();
  await field.fill("Wer holt das");
  await field.hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await button(page, "Close").click();
  await button(page, "Table talk").click();
  await expect(field).toHaveValue("Wer holt das");
  await field.press("Enter");
  await button(page, "Table talk").click();
  await expect(field).toHaveValue("");
  await button(page, "Close").click();

  await openRules(page);
  for (const name of ["House rules and timer", "note"]) await page.locator("summary", { hasText: name }).click();
  await page.getByLabel("For customs").fill("Drop one, buy one.");
  await page.goBack();
  await ben.until(({ note }) => note === "Drop one, buy one.");
});

test("the number keys work on an AZERTY keyboard, and the letters on a Cyrillic one", async ({ pub }) => {
  const { page, play, sent } = await staged(pub, { rules: PRESETS.arena, count: 2 });
  play("541");
  await expect(button(page, "Die 2: 4")).toBeEnabled();
  await page.dispatchEvent("body", "keydown", { key: "é", code: "Digit2" });
  await page.dispatchEvent("body", "keydown", { key: "к", code: "KeyR" });
  await expect.poll(() => lastMove(sent)).toMatchObject({ t: "roll", keep: [1] });
});

test("on one phone, a name that is cleared letter by letter is as it was before", async ({ pub }) => {
  const page = await pub.phone({ stored: { name: "Tom" } });
  await page.goto(`${pub.origin}/phone`);
  const field = page.getByLabel("Name of player 1");
  for (const typed of ["To", "T", ""]) await field.fill(typed);
  await button(page, "Start").click();
  await expect(seatOf(page, "Tom")).toBeVisible();
});
