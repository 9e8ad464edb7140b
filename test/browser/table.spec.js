// What the table shows for dice that the test chooses.
import { PRESETS } from "../../shared/rules/index.ts";
import { button, closeSheet, expect, fromMenu, mainAction, seatOf, stageDice, test } from "./pub.js";
import { lastMove, staged } from "./staged.js";

const { arena, pub: pubRules, blind, classic } = PRESETS;

test("the count builds: a cup lifts, the last one shows die after die, and only then is the loser told", async ({
  pub,
}) => {
  const { page, play } = await staged(pub, { rules: arena, count: 3, you: "B" }, { paced: true });
  play("112 01:3 01:4 532 down 652 652");
  await expect(seatOf(page, "Cem")).toContainText("652 · 2/3");
  await page.evaluate(() => {
    window.seen = [];
    window.animated = new Set();
    window.heights = new Set();
    const count = (selector) => document.querySelectorAll(selector).length;
    const note = () => {
      const isTold = /takes|is best/.test(document.body.textContent);
      const frame = [count(".seat .covering"), count(".moment .slot .die"), isTold, count(".flight span")].join();
      if (window.seen.at(-1) !== frame) window.seen.push(frame);
      window.heights.add(document.querySelector(".places").offsetHeight);
      for (const { effect } of document.getAnimations()) {
        for (const property of effect.getKeyframes().flatMap(Object.keys)) window.animated.add(property);
      }
    };
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true, attributes: true });
  });
  play("532");
  await expect(page.locator(".game[data-moment=waiting] #status")).toHaveText(
    "Cem takes 4 coasters. Cem needed more rolls for 532 than you.",
  );
  // Covered cups at the seats, dice under the lamp, the outcome in words, and coasters in flight.
  expect((await page.evaluate(() => window.seen)).slice(-8)).toEqual([
    "2,0,false,0",
    "1,0,false,0",
    "1,1,false,0",
    "1,2,false,0",
    "1,3,false,0",
    "0,0,true,0",
    "0,0,true,4",
    "0,0,true,0",
  ]);
  expect(await page.evaluate(() => window.heights.size)).toBe(1);
  const animated = await page.evaluate(() => [...window.animated]);
  expect(animated.filter((key) => !/offset|easing|composite/i.test(key)).sort()).toEqual(["opacity", "transform"]);
  await expect(page.locator(".pile b")).toHaveText("9");
  await page.reload();
  await expect(seatOf(page, "Cem").getByRole("img", { name: "worst" })).toBeVisible();
  await expect(seatOf(page, "Cem").locator(".face")).toHaveAttribute("data-mood", "beaten");
  await button(page, "Why?").click();
  await expect(page.locator("dialog .count-card")).toContainText("Anna’s Shock 4 is best. That is worth 4 coasters.");
});

test("the reader lifts their own last cup", async ({ pub }) => {
  // The show stands still until it is tapped on.
  const { page, play } = await staged(pub, { rules: arena, count: 2 }, { stored: { pace: 10_000 } });
  play("652 652 666 543 down");
  await page.waitForFunction(() => document.querySelector(".moment") ?? document.querySelector(".board").click());
  await expect(page.locator("#status")).toHaveText("You need more than Straight 543.");
  await expect(page.locator(".moment .slot .die")).toHaveCount(0);
  await button(page, "Lift it!").click();
  await expect(page.locator(".moment .slot .die")).toHaveCount(1);
});

test("nobody changes place when the opener does", async ({ pub }) => {
  const { page, play } = await staged(pub, { rules: arena, count: 4, you: "C" });
  const places = () => Promise.all(["Anna", "Ben", "Dana"].map((name) => seatOf(page, name).boundingBox()));
  play("615");
  await expect(seatOf(page, "Anna").getByRole("img", { name: "6, 1, 5" })).toBeVisible();
  const before = await places();
  const [anna, ben, dana] = before;
  expect([dana.x < anna.x, anna.x < ben.x, anna.y < dana.y]).toEqual([true, true, true]);
  play("down 543 652 221 665");
  await expect(page.locator(".stage")).toContainText("665");
  expect(await places()).toMatchObject(
    before.map(({ x, y }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) })),
  );
});

test("another player rolls at their own place, with smaller dice than the reader's", async ({ pub }) => {
  const { page, play } = await staged(pub, { rules: arena, count: 4 });
  const dieWidth = async () => (await page.locator(".stage .slot").first().boundingBox()).width;
  play("615 643");
  await expect(page.locator(".own-roll .slot button")).toHaveCount(3);
  const ownWidth = await dieWidth();
  const middles = [];
  for (const name of ["Ben", "Cem", "Dana"]) {
    play("down 532");
    await expect(page.locator(".stage")).toContainText(`${name}532`);
    await expect(page.locator(".slot button")).toHaveCount(0);
    expect(await dieWidth()).toBeLessThan(ownWidth * 0.6);
    const { x, width } = await page.locator(".stage .dice-row").boundingBox();
    middles.push(Math.round((x + width / 2 - 180) / 100));
  }
  expect(middles).toEqual([-1, 0, 1]);
});

test("a watcher sees that they watch, and can neither heckle nor aim", async ({ pub }) => {
  const { page } = await staged(pub, { rules: arena, count: 3, you: "Z" });
  await expect(page.locator(".actions")).toContainText("You are watching");
  await expect(page.locator(".seat .name")).toHaveText(["Anna", "Ben", "Cem"]);
  await expect(page.locator(".seat.own, .heckles, .aim")).toHaveCount(0);
});

test("a held cup rattles for everyone, and letting go rolls once", async ({ pub }) => {
  await pub.table();
  const [anna, ben] = [await pub.guest("Anna"), await pub.guest("Ben")];
  await pub.startWithHostsTurn(anna);
  const watcher = await pub.friend("Cem", { watch: true });
  await anna.locator(".cup-tap").hover();
  await anna.mouse.down();
  for (const page of [anna, ben]) await expect(page.locator(".cup.rattling")).toBeVisible();
  expect((await watcher.fresh()).game.step).toBe(0);
  await anna.mouse.up();
  await expect(stageDice(anna)).toHaveCount(3);
  await expect(ben.locator(".cup.rattling")).toHaveCount(0);
  expect((await watcher.fresh()).game.step).toBe(1);
});

test("shaking the phone rolls only if that is switched on", async ({ pub }) => {
  const { page, sent } = await staged(pub, { rules: arena, count: 2 }, { hasTouch: true });
  const shake = (jolts) =>
    page.evaluate((jolts) => {
      for (let jolt = 0; jolt < jolts; jolt++)
        dispatchEvent(new DeviceMotionEvent("devicemotion", { acceleration: { x: 20, y: 0, z: 0 } }));
    }, jolts);
  await shake(6);
  await fromMenu(page, "Settings");
  const setting = page.getByRole("switch", { name: "Shake the phone to roll" });
  await setting.click();
  await expect(setting).toBeChecked();
  await shake(6);
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(lastMove(sent).t).toBe("hello");
  await shake(6);
  await expect.poll(() => sent.map(({ t }) => t).filter((t) => t !== "sync")).toEqual(["hello", "shake", "roll"]);
});

test("one tap heckles, a tap on a face aims it, and someone muted stays silent", async ({ pub }) => {
  const position = { half: 3, knocks: [1, 1], order: ["A", "B"] };
  const table = { rules: arena, count: 3, you: "C", position };
  const { page, sent, receive } = await staged(pub, table, { stored: { mutedPeople: ["A"] } });
  await button(page, "Aim at Ben").click();
  await expect(page.locator("#status")).toHaveText("What do you say to Ben?");
  await button(page, "Haha!").click();
  await expect.poll(() => lastMove(sent)).toMatchObject({ t: "react", reaction: "laugh", to: "B" });
  await button(page, "Prost!").click();
  await expect.poll(() => lastMove(sent).reaction).toBe("cheers");
  expect(lastMove(sent).to).toBeUndefined();

  receive({ t: "react", player: "A", reaction: "laugh", to: "C" });
  receive({ t: "react", player: "B", reaction: "wow", to: "C" });
  await expect(page.locator(".heckle[data-to=C]")).toHaveText(["😱"]);
  await expect(seatOf(page, "Ben").locator(".face")).toHaveAttribute("data-mood", "stunned");
  await expect(seatOf(page, "Anna").locator(".face")).not.toHaveAttribute("data-mood", "gloating");
  await expect(page.getByRole("log")).toContainText("Ben to Cem: Wow!");
});

test("a heckle never becomes a roll, though the turn arrives under the finger", async ({ pub }) => {
  const waits = { newControl: 60_000 };
  const { page, play, sent } = await staged(pub, { rules: arena, count: 2, you: "B" }, { stored: { waits } });
  const { x, y, width, height } = await button(page, "Come on!").boundingBox();
  play("652 down");
  await expect(mainAction(page)).toHaveText("Roll");
  expect((await mainAction(page).boundingBox()).x).toBeLessThan(x);
  const target = await page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).className,
    [x + width - 1, y + height / 2],
  );
  expect(target).toBe("shield");
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 400 });
  expect(lastMove(sent).t).toBe("hello");
});

test("a Shock Out, a knock and the final each have their moment", async ({ pub }) => {
  const table = { rules: arena, count: 3, you: "C", position: { half: 2, knocks: [1] } };
  const { page, play } = await staged(pub, table);
  await page.evaluate(() => {
    window.seen = new Set();
    new MutationObserver(() => {
      const shown = document.querySelector(".moment");
      if (shown)
        window.seen.add([...shown.querySelectorAll(".name, .shout")].map((part) => part.textContent).join(" "));
    }).observe(document.body, { childList: true, subtree: true, attributes: true });
  });
  play("112 01:1 down 221 down 652 down");
  await expect
    .poll(() => page.evaluate(() => [...window.seen]))
    .toEqual(["Anna Shock Out! Ben", "Ben Knock!", "Final Ben Anna"]);
});

test("a cup that comes down early shows to the others, and is rolled with fresh bytes in its turn", {
  tag: "@quick",
}, async ({ pub }) => {
  const { page, play, sent, receive } = await staged(pub, { rules: arena, count: 3, you: "B" });
  receive({ t: "early", player: "C", round: 1 });
  await expect(seatOf(page, "Cem")).toContainText("has rolled");
  await button(page, "Roll early").click();
  await expect(seatOf(page, "Ben")).toContainText("has rolled");
  await expect.poll(() => lastMove(sent)).toMatchObject({ t: "early", round: 1 });
  play("615 down");
  await expect
    .poll(() => lastMove(sent))
    .toMatchObject({ t: "roll", step: 2, entropy: expect.stringMatching(/^[0-9a-f]{32}$/) });
});

test("where only ones stay out they go out by themselves, and another die says why not", async ({ pub }) => {
  const { page, play, sent } = await staged(pub, { rules: pubRules, count: 2 });
  play("516");
  await expect(button(page, "Die 2: 1")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Die 1: 5").click();
  await expect(page.getByText("At this table only ones stay out.")).toBeVisible();
  await page.keyboard.press("r");
  await expect.poll(() => lastMove(sent)).toMatchObject({ t: "roll", keep: [1] });
});

test("turning sixes shows the one, and rolls the other six", async ({ pub }) => {
  const { page, play, sent } = await staged(pub, { rules: classic, count: 2 });
  await expect(button(page, "Turn sixes")).toBeDisabled();
  play("636");
  await button(page, "Turn sixes").click();
  await expect(button(page, "Die 1: 1")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Die 2: 3").click();
  await mainAction(page).click();
  await expect.poll(() => lastMove(sent)).toMatchObject({ t: "roll", keep: [1], turnSixes: true });
});

test("in blind Schocken the button lifts, and then only rolls, and never moves", async ({ pub }) => {
  const { page, play, sent } = await staged(pub, { rules: blind, count: 2 });
  await expect(mainAction(page)).toHaveText("Roll blind");
  const place = await mainAction(page).boundingBox();
  play("111");
  await button(page, "Lift").click();
  await expect(stageDice(page)).toHaveCount(0);
  await expect.poll(() => lastMove(sent).t).toBe("lift");
  play("lift");
  await expect(button(page, "Roll blind")).toBeEnabled();
  await expect(button(page, "Cup down")).toBeDisabled();
  expect(await mainAction(page).boundingBox()).toEqual(place);
});

test("in take-off a winner who gives away their last is out, and strokes are in chalk", async ({ pub }) => {
  const position = { pile: 0, held: [2, 5, 6], knocks: [0, 1] };
  const { page, play } = await staged(pub, { rules: pubRules, count: 3, position });
  await expect(seatOf(page, "Ben").getByRole("img", { name: "1 stroke" })).toBeVisible();
  play("116 down 542 655");
  await button(page, "Why?").click();
  await expect(page.locator(".count-card")).toContainText("You pass on your last 2 and are out.");
  await closeSheet(page);
  play("221");
  await expect(seatOf(page, "Anna")).toContainText("is out");
  await expect(page.locator(".status")).toContainText("You are out of this half.");
});

test("the roll-off is shown, and a sheet tells of the turn and its seconds", async ({ pub }) => {
  const table = { rules: pubRules, count: 2, you: "B", position: { rollOff: [5, 3] } };
  const { page, play } = await staged(pub, table);
  await expect(page.locator(".status")).toContainText("has the first 5, and opens.");
  await expect(seatOf(page, "Ben").getByRole("img", { name: "3", exact: true })).toBeVisible();
  await page.locator(".ranks").click();
  play("116 down");
  const callBack = page.getByRole("dialog").getByRole("status");
  await expect(callBack).toContainText("Your turn");
  await expect(callBack.getByRole("timer")).toBeVisible();
  await callBack.getByRole("button").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a break says whose it is, and another player ends it only when asked", async ({ pub }) => {
  const { page, sent } = await staged(pub, { rules: arena, count: 2, view: { paused: true, pausedBy: "B" } });
  await expect(page.locator(".status")).toContainText("Ben asked for a break");
  await page.keyboard.press("r");
  await button(page, "Play on").click();
  await expect(page.getByRole("dialog")).toContainText("End it for everyone?");
  expect(lastMove(sent).t).toBe("hello");
  await button(page, "End the break").click();
  await expect.poll(() => lastMove(sent).t).toBe("resume");
});

test("during a break a sheet does not call you to your turn", async ({ pub }) => {
  const { page } = await staged(pub, { rules: arena, count: 2, view: { paused: true, pausedBy: "B" } });
  await button(page, "Help").click();
  await expect(page.locator(".call-back")).toBeEmpty();
});

test("someone who is safe while bots play the final can skip ahead", async ({ pub }) => {
  const seat = (id, bot) => ({ id, name: id, bot, connected: true, away: false });
  const view = { seats: [seat("A", "easy"), seat("B", "easy"), seat("C", null)] };
  const position = { half: 3, knocks: [1, 1], order: ["A", "B"] };
  const { page, sent } = await staged(pub, { rules: arena, count: 3, you: "C", position, view });
  await expect(page.locator(".status")).toContainText("You are safe");
  await button(page, "Skip ahead").click();
  await expect.poll(() => lastMove(sent).t).toBe("skip");
});

test("with the timer off, the host can have a stalled turn finished", async ({ pub }) => {
  const { page, play, sent } = await staged(pub, { rules: arena, count: 2, idleFor: 31_000, view: { deadline: null } });
  play("652 down");
  await button(page, "Finish this turn").click();
  await page.getByRole("dialog").getByRole("button", { name: "Finish this turn" }).click();
  await expect.poll(() => lastMove(sent).t).toBe("finishTurn");
});
