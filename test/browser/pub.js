// The fixture of every browser test: phones, scripted friends and tables on the real server.
import { test as base, expect } from "@playwright/test";
import { Client, openTable } from "../support/client.js";
import { seedToOpen, setSeed } from "../support/seeds.js";

export { expect };

export const PHONE = { width: 360, height: 640 };

/** What a test hands the page, through its storage, to run twenty times faster. */
export const HURRIED = { pace: 0.05, waits: { newControl: 0, result: 50 } };

/** Stores values under `schocken.*` before the page starts, unless the page has stored its own. */
export function storeBeforehand(values) {
  try {
    for (const [key, value] of Object.entries(values)) localStorage[`schocken.${key}`] ??= JSON.stringify(value);
  } catch {
    // Where storage is blocked, the page looks for them in its history entry.
    if (!history.state) history.replaceState({ saved: values }, "");
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const seatOf = (page, name) => page.locator(".seat").filter({ has: page.getByText(name, { exact: true }) });
export const tokenOf = (page) => page.evaluate(() => JSON.parse(localStorage["schocken.token"]));
export const mainAction = (page) => page.locator(".actions .roll");
export const stageDice = (page) => page.locator(".stage .cube");

export const seatNames = (page) => page.locator(".seat .name");
export const notices = (page) => page.locator(".notices .notice:not(.offline)");

/** Each of the player's own dice, and whether it is set aside. */
export const ownDice = (page) =>
  page.locator(".slot button").evaluateAll((dice) => dice.map((die) => [die.ariaLabel, die.ariaPressed]));

export async function sitDown(page, link, name) {
  await page.goto(link);
  await page.locator("form input").fill(name);
  await page.locator("form .gold").click();
  // With the name of someone whom the table knows, this sits down as a new person.
  const notMe = button(page, "No, I’m someone else");
  await expect(page.locator(".room").or(notMe)).toBeVisible();
  if (await notMe.isVisible()) await notMe.click();
  await expect(page.locator(".room")).toBeVisible();
}

/** A new phone that taps "Sit down" under this name, and answers no question about it. */
export async function typeName(pub, name) {
  const page = await pub.phone();
  await page.goto(pub.link);
  await expect(page.locator(".summary")).toBeVisible();
  await page.locator("form input").fill(name);
  await button(page, "Sit down").click();
  return page;
}

/** Opens the menu and taps these buttons, one after the other. */
export async function fromMenu(page, ...names) {
  await button(page, "Menu").click();
  for (const name of names) await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

export const rulesLine = (page) => page.locator(".rules-line");

/** Opens the rules from the lobby. */
export async function openRules(page) {
  await rulesLine(page).click();
  await page.locator("dialog .rules-summary").waitFor();
}

/** Starts from the lobby under the pub's rules, where no first roll ends the round, whatever the dice show. */
export async function startByPubRules(page) {
  await openRules(page);
  await page.getByRole("button", { name: /^Pub/ }).click();
  await closeSheet(page);
  await button(page, "Start").click();
}

export const closeSheet = (page) => page.locator(".sheet-top button").click();

export async function openReplay(page) {
  await page.getByRole("link", { name: "Replay" }).click();
  return page;
}

class Pub {
  origin = process.env.ORIGIN;
  contexts = [];
  clients = [];
  faults = [];

  constructor(browser) {
    this.browser = browser;
  }

  /**
   * A browser of its own, which has never been here. `paced` keeps the page's real pace, waits and motion, and `stored`
   * is in its storage already, such as another `seed` for the tables in the page. It gets no service worker unless `serviceWorkers` is "allow".
   */
  async phone({ paced, init, stored, ...options } = {}) {
    const reducedMotion = paced ? "no-preference" : "reduce";
    const context = await this.browser.newContext({
      viewport: PHONE,
      locale: "en-GB",
      reducedMotion,
      serviceWorkers: "block",
      ...options,
    });
    this.contexts.push(context);
    if (init) await context.addInitScript(init);
    await context.addInitScript(storeBeforehand, { seed: "", ...(!paced && HURRIED), ...stored });
    context.on("weberror", (fault) => this.faults.push(fault.error().stack));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && this.faults.push(line.text()));
    return context.newPage();
  }

  /** Its dice are the same in every run. Any other text as `seed` gives other dice. */
  async table(settings = { turnSeconds: 0 }, seed = undefined) {
    this.code = await openTable(this.origin, settings);
    if (seed) await setSeed(this.origin, this.code, seed);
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

  /** Has the scripted `host` start a game that `opener` opens, with a first roll that leaves them a choice. */
  async startWith(host, opener) {
    const last = (await host.fresh()).match?.serial;
    await setSeed(this.origin, this.code, seedToOpen(host.view, opener));
    host.send({ t: "start" });
    const { game } = await host.until(({ match }) => match && match.serial !== last);
    expect(game.turn).toBe(opener);
  }

  /** The same for a host on a page. `rolled` has their first roll made already. */
  async startWithHostsTurn(page, { rolled } = {}) {
    const host = await this.friend("", { token: await tokenOf(page) });
    await this.startWith(host, host.id);
    if (rolled) host.move();
    await host.until(({ game }) => game.step === Number(Boolean(rolled)));
    host.close();
    await expect(page.locator(".status")).toContainText(rolled ? "Roll 1 of 3" : "You open");
    await expect(stageDice(page)).toHaveCount(rolled ? 3 : 0);
    await expect(page.locator(".game")).toHaveAttribute("data-moment", "waiting");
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
export const tapThrough = (page, { prefersRolling = false, until = ".result" } = {}) =>
  page.evaluate(
    async ([prefersRolling, until]) => {
      const tapped = new Set();
      const usable = (selector) => document.querySelector(`${selector}:not([aria-disabled=true])`);
      while (!document.querySelector(until)) {
        const [cupDown, main] = [usable(".cup-down"), usable(".actions .roll.gold")];
        const sixes = usable(".turn-sixes[aria-pressed=false]");
        const skip = usable(":is(.actions > .button:only-child:not(.roll), .skip)");
        const next = skip ?? sixes ?? (prefersRolling || tapped.size < 3 ? (main ?? cupDown) : (cupDown ?? main));
        if (next) tapped.add(next.textContent);
        next?.click();
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      return [...tapped];
    },
    [prefersRolling, until],
  );
