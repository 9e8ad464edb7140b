// The table on every kind of screen, and under a browser's own settings.
import { PRESETS } from "../../shared/rules/index.ts";
import { button, expect, HURRIED, mainAction, seatOf, test, tokenOf } from "./pub.js";
import { staged } from "./staged.js";

const { arena, classic } = PRESETS;

const names = ["Maximiliane-Charlott", "Maximiliane-Charlize", "محمد", "🇩🇪 Kai", "Emil", "👩‍👩‍👧‍👦", "Gerd", "Hanna"];

const PARTS = ".seat-card, .stage-dice, .stage .count-card, .pile, .ranks, .tray, .join-here";

/** What does not fit: sideways scrolling, targets under 44 px, text that is cut, and parts `over` those `under`. */
const misfitsOf = (page, over = PARTS, under = over) =>
  page.evaluate(
    ([over, under]) => {
      const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
      const overlap = (a, b) => {
        const [first, second] = [a, b].map((each) => each.getBoundingClientRect());
        const across = Math.min(first.right, second.right) - Math.max(first.left, second.left);
        return across > 2 && Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top) > 2;
      };
      const isOutside = (each) => {
        const { left, right } = each.getBoundingClientRect();
        return left < -1 || right > innerWidth + 1;
      };
      const misfits = {
        small: all("button").filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44),
        outside: all("button, a, input, h1, .seat-card, .count-card, .slate").filter(isOutside),
        cut: all("button.button, .top, .count-card, .who").filter((each) => each.scrollWidth > each.clientWidth + 1),
        covered: all(over).filter((part) => all(under).some((other) => other !== part && overlap(part, other))),
        sideways: document.documentElement.scrollWidth > innerWidth ? [document.body] : [],
      };
      return Object.entries(misfits).flatMap(([kind, each]) =>
        each.map(({ textContent }) => `${kind}: ${textContent}`),
      );
    },
    [over, under],
  );

const scrollsDown = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

/** A crowded table in German, whose words are the longest. `check` looks at the last turn of a round and at its count. */
async function crowded(pub, { count, width, height, text = 100 }, check) {
  const you = "ABCDEFGH"[count - 1];
  const position = { pile: 6, held: [3, 4], knocks: [0, 1], half: 2 };
  const table = { rules: { ...classic, jule: true }, count, names, you, position };
  const { page, play } = await staged(pub, table, { viewport: { width, height }, locale: "de" });
  await page.evaluate(
    (size) => size !== 100 && document.documentElement.style.setProperty("font-size", `${size}%`),
    text,
  );
  await page.evaluate(() => document.fonts.ready);
  play(["651 2:43 down", ...Array(count - 2).fill("543 down"), "661"].join(" "));
  await expect(page.locator(".turn-sixes")).toBeEnabled();
  await check(page);
  play("down");
  await page.locator(".stage .count-card").waitFor();
  await check(page);
}

for (const [count, width, height] of [
  [2, 360, 640],
  [4, 360, 640],
  [8, 390, 664],
  [4, 667, 375],
  [8, 740, 360],
  [8, 1280, 720],
  [6, 1920, 1080],
]) {
  test(`${count} players fit ${width}×${height} without scrolling`, ({ pub }) =>
    crowded(pub, { count, width, height }, async (page) => {
      expect([await misfitsOf(page), await scrollsDown(page)]).toEqual([[], 0]);
    }));
}

for (const [width, text] of [
  [280, 100],
  [360, 150],
  [360, 200],
]) {
  test(`at ${width} px with ${text}% text nothing is lost, and nothing scrolls sideways`, ({ pub }) =>
    crowded(pub, { count: 4, width, height: 640, text }, async (page) => {
      expect(await misfitsOf(page)).toEqual([]);
      await mainAction(page).scrollIntoViewIfNeeded();
      await expect(mainAction(page)).toBeInViewport({ ratio: 0.99 });
    }));
}

test("home, the lobby, the menu and the result bear 200% text", async ({ pub }) => {
  await pub.table();
  const page = await pub.guest(names[0], { locale: "de" });
  const check = async (shows) => {
    await page.locator(shows).first().waitFor();
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    expect.soft(await misfitsOf(page), shows).toEqual([]);
  };
  const friends = [await pub.friend("", { token: await tokenOf(page) }), await pub.friend(names[1])];
  await check(".lobby .seats-3");
  await button(page, "Menü").click();
  await check("dialog .tiles");
  await page.keyboard.press("Escape");
  for (const friend of friends) friend.autoplay();
  friends[0].send({ t: "start" });
  await check(".result .losses");
  await expect(page.locator(".losses bdi")).toHaveText([/Charl(ott|ize)$/, /Charl(ott|ize)$/]);
  await page.goto(pub.origin);
  await check(".visits");
});

for (const [count, width, height] of [
  [4, 360, 640],
  [8, 390, 664],
  [4, 640, 360],
  [8, 1280, 720],
]) {
  test(`among ${count} at ${width}×${height} long lines leave the dice free, and a hint the coach`, async ({ pub }) => {
    const stored = { waits: { ...HURRIED.waits, hint: 600_000 } };
    const options = { viewport: { width, height }, locale: "de", stored };
    const { page, play, receive } = await staged(pub, { rules: arena, count, view: { coach: true } }, options);
    play("641");
    await expect(page.locator(".hint, .coach")).toHaveCount(2);
    expect(await misfitsOf(page, ".hint", ".coach")).toEqual([]);

    // With the clock stopped, the bubbles stay.
    await page.clock.pauseAt(Date.now() + 60_000);
    const text = "Mach hin, das Bier wird warm. ".repeat(4);
    for (const player of "BCDEFGH".slice(0, count - 1)) receive({ t: "say", player, text });
    const bubbles = page.locator(".bubble");
    await expect(bubbles).toHaveCount(count - 1);
    await expect(seatOf(page, "Ben").locator(".bubble")).toContainText(/^\W?Ben\W?: Mach hin/);
    for (const bubble of await bubbles.all()) await expect(bubble).toBeInViewport({ ratio: 0.99 });
    expect(await misfitsOf(page, ".bubble", ".slot")).toEqual([]);
  });
}

test("a badge is a name's first character as a reader counts them", async ({ pub }) => {
  const { page } = await staged(pub, { rules: arena, count: 6, names });
  await expect(seatOf(page, "🇩🇪 Kai").locator(".avatar")).toHaveText("🇩🇪");
  await expect(seatOf(page, "👩‍👩‍👧‍👦").locator(".avatar")).toHaveText("👩‍👩‍👧‍👦");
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
