import { button, expect, test } from "./pub.js";

const standings = (page) => page.locator(".standings tbody tr:first-child");

test("a book is started from the home screen without a lobby, and a television follows its standings", async ({
  pub,
}) => {
  const page = await pub.phone();
  await page.goto(pub.origin);
  await page.getByRole("link", { name: "Keep club scores" }).click();
  await button(page, "Start the book").click();
  await expect(page.getByRole("alert")).toHaveText("Give the club a name.");
  await page.getByLabel("Name of the club").fill("Die Einser");
  await page.getByLabel("Your name").fill("Anna");
  let opened = 0;
  page.on("request", (request) => (opened += Number(request.url().endsWith("/api/tables"))));
  await button(page, "Start the book").dblclick();

  for (const name of ["Uwe", "Bärbel"]) {
    await page.getByLabel("Another name").fill(name);
    await button(page, "Add").click();
  }
  await button(page, "Done").click();
  await button(page, "Uwe").click();
  await button(page, "Confirm").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Die Einser");
  await expect(standings(page)).toHaveText([/Annalost 0 of 1/, /Bärbellost 0 of 1/, /Uwelost 1 of 1/]);
  expect(opened).toBe(1);

  const television = await pub.phone({ viewport: { width: 1280, height: 720 } });
  await television.goto(await page.getByRole("link", { name: "television" }).getAttribute("href"));
  const tonight = television.locator("table", { hasText: "Tonight" }).locator("tbody tr");
  await expect(tonight).toHaveCount(3);
  await expect(television.locator("button, a")).toHaveCount(0);

  await button(page, "Enter a game with real dice").click();
  await button(page, "Change players").click();
  await page.getByLabel("Another name").fill("Gast");
  await button(page, "Done").click();
  await button(page, "Anna").click();
  await button(page, "Confirm").click();
  await expect(tonight).toHaveText([/1\.\sBärbel/, /2\.\sAnna/, /2\.\sUwe/, /–\sGastlost 0 of 1/]);
  for (const screen of [page, television]) await expect(screen.locator("main")).toContainText("needs at least 2 games");

  await television.goto(television.url().replace("/book", ""));
  await expect(television.locator(".beside li")).toHaveText([
    /1\. Bärbel\s0 of 2/,
    /2\. Anna\s1 of 2/,
    /2\. Uwe\s1 of 2/,
  ]);
});
