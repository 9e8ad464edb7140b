// A club's keeper, the key link, and a new phone.
import { button, expect, fromMenu, seatOf, test } from "./pub.js";

const bookAt = async (origin, code) => (await fetch(`${origin}/api/tables/${code}/book`)).json();
const reminder = (page) => page.locator(".notice", { hasText: "Keep the key link" });

const ENTRY = {
  t: "enter",
  key: "the club's first game",
  day: "2025-03-06",
  players: [{ name: "Anna" }, { name: "Uwe" }],
  loser: "Uwe",
};

/** Anna keeps a book of one game at a locked table. */
async function club(pub) {
  await pub.table();
  const anna = await pub.friend("Anna");
  for (const message of [{ t: "title", title: "Die Einser" }, ENTRY, { t: "lock", locked: true }]) anna.send(message);
  await anna.until(({ locked }) => locked);
  return anna;
}

async function makeKey(page, label = "Make the key link") {
  await button(page, label).click();
  if (label !== "Make the key link") await button(page, "Make a new one").click();
  return page.getByRole("dialog").locator("code").textContent();
}

test("the host of a club is reminded until the key link is kept, and it brings the role to a new phone", async ({
  pub,
}) => {
  await pub.table();
  const old = await pub.guest("Anna");
  await expect(reminder(old)).toHaveCount(0);
  await old.goto(`${pub.link}/book`);
  await old.locator("summary", { hasText: "Give the table a title" }).click();
  await old.getByLabel("Title").fill("Die Einser");
  await button(old, "Save").click();
  await button(reminder(old), "Keep it").click();
  const voided = await makeKey(old);

  await old.goto(pub.link);
  await button(reminder(old), "Keep it").click();
  const link = await makeKey(old, "Make a new key link");
  expect(link).toMatch(new RegExp(`^${pub.link}#key=[0-9a-f]{32}$`));
  await old.emulateMedia({ media: "print" });
  await expect(old.locator("#app")).toBeHidden();
  await expect(old.getByRole("heading", { name: "Key link: Die Einser" })).toBeVisible();
  await expect(old.locator("code:visible")).toHaveText(link);
  await old.emulateMedia({ media: "screen" });
  await button(old, "I have kept it").click();
  await old.reload();
  await expect(seatOf(old, "Anna")).toBeVisible();
  await expect(reminder(old)).toHaveCount(0);

  const page = await pub.phone();
  const sent = [];
  page.on("request", (request) => sent.push(request.url().split("#")[0], request.headers().referer));
  await page.goto(voided);
  await button(page, "Become the host").click();
  await expect(page.getByRole("alert")).toContainText("This key link does not work.");
  // Only the fragment differs, so the browser does not load the page afresh by itself.
  await page.goto(link);
  await expect(page).toHaveURL(pub.link);
  await page.reload();
  await button(page, "Become the host").click();
  await expect(seatOf(page, "Anna")).toBeVisible();
  await expect(reminder(page)).toHaveCount(0);
  await fromMenu(page, "Settings");
  await expect(button(page, "Key link")).toBeVisible();

  const kept = (tab) =>
    tab.evaluate(() => JSON.stringify([localStorage, history.state, navigation.entries().map(({ url }) => url)]));
  const traces = [...sent, await kept(page), await kept(old)].join();
  expect(traces).toContain(pub.link);
  for (const url of [link, voided]) expect(traces).not.toContain(url.slice(-32));
});

test("a keeper whom nobody can confirm, and who has no key, carries on with a copy of the book", async ({ pub }) => {
  (await club(pub)).close();
  const page = await pub.phone();
  await page.goto(pub.link);
  await button(page, "Get my seat back").click();
  await button(page.getByRole("dialog"), "Anna").click();
  await page.getByRole("link", { name: "Copy the book" }).click();
  await expect(page.getByLabel("Name of the club")).toHaveValue("Die Einser");
  await page.getByLabel("Your name").fill("Anna");
  await button(page, "Make the copy").click();

  await expect(reminder(page)).toBeVisible();
  const code = page.url().match(/\/t\/(\w+)\/book$/)[1];
  expect(code).not.toBe(pub.code);
  for (const each of [code, pub.code])
    expect(await bookAt(pub.origin, each)).toMatchObject({ title: "Die Einser", games: [{ loser: "Uwe" }] });
  await expect(page.locator(".standings .own")).toContainText("Anna");
});

test("a host whom a member has confirmed is told what a provisional host cannot do", async ({ pub }) => {
  const anna = await club(pub);
  const ben = await pub.friend("Ben");
  ben.send({ t: "askToSit" });
  await anna.until(({ asking }) => asking.length > 0);
  anna.send({ t: "admit", id: ben.id });
  await ben.until(({ members }) => members.includes(ben.id));
  anna.close();

  const page = await pub.phone();
  await page.goto(pub.link);
  await button(page, "Get my seat back").click();
  await button(page.getByRole("dialog"), "Anna").click();
  const { claims } = await ben.until((view) => view.claims[0]?.approver === ben.id);
  await expect(page.getByRole("link", { name: "Copy the book" })).toHaveCount(0);
  ben.send({ t: "answerClaim", id: claims[0].id, approve: true });
  await ben.until(({ provisionalUntil }) => provisionalUntil);

  await page.goto(`${pub.link}/book`);
  await expect(page.locator("main")).toContainText(/provisional until \w+ \d+, \d{4}\. Until then you cannot delete/);
  await expect(reminder(page)).toHaveCount(0);
});
