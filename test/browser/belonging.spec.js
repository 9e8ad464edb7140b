// What the page makes of guests, members and stand-ins.
import { button, expect, fromMenu, notices, seatOf, test, typeName } from "./pub.js";

const SHORT_GAME = { preset: "blind", turnSeconds: 0, rules: { coasters: 3 } };

test("a host is told whom a stand-in has removed, and gets her settings back with one tap", async ({ pub }) => {
  pub.origin = process.env.HURRIED_ORIGIN;
  await pub.table({ turnSeconds: 0, note: "No Jule here", stake: "does the dishes", rules: { seats: 3 } });
  const anna = await pub.guest("Anna");
  const rude = await pub.friend("Rude");
  const cem = await pub.guest("Cem");
  const { rules, seats } = await rude.fresh();
  await anna.goto("about:blank");
  await rude.until(({ standIn }) => standIn);
  rude.send({ t: "configure", preset: "pub", note: "", stake: "", turnSeconds: 5 });
  rude.send({ t: "remove", id: seats[2].id });
  await expect(notices(cem)).toHaveText([/^Rude has removed you from the table/]);
  for (const name of ["Dora", "Emil"]) await pub.friend(name);

  await anna.goto(pub.link);
  await button(anna, "Put mine back").click();
  expect(await rude.until(({ hostSettings }) => hostSettings === null)).toMatchObject({
    note: "No Jule here",
    stake: "does the dishes",
    turnSeconds: 0,
    rules: { ...rules, seats: 4 },
  });
  await expect(notices(anna)).toHaveCount(0);
  await fromMenu(anna, "Players");
  await expect(anna.getByRole("dialog")).toContainText("Rude removed Cem.");
});

test("the name of someone connected or removed is asked about too, and yes leads to their seat", async ({ pub }) => {
  await pub.table(SHORT_GAME);
  const host = await pub.guest("Anna");
  const ben = await pub.friend("Ben");
  const second = await typeName(pub, "ben");
  await expect(second.getByRole("heading", { name: "Are you Ben?" })).toBeVisible();

  await fromMenu(host, "Players");
  await button(host, "Remove Ben").click();
  await button(host, "Remove").click();
  await ben.until(({ removed }) => removed.length === 1);
  ben.close();
  const page = await typeName(pub, "Ben");
  await expect(page.locator("main")).toContainText("Ben was removed from this table.");
  await button(page, "Yes, get my seat back").click();
  await expect(notices(page)).toHaveText(["The host has to let you back in."]);
  await button(host, "Let Ben back in").click();
  await button(host, "Hand it over").click();
  await expect(seatOf(page, "Ben")).toContainText("you");
});

test("a member who was not asked can decide a claim under Players", async ({ pub }) => {
  await pub.table({ ...SHORT_GAME, rules: { seats: 2 } });
  const [anna, ben] = [await pub.friend("Anna"), await pub.friend("Ben")];
  const cem = await pub.guest("Cem");
  anna.send({ t: "admit", id: (await anna.fresh()).waiting[0].id });
  ben.close();
  const phone = await pub.friend("Phone", { watch: true });
  phone.send({ t: "claim", id: ben.id });
  await phone.until(({ claims }) => claims[0]?.approver === anna.id);
  await expect(notices(cem)).toHaveCount(0);
  await fromMenu(cem, "Players (1\u00a0asking)", "Hand it over");
  await anna.until(({ seats, claims }) => claims.length === 0 && seats[1].connected);
});

test("a guest's entry past the day's allowance waits, says why, and arrives once they are a member", async ({
  pub,
}) => {
  await pub.table();
  const [anna, other] = [await pub.friend("Anna"), await pub.friend("Other")];
  const ben = await pub.guest("Ben");
  const entry = (key, ...names) => ({
    t: "enter",
    key: key.padEnd(16),
    day: "2025-03-06",
    players: names.map((name) => ({ name })),
    loser: names[0],
  });
  for (let nth = 0; nth < 50; nth++) other.send(entry(`${nth}`, "Other", "Ben"));
  await anna.until(({ bookRevision }) => bookRevision === 50);

  await ben.goto(`${pub.link}/book`);
  await button(ben, "Enter a game with real dice").click();
  await button(ben, "Ben").click();
  await button(ben, "Confirm").click();
  await expect(ben.getByText("no members have entered all that they may today.")).toBeVisible();
  anna.send(entry("the host's", "Anna", "Ben"));
  await anna.until(({ bookRevision }) => bookRevision === 51);
  await ben.reload();
  await anna.until(({ bookRevision }) => bookRevision === 52);
  await expect(ben.getByText("no members have entered")).toHaveCount(0);
});
