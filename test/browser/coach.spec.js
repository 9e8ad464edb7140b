import { PRESETS } from "../../shared/rules/index.ts";
import { button, expect, mainAction, ownDice, test } from "./pub.js";
import { stagedTable } from "./staged.js";

const { arena, classic } = PRESETS;

async function coached(pub, table, options) {
  const page = await pub.phone(options);
  return { page, ...(await stagedTable(page, pub.origin, { ...table, view: { coach: true } })) };
}

test("the coach speaks only when asked and never on a forced move, and sets the dice aside", async ({ pub }) => {
  const { page, play, sent } = await coached(pub, { rules: arena, count: 4, you: "D", position: { pile: 4 } });
  const bottom = async () => {
    const { y, height } = await mainAction(page).boundingBox();
    return [y, height, await page.evaluate(() => document.documentElement.scrollHeight)];
  };
  const before = await bottom();
  play("331 652 down 654 down 653 down");
  await expect(button(page, "Roll")).toBeEnabled();
  await expect(page.locator(".coach, .tip")).toHaveCount(0);

  play("121");
  await expect(button(page, "Tip?")).toBeVisible();
  await expect(page.locator(".coach")).toHaveCount(0);
  await button(page, "Tip?").click();
  await expect(page.locator(".coach")).toContainText("Keep two ones: sure to beat 652. Stopping is safe, but");
  await expect.poll(async () => (await ownDice(page)).map(([, isAside]) => isAside)).toEqual(["true", "false", "true"]);
  expect(await bottom()).toEqual(before);
  expect(before[2]).toBe(640);
  await button(page, "Roll one").click();
  await expect.poll(() => sent.at(-1)).toMatchObject({ t: "roll", keep: [0, 2] });
});

test("in German, the coach's tap turns sixes against a club's own hand", async ({ pub }) => {
  const rules = { ...classic, hands: [{ dice: 221, name: "<b>Kuh", above: "shock6", worth: 7 }] };
  const { page, play, sent } = await coached(pub, { rules, count: 2, you: "B" }, { locale: "de-DE" });
  play("543 221 down 661");
  await button(page, "Tipp?").click();
  await expect(page.locator(".coach")).toContainText(/Sechsen drehen, die Eins raus: schlägt <b>Kuh zu 17\s%\./);
  await mainAction(page).click();
  await expect.poll(() => sent.at(-1)).toMatchObject({ t: "roll", keep: [2], turnSixes: true });
});
