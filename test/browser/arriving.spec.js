// The first minute at a table, and the way back to one.
import { PRESETS } from "../../shared/rules/index.ts";
import { pathTo } from "../../web/rules/link.ts";
import { button, expect, HURRIED, seatOf, tapThrough, test, tokenOf } from "./pub.js";
import { staged } from "./staged.js";

const storedName = (page) => page.evaluate(() => localStorage["schocken.name"]);

test("the invitation says who invites and who is there, and a made-up name is never kept", async ({ pub }) => {
  await pub.table();
  const anna = await pub.friend("Anna");
  await pub.friend("<b>Ben</b>");
  const page = await pub.phone();
  await page.goto(pub.link);
  await expect(page.getByRole("heading")).toHaveText("Anna invites you");
  await expect(page.locator(".invitation")).toContainText("At the table: Anna and <b>Ben</b>");
  const field = page.getByLabel("Your name");
  await expect(field).toHaveValue("");
  const madeUp = await field.getAttribute("placeholder");
  await button(page, "Sit down").click();
  await expect(seatOf(page, madeUp)).toContainText("you");
  await expect(page.locator(".rules-line")).toContainText("you lose if you take the last one twice.");
  expect(await storedName(page)).toBeUndefined();

  const next = await pub.phone();
  await next.goto(pub.link);
  await button(next, "Get my seat back").click();
  await button(next, "Anna").click();
  const { claims } = await anna.until((view) => view.claims.length === 1);
  expect(await storedName(next)).toBeUndefined();
  anna.send({ t: "answerClaim", id: claims[0].id, approve: true });
  await expect.poll(() => storedName(next)).toBe('"Anna"');
});

test("whoever comes during a game is told when they play, and can learn until then", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  await pub.friend("Ben");
  const host = await pub.friend("", { token: await tokenOf(anna) });
  host.send({ t: "start" });
  const cem = await pub.phone();
  await cem.goto(pub.link);
  await expect(cem.locator(".summary")).toContainText("you play from the next one");
  await cem.getByLabel("Your name").fill("Cem");
  await button(cem, "Sit down").click();
  await button(cem, "Learn in two minutes").click();
  await expect(cem.locator(".guide")).toBeVisible();
  host.send({ t: "endGame" });
  await expect(anna.locator(".lobby .next-game")).toContainText("Cem is still in the lesson.");
  await expect(seatOf(anna, "Cem")).toContainText("in the lesson");
  await expect(cem.locator(".guide")).toBeVisible();
  await button(anna, "Start").click();
  await expect(cem.locator(".guide")).toHaveCount(0);
  await expect(seatOf(cem, "Cem")).toBeVisible();
  await host.until(({ learning }) => learning.length === 0);
});

test("Roll early explains itself once, after three rounds", async ({ pub }) => {
  const stored = { waits: { ...HURRIED.waits, hint: 600_000 } };
  const { page, play } = await staged(pub, { rules: PRESETS.arena, count: 3, you: "C" }, { stored });
  await expect(button(page, "Roll early")).toBeEnabled();
  await expect(page.locator(".hint")).toHaveCount(0);
  for (let round = 0; round < 3; round++) play("422 down 642 531");
  play("422");
  await expect(page.locator(".hint")).toContainText("your dice fall as soon as it is your turn");
  await page.reload();
  await expect(button(page, "Roll early")).toBeEnabled();
  await expect(page.locator(".hint")).toHaveCount(0);
});

test("Your tables shows who is there and whose turn it is, for four look-ups, and for none offline", async ({
  pub,
}) => {
  await pub.table();
  const visit = (code) => ({ code, names: ["Cem"], at: 0, sat: true, watch: false });
  const page = await pub.guest("Anna", { stored: { tables: [1, 2, 3, 4, 5, 6].map((n) => visit(`BBBBB${n}`)) } });
  await pub.friend("Ben");
  await pub.startWithHostsTurn(page);
  const lookUps = [];
  page.on("request", (request) => /\/api\/tables\/\w+$/.test(request.url()) && lookUps.push(request.url()));
  await page.goto(pub.origin);
  await expect(page.locator(".visit small")).toHaveText(["Your turn · Here now: Ben", ...Array(3).fill(/no longer/)]);
  await button(page, "Show all 7").click();
  expect(lookUps).toHaveLength(4);

  await button(page, "One phone").click();
  await page.locator(".lobby").waitFor();
  await page.context().setOffline(true);
  await page.goBack();
  await button(page, "Show all 7").click();
  await expect(page.locator(".visit small").first()).toContainText("today");
  expect(lookUps).toHaveLength(4);
});

test("after a game against bots, one tap opens a table with its rules, and those of a link are remembered", async ({
  pub,
}) => {
  const page = await pub.phone();
  const link = pub.origin + pathTo({ name: "Kurz", rules: { ...PRESETS.blind, coasters: 3 }, note: "" });
  await page.goto(link);
  await button(page, "Play against bots").click();
  await tapThrough(page);
  await button(page, "Play with friends").click();
  await expect(
    page.getByRole("dialog", { name: "Invite friends" }).getByRole("img", { name: "QR code" }),
  ).toBeVisible();
  await page.getByLabel("Your name").fill("Anna");
  await button(page, "Change name").click();
  await expect(seatOf(page, "Anna")).toContainText("you · host");
  await expect(page.locator(".rules-line")).toContainText("Blind with house rules");

  await page.goto(pub.origin + pathTo({ name: "Lang", rules: PRESETS.tournament, note: "" }));
  await button(page, "Open Table").click();
  await page.locator(".lobby").waitFor();
  await page.goto(pub.origin);
  await button(page, "Open Table").click();
  await expect(page.locator(".rules-line")).toContainText("Championship");
});
