import { packMove } from "../../shared/fair/index.ts";
import { PRESETS } from "../../shared/rules/index.ts";
import { recordOf } from "../support/records.js";
import { button, expect, openReplay, test, tokenOf } from "./pub.js";

const RECORD = "**/api/tables/*/games/1";
const heading = (page) => page.locator("#replay-round");

test("a shared replay steps and jumps through the rounds, says what a move cost, and keeps its place", async ({
  pub,
}) => {
  const page = await pub.phone({ permissions: ["clipboard-read", "clipboard-write"] });
  const record = recordOf(PRESETS.arena, ["Anna", "Ben"], { seed: 5 });
  await page.route(RECORD, (route) => route.fulfill({ json: record }));
  await page.goto(`${pub.origin}/t/K7M2QX/games/1?round=nine`);
  await expect(page.locator(".chart")).toBeHidden();
  await page.getByText("All 14 rounds").click();
  await expect(heading(page)).toContainText("Round 1 of 14");
  await button(page, "Next").click();
  await expect(heading(page)).toContainText("Round 2 of 14");
  await expect(page.locator(".turn.worst")).toHaveCount(1);

  await page.getByRole("slider", { name: "Jump to a round" }).press("End");
  await expect(heading(page)).toContainText("Round 14 of 14");
  await page.locator(".chart-round").nth(10).click();
  await page.reload();
  await expect(heading(page)).toContainText("Round 11 of 14");
  await expect(page.locator(".remark")).toContainText(
    /Played: Roll all three.*Better: Keep the three and the four\. This is less likely to lose the half.*one game in 1[345]\./,
  );
  await expect(page.getByText("The dice spared Anna about one round.")).toBeVisible();

  await button(page, "Share this replay").click();
  await expect(button(page, "Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${pub.origin}/t/K7M2QX/games/1?round=11`);
});

test("a replay opens with three highlights that play by themselves, the loser's cup last", async ({ pub }) => {
  const page = await pub.phone({ paced: true });
  const record = recordOf(PRESETS.arena, ["Anna", "Ben"], { seed: 5 });
  await page.route(RECORD, (route) => route.fulfill({ json: record }));
  await page.clock.install();
  await page.goto(`${pub.origin}/t/K7M2QX/games/1`);
  const [tabs, caption] = [page.locator(".reel-tabs button"), page.locator(".reel-caption")];
  await expect(tabs).toHaveCount(3);
  await expect(async () => {
    await page.clock.runFor(1000);
    await expect(caption).toHaveText("Ben loses the game", { timeout: 50 });
  }).toPass({ intervals: [20] });
  await expect(tabs.last()).toHaveAttribute("aria-pressed", "true");

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await button(page, "Turning point round 5").click();
  await expect(page.locator(".reel .dice")).toHaveCount(0);
  await expect(async () => {
    await page.clock.runFor(200);
    await expect(page.locator(".reel-seats small")).toHaveText(["Shock 6", ""], { timeout: 50 });
  }).toPass({ intervals: [20] });
  await button(page, "Stop the highlights").click();
  await expect(caption).toHaveText("Ben loses the half");
});

test("someone who reads a replay stays at the table, also after a reload, and is called to the next game", async ({
  pub,
}) => {
  await pub.table();
  const page = await pub.guest("Anna");
  const [anna, ben] = [await pub.friend("", { token: await tokenOf(page) }), await pub.friend("Ben")];
  const stops = [anna.autoplay(), ben.autoplay()];
  anna.send({ t: "start" });
  await ben.until(({ game }) => game?.loser);
  for (const stop of stops) stop();
  anna.close();

  await openReplay(page);
  await page.locator(".every-round summary").click();
  await button(page, "Next").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(pub.link);

  await openReplay(page);
  await page.locator(".every-round summary").click();
  await button(page, "Next").click();
  await page.reload();
  await expect(heading(page)).toContainText("Round 2 of");
  await expect(page.locator(".replay .dice-check")).toContainText("Fair dice ✓");
  expect(page.context().pages()).toHaveLength(1);

  // The game would start at once if Anna were not connected.
  ben.send({ t: "again", ready: true });
  await expect(page.getByRole("dialog")).toContainText("The next game starts in");
  (await pub.friend("", { token: anna.token })).send({ t: "again", ready: true });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".game")).toBeVisible();
  await expect(page).toHaveURL(pub.link);
});

test("a game against bots has a replay without a dice check, which is shared as a picture", async ({ pub }) => {
  const rules = { ...PRESETS.tournament, hands: [{ dice: 221, name: "<b>Kuh", above: "shock6", worth: 8 }] };
  const record = recordOf(rules, ["Anna", "Brezel"], { seed: 4, bots: ["Brezel"] });
  const moves = record.moves.map((move) => packMove("AB".indexOf(move.player), move)).join("");
  const stored = { "record.bots.1": JSON.stringify({ ...record, moves }) };
  const page = await pub.phone({ locale: "de-DE", stored });
  await page.goto(`${pub.origin}/bots?replay=1`);
  await expect(page.getByRole("dialog")).toContainText("<b>Kuh");
  await expect(page.locator(".dice-check")).toHaveCount(0);
  const saved = page.waitForEvent("download");
  await button(page, "Als Bild teilen").click();
  expect((await saved).suggestedFilename()).toBe("schocken.png");

  await page.goto(`${pub.origin}/bots/games/1?round=2`);
  await expect(heading(page)).toContainText("Runde 2 von");
});
