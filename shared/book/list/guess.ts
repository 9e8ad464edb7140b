// Tells the layout of a list from its first lines. The keeper can correct it on the page.
import type { Sliced } from "../../slices.ts";
import { FileError } from "../csv/problem.ts";
import { cellsOf, type ListText, type Row, rowsOf, SEPARATORS, type Separators, topLines } from "../csv/rows.ts";
import { BOOK_LIMITS } from "../game.ts";
import { isBlank, namesListed } from "./cells.ts";
import { type Column, isTotal, type Meaning, meaningOf } from "./columns.ts";
import { isDate } from "./dates.ts";
import { type Layout, missingColumns, shapeOf } from "./layout.ts";
import { usualMark } from "./marks.ts";

/** How far down the headings are looked for, past a title and empty rows. */
export const LINES_ABOVE = 100;

/** How many lines below the headings show what their columns hold. */
const LINES_BELOW = 40;

/** How much of a line is looked at while the headings are searched, in characters. */
const WIDTH = 4000;

const OTHER_REGION: Record<string, string> = { ",": ";", ";": "," };

const linesToSearch = (text: ListText): string[] => topLines(text, LINES_ABOVE).map((line) => line.slice(0, WIDTH));

/** The first rows from a line on, cut off after the last column that a list may have. It stops at a fault, and leaves it to the reader to report. */
export function topRows(text: ListText, separators: Separators, firstLine: number, count = LINES_BELOW): Row[] {
  const top: Row[] = [];
  try {
    for (const rows of rowsOf(text, separators, firstLine)) {
      for (const { line, cells } of rows.slice(0, count - top.length)) {
        const isTooWide = cells.some((cell, at) => cell !== "" && at >= BOOK_LIMITS.columns);
        top.push({ line, cells: cells.slice(0, BOOK_LIMITS.columns + Number(isTooWide && line === firstLine)) });
      }
      if (top.length === count) break;
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
  return top;
}

function separatorsOf(headings: string, separator: string): Separators {
  const other = OTHER_REGION[separator];
  // All the headings are one cell, which is in quotation marks or is followed by empty ones.
  const isWrapped = other && new RegExp(`^"[^"]*"[${other}"]*$|${other}$`).test(headings);
  return isWrapped ? { separator, wrapper: other } : { separator };
}

/** Gives each column to the surest of the headings that could mean it. The others are not used. */
function namedColumns(headings: string[]): (Column | undefined)[] {
  const meanings = headings.map(meaningOf);
  const surest = new Map<Column, number>();
  for (const { column, rank } of meanings.filter((meaning): meaning is Meaning => meaning !== undefined))
    surest.set(column, Math.min(rank, surest.get(column) ?? rank));
  return meanings.map(
    (meaning) => meaning && (meaning.rank === surest.get(meaning.column) ? meaning.column : "ignored"),
  );
}

const mostly = (cells: string[], holds: (cell: string) => boolean): boolean =>
  cells.filter(holds).length * 2 >= cells.length;

const isMarkOrNumber = (cell: string): boolean => usualMark(cell) !== undefined || /^\d{1,3}$/.test(cell);

/** A club's own mark, such as "V" or "✓", is this short. */
const isShort = (cell: string): boolean => cell !== "" && cell.length <= 2;

/**
 * Whether a column has marks that only the club knows. Unlike a table's letter or a weekday, such a mark also stands in
 * another column, or in a line that has no other loser.
 */
function hasOwnMarks(index: number, rows: string[][]): boolean {
  const marked = rows.filter((cells) => isShort(cells[index] ?? "") && !isBlank(cells[index] ?? ""));
  const own = new Set(marked.map((cells) => cells[index]));
  const isShared = rows.some((cells) => cells.some((cell, at) => at !== index && own.has(cell)));
  return isShared || marked.some((cells) => !cells.some((cell) => usualMark(cell) === "lost"));
}

/** "Spieler" and "Verlierer" head a name and a mark in one list, and several names and one of them in another. */
function namesItsLosers(columns: (Column | undefined)[], cellsAt: (index: number) => string[]): boolean {
  const lost = cellsAt(columns.indexOf("lost")).filter((cell) => !isBlank(cell));
  if (lost.length > 0 && mostly(lost, isMarkOrNumber)) return false;
  if (columns.includes("firstHalf") || columns.includes("final")) return lost.length > 0 || !columns.includes("lost");
  const hasManyNames =
    columns.indexOf("name") !== columns.lastIndexOf("name") ||
    cellsAt(columns.indexOf("name")).some((cell) => namesListed(cell).length > 1);
  const couldListPlayers = columns.includes("name") && (columns.includes("game") || lost.every(isShort));
  return lost.length > 0 && (hasManyNames || !couldListPlayers);
}

/** A number is not taken for a date without a heading that says so. */
const isWrittenDate = (cell: string): boolean => isDate(cell) && /\D.*\D/.test(cell);

function columnsOf(headings: string[], rows: string[][]): Column[] {
  const cellsAt = (index: number) => rows.map((cells) => cells[index] ?? "").filter(Boolean);
  const named = namedColumns(headings);
  if (!named.includes("date")) {
    const index = named.findIndex((column, at) => !column && cellsAt(at).some(isWrittenDate));
    if (index >= 0) named[index] = "date";
  }
  if (namesItsLosers(named, cellsAt))
    return named.map((column) => (column === "name" ? "players" : column === "lost" ? "loser" : (column ?? "ignored")));

  // One mark is enough. A slip in another cell is then refused, and does not make the person vanish from their games.
  const isPerson = (index: number) => {
    const cells = cellsAt(index).filter((cell) => !isBlank(cell));
    return (
      !named[index] &&
      headings[index] !== "" &&
      (cells.length === 0 || cells.some(isMarkOrNumber) || hasOwnMarks(index, rows))
    );
  };
  const hasPeople =
    !named.includes("name") && !named.includes("lost") && named.filter((_, index) => isPerson(index)).length > 1;
  return named.map((column, index) => column ?? (hasPeople && isPerson(index) ? "person" : "ignored"));
}

/** The layout of a text whose headings are known to be in this line, or with 0 in none. */
export function layoutAt(text: ListText, line: number, separator: string): Layout {
  const firstLine = Math.max(1, line);
  const separators = separatorsOf(topLines(text, firstLine)[firstLine - 1]?.slice(0, WIDTH) ?? "", separator);
  const top = topRows(text, separators, firstLine).map(({ cells }) => cells);
  // Rows of a workbook end with their last filled cell, so a column without a heading may begin further down.
  const width = Math.max(0, ...top.slice(0, separator === "\t" ? undefined : 1).map(({ length }) => length));
  const headings = Array.from({ length: width }, (_, index) => (line > 0 && top[0]?.[index]) || "");
  const rows = top.slice(line > 0 ? 1 : 0).filter((cells) => !isTotal(cells.find(Boolean) ?? ""));
  return { ...separators, line, headings, columns: columnsOf(headings, rows) };
}

/** How much a line looks like headings: by the columns that it names, and then by how many cells it has. */
function likeness(cells: string[]): number {
  const named = namedColumns(cells).filter((column) => column !== "ignored" && column !== "total");
  const kinds = new Set(named.filter(Boolean));
  const filled = cells.filter(Boolean);
  // A title may be "Datum:;8.1.2026", and headings hold no dates.
  if (filled.length < 2 || kinds.size === 0 || (kinds.size < 4 && filled.some(isDate))) return 0;
  return kinds.size * 10 + Math.min(filled.length, 3);
}

/** The best guess. It may lack columns that a list needs. */
export function* guessLayout(text: ListText): Sliced<Layout> {
  let best = { line: 0, separator: ",", likeness: 0 };
  /** Where no heading is a word of ours, the headings are the last line of several cells above the first game. */
  let aboveGames: { line: number; separator: string } | undefined;
  const lastOfSeveral = new Map<string, number>();
  for (const [index, written] of linesToSearch(text).entries()) {
    for (const separator of SEPARATORS.filter((separator) => written.includes(separator))) {
      const cells = cellsOf(written, separatorsOf(written, separator)).slice(0, BOOK_LIMITS.columns);
      const found = likeness(cells);
      if (found > best.likeness) best = { line: index + 1, separator, likeness: found };
      const filled = cells.filter(Boolean);
      if (filled.length > 2 && filled.some(isWrittenDate))
        aboveGames ??= { line: lastOfSeveral.get(separator) ?? 0, separator };
      if (filled.length > 1) lastOfSeveral.set(separator, index + 1);
      if (best.likeness === 0 && best.line === 0 && filled.length > 1)
        best = { line: index + 1, separator, likeness: 0 };
    }
    if (index % 10 === 9) yield;
  }
  const { line, separator } = best.likeness > 0 ? best : (aboveGames ?? best);
  return layoutAt(text, line, separator);
}

/** Standings, and not games: no dates, and either a total or one line of numbers for each name. */
export function hasOnlyTotals(text: ListText, layout: Layout): boolean {
  const { columns, line } = layout;
  if (!missingColumns(columns).includes("date")) return false;
  const rows = topRows(text, layout, line + 1, LINES_ABOVE)
    .map(({ cells }) => cells)
    .filter((cells) => cells.some(Boolean));
  const isMarked = (cells: string[]) =>
    shapeOf(columns) === "byPerson" &&
    !cells.some(isTotal) &&
    cells.every((cell, index) => columns[index] !== "person" || cell === "" || usualMark(cell));
  if (rows.some((cells) => cells.some(isDate) || isMarked(cells))) return false;
  if (columns.includes("total") || rows.some((cells) => cells.some(isTotal))) return true;
  const names = rows.map((cells) => cells[columns.indexOf("name")]);
  const hasCounts = rows.some((cells) => cells.some((cell) => Number(cell) > 1));
  return shapeOf(columns) === "byPlayer" && names[0] !== undefined && new Set(names).size === names.length && hasCounts;
}
