import { afterEach, expect, test, vi } from "vitest";
import { readList } from "../../shared/book/list/read.ts";
import { atOnce } from "../../shared/slices.ts";
import { openFile } from "../../web/book/import/open-file.ts";
import { sheetsOf } from "../../web/book/import/workbook.ts";
import { workbook } from "../browser/workbook.js";

afterEach(() => vi.unstubAllEnvs());

const listOn = (date, ...more) => [
  ["Datum", "Spieler", "Verlierer"],
  [date, "Eva, Max", "Max", ...more],
];
const LIST = listOn(new Date("2024-05-02"));
const read = (file) => atOnce(readList(sheetsOf(file)[0].lines, { today: "2026-12-31" }));
const ONE_GAME = { games: [{ day: "2024-05-02", loser: "Max" }] };

test.each(["1", "true"])("dates count from 1904 in a workbook that says date1904=%j", (value) => {
  for (const date of [{ xml: 's="1"><v>43952</v>' }, 43_952])
    expect(read(workbook({ List: listOn(date) }, `date1904="${value}"`))).toMatchObject(ONE_GAME);
});

test.each(["Europe/Berlin", "America/Los_Angeles"])("a date is the day that the sheet shows, also in %s", (zone) => {
  vi.stubEnv("TZ", zone);
  const written = ["2024-05-02", "2024-05-02T00:00:00", "2024-05-02T23:30:00", "2024-05-02T00:00:00.000Z"];
  for (const date of [...written.map((text) => ({ xml: `t="d"><v>${text}</v>` })), new Date("2024-05-02T23:30Z")])
    for (const properties of date.xml ? ["", 'date1904="1"'] : [""])
      expect(read(workbook({ List: listOn(date) }, properties))).toMatchObject(ONE_GAME);
});

test("hidden sheets, charts and empty sheets are left out", () => {
  const sheets = { Sample: { rows: LIST, state: "hidden" }, Chart: {}, Empty: [], List: LIST };
  expect(sheetsOf(workbook(sheets)).map(({ name }) => name)).toEqual(["List"]);
});

test("a workbook opens on its first sheet with games", async () => {
  const file = workbook({
    Cover: [["Die Einser"]],
    Standings: [
      ["Name", "Verloren"],
      ["Max", 7],
    ],
    List: LIST,
  });
  expect((await openFile(new File([file], "list.xlsx"))).first).toBe(2);
});

test.each([
  't="e"><v>#DIV/0!</v>',
  't="d"><v>soon</v>',
  't="n"><v>NaN</v>',
  's="1"><v>1e99</v>',
  't="str"><f>A1</f>',
  's="99"><v>1</v>',
])("an odd cell beside the list does no harm: %s", (xml) =>
  expect(read(workbook({ List: listOn(new Date("2024-05-02"), { xml }) }))).toMatchObject(ONE_GAME),
);

const farOut = (row) => `<row r="${row}"><c r="XFD${row}"><v>1</v></c></row>`;

test("a stray cell in the last column, or a link over the whole sheet, costs no more than itself", () => {
  const after = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>';
  const file = workbook({ List: { rows: LIST, moreRows: farOut(50_000), after } });
  expect(sheetsOf(file)[0].lines.join("").length).toBeLessThan(70_000);
  expect(read(file)).toMatchObject({ ...ONE_GAME, ignored: ["XFD"] });
});

test("a workbook with too many cells is refused, whether they are filled or lie before one that is", () => {
  const farCells = Array.from({ length: 92 }, (_, at) => farOut(at + 3)).join("");
  const manyCells = `<row r="3">${"<c></c>".repeat(1_500_000)}</row>`;
  for (const moreRows of [farCells, manyCells])
    expect(sheetsOf(workbook({ List: { rows: LIST, moreRows } }))).toBe("tooManyCells");
});
