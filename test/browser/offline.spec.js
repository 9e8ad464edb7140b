// The service worker: play with the server stopped, and the step from one build to the next.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { build } from "vite";
import { button, expect, mainAction, stageDice, startByPubRules, tapThrough, test } from "./pub.js";
import { wireTo } from "./wire.js";

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit both modes and the help work with the server gone, and a table's link offers them", async ({
  pub,
}) => {
  await pub.table();
  const wire = await wireTo(pub.origin);
  const page = await pub.phone({ serviceWorkers: "allow" });
  await page.goto(wire.origin);
  await isControlled(page);
  const answers = [];
  page.on("response", (response) => answers.push([new URL(response.url()).pathname, response.fromServiceWorker()]));
  await page.evaluate((code) => fetch(`/api/tables/${code}`), pub.code);
  await page.goto(`${wire.origin}/api/tables/${pub.code}`);
  expect(answers.filter(([path]) => path.startsWith("/api/tables")).map(([, isOurs]) => isOurs)).toEqual([
    false,
    false,
  ]);
  const { start_url } = await (await page.request.get(`${wire.origin}/manifest.webmanifest`)).json();
  wire.close();

  await page.goto(new URL(start_url, wire.origin).href);
  await button(page, "Play against bots").click();
  await button(page, "Start").click();
  await button(page, "Help").click();
  await expect(page.getByRole("dialog")).toContainText("Shock Out");
  await page.reload();
  await tapThrough(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.locator(".luck").first()).toBeVisible();

  await page.goto(`${wire.origin}/t/${pub.code}`);
  await expect(page.getByRole("heading", { name: "No connection" })).toBeVisible();
  await button(page, "One phone").click();
  await button(page, "Start").click();
  await tapThrough(page);
  await expect(page.locator(".story")).toBeVisible();
});

const TYPES = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", "": "text/html" };

/** Serves the files of `site.folder`, and its page for every other address. */
async function staticSite(pub, folder) {
  const site = { folder, missing: [] };
  const server = createServer(({ url }, response) => {
    const [path] = url.split("?");
    try {
      if (site.missing.includes(path) || path.startsWith("/api/")) throw new Error("missing");
      const file = readFileSync(join(site.folder, extname(path) ? path : "index.html"));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(file);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  pub.clients.push({ close: () => server.close().closeAllConnections() });
  return Object.assign(site, { origin: `http://127.0.0.1:${server.address().port}` });
}

/** Builds the client again, with one text changed. */
async function nextBuild(pub, from, to) {
  const outDir = mkdtempSync(join(tmpdir(), "schocken-"));
  pub.clients.push({ close: () => rmSync(outDir, { recursive: true }) });
  const reword = { name: "reword", transform: (code) => code.replace(`"${from}"`, `"${to}"`) };
  await build({ configFile: "vite.config.ts", logLevel: "silent", plugins: [reword], build: { outDir } });
  return outDir;
}

test("a deploy never reloads a page in mid-turn, and is there on the next visit", async ({ pub }) => {
  const site = await staticSite(pub, "dist/web");
  const page = await pub.phone({ serviceWorkers: "allow" });
  await page.goto(site.origin);
  await isControlled(page);
  await button(page, "One phone").click();
  await startByPubRules(page);
  await mainAction(page).click();
  await expect(stageDice(page)).toHaveCount(3);

  site.folder = await nextBuild(pub, "Cup down", "Stay");
  await page.evaluate(async () => {
    window.isSamePage = true;
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.getRegistration()).update();
    await changed;
  });
  await button(page, "Cup down").click();
  await button(page, "Help").click();
  await expect(page.getByRole("dialog")).toContainText("Shock Out");
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);

  await page.reload();
  await expect(button(page, "Stay")).toBeVisible();
  await expect(page.locator(".seat .hand").getByRole("img", { name: /^\d, \d, \d/ })).toHaveCount(1);
});

test("a service worker that cannot install costs nothing but offline play", async ({ pub }) => {
  const site = await staticSite(pub, "dist/web");
  site.missing.push("/icon-180.png");
  const page = await pub.phone({ serviceWorkers: "allow" });
  const started = page.context().waitForEvent("serviceworker");
  await page.goto(site.origin);
  await started;
  await page.waitForFunction(async () => !(await navigator.serviceWorker.getRegistration())?.installing);
  await page.reload();
  await button(page, "Play against bots").click();
  await expect(page.locator(".seat")).toHaveCount(4);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBe(null);
});
