// Finding a table again: by a link that a chat has mangled, by a pasted message, and after the browser has forgotten it.
import { spacedCode } from "../../shared/wire/code.ts";
import { button, expect, notices, seatOf, sitDown, test, tokenOf } from "./pub.js";

/** The methods of the page's requests for the cookie, from now on. */
function cookieRequests(page) {
  const methods = [];
  page.on("request", (request) => request.url().endsWith("/api/me") && methods.push(request.method()));
  return methods;
}

const cookieAt = (page) => page.evaluate(() => Number(localStorage["schocken.cookieAt"] ?? 0));

test("the cookie is set on sitting down, renewed daily, and restores the seat once storage is cleared", async ({
  pub,
}) => {
  await pub.table();
  const anna = await pub.phone();
  const asked = cookieRequests(anna);
  await anna.goto(`${pub.origin}/bots?play`);
  await expect(anna.locator(".room")).toBeVisible();
  expect(asked).toEqual([]);

  await anna.goto(pub.link);
  await expect(anna.getByText("4 free seats")).toBeVisible();
  await anna.locator("form input").fill("Anna");
  await button(anna, "Just watch").click();
  await expect(anna.locator(".lobby")).toBeVisible();
  expect(asked).toEqual(["GET"]);
  await button(anna, "Sit down").click();
  await expect.poll(() => cookieAt(anna)).toBeGreaterThan(0);
  await anna.reload();
  await expect(seatOf(anna, "Anna")).toBeVisible();
  expect(asked).toEqual(["GET", "PUT"]);

  await anna.evaluate(() => localStorage.setItem("schocken.cookieAt", Date.now() - 25 * 3_600_000));
  await anna.reload();
  await expect.poll(() => asked).toEqual(["GET", "PUT", "PUT"]);

  const token = await tokenOf(anna);
  await anna.evaluate(() => localStorage.clear());
  await anna.reload();
  await expect(seatOf(anna, "Anna")).toContainText("you · host");
  await expect(notices(anna)).toHaveCount(0);
  expect(await tokenOf(anna)).toBe(token);
});

test("a failed request for the cookie costs no seat, and a blocked one keeps nobody out", async ({ pub }) => {
  await pub.table();
  const anna = await pub.guest("Anna");
  await expect.poll(() => cookieAt(anna)).toBeGreaterThan(0);
  await anna.evaluate(() => localStorage.clear());
  await anna.route("**/api/me", (route) => route.abort(), { times: 1 });
  await sitDown(anna, pub.link, "Someone else");
  await expect(seatOf(anna, "Anna")).toContainText("you · host");

  const ben = await pub.phone();
  await ben.route("**/api/me", (route) => route.abort());
  await sitDown(ben, pub.link, "Ben");
  await expect(seatOf(ben, "Ben")).toContainText("you");
});

test("a mangled link ends at the clean address", async ({ pub }) => {
  await pub.table();
  const page = await pub.guest("Anna");
  const { origin, code, link } = pub;
  for (const mangled of [`${link}).`, `${link}🍻&utm_source=x`, `${origin}/T/${code.toLowerCase()}?fbclid=1`]) {
    await page.goto(mangled);
    await expect(seatOf(page, "Anna")).toContainText("you");
    expect(page.url()).toBe(link);
  }
  await page.goto(`${link}?tv).`);
  await expect(page.locator(".television")).toBeVisible();
  expect(page.url()).toBe(`${link}?tv`);
  await page.goto(`${link}/games/1!`);
  await expect(page).toHaveURL(`${link}/games/1`);
});

test("the join field reads a message as a person would, and asks only if two codes lead to tables", async ({ pub }) => {
  const page = await pub.phone();
  async function join(text) {
    await page.goto(pub.origin);
    await page.getByLabel("Table code").fill(text);
    await button(page, "Join").click();
  }
  await join("PIN 123456, Tisch k7m2qx");
  await expect(page).toHaveURL(`${pub.origin}/t/K7M2QX`);
  await join("kommst du heute?");
  await expect(page.getByRole("alert")).toContainText("A code has six letters and digits");
  await join("K7M2QX oder b4d 8fg?");
  await expect(page.getByRole("alert")).toContainText("No code in that leads to a table");
  await pub.table();
  const first = pub.code;
  await join(`Tisch K7M2QX oder Tisch ${spacedCode(first)}`);
  await expect(page).toHaveURL(pub.link);
  await pub.table();
  await join(`Tisch ${first} oder Tisch K7M2QX oder Tisch ${pub.code}?`);
  await expect(page.getByRole("alert")).toContainText("Which table do you mean?");
  await expect(page.locator("form button")).toHaveText(["Join", spacedCode(first), spacedCode(pub.code)]);
  await button(page, spacedCode(pub.code)).click();
  await expect(page).toHaveURL(pub.link);
});

test("the privacy page tells of the cookie, of recovery, and of EU storage where it is on", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(`${pub.origin}/privacy`);
  await expect(page.getByRole("link", { name: "Legal notice of" })).toBeVisible();
  await expect(page.locator("main")).toContainText(/another 30 days.*a cookie holds a copy of your secret token/s);
  await expect(page.locator("main")).not.toContainText("European Union");
  await page.route("**/api/site", (route) => route.fulfill({ json: { legal: null, storage: "eu" } }));
  await page.reload();
  await expect(page.locator("main")).toContainText("European Union");
});
