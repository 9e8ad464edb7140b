// A page that meets a table, a tournament or rules of another release.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { newTable, tableView } from "../../shared/table/index.ts";
import { RELEASE } from "../../shared/wire/message.ts";
import { button, expect, seatNames, test } from "./pub.js";

const VISIT = { code: "K7M2QX", names: [], at: 0, sat: true, watch: false };
const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url)));
const withJackpot = (stored) => ({ ...stored, rules: { ...stored.rules, jackpot: true } });

/** The real server behind a loopback relay. After `deploy`, its page is marked and its service worker is another. */
async function deployable(origin) {
  let isDeployed = false;
  const server = createServer(async ({ url }, response) => {
    const answer = await fetch(origin + url);
    const type = answer.headers.get("Content-Type") ?? "";
    let body = Buffer.from(await answer.arrayBuffer());
    if (isDeployed && type.includes("html")) body = String(body).replace("<html", "<html data-next-release");
    if (isDeployed && url.startsWith("/service-worker.js")) body = String(body).replace('"id":"', '"id":"next-');
    response.writeHead(answer.status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    deploy: () => (isDeployed = true),
    close: () => server.close().closeAllConnections(),
  };
}

function countLoads(page) {
  const loads = { count: 0 };
  page.on("domcontentloaded", () => loads.count++);
  return loads;
}

test("at a table it gets the next release past the service worker, and reloads only once", async ({ pub }) => {
  const site = await deployable(pub.origin);
  const page = await pub.phone({ serviceWorkers: "allow", stored: { tables: [VISIT] } });
  let socket;
  let release = RELEASE;
  const table = newTable(VISIT.code, {}, Date.now());
  function greet() {
    socket.send(JSON.stringify({ t: "welcome", you: "A", answers: true, release }));
    socket.send(JSON.stringify({ t: "table", ...tableView(table, Date.now(), 0) }));
  }
  await page.routeWebSocket(/\/ws$/, (opened) => {
    socket = opened;
    socket.onMessage(greet);
  });
  await page.goto(`${site.origin}/t/${VISIT.code}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(page.locator(".lobby")).toBeVisible();

  const loads = countLoads(page);
  site.deploy();
  release = RELEASE + 1;
  await socket.close({ code: 1012 });
  await expect(page.getByRole("heading")).toHaveText("This page is out of date");
  await expect(page.locator("html")).toHaveAttribute("data-next-release");
  expect(loads.count).toBe(1);

  release = RELEASE;
  await button(page, "Try again").click();
  await expect(page.locator(".lobby")).toBeVisible();
  expect(loads.count).toBe(2);
  site.close();
});

test("at a table of an earlier release it waits and says so, keeps an entry, and goes on by itself", async ({
  pub,
}) => {
  await pub.table();
  const players = ["Anna", "Ben"].map((name) => ({ name }));
  const entry = { t: "enter", key: "0123456789abcdef", day: "2026-03-05", players, loser: "Ben" };
  const page = await pub.phone({ stored: { [`entries.${pub.code}`]: [entry] } });
  let isBehind = true;
  const sent = new Set();
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const table = socket.connectToServer();
    socket.onMessage((text) => {
      if (isBehind) sent.add(JSON.parse(text).t);
      table.send(text);
    });
    table.onMessage((text) => socket.send(isBehind ? text.replace(`,"release":${RELEASE}`, "") : text));
  });
  await page.goto(pub.link);
  const loads = countLoads(page);
  await page.locator("form input").fill("Anna");
  await page.locator("form .gold").click();
  await expect(page.getByRole("heading")).toHaveText("An update is under way");

  isBehind = false;
  await expect(seatNames(page)).toHaveText(["Anna"]);
  await (await pub.friend("Cem")).until(({ bookRevision }) => bookRevision === 1);
  expect([loads.count, [...sent]]).toEqual([0, ["hello"]]);
});

test("a table in the page and a replay are not shown under other rules, and stay stored", async ({ pub }) => {
  const table = JSON.stringify(withJackpot(newTable("phone", {}, Date.now())));
  const record = JSON.stringify(withJackpot({ ...fixture("stored-record"), number: 1 }));
  const page = await pub.phone({ stored: { "table.phone": table, "record.phone.1": record } });
  await page.route("**/api/tables/*/games/1", (route) =>
    route.fulfill({ json: withJackpot(fixture("served-record")) }),
  );
  const loads = countLoads(page);
  for (const path of ["/phone", "/phone/games/1", "/t/K7M2QX/games/1"]) {
    loads.count = 0;
    await page.goto(pub.origin + path, { waitUntil: "commit" });
    await expect(page.getByText(/A newer version.* may have written it/)).toBeVisible();
    expect(loads.count, path).toBe(2);
  }
  expect(await page.evaluate(() => JSON.parse(localStorage["schocken.table.phone"]))).toBe(table);
});
