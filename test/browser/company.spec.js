// Talk, sounds, calls to a hidden tab, and the way to the next game.
import { PRESETS } from "../../shared/rules/index.ts";
import { button, expect, fromMenu, seatOf, test, tokenOf } from "./pub.js";
import { lastMove, staged } from "./staged.js";

test("a line shows under its speaker's name as text, a reaction in the reader's language, and anyone can be muted", async ({
  pub,
}) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.guest("Ben", { locale: "de" });
  const cem = await pub.friend("Cem");
  await button(anna, "Table talk").click();
  await button(anna, "Ouch!").click();
  await expect(ben.getByRole("log")).toContainText("Autsch!");
  cem.send({ t: "say", text: "<b>Prost</b>" });
  await expect(anna.locator(".bubble").last()).toHaveText("Cem <b>Prost</b>");

  await button(anna, "Table talk").click();
  await expect(anna.locator(".talk-lines bdi")).toHaveText(["Ouch!", "<b>Prost</b>"]);
  await anna.getByText("Mute", { exact: true }).click();
  await anna.getByRole("switch", { name: /Cem/ }).click();
  await expect(anna.locator(".talk-lines bdi")).toHaveText(["Ouch!"]);
  await anna.getByRole("switch", { name: "Mute all talk" }).click();
  await expect(anna.locator(".talk-lines bdi")).toHaveCount(0);
  await anna.mouse.click(180, 5);
  await expect(anna.getByRole("dialog")).toHaveCount(0);
});

test("typing triggers no key, and someone who is not in the game is heard", async ({ pub }) => {
  const { page, sent, receive } = await staged(pub, { rules: PRESETS.arena, count: 2 });
  await button(page, "Table talk").click();
  await page.getByLabel("Say something").pressSequentially("rc1 r");
  await page.keyboard.press("Enter");
  await expect.poll(() => lastMove(sent)).toMatchObject({ t: "say", text: "rc1 r" });
  expect(sent.map(({ t }) => t)).not.toContain("roll");
  receive({ t: "react", player: "latecomer", reaction: "wow" });
  await expect(page.locator(".bubble")).toContainText("Wow!");
});

test("a hidden tab tells of a friend and of the turn, by its title and by a notification if asked", async ({ pub }) => {
  const init = () => {
    window.notified = [];
    Object.defineProperty(document, "hidden", { get: () => window.isHidden ?? false });
    window.Notification = class extends EventTarget {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title) {
        super();
        window.notified.push(title);
      }
    };
  };
  await pub.table();
  const page = await pub.guest("Anna", { init });
  await page.evaluate(() => Object.assign(window, { isHidden: true }));
  await pub.friend("Ben");
  await expect(page).toHaveTitle(/^● Ben is here/);
  await fromMenu(page, "Settings");
  await page.getByRole("switch", { name: /^Notify me/ }).click();
  await expect(page.getByRole("switch", { name: /^Notify me/ })).toBeChecked();
  await page.keyboard.press("Escape");
  await pub.friend("Cem");
  await pub.startWithHostsTurn(page);
  await expect(page).toHaveTitle(/^● Your turn/);
  expect(await page.evaluate(() => window.notified)).toEqual(["Cem is here", "Your turn"]);
});

test("Again shows who is in and counts down, the result goes out as a picture, and all in starts the game", async ({
  pub,
}) => {
  const init = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file], text }) => {
      window.shared = { text, type: file.type, width: (await createImageBitmap(file)).width };
    };
  };
  await pub.table();
  const page = await pub.guest("Anna", { init });
  const friends = [await pub.friend("", { token: await tokenOf(page) }), await pub.friend("Ben")];
  const stops = friends.map((friend) => friend.autoplay());
  friends[0].send({ t: "start" });
  const { game } = await friends[1].until((view) => view.game?.loser);
  for (const stop of stops) stop();
  await expect(page.locator(".next-game")).toContainText(game.loser === friends[0].id ? "You lose" : "You are safe");

  await page.locator(".story").waitFor();
  await button(page, "Share").click();
  const shared = { text: expect.stringMatching(`loses the game\\. .+ ${pub.link}$`), type: "image/png", width: 1080 };
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(shared);
  friends[1].send({ t: "again", ready: true });
  await expect(page.locator(".next-game")).toContainText(/Ben is in\. The next game starts in \d+ s\./);
  await button(page, "Again").click();
  await expect(page.locator(".pile b")).toHaveText("13");
});

test("sound starts with the first tap, leaves the player's music on, never piles up and can be muted", async ({
  pub,
}) => {
  const init = () => {
    Object.assign(window, { contexts: [], notes: 0 });
    navigator.audioSession = { type: "auto" };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
      // Time stands still, as it does within one burst of messages.
      get currentTime() {
        return window.audioTime ?? 0;
      }
      get state() {
        return window.audioState ?? "running";
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (at) {
      window.notes++;
      start.call(this, at);
    };
  };
  const { page, play } = await staged(pub, { rules: PRESETS.pub, count: 8, you: "H" }, { init });
  const notesAfter = async (moves, turn) => {
    play(moves);
    await expect(seatOf(page, turn)).toHaveAttribute("aria-current", "true");
    return page.evaluate(() => window.notes);
  };
  await page.reload();
  expect(await page.locator(".game").evaluate(() => window.contexts.length)).toBe(0);
  await page.locator(".board").click();
  expect(await page.evaluate(() => [window.contexts.length, navigator.audioSession.type])).toEqual([1, "ambient"]);

  const oneLanding = await notesAfter("652 down", "Ben");
  expect(oneLanding).toBeGreaterThan(0);
  expect(await notesAfter("652 652", "Dana")).toBe(oneLanding);
  await page.evaluate(() => Object.assign(window, { audioTime: 10, audioState: "suspended" }));
  expect(await notesAfter("652", "Emil")).toBe(oneLanding);
  await page.evaluate(() => Object.assign(window, { audioState: "running" }));
  expect(await notesAfter("652", "Fatma")).toBe(oneLanding * 2);

  await page.evaluate(() => Object.assign(window, { audioTime: 20 }));
  await fromMenu(page, "Settings");
  await page.getByRole("switch", { name: "Sound" }).click();
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await notesAfter("652", "Gerd")).toBe(oneLanding * 2);
});
