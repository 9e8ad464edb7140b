// Phones with a wrong clock, blocked storage or a screen that would go dark.
import { button, expect, mainAction, sitDown, tapThrough, test, tokenOf } from "./pub.js";

test("the screen stays awake during a game, and the tab and a vibration say whose turn it is", async ({ pub }) => {
  await pub.table();
  const init = () => {
    Object.assign(window, { locks: 0, buzzes: 0 });
    navigator.vibrate = () => window.buzzes++;
    const request = async () => {
      window.locks++;
      let isHeld = true;
      return {
        release() {
          window.locks -= Number(isHeld);
          isHeld = false;
        },
      };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const anna = await pub.guest("Anna", { init });
  const ben = await pub.friend("Ben");
  expect(await anna.evaluate(() => window.locks)).toBe(0);
  await pub.startWithHostsTurn(anna);
  await expect(anna).toHaveTitle("● Your turn · Schocken");
  await expect.poll(() => anna.evaluate(() => [window.locks, window.buzzes > 0])).toEqual([1, true]);
  (await pub.friend("", { token: await tokenOf(anna) })).send({ t: "endGame" });
  await ben.until(({ game }) => !game);
  await expect.poll(() => anna.evaluate(() => window.locks)).toBe(0);
});

test("a phone whose clock is ten minutes off shows the right timer, and plays", async ({ pub }) => {
  await pub.table({ turnSeconds: 300 });
  const init = () => {
    const { now } = Date;
    Date.now = () => now() + 600_000;
  };
  const anna = await pub.guest("Anna", { init });
  const ben = await pub.friend("Ben");
  await pub.startWithHostsTurn(anna);
  const shown = Number(await anna.locator(".status").getByRole("timer").textContent());
  const { deadline, now } = await ben.fresh();
  expect(Math.abs(shown - (deadline - now) / 1000)).toBeLessThan(30);
  await mainAction(anna).click();
  await ben.until(({ game }) => game.step === 1);
});

test("with storage blocked and on a plain-http address, a player keeps their seat and plays to a checked end", async ({
  pub,
}) => {
  await pub.table({ turnSeconds: 0, rules: { coasters: 3 } });
  const init = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  };
  const anna = await pub.phone({ init });
  await sitDown(anna, pub.link.replace("127.0.0.1", "pub.test"), "Anna");
  expect(await anna.evaluate(() => isSecureContext)).toBe(false);
  await button(anna, "Copy link").click();
  await expect(anna.getByLabel("Copy this link")).toHaveValue(anna.url());

  const ben = await pub.friend("Ben");
  ben.autoplay();
  await anna.reload();
  await button(anna, "Start").click();
  await tapThrough(anna);
  await expect(anna.locator(".dice-check")).toContainText("Fair dice ✓");
  expect(ben.seated).toEqual(["Anna", "Ben"]);
});
