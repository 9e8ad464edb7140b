import { PRESETS } from "../../shared/rules/index.ts";
import { button, expect, mainAction, test } from "./pub.js";
import { stagedTable } from "./staged.js";

const { arena, classic } = PRESETS;

/** For each die on the stage, whether the coach's arrow points at it. */
const marks = (page) =>
  page
    .locator(".slot")
    .evaluateAll((slots) => slots.map((slot) => getComputedStyle(slot, "::after").content !== "none"));

async function coached(pub, table, options) {
  const page = await pub.phone(options);
  return { page, ...(await stagedTable(page, pub.origin, { ...table, view: { coach: true } })) };
}

test("the coach names a move and its chance, marks the dice, and one tap sets them aside", async ({ pub }) => {
  const { page, play, sent } = await coached(pub, { rules: arena, count: 4, you: "D", position: { pile: 4 } });
  const bottom = async () => {
    const { y, height } = await mainAction(page).boundingBox();
    return [y, height, await page.evaluate(() => document.documentElement.scrollHeight)];
  };
  const before = await bottom();
  play("331 652 down 654 down 653 down");
  await expect(page.locator(".coach")).toHaveText(/^Coach Roll: \d+% to beat 652\.\s*$/);

  play("121");
  await expect(page.locator(".coach")).toContainText("Keep two ones: sure to beat 652. Stopping is safe, but");
  expect(await marks(page)).toEqual([true, false, true]);
  expect(await bottom()).toEqual(before);
  expect(before[2]).toBe(640);

  await button(page, "Set aside").click();
  await expect(button(page, "Set aside")).toHaveCount(0);
  await button(page, "Roll one").click();
  await expect.poll(() => sent.at(-1)).toMatchObject({ t: "roll", keep: [0, 2] });
});

test("in German, the coach's tap turns sixes against a club's own hand", async ({ pub }) => {
  const rules = { ...classic, hands: [{ dice: 221, name: "<b>Kuh", above: "shock6", worth: 7 }] };
  const { page, play, sent } = await coached(pub, { rules, count: 2, you: "B" }, { locale: "de-DE" });
  play("543 221 down 661");
  await expect(page.locator(".coach")).toContainText(/Sechsen drehen, die Eins raus: schlägt <b>Kuh zu 17\s%\./);
  await page.locator(".coach button").click();
  await mainAction(page).click();
  await expect.poll(() => sent.at(-1)).toMatchObject({ t: "roll", keep: [2], turnSixes: true });
});
