// The fixture of every browser test: phones, scripted friends and tables on the real server.
import { test as base, expect } from "@playwright/test";
import { Client, openTable } from "../support/client.js";

export { expect };

export const PHONE = { width: 360, height: 640 };

/** Runs the page's pacing twenty times faster. Its patience with a socket, from four seconds up, stays as it is. */
function hurry() {
  const wait = window.setTimeout;
  const isPacing = (delay) => (delay > 300 && delay < 4000) || delay === 30_000;
  window.setTimeout = (action, delay) => wait(action, isPacing(delay) ? delay / 20 : delay);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const seatOf = (page, name) =>
  page.locator(".seat, .seat-list li").filter({ has: page.getByText(name, { exact: true }) });
export const tokenOf = (page) => page.evaluate(() => JSON.parse(localStorage["schocken.token"]));
export const mainAction = (page) => page.locator(".actions .gold");

export async function sitDown(page, link, name) {
  await page.goto(link);
  await page.locator("form input").fill(name);
  await page.locator("form .gold").click();
  await expect(page.locator(".room")).toBeVisible();
}

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** The replay opens in a tab of its own. */
export async function openReplay(page) {
  const [replay] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Replay" }).click(),
  ]);
  return replay;
}

class Pub {
  origin = process.env.ORIGIN;
  contexts = [];
  clients = [];
  faults = [];

  constructor(browser) {
    this.browser = browser;
  }

  /** A browser of its own, which has never been here. `paced` keeps the page's real pacing and motion. */
  async phone({ paced, init, ...options } = {}) {
    const reducedMotion = paced ? "no-preference" : "reduce";
    const context = await this.browser.newContext({ viewport: PHONE, locale: "en-GB", reducedMotion, ...options });
    this.contexts.push(context);
    if (!paced) await context.addInitScript(hurry);
    if (init) await context.addInitScript(init);
    context.on("weberror", (fault) => this.faults.push(fault.error().stack));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && this.faults.push(line.text()));
    return context.newPage();
  }

  async table(settings = { turnSeconds: 0 }) {
    this.code = await openTable(this.origin, settings);
    this.link = `${this.origin}/t/${this.code}`;
  }

  async guest(name, options) {
    const page = await this.phone(options);
    await sitDown(page, this.link, name);
    return page;
  }

  /** Someone who plays by script. */
  async friend(name, hello) {
    const client = await Client.join(this.origin, this.code, { name, ...hello });
    this.clients.push(client);
    return client;
  }

  /**
   * Starts games until the host opens one with a hand that leaves them a choice, so that a test does not depend on
   * the dice. `rolled` has the host's first roll made already.
   */
  async startWithHostsTurn(page, { rolled } = {}) {
    const host = await this.friend("", { token: await tokenOf(page) });
    for (;;) {
      const last = host.view.match?.serial;
      host.send({ t: "start" });
      await host.until(({ match }) => match && match.serial !== last);
      if (host.view.game.turn === host.id) {
        if (rolled) host.move();
        const { game } = await host.until((view) => view.game.step === Number(Boolean(rolled)));
        if (game.turn === host.id && !game.lastCount) break;
      }
      host.send({ t: "endGame" });
      await host.until(({ game }) => game === null);
    }
    host.close();
    await expect(page.getByText(`Your roll, ${rolled ? 2 : 1} of 3`, { exact: true })).toBeVisible();
    await expect(page.locator(".own-dice .die")).toHaveCount(rolled ? 3 : 0);
  }

  async close() {
    for (const client of this.clients) client.close();
    await Promise.all(this.contexts.map((context) => context.close()));
  }
}

export const test = base.extend({
  async pub({ browser }, use) {
    const pub = new Pub(browser);
    await use(pub);
    await pub.close();
    expect(pub.faults).toEqual([]);
  },
});

/** Taps the page's own buttons until the game is over, and gives the labels of those it tapped. */
export const tapThrough = (page) =>
  page.evaluate(async () => {
    const tapped = new Set();
    const usable = (selector) => document.querySelector(`${selector}:not([aria-disabled=true])`);
    while (!document.querySelector(".result")) {
      const [cupDown, main] = [usable(".actions .button:first-child"), usable(".actions .gold")];
      const sixes = usable(".actions [aria-pressed=false]");
      const skip = usable(".status .button");
      const next = skip ?? sixes ?? (tapped.size < 3 ? (main ?? cupDown) : (cupDown ?? main));
      if (next) tapped.add(next.textContent);
      next?.click();
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return [...tapped];
  });
