// Tells a line of sums by its numbers, whatever it is called.
import { isBlank, plain } from "./cells.ts";
import { keyOf, MOST_MARKS, usualMark } from "./marks.ts";

/** A count, a share or a sum of money. */
export const isFigure = (cell: string): boolean => /^(?:[€$£] ?)?-?\d[\d.,]*\s?[%€]?$/.test(cell);

/** How often each mark has stood in each person's column. */
type Counts = Map<string, number[]>;

export class ColumnSums {
  private readonly sinceStart: Counts = new Map();
  private readonly sinceSubtotal: Counts = new Map();

  /** `cells` are those of one game, under the people's names. */
  add(cells: readonly string[]): void {
    for (const [at, cell] of cells.entries()) {
      if (cell === "" || (usualMark(cell) ?? "lost") !== "lost") continue;
      const key = keyOf(cell);
      for (const counts of [this.sinceStart, this.sinceSubtotal]) {
        if (!counts.has(key) && counts.size < MOST_MARKS) counts.set(key, Array(cells.length).fill(0));
        const columns = counts.get(key);
        if (columns) columns[at] = (columns[at] ?? 0) + 1;
      }
    }
  }

  /** Whether these figures count one of the marks above them. */
  match(cells: readonly string[]): boolean {
    const figures = cells.map((cell) => (isBlank(cell) ? 0 : Number(plain(cell))));
    const all = [...this.sinceStart.values(), ...this.sinceSubtotal.values()];
    return all.some((columns) => columns.every((count, at) => count === figures[at]));
  }

  /** Whether the list marks its losers with a 1. */
  get hasOnes(): boolean {
    return this.sinceStart.has("1");
  }

  startSubtotal(): void {
    this.sinceSubtotal.clear();
  }
}
