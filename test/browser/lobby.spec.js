import { button, closeSheet, expect, fromMenu, openRules, rulesLine, seatOf, sitDown, test, tokenOf } from "./pub.js";
import { LEGAL_TEXT, LEGAL_URL } from "./servers.js";

test("the rules that a host chose are remembered for the next table, however late the table answers", async ({
  pub,
}) => {
  await pub.table({});
  const anna = await pub.phone();
  const held = [];
  await anna.routeWebSocket(/\/ws$/, (socket) => {
    const table = socket.connectToServer();
    socket.onMessage((text) => (text.includes("configure") ? held.push(() => table.send(text)) : table.send(text)));
  });
  await sitDown(anna, pub.link, "Anna");
  const ben = await pub.guest("Ben", { locale: "de-AT" });
  for (const page of [anna, ben]) await openRules(page);
  await anna.getByRole("button", { name: /^Pub/ }).click();
  await anna.getByText("House rules and timer").click();
  await anna.getByRole("combobox", { name: "Timer" }).selectOption("60");
  await expect.poll(() => held.length).toBe(2);
  for (const send of held) send();
  await expect(ben.locator(".rules-summary")).toContainText(/Kneipe.*Nur Einsen dürfen raus.*60 Sekunden pro Wurf/);
  await expect(anna.locator(".rules-summary")).toContainText("60 seconds");

  await anna.goto(pub.origin);
  await button(anna, "Open Table").click();
  await openRules(anna);
  await expect(anna.locator(".rules-summary")).toContainText(/Pub.*60 seconds/);
});

test("Your tables lists every table with people, whatever else was played, and one can be removed", async ({ pub }) => {
  const visit = (code, days, names) => ({ code, names, at: Date.now() - days * 86_400_000, sat: true, watch: false });
  const tables = [visit("BBBBB0", 0, ["محمد", "שרה"]), ...[1, 2, 3, 4, 5].map((n) => visit(`BBBBB${n}`, 9, ["Ben"]))];
  const page = await pub.phone({ stored: { tables } });
  await page.goto(pub.origin);
  for (let tap = 0; tap < 4; tap++) {
    await button(page, "Play against bots").click();
    await page.locator(".room").waitFor();
    await page.goBack();
  }
  await button(page, "Show all 6").click();
  await expect(page.locator(".visit").first()).toContainText("no longer there");
  const lefts = await page
    .locator(".visit b")
    .first()
    .evaluate(({ firstChild }) =>
      ["م", "ש"].map((letter) => {
        const range = new Range();
        range.setStart(firstChild, firstChild.data.indexOf(letter));
        range.setEnd(firstChild, range.startOffset + 1);
        return range.getBoundingClientRect().left;
      }),
    );
  expect(lefts[0]).toBeLessThan(lefts[1]);
  await page.getByRole("button", { name: /^Remove table BBB BB5/ }).click();
  await button(page, "Remove").click();
  await expect(page.locator(".visit")).toHaveCount(5);
});

test("the language can be switched, and stays so", async ({ pub }) => {
  await pub.table();
  const page = await pub.phone();
  await page.goto(pub.link);
  await button(page, "Deutsch").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.reload();
  await expect(button(page, "Nur zuschauen")).toBeVisible();
});

test("a fifth friend waits, and the host makes room with one tap", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  for (const name of ["Ben", "Cem", "Dana"]) await pub.friend(name);
  const emil = await pub.guest("Emil");
  await expect(emil.getByText("The table is full.")).toBeVisible();
  await expect(anna.getByText("Emil is waiting for a seat.")).toBeVisible();
  await button(anna, "Make room").click();
  await expect(seatOf(emil, "Emil")).toContainText("you");
  await anna.getByRole("button", { name: /^Classic/ }).click();
  await expect(rulesLine(emil)).toContainText("Classic");
  await anna.getByRole("button", { name: /^Quick/ }).click();
  await expect(rulesLine(emil)).toContainText("Quick");
});

test("markup in a name stays text, and a name that is too long is refused before it is sent", async ({ pub }) => {
  await pub.table();
  await pub.friend("<img src=x>&amp;");
  const page = await pub.phone();
  await page.goto(pub.link);
  await page.getByLabel("Your name").fill("x".repeat(21));
  await expect(page.getByRole("alert")).toHaveText("A name has at most 20 characters.");
  await page.getByLabel("Your name").fill("<b>👩‍👩‍👧‍👦</b>");
  await button(page, "Sit down").click();
  await expect(page.locator(".seat .name")).toHaveText(["<b>👩‍👩‍👧‍👦</b>", "<img src=x>&amp;"]);
  await expect(page.locator("bdi img, bdi b")).toHaveCount(0);
});

test("every dead end has a way on", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(pub.origin);
  await page.getByLabel("Table code").fill("hello there");
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText("six letters and digits");
  await page.getByLabel("Table code").fill("Komm rüber! https://pub.example/t/bbb-bbb");
  await button(page, "Join").click();
  await expect(page.getByRole("heading", { name: "No table here" })).toBeVisible();

  await page.route("**/api/tables", (route) => route.fulfill({ status: 429, body: "<h1>Error 1027</h1>" }), {
    times: 1,
  });
  await button(page, "Open Table").click();
  await expect(page.getByText("The server is not answering")).toBeVisible();
  await button(page, "Open Table").click();
  await expect(button(page, "Sit down")).toBeVisible();
});

test("where WebSockets are blocked the page says so, and offers to try again", async ({ pub }) => {
  await pub.table();
  const init = () => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(window.isLetThrough ? url : `${url}/blocked`);
      }
    };
  };
  const page = await pub.phone({ init });
  await page.goto(pub.link);
  await button(page, "Sit down").click();
  await expect(page.getByRole("heading")).toHaveText("The WebSocket is blocked");
  await expect(button(page, "Try again")).toBeVisible();
  await page.evaluate(() => Object.assign(window, { isLetThrough: true }));
  await expect(page.locator(".lobby")).toBeVisible();
});

test("a table that has expired says so to someone who sat there, and leaves their list", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(pub.origin);
  await page.evaluate(() => {
    localStorage["schocken.tables"] = JSON.stringify([
      { code: "BBBBBB", names: ["Anna"], at: 0, sat: true, watch: false },
    ]);
  });
  await page.reload();
  await page.getByRole("link", { name: /BBB BBB/ }).click();
  await expect(page.getByRole("heading", { name: "No table here" })).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(button(page, "Play against bots")).toBeVisible();
  await expect(page.getByText("Your tables")).toHaveCount(0);
});

test("the link goes to the share sheet and the clipboard, and shows as a QR code", async ({ pub }) => {
  await pub.table();
  const init = () => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  };
  const page = await pub.guest("Anna", { init, permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Share the link").click();
  expect(await page.evaluate(() => window.shared.url)).toBe(pub.link);
  await page.getByRole("button", { name: /QR code$/ }).click();
  await button(page, "Copy link").click();
  await expect(button(page, "Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(pub.link);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
});

test("the link's picture and the icons for the home screen exist", async ({ pub, request }) => {
  await pub.table();
  const html = await (await request.get(pub.link)).text();
  const manifest = await (await request.get(`${pub.origin}/manifest.webmanifest`)).json();
  const [, picture] = html.match(/property="og:image" content="([^"]+)"/);
  const [, touchIcon] = html.match(/rel="apple-touch-icon" href="([^"]+)"/);
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const url of [picture, touchIcon, ...manifest.icons.map(({ src }) => src)]) {
    expect((await request.get(new URL(url, pub.origin).href)).headers()["content-type"]).toMatch(/^image\//);
  }
});

test("the privacy page names the operator in plain text, and links to their legal notice", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(`${pub.origin}/privacy`);
  await expect(page.getByText(/90 days/).first()).toBeVisible();
  await expect(page.locator("address")).toHaveJSProperty("innerText", LEGAL_TEXT);
  await expect(page.getByRole("link", { name: /Legal notice/ })).toHaveAttribute("href", LEGAL_URL);
});

test("the host orders the seats, locks the table, calls a break, ends a game and hands the role on", async ({
  pub,
}) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const ben = await pub.friend("Ben");
  await button(anna, "Add a bot").click();
  await fromMenu(anna, "Players");
  await button(anna, "Move Ben up").press("Enter");
  await expect(anna.locator(".seat-list bdi")).toHaveText(["Ben", "Anna", "Brezel"]);
  await expect(button(anna, "Move Ben up")).toBeFocused();
  await button(anna, "Remove a bot").click();
  await closeSheet(anna);
  await button(anna, "Start").click();

  await fromMenu(anna, "Take a break");
  await ben.until(({ paused }) => paused);
  await button(anna, "Play on").click();
  await ben.until(({ paused }) => !paused);
  await fromMenu(anna, "Settings");
  await anna.getByRole("switch", { name: "Lock the table" }).click();
  await ben.until(({ locked }) => locked);
  await closeSheet(anna);
  await fromMenu(anna, "Settings", "End this game, unscored");
  await button(anna, "End the game").click();
  await expect(anna.getByRole("alert")).toHaveText("The game was ended, unscored.");
  await fromMenu(anna, "Players");
  await button(anna, "Make Ben the host").click();
  await button(anna, "Hand it over").click();
  await button(anna, "Close").click();
  await expect(anna.getByText("Waiting for Ben to start")).toBeVisible();
});

test("the slate and the rounds are there on the next visit, and the host wipes the slate", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  const token = await tokenOf(anna);
  await anna.goto("about:blank");
  const friends = [await pub.friend("", { token }), await pub.friend("Ben")];
  for (const friend of friends) friend.autoplay();
  friends[0].send({ t: "start" });
  const { game } = await friends[1].until((view) => view.game?.loser);

  await anna.goto(pub.link);
  await fromMenu(anna, "Scores", "Rounds");
  await expect(anna.locator(".rounds li")).toHaveCount(game.lastCount.round);
  await button(anna, "Slate").click();
  await expect(anna.locator("dialog .losses li")).toHaveCount(2);
  await button(anna, "Wipe the slate").click();
  await button(anna, "Wipe it").click();
  await expect(anna.getByRole("dialog")).toContainText("The first finished game goes up here.");
});
