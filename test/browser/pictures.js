// Makes the pictures that are kept in the repository, from the real game in a real browser:
// the README's screenshot, the picture for link previews, and the icons.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { BROWSER_FLAGS, findBrowser } from "../../scripts/browser.js";
import { Client, openTable, startServer } from "../support/client.js";

const server = await startServer({ vars: { RATE_LIMITS: "off" } });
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

/** The home screen's own cup and dice, in the middle, since chats crop the sides. */
async function preview() {
  const page = await pageOf(1200, 630, { bypassCSP: true, reducedMotion: "reduce" });
  await page.goto(server.origin, { waitUntil: "networkidle" });
  await page.addStyleTag({
    content: `:root { font-size: 33px !important } .front { padding-top: 3.3rem }
      .front > :not(.hero, h1) { display: none } .hero .cup { --size: 8rem }`,
  });
  await page.screenshot({ path: "web/public/preview.jpg", quality: 80 });
}

async function screenshot() {
  const page = await pageOf(360, 700, { deviceScaleFactor: 2 });
  const shots = [];
  const shoot = async (after) => {
    await page.waitForTimeout(after);
    return (await page.screenshot()).toString("base64");
  };
  await page.goto(server.origin);
  shots[0] = await shoot(1500);

  const code = await openTable(server.origin, { turnSeconds: 30 });
  const friends = [];
  for (const name of ["Anna", "Ben", "Cem"]) friends.push(await Client.join(server.origin, code, { name }));
  await page.goto(`${server.origin}/t/${code}`);
  await page.getByLabel("Your name").fill("Dana");
  await page.getByRole("button", { name: "Sit down" }).click();
  const [host] = friends;
  await host.until(({ seats }) => seats.length === 4);
  const token = await page.evaluate(() => JSON.parse(localStorage["schocken.token"]));
  const dana = await Client.join(server.origin, code, { token });

  // Plays until Dana, last in a round with coasters about, has a one to set aside and a roll left.
  const isWorthShowing = ({ game }) => {
    const { dice, rolls } = game.players[3];
    return (
      game.turn === dana.id &&
      game.order[3] === dana.id &&
      game.pile < 11 &&
      game.pile > 6 &&
      rolls === 1 &&
      dice.includes(1)
    );
  };
  for (let moves = 0; !host.view.game || !isWorthShowing(host.view); moves++) {
    if (moves > 20_000) throw new Error("no round worth showing came up");
    const { view } = host;
    if (view.game?.loser !== null) host.send({ t: "start" });
    else for (const player of [...friends, dana]) player.move();
    const next = await host.until((later) => later !== view);
    await Promise.all(
      [...friends, dana].map((player) =>
        player.until(({ game, match }) => game?.step === next.game.step && match.serial === next.match.serial),
      ),
    );
  }
  await page
    .getByRole("button", { name: /^Die \d: 1$/ })
    .first()
    .click();
  shots[1] = await shoot(1000);
  await page.getByRole("button", { name: "Cup down" }).click();
  await page.locator(".flight span").first().waitFor({ state: "attached" });
  shots[2] = await shoot(150);

  const sheet = await pageOf(1160, 740, { deviceScaleFactor: 1.5 });
  const images = shots.map(
    (shot) => `<img width="360" style="border-radius:22px" src="data:image/png;base64,${shot}">`,
  );
  await sheet.setContent(`<body style="margin:20px;display:flex;gap:20px;background:#0e0804">${images.join("")}`);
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
