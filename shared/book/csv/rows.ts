/// <reference path="./papaparse.d.ts" />
// Finds the headings and the separator of a list, and cuts it into rows that know their line.
import Papa from "papaparse";
import { type Column, columnOf, REQUIRED } from "./columns.ts";
import { FileError } from "./problem.ts";

export type Row = Record<Column, string> & { line: number };

const SEPARATORS = [",", ";", "\t", "|"];

/** How far down the headings are looked for, past a title and empty rows. */
const LINES_ABOVE = 100;

function eachRow(text: string, delimiter: string, visit: (cells: string[], end: number, isBroken: boolean) => void) {
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    step: ({ data, errors, meta }) =>
      visit(
        data.map((cell) => cell.trim()),
        meta.cursor,
        errors.length > 0,
      ),
  });
}

function findHeadings(lines: string[]) {
  let best = { line: 1, separator: ",", headings: [""], columns: [] as (Column | undefined)[], missing: REQUIRED };
  for (const [index, text] of lines.entries()) {
    for (const separator of SEPARATORS) {
      eachRow(text, separator, (cells) => {
        const columns = cells.map(columnOf);
        const missing = REQUIRED.filter((column) => !columns.includes(column));
        if (missing.length < best.missing.length)
          best = { line: index + 1, separator, headings: cells, columns, missing };
      });
    }
    if (best.missing.length === 0) break;
  }
  const { line, columns, missing } = best;
  if (missing.length > 2) throw new FileError(1, "no_headings");
  if (missing[0]) throw new FileError(line, "missing_column", missing[0]);
  const repeated = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (repeated) throw new FileError(line, "repeated_column", repeated);
  return best;
}

/** The rows below the headings, without those that are empty or repeat the headings. */
export function readRows(file: string): Row[] {
  const text = file.replace(/\ufeff/g, "").replace(/\r\n?/g, "\n");
  const top = text.split("\n", LINES_ABOVE);
  const { line: headingLine, separator, headings, columns } = findHeadings(top);
  const body = text.slice(top.slice(0, headingLine).join("\n").length + 1);
  const rows: Row[] = [];
  let line = headingLine + 1;
  let position = 0;
  eachRow(body, separator, (cells, end, isBroken) => {
    if (isBroken) throw new FileError(line, "quotes");
    const extra = cells.slice(columns.length).find(Boolean);
    if (extra) throw new FileError(line, "extra_cell", extra);
    const cell = (column: Column) => cells[columns.indexOf(column)] ?? "";
    const isEmpty = !cells.some((content, index) => content && columns[index]);
    if (!isEmpty && cell("date") !== headings[columns.indexOf("date")]) {
      const [date, game, name, lost] = [cell("date"), cell("game"), cell("name"), cell("lost")];
      rows.push({ line, date, game, name, lost, knocks: cell("knocks"), shockOuts: cell("shockOuts") });
    }
    // A quoted cell may span lines, so lines are counted in the text.
    for (; position < end; position++) if (body[position] === "\n") line++;
  });
  return rows;
}
