// Turns each visible sheet of an .xlsx file into the text of a list.
import { type CellObject, read } from "@e965/xlsx";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { tabbedLine } from "../../../shared/book/csv/write.ts";
import { BOOK_LIMITS } from "../../../shared/book/game.ts";
import { CELL_BREAK } from "../../../shared/book/list/cells.ts";

/** A full book is about 70 MB of XML. */
const MOST_UNPACKED = 100 * 1024 * 1024;

const ROWS_OF_A_SHEET = 2 ** 20;

export interface Sheet {
  name: string;
  lines: string[];
}

const SHEET = /^xl\/worksheets\/[^/]+$/;
const OTHER_PART = /^(\[Content_Types\]\.xml|(xl\/)?_rels\/[^/]+|xl\/[^/]+\.xml)$/;

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/**
 * The same file with nothing but its cells, or undefined if they are too many. The library has no limit of its own, and
 * would make a cell for each place that a link or a comment covers.
 */
function onlyCells(bytes: Uint8Array): Uint8Array | undefined {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!SHEET.test(name) && !OTHER_PART.test(name)) return false;
      size += originalSize;
      return size <= MOST_UNPACKED;
    },
  });
  if (size > MOST_UNPACKED) return undefined;
  let cells = 0;
  for (const [name, part] of Object.entries(parts).filter(([name]) => SHEET.test(name))) {
    const xml = strFromU8(part);
    cells += countOf(/<\/(?:\w+:)?c>/g, xml);
    if (cells > BOOK_LIMITS.workbookCells) return undefined;
    if (xml.includes("hyperlink ")) parts[name] = strToU8(xml.replace(/<(?:\w+:)?hyperlink [^<>]*>/g, ""));
  }
  return zipSync(parts, { level: 0 });
}

/** From the day at which a workbook usually starts counting to the one of the 1904 system. */
const DAYS_TO_1904 = 1462;

/** The library gives dates in UTC. */
function textOf({ t, v = "" }: CellObject = { t: "z" }, countsFrom1904 = false): string {
  // In a list, a number of five digits is a date that has lost its format.
  if (countsFrom1904 && typeof v === "number" && v >= 10_000) return String(v + DAYS_TO_1904);
  if (t === "e") return "#N/A";
  if (v instanceof Date) return v.toJSON()?.slice(0, 10) ?? "#N/A";
  return String(v).replace(/[\t\r\n]+/g, CELL_BREAK);
}

/** Leaves out hidden sheets and those without cells, such as charts. Throws if the file is no workbook. */
export function sheetsOf(bytes: Uint8Array): Sheet[] | "tooManyCells" {
  const file = onlyCells(bytes);
  if (!file) return "tooManyCells";
  const unneeded = { cellFormula: false, cellHTML: false, cellText: false };
  const book = read(file, { dense: true, cellDates: true, sheetRows: ROWS_OF_A_SHEET, ...unneeded });
  const sheets = book.SheetNames.filter((_, at) => !book.Workbook?.Sheets?.[at]?.Hidden)
    .map((name) => ({ name, rows: (book.Sheets[name]?.["!data"] ?? []) as CellObject[][] }))
    .filter(({ rows }) => rows.length > 0);
  // The gaps before a cell count too, since they become separators.
  let cells = 0;
  for (const { rows } of sheets) cells = rows.reduce((sum, row) => sum + row.length - 1, cells + rows.length);
  if (cells > BOOK_LIMITS.workbookCells) return "tooManyCells";
  const cellText = (cell?: CellObject) => textOf(cell, book.Workbook?.WBProps?.date1904);
  return sheets.map(({ name, rows }) => ({
    name,
    lines: Array.from(rows, (row) => (row ? tabbedLine(Array.from(row, cellText)) : "\n")),
  }));
}
