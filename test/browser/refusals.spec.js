// A send that is refused, or whose connection dies, loses nothing that was typed or chosen.
import { once } from "node:events";
import { TournamentClient } from "../support/tournament-client.js";
import { enter } from "./hall.js";
import { button, closeSheet, expect, fromMenu, seatNames, sitDown, test } from "./pub.js";

const unfold = (page, summary) => page.locator("summary", { hasText: summary }).click();
const standings = (page) => page.locator(".standings tbody tr:first-child");

/** A phone whose messages reach the real server, except those that `failThenSend` makes fail. */
async function unluckyPhone(pub) {
  const page = await pub.phone();
  const next = {};
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { t, ref } = text === "ping" ? {} : JSON.parse(text);
      if (!t || t !== next.t) return server.send(text);
      next.t = undefined;
      if (next.failure === "lost") socket.close();
      else socket.send(JSON.stringify({ t: "error", code: "slow_down", message: "Too many messages.", ref }));
    });
  });

  /** Submits once in each way of failing and then for good. After a failure the page says so, and `isKept` holds. */
  async function failThenSend(t, submit, isKept) {
    for (const [failure, said] of Object.entries({ refused: /Not so fast/, lost: /The connection broke/ })) {
      Object.assign(next, { t, failure });
      await submit();
      await expect(page.getByText(said).last()).toBeVisible();
      await expect(page.locator(".notice.offline")).toHaveCount(0);
      await isKept();
    }
    await submit();
  }

  const typeThenSend = async (t, field, text) => {
    await field.fill(text);
    await failThenSend(
      t,
      () => field.press("Enter"),
      () => expect(field).toHaveValue(text),
    );
  };
  return { page, failThenSend, typeThenSend };
}

async function enterGame(page, loser) {
  await button(page, "Enter a game with real dice").click();
  await button(page, loser).click();
  await button(page, "Confirm").click();
}

test("at a table, forms keep what was typed and sheets stay open", async ({ pub }) => {
  await pub.table();
  const { page, failThenSend, typeThenSend } = await unluckyPhone(pub);
  await sitDown(page, pub.link, "Anna");
  const sheet = page.getByRole("dialog");

  await fromMenu(page, "Settings");
  await typeThenSend("rename", sheet.getByLabel("Your name"), "Anni");
  await expect(seatNames(page)).toHaveText(["Anni"]);

  await fromMenu(page, "Someone is playing with me");
  await typeThenSend("bring", sheet.getByLabel("Their name"), "Uwe");
  await expect(sheet).toHaveCount(0);
  await fromMenu(page, "On this phone");
  await typeThenSend("rename", sheet.getByLabel("Name of player 2"), "Ute");
  await expect(seatNames(page)).toHaveText(["Anni", "Ute"]);
  await closeSheet(page);

  const ben = await pub.friend("Ben");
  const said = once(ben, "say");
  await button(page, "Table talk").click();
  await typeThenSend("say", sheet.getByLabel("Say something"), "Prost");
  expect(await said).toMatchObject([{ text: "Prost" }]);

  await button(page, "Start").click();
  await button(page, "Menu").click();
  const pause = sheet.getByRole("button", { name: /break|Pause/ }).first();
  await failThenSend(
    "pause",
    () => pause.click(),
    () => expect(pause).toBeVisible(),
  );
  await expect(sheet).toHaveCount(0);
});

test("in a book, a title, a merge and the deletion are taken for done only when they are", async ({ pub }) => {
  await pub.table();
  const { page, failThenSend, typeThenSend } = await unluckyPhone(pub);
  await sitDown(page, pub.link, "Anna");
  const ben = await pub.friend("Ben");
  for (const name of ["Uwe", "Uve"]) {
    const players = [{ name: "Ben" }, { name }];
    ben.send({ t: "enter", key: name.padEnd(16), day: "2026-03-05", players, loser: name });
  }
  await ben.until(({ bookRevision }) => bookRevision === 2);
  await page.goto(`${pub.link}/book`);

  await unfold(page, "Give the table a title");
  await typeThenSend("title", page.getByLabel("Title"), "Die Einser");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Die Einser");

  await unfold(page, "Merge two people");
  await page.getByLabel("The name that goes").selectOption({ label: "Uve" });
  await page.getByLabel("The name that stays").selectOption({ label: "Uwe" });
  const confirm = (name, answer) => async () => {
    await button(page, name).click();
    await button(page.getByRole("dialog"), answer).click();
  };
  await failThenSend("merge", confirm("Merge", "Merge"), () => expect(button(page, "Merge")).toBeEnabled());
  await expect(standings(page)).toHaveCount(2);

  await unfold(page, "Delete the table");
  await failThenSend("deleteTable", confirm("Delete the table", "Delete for good"), () =>
    expect(standings(page)).toHaveCount(2),
  );
  await expect(page.getByRole("heading")).toHaveText("The table is deleted");
});

test("an entry that the book refuses counts nowhere, and can be corrected", async ({ pub }) => {
  await pub.table();
  const players = ["Anna", "Ben"].map((name) => ({ name, knocks: 0, shockOuts: 0 }));
  const entry = { t: "enter", key: "0123456789abcdef", day: "2999-03-05", players, loser: "Ben" };
  const page = await pub.guest("Anna", { stored: { [`entries.${pub.code}`]: [entry] } });
  await page.goto(`${pub.link}/book`);
  await button(page, "Show it").click();
  await expect(page.locator(".book-games li")).toContainText("Not in the book. That date is in the future.");
  await expect(standings(page)).toHaveCount(0);

  await button(page, "Correct").click();
  await page.locator("input[type=date]").fill("2026-03-05");
  await button(page, "Save the correction").click();
  await page.getByText("All time").click();
  await expect(standings(page)).toHaveText([/Anna/, /Benlost 1 of 1/]);
  await expect(page.getByText("The table has refused")).toHaveCount(0);
});

test("regulars who were named in a new book are still there after a reload", async ({ pub }) => {
  const page = await pub.phone();
  await page.goto(`${pub.origin}/book`);
  await page.getByLabel("Name of the club").fill("Die Einser");
  await page.getByLabel("Your name").fill("Anna");
  await button(page, "Start the book").click();
  for (const name of ["Uwe", "Bärbel"]) {
    await page.getByLabel("Another name").fill(name);
    await button(page, "Add").click();
  }
  await page.reload();
  await enterGame(page, "Uwe");
  await expect(standings(page)).toHaveText([/Anna/, /Bärbel/, /Uwelost 1 of 1/]);
});

test("in a tournament, a change of name keeps what was typed", async ({ pub }) => {
  const organiser = await TournamentClient.open(pub.origin, {});
  pub.clients.push(organiser);
  const { page, typeThenSend } = await unluckyPhone(pub);
  await enter(page, `${pub.origin}/tournament/${organiser.code}`, "Lena");
  await button(page, "Your entry").click();
  await typeThenSend("rename", page.getByLabel("Your name"), "Leni");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await organiser.state()).entrants).toMatchObject([{ name: "Leni" }]);
});
