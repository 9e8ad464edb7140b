// A first pass over a list, for what only all of it can tell: the order of its dates, and what its marks mean.
import type { Sliced } from "../../slices.ts";
import { type ListText, topLines } from "../csv/rows.ts";
import { HEADINGS } from "../csv/write.ts";
import { isBlank } from "./cells.ts";
import type { Layout } from "./layout.ts";
import type { LineKind, ListLines } from "./lines.ts";
import type { ListOptions } from "./options.ts";

const LINES_REPORTED = 100;

export interface Survey {
  /** The first hundred lines of each kind. */
  linesOf: Partial<Record<LineKind, number[]>>;
  /** The positions of the columns for people that are empty in every game. */
  unmarked: number[];
}

const isExport = ({ headings }: Layout): boolean =>
  Object.values(HEADINGS).some((ours) => ours.every((heading, index) => heading === headings[index]));

/** Settles the dates and the marks of `lines`. */
export function* survey(text: ListText, lines: ListLines, options: ListOptions): Sliced<Survey> {
  const { layout, dates, marks } = lines;
  const linesOf: Survey["linesOf"] = {};
  const unmarked = new Set(lines.placesOf("person"));
  let games = 0;
  const isExpected = isExport(layout) ? options.hasDay : undefined;
  for (const above of topLines(text, layout.line)) marks.readLegend(above);

  yield* lines.each(text, (row, kind) => {
    linesOf[kind] ??= [];
    if (linesOf[kind].length < LINES_REPORTED) linesOf[kind].push(row.line);
    const remarks = lines.remarksIn(row, kind);
    if (remarks) marks.readLegend(remarks);
    const date = lines.cell(row, "date");
    if (kind === "game" || kind === "blank") dates.add(row.line, date, isExpected);
    // A line whose date cannot be read is going to be asked about, and must not decide what the others mean.
    if (kind !== "game" || !(isBlank(date) || dates.isDate(date))) return;
    games++;
    for (const cell of lines.cells(row, "person")) marks.see(cell);
    if (lines.cell(row, "lost")) marks.see(lines.cell(row, "lost"));
    for (const index of unmarked) if (row.cells[index]) unmarked.delete(index);
  });
  if (lines.placesOf("person").length > 0) marks.settle(games, unmarked.size, options.empty);
  dates.settle(options.dates);
  return { linesOf, unmarked: games > 0 ? [...unmarked] : [] };
}
