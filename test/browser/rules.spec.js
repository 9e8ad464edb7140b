import { PRESETS, withDefaults } from "../../shared/rules/index.ts";
import { pathTo } from "../../web/rules/link.ts";
import { button, closeSheet, expect, openReplay, openRules, seatOf, sitDown, tapThrough, test } from "./pub.js";
import { stagedTable } from "./staged.js";

const WITCH = { dice: 555, name: "Hexe", above: "shock3", worth: 4 };
const CLUB = { name: "<i>Zum Löwen</i>", rules: { ...PRESETS.tournament, hands: [WITCH] }, note: "Drop one, buy one." };

const preset = (page, name) => page.locator("dialog .presets").getByRole("button", { name: new RegExp(`^${name}`) });
const option = (page, name) => page.getByRole("switch", { name });
const title = (page) => page.locator(".rules-summary h3");
const houseRules = (page) => page.locator(".rules-summary .house li");

async function unfold(page, ...names) {
  for (const name of names) await page.locator("summary", { hasText: name }).click();
}

async function fillInHand(page, dice, name) {
  for (const face of String(dice)) await button(page, `Add a ${face}`).click();
  await page.getByLabel("Name of the hand").fill(name);
}

/** A host whose table's answers can be held back. */
async function hostWithLateAnswers(pub) {
  const page = await pub.phone({ stored: { waits: { newControl: 0 } } });
  let held = null;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      if (!held) return socket.send(text);
      held.push(() => socket.send(text));
      // Or the page would take the line for dead.
      socket.send("pong");
    });
  });
  await sitDown(page, pub.link, "Anna");
  const release = () => {
    for (const send of held) send();
    held = null;
  };
  return { page, release, hold: () => (held = []) };
}

test("house rules outlast late answers and a change of preset, and a guest sees which they are", async ({ pub }) => {
  await pub.table({ rules: { hands: [WITCH, { ...WITCH, dice: 221 }, { ...WITCH, dice: 642, name: "Treppe" }] } });
  const { page: anna, hold, release } = await hostWithLateAnswers(pub);
  const ben = await pub.guest("Ben", { locale: "de-DE" });
  for (const page of [anna, ben]) await openRules(page);
  await unfold(anna, "House rules and timer", "Hands and ties", "Own hands");

  hold();
  await option(anna, /^Jule/).click();
  for (const at of [0, 1]) {
    await button(anna, "Remove Hexe").nth(at).click();
    await button(anna, "Remove").click();
  }
  await preset(anna, "Quick").click();
  await preset(anna, "Pub").click();
  await button(anna, "Keep them").click();
  await expect(title(ben)).toHaveText("Kneipe mit Hausregeln");
  await expect(houseRules(ben)).toHaveText([/^Jule/, "Treppe steht direkt über Schock 3 und gibt 4 Deckel."]);
  await expect(option(anna, /^Jule/)).not.toBeChecked();
  await expect(preset(anna, "Quick")).toHaveAttribute("aria-pressed", "true");
  release();
  await expect(option(anna, /^Jule/)).toBeChecked();

  await unfold(anna, "note");
  await anna.getByLabel("For customs").fill("x".repeat(281));
  await expect(anna.getByText("At most 280 characters.")).toBeVisible();
  await anna.getByLabel("For customs").fill("<b>Wer kleckert,</b>\nzahlt.");
  await expect(ben.locator(".rules-summary .note")).toHaveText("<b>Wer kleckert,</b> zahlt.");

  await preset(anna, "Blind").click();
  await button(anna, "Cancel").click();
  await preset(anna, "Classic").click();
  await button(anna, "Drop them").click();
  await expect(title(ben)).toHaveText("Klassisch");
  await option(anna, /^Jule/).click();
  await expect(houseRules(anna)).toHaveCount(1);

  await anna.goto(pub.origin);
  await button(anna, "Open Table").click();
  await openRules(anna);
  await expect(anna.locator(".rules-summary")).toContainText(/Classic with house rules.*Jule.*Wer kleckert/s);
});

test("a tournament with an own hand is set up, played to its end, checked and replayed", async ({ pub }) => {
  pub.origin = process.env.HURRIED_ORIGIN;
  await pub.table({ turnSeconds: 0, rules: { coasters: 3 } });
  const anna = await pub.guest("Anna");
  const ben = await pub.friend("Ben");
  await openRules(anna);
  await preset(anna, "Championship").click();
  await button(anna, "Keep them").click();
  await unfold(anna, "House rules and timer", "Own hands");
  await button(anna, "Add a hand").click();
  await fillInHand(anna, 111, "");
  await expect(anna.locator(".own-hand-form").getByRole("alert")).toContainText("Choose three dice, but not three");
  await fillInHand(anna, 212, "");
  await button(anna, "Save the hand").click();
  await expect(anna.locator(".own-hand-form").getByRole("alert")).toHaveText("The name needs 1 to 16 characters.");
  await anna.getByLabel("Name of the hand").fill("<b>Pech</b>");
  await anna.getByLabel("Ranks just above").selectOption("Shock 3");
  await anna.getByLabel("Worth").selectOption("2 coasters");
  await button(anna, "Save the hand").click();
  await expect(button(anna, "Add a hand")).toBeVisible();

  await closeSheet(anna);
  await button(anna, "Start").click();
  const { match, game } = await ben.until((view) => view.game);
  const hands = [{ dice: 221, name: "<b>Pech</b>", above: "shock3", worth: 2 }];
  expect([withDefaults(match.rules), game.rollLimit]).toEqual([{ ...PRESETS.tournament, coasters: 3, hands }, 1]);
  await expect(anna.locator(".rank-name").nth(2)).toHaveText("<b>Pech</b>");
  ben.autoplay();
  await tapThrough(anna);
  await expect(anna.locator(".dice-check.checked")).toBeVisible();
  await openReplay(anna);
  await expect(anna.getByRole("heading", { name: /^Game 1: .* the game$/ })).toBeVisible();
  await expect(anna.locator(".replay .dice-check")).toContainText("Fair dice ✓");
});

test("the host sets one coaster and who opens the final, and a guest is told both", async ({ pub }) => {
  await pub.table({ preset: "tournament" });
  const anna = await pub.guest("Anna");
  const ben = await pub.friend("Ben");
  await openRules(anna);
  await unfold(anna, "House rules and timer", "Coasters and halves");
  await anna.getByRole("combobox", { name: "Coasters" }).selectOption("1");
  await anna.getByText("The loser of the first half opens the final.").click();
  await ben.until(({ rules }) => rules.coasters === 1 && rules.finalOpener === "first");
  const cem = await pub.guest("Cem");
  await openRules(cem);
  await expect(houseRules(cem)).toHaveText([/^One coaster/, /first half opens the final/]);
});

test("an own hand wins a loading round, and its loser opens with three rolls", async ({ pub }) => {
  const page = await pub.phone();
  const table = await stagedTable(page, pub.origin, { rules: CLUB.rules, count: 3, you: "C" });
  await expect(page.locator(".status")).toContainText("Anna opens. One roll each.");
  table.play("113 555 666");
  await expect(page.locator(".status")).toContainText("You open.");
  await button(page, "Why?").click();
  await expect(page.locator(".count-card")).toContainText(
    /You take 4 coasters Your General 6 is worst. Ben’s Hexe is best. That is worth 4 coasters/,
  );
  await button(page, "Close").click();
  await expect(seatOf(page, "Ben").locator(".hand")).toHaveText("Hexe");
  table.play("555");
  await expect(page.locator(".caption")).toHaveText("Hexe");
  await expect(page.locator(".status")).toContainText("Roll 1 of 3");
});

test("a rule set is kept, and its link opens a table or a game on one phone", async ({ pub }) => {
  await pub.table({ rules: CLUB.rules, note: CLUB.note });
  const anna = await pub.guest("Anna", { permissions: ["clipboard-read", "clipboard-write"] });
  await openRules(anna);
  await unfold(anna, "Keep or share these rules");
  await anna.getByLabel("Name of the rule set").fill(CLUB.name);
  await button(anna, "Keep").click();
  await button(anna, "Copy their link").click();
  await expect(button(anna, "Link copied")).toBeVisible();
  const link = await anna.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(pub.origin + pathTo({ ...CLUB, turnSeconds: 30 }));

  await preset(anna, "Quick").click();
  await button(anna, "Drop them").click();
  await expect(title(anna)).toHaveText("Quick");
  await anna.reload();
  await openRules(anna);
  await unfold(anna, "Your rule sets");
  await anna.locator(".rule-sets .entry").click();
  await button(anna, "Use it").click();
  await expect(title(anna)).toHaveText("Championship with house rules");

  const ben = await pub.phone({ stored: { name: "Ben" } });
  async function showsClub() {
    await openRules(ben);
    await expect(ben.locator(".rules-summary")).toContainText(/Championship with house rules.*Hexe.*Drop one/);
    await closeSheet(ben);
  }
  await ben.goto(link.slice(0, -12));
  await expect(ben.getByRole("heading")).toHaveText("This link is damaged");
  // Only the fragment changes, so the page is not loaded again.
  await ben.goto(link);
  await expect(ben.getByRole("heading", { level: 1 })).toHaveText(CLUB.name);
  await button(ben, "Open Table").click();
  await showsClub();

  await ben.goto(`${pub.origin}/phone`);
  await button(ben, "Start").click();
  await expect(ben.locator(".game")).toBeVisible();
  await ben.goto(link.replace("#", "%23"));
  await button(ben, "One phone").click();
  await button(ben, "Go on with that game").click();
  await expect(ben.locator(".rank")).toHaveCount(5);
  await ben.goBack();
  await button(ben, "One phone").click();
  await button(ben, "End it and use the new rules").click();
  await showsClub();
  await button(ben, "Start").click();
  await expect(ben.locator(".status")).toContainText(/One roll( each)?\./);
  await expect(ben.locator(".ranks")).toContainText("Hexe");
});
