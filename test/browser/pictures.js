// Makes the pictures that are kept in the repository, from the real game in a real browser:
// the README's screenshot, the picture for link previews, and the icons.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, findBrowser } from "../../scripts/browser.js";
import { PRESETS } from "../../shared/rules/index.ts";
import { Client, openTable } from "../support/client.js";
import { setSeed, startSeededServer } from "../support/seeds.js";
import { storeBeforehand } from "./pub.js";
import { stagedTable } from "./staged.js";

const server = await startSeededServer({ vars: { RATE_LIMITS: "off" } });
const browser = await chromium.launch({ executablePath: await findBrowser(), args: BROWSER_FLAGS });
const pageOf = (width, height, options) => browser.newPage({ viewport: { width, height }, locale: "en", ...options });

async function icons() {
  const svg = readFileSync("web/public/icon.svg", "utf8");
  for (const size of [180, 192, 512]) {
    const page = await pageOf(size, size);
    // Square to the edge: the phone cuts its own shape.
    await page.setContent(`<body style="margin:0;background:#452815;line-height:0">${svg}`);
    await page.screenshot({ path: `web/public/icon-${size}.png` });
  }
}

const NAMES = ["Tom", "Gül", "Kalle", "Jupp", "Amrit", "Marie", "Ida", "Hannelore"];

/** The type that most phones have, or one as wide, where a desktop's own may be much wider. */
const withPhoneType = (page) =>
  page.evaluate(() => document.documentElement.style.setProperty("--sans", "Roboto, Arial, system-ui"));

/** A table with chosen dice, after these moves. */
async function tableAfter(page, table, moves) {
  await page.addInitScript(() => localStorage.setItem("schocken.noHints", "true"));
  const { play } = await stagedTable(page, server.origin, { rules: PRESETS.arena, names: NAMES, ...table });
  play(moves);
  await page.reload();
  await page.locator(".game, .result").waitFor();
  await withPhoneType(page);
  await page.waitForTimeout(1000);
  return play;
}

/** The table without its words, so that it serves both languages. What matters is in the middle, since chats crop the sides. */
async function preview() {
  const page = await pageOf(1200, 630, { bypassCSP: true, reducedMotion: "reduce", serviceWorkers: "block" });
  await tableAfter(
    page,
    { count: 5, you: "E", position: { pile: 5, held: [5, 0, 1, 2] } },
    "421 0:32 down 666 down 543 down 653 down 116",
  );
  await page.addStyleTag({
    content: `.room :not(.board, .board *, :has(.board)), .name, .hand, .caption, .pile { visibility: hidden }
      .board { position: fixed; inset: 0 }
      .board::after { content: "Schocken"; position: absolute; top: 27%; width: 100%; text-align: center;
        font: 600 132px / 1 var(--serif); color: var(--gold); text-shadow: 0 4px 18px #140700 }`,
  });
  await page.screenshot({ path: "web/public/preview.jpg", quality: 80 });
}

const SCENES = [
  async function ownRoll(page) {
    const table = { count: 4, you: "D", position: { pile: 9, held: [3, 1] } };
    await tableAfter(page, table, "543 0:43 down 641 down 522 down 165");
    await page.getByRole("button", { name: "Die 1: 1" }).click();
    await page.waitForTimeout(500);
  },

  async function tableOfEight(page) {
    const position = { half: 2, pile: 6, held: [0, 0, 3, 0, 4], knocks: [0, 0, 0, 1] };
    await tableAfter(
      page,
      { count: 8, you: "H", position },
      "632 0:11 down 632 down 542 down 666 down 653 down 321 down 114",
    );
  },

  async function shockOut(page) {
    const play = await tableAfter(page, { count: 4, you: "D" }, "431 221 down 112 01:1 652 down 653");
    play("down");
    await page.locator("[data-is=shockOut]").waitFor();
  },

  /** A game on the real server, since its story is told from its record. */
  async function result(page) {
    const code = await openTable(server.origin, { stake: "buys the round" });
    await setSeed(server.origin, code, "picture");
    const friends = [];
    for (const [name, face] of Object.entries({ Marie: 1, Gül: 9, Kalle: 2, Jupp: 0 }))
      friends.push(await Client.join(server.origin, code, { name, face }));
    for (const friend of friends) friend.autoplay();
    friends[0].send({ t: "start" });
    await friends[0].until(({ games }) => games === 1);
    await page.addInitScript(storeBeforehand, { token: friends[3].token });
    await page.goto(`${server.origin}/t/${code}`);
    await page.locator(".result").waitFor();
    await withPhoneType(page);
    await page.waitForTimeout(2000);
    for (const friend of friends) friend.close();
  },
];

/** Four phones side by side. */
async function screenshot() {
  const shots = [];
  for (const scene of SCENES) {
    const page = await pageOf(360, 700, { deviceScaleFactor: 2, serviceWorkers: "block" });
    await scene(page);
    shots.push((await page.screenshot({ animations: "disabled" })).toString("base64"));
    await page.close();
  }

  const sheet = await pageOf(1540, 740, { deviceScaleFactor: 1.25 });
  const images = shots.map(
    (shot) => `<img width="360" style="border-radius:22px" src="data:image/png;base64,${shot}">`,
  );
  await sheet.setContent(`<body style="margin:20px;display:flex;gap:20px;background:#0a110e">${images.join("")}`);
  await sheet.screenshot({ path: "docs/screenshot.jpg", quality: 85 });
}

try {
  await icons();
  await preview();
  await screenshot();
} finally {
  await browser.close();
  await server.stop();
}
