// What a guest downloads for the invitation, and for a game of four.
import { gzipSync } from "node:zlib";
import { Client, openTable } from "../../support/client.js";
import { figure, printTable } from "../markdown.js";
import { newPhone } from "./phone.js";

const KINDS = { code: /document|script|stylesheet/, pictures: /image/, fonts: /font/ };

export async function bytes(browser, origin) {
  const code = await openTable(origin);
  const friends = [];
  for (const [face, name] of ["Anna", "Ben", "Cem"].entries())
    friends.push(await Client.join(origin, code, { name, face }));
  const phone = await newPhone(browser, "de", { serviceWorkers: "block" });
  const page = await phone.newPage();
  const files = new Map();
  page.on("response", (file) => files.set(file.url(), { type: file.request().resourceType(), body: file.body() }));
  async function lineOf(title) {
    await page.waitForTimeout(3000);
    const sizes = [];
    for (const kind of Object.values(KINDS)) {
      const bodies = await Promise.all(
        [...files.values()].filter(({ type }) => kind.test(type)).map(({ body }) => body),
      );
      sizes.push(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0));
    }
    return [title, ...[...sizes, sizes.reduce((sum, size) => sum + size)].map((size) => figure(size / 1000))];
  }

  // The table is fetched while the guest types, and is no part of the first screen.
  const html = await (await page.request.get(`${origin}/t/${code}`, { headers: { "Accept-Language": "de" } })).text();
  let letThrough;
  const later = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(/\/assets\/.*\.(js|css)$/, async (route) => {
    if (!new RegExp(`(src|href)="${new URL(route.request().url()).pathname}"`).test(html)) await later;
    await route.continue();
  });
  await page.goto(`${origin}/t/${code}`, { waitUntil: "commit" });
  await page.locator("form .gold").waitFor();
  const lines = [await lineOf("the invitation, with three people")];

  letThrough();
  await page.locator("form .gold").click();
  await friends[0].until(({ seats }) => seats.length === 4);
  friends[0].send({ t: "start" });
  await page.locator(".game").waitFor();
  lines.push(await lineOf("a game of four"));
  await phone.close();
  for (const friend of friends) friend.close();
  printTable("Gzipped kB that a guest has fetched", ["up to", ...Object.keys(KINDS), "all"], lines);
}
