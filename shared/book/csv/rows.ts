/// <reference path="./papaparse.d.ts" />
// Cuts the text of a list into rows of cells that know their line. A book's lists and pasted entrants both come through here.
import Papa from "papaparse";
import { BOOK_LIMITS } from "../game.ts";
import { FileError } from "./problem.ts";

/** A text in pieces of any length, which can be gone through more than once. A string is one. */
export type ListText = Iterable<string>;

/** The less likely a sign is to stand inside a cell, the earlier it comes. */
export const SEPARATORS = ["\t", ";", ",", "|"];

export interface Separators {
  separator: string;
  /**
   * A spreadsheet that expects the other region's separator takes each line for one cell, or cuts it inside a name.
   * It then saves those cells with its own separator and quotation marks, which is this one.
   */
  wrapper?: string;
}

export interface Row {
  /** Counts from 1. */
  line: number;
  cells: string[];
}

/** Characters that are cut into rows in one slice. */
const SLICE = 8192;

/** The text in slices that end with a line, with one kind of line end and without byte order marks. */
function* slicesOf(text: ListText): Generator<string> {
  const tidied = (slice: string): string => {
    if (slice.includes("\0")) throw new FileError(1, "not_text");
    return slice.replaceAll("\ufeff", "").replace(/\r\n?/g, "\n");
  };
  let held = "";
  let due = SLICE;
  for (const piece of text) {
    held += piece;
    if (held.length < due) continue;
    // A carriage return at the very end may be the first half of a line end.
    const lineEnd = Math.max(held.lastIndexOf("\n"), held.lastIndexOf("\r", held.length - 2)) + 1;
    const end = held.length - lineEnd > BOOK_LIMITS.rowCharacters ? held.length : lineEnd;
    if (end > 0) yield tidied(held.slice(0, end));
    held = held.slice(end);
    due = held.length + SLICE;
  }
  yield `${tidied(held)}\n`;
}

/** The first `count` lines. It stops early at one that is too long for a list. */
export function topLines(text: ListText, count: number): string[] {
  const lines: string[] = [];
  for (const slice of slicesOf(text)) {
    lines.push(...slice.replace(/\n$/, "").split("\n", count - lines.length));
    if (lines.length === count || !slice.endsWith("\n")) break;
  }
  return lines;
}

interface Parsed {
  cells: string[];
  /** Where the next row begins. */
  end: number;
  /** The fault of its quotation marks. */
  error?: string;
}

function parse(text: string, delimiter: string): Parsed[] {
  const rows: Parsed[] = [];
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    step: ({ data, errors, meta }) => rows.push({ cells: data, end: meta.cursor, error: errors[0]?.code }),
  });
  return rows;
}

/** Quotes each cell that only begins with something in quotation marks, as `"Hotte" Meier` does. */
function withNicknames(text: string, delimiter: string): string {
  const other = `[^"\\n${delimiter}]`;
  const nickname = new RegExp(`(^|[\\n${delimiter}])("${other}+" *[^"\\s${delimiter}]${other}*)(?!${other}|")`, "g");
  return text.replace(nickname, (_, before: string, cell: string) => `${before}"${cell.replaceAll('"', '""')}"`);
}

/** Undoes what a spreadsheet of the other region did to a line. Some put only single lines in quotation marks. */
function unwrapped(row: Parsed, { separator, wrapper }: Separators): Parsed {
  const filled = row.cells.findLastIndex(Boolean) + 1;
  const isWrapped = wrapper || (filled === 1 && row.cells[0]?.includes(separator));
  if (row.error || !isWrapped) return row;
  return parse(row.cells.slice(0, filled).join(wrapper), separator)[0] ?? row;
}

const trimmed = ({ cells }: Parsed): string[] => cells.map((cell) => cell.trim());

/** The cells of one line by itself, whatever is wrong with its quotation marks. */
export function cellsOf(line: string, separators: Separators): string[] {
  const delimiter = separators.wrapper ?? separators.separator;
  const [row] = parse(withNicknames(line, delimiter), delimiter);
  return row ? trimmed(unwrapped(row, separators)) : [];
}

function lineEndsIn(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) if (text[at] === "\n") count++;
  return count;
}

/** The rows from `firstLine` on, a slice at a time. A quoted cell may span lines. */
export function* rowsOf(text: ListText, separators: Separators, firstLine = 1): Generator<Row[]> {
  const delimiter = separators.wrapper ?? separators.separator;
  let line = 1;
  /** A row whose quoted cell goes on in the next slice. */
  let open = "";
  for (let slice of slicesOf(text)) {
    for (; line < firstLine && slice.includes("\n"); line++) slice = slice.slice(slice.indexOf("\n") + 1);
    const chunk = open + withNicknames(slice, delimiter);
    const rows: Row[] = [];
    let start = 0;
    let fault: "quotes" | "too_wide" | undefined;
    for (const parsed of parse(chunk, delimiter)) {
      const isTooLong = parsed.end - start > BOOK_LIMITS.rowCharacters;
      if (start === chunk.length || (parsed.error === "MissingQuotes" && !isTooLong)) break;
      const row = isTooLong ? parsed : unwrapped(parsed, separators);
      fault = row.error ? "quotes" : isTooLong ? "too_wide" : undefined;
      if (fault) break;
      rows.push({ line, cells: trimmed(row) });
      line += lineEndsIn(chunk, start, parsed.end);
      start = parsed.end;
    }
    yield rows;
    if (fault) throw new FileError(line, fault);
    open = chunk.slice(start);
  }
  if (open) throw new FileError(line, "quotes");
}

/** A column as a spreadsheet calls it: A to Z, then AA. */
export const letterOf = (index: number): string =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
