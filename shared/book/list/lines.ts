// Sorts the rows below the headings into those that tell of a game, and those that do not.
import { FileError } from "../csv/problem.ts";
import { type ListText, letterOf, type Row, rowsOf } from "../csv/rows.ts";
import { isBlank, plain } from "./cells.ts";
import { beginsWithTotal, type Column, isTotal } from "./columns.ts";
import type { ListDates } from "./dates.ts";
import { type Layout, usedColumns } from "./layout.ts";
import { isCalledOff, type ListMarks, legendIn, usualMark } from "./marks.ts";
import { ColumnSums, isFigure } from "./sums.ts";

/**
 * `blank` has a date or a number, but nobody who played: an evening that fell through, or one still to come.
 * `note` is a month's heading, a legend or a remark. `skipped` is left out on the keeper's word.
 */
export type LineKind = "game" | "blank" | "note" | "total" | "skipped" | "empty" | "headings";

/** From the first line to the last, which may be `Infinity`. */
export type LineRange = [first: number, last: number];

export class ListLines {
  private readonly used: (Column | undefined)[];
  private readonly places = new Map<Column | undefined, number[]>();
  /** Columns that are not used, and have a heading or something in them. */
  private readonly unused = new Set<number>();

  constructor(
    readonly layout: Layout,
    readonly dates: ListDates,
    readonly marks: ListMarks,
    private readonly skip: readonly LineRange[] = [],
  ) {
    this.used = usedColumns(layout.columns);
    for (const [index, column] of this.used.entries()) {
      if (!this.places.has(column)) this.places.set(column, []);
      this.places.get(column)?.push(index);
      if (!column && layout.headings[index]) this.unused.add(index);
    }
  }

  /** The positions of the columns of one kind. */
  placesOf(column: Column): number[] {
    return this.places.get(column) ?? [];
  }

  cell({ cells }: Row, column: Column): string {
    return cells[this.places.get(column)?.[0] ?? -1] ?? "";
  }

  cells({ cells }: Row, column: Column): string[] {
    return this.placesOf(column).map((index) => cells[index] ?? "");
  }

  /** One pass over the rows below the headings. It yields after each slice. */
  *each(text: ListText, visit: (row: Row, kind: LineKind) => void): Generator<void> {
    const sums = new ColumnSums();
    for (const rows of rowsOf(text, this.layout, this.layout.line)) {
      for (const row of rows) {
        const kind = row.line === this.layout.line ? "headings" : this.kindOf(row, sums);
        if (kind === "game") sums.add(this.cells(row, "person"));
        if (kind === "total") sums.startSubtotal();
        if (kind !== "empty" && kind !== "headings") visit(row, kind);
      }
      yield;
    }
  }

  /** The text of a row that may explain marks: all of a note, and elsewhere the columns that are not used. */
  remarksIn(row: Row, kind: LineKind): string {
    if (kind !== "note") return row.cells.filter((cell, at) => !this.used[at] && cell.includes("=")).join(" ");
    const filled = row.cells.filter(Boolean);
    return filled.join(filled.length === 2 && !filled.join().includes("=") ? " = " : " ");
  }

  /** The headings of the columns that were not used. One without a heading goes by its letter. */
  ignored(): string[] {
    return [...this.unused].sort((a, b) => a - b).map((index) => this.layout.headings[index] || letterOf(index));
  }

  private kindOf(row: Row, sums: ColumnSums): LineKind {
    const { line, cells } = row;
    const first = cells.find(Boolean);
    if (!first) return "empty";
    if (this.skip.some(([from, to]) => line >= from && line <= to)) return "skipped";
    if (this.isCalledTotal(row, first)) return "total";
    if (this.repeatsHeadings(row)) return "headings";
    const results = this.resultsIn(row);
    const date = this.cell(row, "date");
    const hasDate = this.dates.isDate(date);
    if (results.length === 0) return hasDate || isBlank(date) ? "blank" : "note";
    if (results.every(isCalledOff) || this.marks.showNoGame(results)) return "blank";
    if (hasDate) return "game";
    if (results.every(isFigure)) return this.isSum(row, results, sums) ? "total" : "game";
    const isLegend = isBlank(date) ? results.every((cell) => cell.includes("=")) : this.isLegend(row);
    return isLegend ? "note" : "game";
  }

  /** The filled cells that would tell who played and who lost. */
  private resultsIn({ line, cells }: Row): string[] {
    const results: string[] = [];
    for (const [index, cell] of cells.entries()) {
      if (cell === "") continue;
      // A cell too many shows that a name was cut in two. No name holds a tab.
      if (index >= this.used.length && this.layout.separator !== "\t") throw new FileError(line, "extra_cell", cell);
      const column = this.used[index];
      if (!column) this.unused.add(index);
      else if (column !== "date" && column !== "game" && !isBlank(cell)) results.push(cell);
    }
    return results;
  }

  private isLegend(row: Row): boolean {
    return legendIn(this.remarksIn(row, "note")).length > 0;
  }

  private isCalledTotal(row: Row, first: string): boolean {
    const [date, game] = [this.cell(row, "date"), this.cell(row, "game")];
    const name = this.cell(row, "name") || this.cell(row, "players");
    if (beginsWithTotal(date) || isTotal(game)) return true;
    if (!name) return !date && isTotal(first);
    // A line that is filled in like those of an export is about someone who is called "Total".
    const isWhole = date && game && ["lost", "played"].includes(usualMark(this.cell(row, "lost")) ?? "");
    return isTotal(name) && !isWhole;
  }

  /** For a line without a date that has only figures. Where it might be a game with a slip, it counts as a game. */
  private isSum(row: Row, figures: string[], sums: ColumnSums): boolean {
    const label = isBlank(this.cell(row, "date"))
      ? this.cell(row, "game").replace(/.*\d.*/, "")
      : this.cell(row, "date");
    const counts = figures.map(plain).filter((figure) => figure !== "0");
    const couldBeGame = counts.length === 1 && counts[0] === "1";
    if (this.placesOf("person").length === 0)
      return !this.cell(row, "name") && !this.cell(row, "players") && !couldBeGame;
    const addsUp = sums.match(this.cells(row, "person"));
    if (!/\p{L}|^[^\d]+$/u.test(label)) return addsUp && !(couldBeGame && (sums.hasOnes || label !== ""));
    return !couldBeGame || (addsUp && !/\d/.test(label));
  }

  private repeatsHeadings({ line, cells }: Row): boolean {
    const { headings } = this.layout;
    const [date = -1] = this.placesOf("date");
    const isSame = (index: number) => (cells[index] ?? "").toLowerCase() === headings[index]?.toLowerCase();
    if (!isSame(date)) return false;
    if (this.used.every((column, index) => !column || isSame(index))) return true;
    // Marks would go to the wrong people if the names over the columns have changed.
    if (headings[date]) throw new FileError(line, "other_headings");
    return false;
  }
}
