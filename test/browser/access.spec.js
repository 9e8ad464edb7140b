import AxeBuilder from "@axe-core/playwright";
import { PRESETS } from "../../shared/rules/index.ts";
import { clubList, importList } from "../support/club.js";
import { button, closeSheet, expect, fromMenu, openReplay, openRules, test, tokenOf } from "./pub.js";
import { stagedTable } from "./staged.js";

/** Runs every rule that axe has on by default, and those of WCAG 2.2, once `shows` is there. */
async function audit(page, shows) {
  await page.locator(shows).first().waitFor();
  // A tap may have scrolled anywhere, and axe takes a button that is half under a sticky bar for a small one.
  await page.evaluate(() => scrollTo(0, 0));
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${shows}: ${id}: ${html}`))).toEqual([]);
}

test("axe finds nothing on the screens before the table", async ({ pub }) => {
  await pub.table();
  const page = await pub.phone();
  for (const [path, shows] of [
    ["/", ".steps"],
    ["/privacy", "dl"],
    ["/phone", ".phone-names"],
    ["/t/BBBBBB", "form.one-line"],
    [`/t/${pub.code}`, ".summary:not(:empty)"],
  ]) {
    await page.goto(pub.origin + path);
    await audit(page, shows);
  }
});

test("axe finds nothing in the book", async ({ pub }) => {
  await pub.table();
  const page = await pub.guest("Anna");
  await importList(pub.origin, pub.code, await tokenOf(page), clubList(40).join("\n"));
  await page.goto(`${pub.link}/book`);
  await page.getByText("Delete the table").first().waitFor();
  for (const summary of await page.locator("summary").all()) await summary.click();
  await audit(page, ".chart");
  await button(page, "Evening").click();
  await button(page, "Strike out").first().click();
  await audit(page, ".struck");
  await button(page, "Enter a game with real dice").click();
  await page.getByText("Knocks and Shock Outs").click();
  await audit(page, ".extras");
  await button(page, "Change players").click();
  await audit(page, ".regulars");
});

test("axe finds nothing in the lobby, after a game, in the panels and in a replay", async ({ pub }) => {
  await pub.table({ rules: { seats: 2 } });
  const page = await pub.guest("Anna");
  const players = [await pub.friend("", { token: await tokenOf(page) }), await pub.friend("Ben")];
  (await pub.friend("Cem")).send({ t: "claim", id: players[0].id });
  await button(page, "Hand it over").waitFor();
  await audit(page, ".rules-line");
  await openRules(page);
  await page.getByText("House rules and timer").click();
  await audit(page, "dialog .presets");
  await closeSheet(page);
  await button(page, "No").click();
  await button(page, "Close").click();

  for (const player of players) player.autoplay();
  players[0].send({ t: "start" });
  await audit(page, ".dice-check.checked");
  for (const [shows, ...path] of [
    ["dialog .losses", "Scores"],
    [".rounds li", "Scores", "Rounds"],
    ["dialog .seat-list", "Players"],
    ["dialog .qr svg", "Invite friends"],
    ["dialog .switch", "Settings"],
    ["dialog .button", "Players", "Get my seat back"],
  ]) {
    await fromMenu(page, ...path);
    await audit(page, shows);
    await page.keyboard.press("Escape");
  }
  await audit(await openReplay(page), ".luck");
});

test("axe finds nothing during a game, on a phone and on a television", async ({ pub }) => {
  const page = await pub.phone();
  const table = { rules: PRESETS.classic, count: 8, position: { knocks: [1] }, view: { coach: true } };
  const { play } = await stagedTable(page, pub.origin, table);
  play("661");
  await button(page, "Turn sixes").click();
  await button(page, "Tip?").click();
  await audit(page, ".coach b");
  play("down 111 222 123 652 543 532 221");
  await audit(page, ".game[data-moment=waiting] .heckles");
  for (const [name, shows] of [
    ["Menu", "dialog .tiles"],
    ["Table talk", "dialog input"],
    ["Help", "dialog .prose"],
  ]) {
    await button(page, name).click();
    await audit(page, shows);
    await page.keyboard.press("Escape");
  }
  const television = await pub.phone({ viewport: { width: 1920, height: 1080 } });
  await stagedTable(television, pub.origin, { ...table, you: "", path: "?tv" });
  await audit(television, ".qr svg");
});

test("the live region tells turns, rolls and counts", async ({ pub }) => {
  const page = await pub.phone();
  const { play } = await stagedTable(page, pub.origin, { rules: PRESETS.arena, count: 2, you: "B" });
  for (const [move, news] of [
    ["611", "Anna: 6, 1, 1, Shock 6."],
    ["12:2", "Anna: 2, 1, 1, Shock 2."],
    ["down", "Anna puts the cup down.Your turn. Beat Shock 2. Up to 2 rolls."],
    ["543", "Ben: 5, 4, 3, Straight 543.Straight 543 does not beat Shock 2. Roll 1 of 2."],
    [
      "221",
      "Anna: Shock 2. Ben: 221. Your 221 is worst. Anna’s Shock 2 is best. That is worth 2 coasters. You take 2 coasters.",
    ],
  ]) {
    play(move);
    await expect(page.getByRole("log")).toContainText(news);
  }
});
