// The pages under a browser's own settings, and on a television. sizes.spec.js has the table at every size.
import { PRESETS } from "../../shared/rules/index.ts";
import { findMisfits } from "./misfits.js";
import { button, expect, mainAction, seatOf, test, tokenOf } from "./pub.js";
import { staged } from "./staged.js";

const { arena } = PRESETS;

const names = ["Maximiliane-Charlott", "Maximiliane-Charlize", "محمد", "🇩🇪 Kai", "Emil", "👩‍👩‍👧‍👦", "Gerd", "Hanna"];

const misfitsOf = (page) => page.evaluate(findMisfits);

test("home, the lobby, the menu and the result bear 200% text", async ({ pub }) => {
  await pub.table();
  const page = await pub.guest(names[0], { locale: "de" });
  const check = async (shows) => {
    await page.locator(shows).first().waitFor();
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    // The layout follows the size of the text a frame later.
    await expect.poll(() => misfitsOf(page), { message: shows }).toEqual([]);
  };
  const friends = [await pub.friend("", { token: await tokenOf(page) }), await pub.friend(names[1])];
  await check(".lobby li:nth-child(2) .seat");
  await button(page, "Menü").click();
  await check("dialog .tiles");
  await page.keyboard.press("Escape");
  for (const friend of friends) friend.autoplay();
  friends[0].send({ t: "start" });
  await check(".result .story");
  await page.goto(pub.origin);
  await check(".visits");
});

test("names of any script are whole", async ({ pub }) => {
  const { page } = await staged(pub, { rules: arena, count: 8, names });
  await expect(page.locator(".seat .name")).toHaveText(names);
  await expect.poll(() => misfitsOf(page)).toEqual([]);
});

test("the test of sizes finds a cut name and small text", async ({ pub }) => {
  const { page } = await staged(pub, { rules: arena, count: 2 });
  await seatOf(page, "Ben")
    .locator(".name")
    .evaluate(({ style }) => Object.assign(style, { width: "12px", fontSize: "11px" }));
  expect(await misfitsOf(page)).toEqual(['text of 11.0 px: span "Ben"', "cut name: Ben"]);
});

test("a television only watches, and its QR code is never covered", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna", { viewport: { width: 1280, height: 720 } });
  const friends = [await pub.friend("", { token: await tokenOf(anna) }), await pub.friend("Ben")];
  friends[0].send({ t: "lock", locked: true });
  const television = await anna.context().newPage();
  await television.goto(`${pub.link}?tv`);
  async function check(shows) {
    await television.locator(shows).waitFor();
    await expect(television.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
    await expect(television.locator(".tray button, .seat.own")).toHaveCount(0);
    expect(await misfitsOf(television)).toEqual([]);
  }
  await check(".lobby");
  friends[0].send({ t: "start" });
  await check(".game");
  expect(friends[0].view.watchers).toBe(0);
  await expect(television.locator(".status")).toContainText("opens.");
  for (const friend of friends) friend.autoplay();
  await check(".result");
  await television.setViewportSize({ width: 1920, height: 1080 });
  await check(".result");
});

for (const colorScheme of ["light", "dark"]) {
  test(`a browser's forced dark mode leaves the dice alone on a ${colorScheme} system`, async ({ pub }) => {
    const { page, play } = await staged(pub, { rules: arena, count: 2 }, { colorScheme });
    play("165");
    await expect(button(page, "Cup down")).toBeEnabled();
    const { x, y, width, height } = await page.locator(".stage .on-top").nth(1).boundingBox();
    const clip = { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 };
    const [die, gold] = [() => page.screenshot({ clip }), () => mainAction(page).screenshot()];
    const before = [await die(), await gold()];
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect((await die()).equals(before[0])).toBe(true);
    // The mode is really on: a page that does not declare itself dark is recoloured.
    await page.evaluate(() => document.documentElement.style.setProperty("color-scheme", "light"));
    expect([(await die()).equals(before[0]), (await gold()).equals(before[1])]).toEqual([true, false]);
  });
}

test("a browser's page translation rewrites the help and leaves the game working", async ({ pub }) => {
  const { page, play } = await staged(pub, { rules: arena, count: 2 });
  await button(page, "Help").click();
  await page.locator("dialog .prose").first().waitFor();
  // Like Chrome: every text that may be translated is replaced by an element, behind the framework's back.
  await page.evaluate(() => {
    for (const element of document.querySelectorAll("#app *")) {
      for (const text of [...element.childNodes].filter((node) => node instanceof Text && element.translate)) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: "traduit" }));
      }
    }
  });
  await expect(page.getByRole("heading", { name: "traduit" }).first()).toBeVisible();
  await button(page, "Close").click();
  play("652 down 543");
  await expect(page.locator(".pile b")).toHaveText("11");
  await expect(page.locator(".status")).toContainText("You open.");
});
