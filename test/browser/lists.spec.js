import { button, expect, test } from "./pub.js";
import { workbook } from "./workbook.js";

const bookOf = async ({ origin, code }) => (await fetch(`${origin}/api/tables/${code}/book`)).json();
const told = ({ day, players, loser }) => `${day} ${players.map(({ name }) => name).join(" ")}: ${loser}`;

async function openImport(pub) {
  await pub.table();
  const page = await pub.guest("Anna");
  await expect(page.locator(".room")).toBeVisible();
  await page.goto(`${pub.link}/book`);
  await page.locator("summary", { hasText: "Import a list" }).click();
  const choose = (name, buffer) => page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer });
  return { page, choose, sheet: page.getByRole("dialog") };
}

test("a workbook is read in the page, which asks what it cannot tell and says what it leaves out", async ({ pub }) => {
  const { page, choose, sheet } = await openImport(pub);
  const long = Array.from({ length: 4000 }, () => [new Date("2024-05-02"), "Anna, Uwe", "Uwe"]);
  const marks = [
    ["Die Einser"],
    [],
    ["Datum", "Änni", "Uwe", "Uwe K.", "Bemerkung"],
    [new Date("2025-03-06"), "x", "", "", "zwei\nZeilen"],
    ["", "", "x"],
    ["Summe", 1, 1, 0],
  ];
  await choose("Liste.xlsx", workbook({ 2024: [["Datum", "Spieler", "Verlierer"], ...long], 2025: marks }));
  await expect(sheet).toContainText("would add 4,000 games on May 2, 2024.");

  await sheet.getByLabel("Sheet").selectOption({ label: "2025" });
  await expect(sheet).toContainText("What does an empty cell under a name mean?");
  await button(sheet, "Played, and did not lose").click();
  await button(sheet, "Yes, a player").click();
  await expect(sheet.locator(".evening summary")).toHaveText("Thu, Mar 6, 2025 2 new");
  await expect(sheet.locator("li")).toHaveText([/Änni lost.*Änni, Uwe, Uwe K\./, /Uwe lost/]);
  await expect(sheet.locator(".left-out")).toHaveText(
    "Columns that are not used: Bemerkung. Skipped above the headings: lines 1 to 2. Skipped as totals: line 6.",
  );

  await sheet.locator("summary", { hasText: "Who is who?" }).click();
  const people = sheet.locator("details", { hasText: "Who is who?" });
  await people.getByRole("combobox", { name: "Uwe K.", exact: true }).selectOption({ label: "Is Uwe" });
  await expect(sheet.locator(".problem")).toHaveText("Uwe appears twice in one game.");
  await people.getByRole("combobox", { name: "Uwe K.", exact: true }).selectOption({ label: "New to the book" });
  await people.getByRole("combobox", { name: "Änni", exact: true }).selectOption({ label: "Is Anna" });
  await expect(sheet.locator("li").first()).toContainText("Anna lost");
  expect((await bookOf(pub)).games).toEqual([]);
  await button(sheet, "Add 2 games").dblclick();
  await expect(page.locator(".keeping")).toContainText("Added 2 games.");
  expect((await bookOf(pub)).games.map(told)).toEqual([
    "2025-03-06 Anna Uwe Uwe K.: Anna",
    "2025-03-06 Anna Uwe Uwe K.: Uwe",
  ]);
});

test("the keeper says which column is what, and which way round the dates are", async ({ pub }) => {
  const { page, choose, sheet } = await openImport(pub);
  await choose("photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]));
  await expect(sheet).toContainText("This file cannot be read.");
  await button(sheet, "Close").click();

  await choose("list.csv", Buffer.from("Wann;Am Tisch;Zahlt\r\n03/04/2025;Anna, Jörg;Jörg\r\n", "latin1"));
  await expect(sheet.locator(".problem")).toContainText("The headings do not say");
  await sheet.getByLabel(/^Am Tisch/).selectOption({ label: "Names of the players" });
  await expect(sheet.locator(".problem")).toContainText("No column holds “Name of the loser”.");
  await sheet.getByLabel(/^Zahlt/).selectOption({ label: "Name of the loser" });
  await button(sheet, "The day").click();
  await button(sheet, "Add 1 game").click();
  await expect(page.locator(".keeping")).toContainText("Added 1 game.");
  expect((await bookOf(pub)).games.map(told)).toEqual(["2025-04-03 Anna Jörg: Jörg"]);
});

const csv = (...lines) => Buffer.from(lines.join("\r\n"));

test("the keeper settles a list in the preview, without editing it", async ({ pub }) => {
  const { page, choose, sheet } = await openImport(pub);
  await choose(
    "list.csv",
    csv("Datum;Anna;Uwe;Ina;Kürzel", "6.3.;-;L;-;", "13.3.;L;L;-;", "20.3.;L;-;-;", "Kasse;bei Uwe;;;", "?;1;;;"),
  );
  await button(sheet, "No, leave it out").click();
  await sheet.getByLabel("In which year was").selectOption("2025");
  await expect(sheet.locator(".question")).toContainText("Line 2: 6.3. · Anna: - · Uwe: L · Ina: -");
  await button(sheet, "Lost").click();
  await expect(sheet.locator(".problem")).toHaveText("Uwe is a second loser of one game.");
  await button(sheet, "Skip this line").click();
  await expect(sheet.locator(".question")).toContainText("Line 5");
  await button(sheet, "Skip all from here").click();
  await expect(sheet.locator(".left-out")).toContainText("You skipped line 3. You skipped everything from line 5.");
  await button(sheet, "Add 2 games").click();
  await expect(page.locator(".keeping")).toContainText("Added 2 games.");
  expect((await bookOf(pub)).games.map(told)).toEqual([
    "2025-03-06 Anna Uwe Ina: Uwe",
    "2025-03-20 Anna Uwe Ina: Anna",
  ]);
});

test("a list that has changed is compared with the book, evening by evening", async ({ pub }) => {
  const { page, choose, sheet } = await openImport(pub);
  const list = (...games) =>
    csv("date;players;loser", ...games.map(([day, loser]) => `${day}.3.25;Änni, Uwe, Ina;${loser}`));
  await choose("list.csv", list([6, "Uwe"], [6, "Ina"], [13, "Uwe"]));
  await sheet.locator("summary", { hasText: "Who is who?" }).click();
  await sheet.getByRole("combobox", { name: "Änni", exact: true }).selectOption({ label: "Is Anna" });
  await expect(sheet.locator(".evening li").first()).toContainText("Anna, Uwe, Ina");
  await button(sheet, "Add 3 games").click();
  await expect(page.locator(".keeping")).toContainText("Added 3 games.");

  await choose("list.csv", list([6, "Änni"], [6, "Uwe"], [6, "Ina"], [13, "Ina"]));
  await expect(sheet.locator(".question li")).toHaveText([/In the book.*Uwe lost/, /line 5.*Ina lost/]);
  await expect(sheet.locator(".evening summary")).toHaveText([
    /Mar 13.*1 to be settled/,
    /Mar 6.*1 new, 2 in the book/,
  ]);
  await button(sheet, "Yes, correct the book").click();
  await button(sheet.locator(".evening li", { hasText: "Uwe lost" }), "No, this is a further game").click();
  await button(sheet, "Add 2, correct 1").click();
  await expect(page.locator(".keeping")).toContainText("Added 2 games. Corrected 1 game.");
  expect((await bookOf(pub)).games.map(told)).toEqual([
    ...["Uwe", "Ina", "Anna", "Uwe"].map((loser) => `2025-03-06 Anna Uwe Ina: ${loser}`),
    "2025-03-13 Anna Uwe Ina: Ina",
  ]);
});

test("an export is a link to its real address, since a chat app's browser drops a download from memory", async ({
  pub,
}) => {
  const { page, choose, sheet } = await openImport(pub);
  await choose("list.csv", csv("date;players;loser", "6.3.25;Anna, Uwe;Uwe"));
  await button(sheet, "Add 1 game").click();
  await page.locator("summary", { hasText: "Download for Excel" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "The whole book" }).click(),
  ]);
  expect(file.url()).toBe(`${pub.origin}/api/tables/${pub.code}/book.csv?lang=en`);
});

test("a visitor's browser stores the game for offline use, but not the libraries that read lists", async ({ pub }) => {
  const script = await (await fetch(`${pub.origin}/service-worker.js`)).text();
  expect(script).toContain("/assets/import-sheet");
  expect(script).not.toMatch(/jschardet|\/assets\/workbook/);
});
