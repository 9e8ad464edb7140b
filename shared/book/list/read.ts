// Reads the games of a list, for the route and for the page. It gives all of them or, at the first fault, none.
import type { Sliced } from "../../slices.ts";
import { FileError, type FileProblem } from "../csv/problem.ts";
import type { ListText } from "../csv/rows.ts";
import { foldName } from "../people.ts";
import { ListDates } from "./dates.ts";
import { type FileGame, gamesOf } from "./games.ts";
import { guessLayout, hasOnlyTotals } from "./guess.ts";
import { checkLayout, ignoring } from "./layout.ts";
import { ListLines } from "./lines.ts";
import { ListMarks, type Mark } from "./marks.ts";
import type { ListOptions } from "./options.ts";
import { survey } from "./survey.ts";

/** What a list has beside its games. Of lines, the first hundred are given. */
export interface Unused {
  /** The headings of columns that were not used. */
  ignored: string[];
  totals: number[];
  /** Lines that have something in them, but nobody who played. */
  blank: number[];
  /** Headings of months, legends and remarks. */
  notes: number[];
}

export type ReadFile = (({ ok: true; games: FileGame[] } & Unused) | { ok: false; problem: FileProblem }) & {
  /** The marks that were met, with what they were taken for. */
  marks: [cell: string, Mark | undefined][];
  /** Headings that would become players without a single mark, and about which the keeper has said nothing. */
  doubted: string[];
};

export function* readList(text: ListText, options: ListOptions): Sliced<ReadFile> {
  const marks = new ListMarks(options.marks);
  let doubted: string[] = [];
  try {
    const layout = ignoring(options.layout ?? (yield* guessLayout(text)), options.ignore);
    if (hasOnlyTotals(text, layout)) throw new FileError(layout.line || 1, "totals_only");
    checkLayout(layout);
    const lines = new ListLines(layout, new ListDates(options.year), marks, options.skip);
    const { linesOf, unmarked } = yield* survey(text, lines, options);

    const confirmed = new Set(options.players?.map(foldName));
    const headings = unmarked.map((index) => layout.headings[index] ?? "");
    if (marks.meaningOf("") === "played")
      doubted = headings.filter((heading) => !confirmed.has(foldName(heading)) && !options.knows?.(heading));
    if (doubted[0]) throw new FileError(layout.line || 1, "ambiguous_column", doubted[0]);

    const games = yield* gamesOf(text, lines, options);
    const { total: totals = [], blank = [], note: notes = [] } = linesOf;
    if (games.length === 0 && totals[0]) throw new FileError(totals[0], "totals_only");
    const ignored = [...lines.ignored(), ...(marks.meaningOf("") === "absent" ? headings : [])];
    return { ok: true, games, ignored, totals, blank, notes, marks: marks.inUse(), doubted };
  } catch (error) {
    if (error instanceof FileError) return { ok: false, problem: error.problem, marks: marks.inUse(), doubted };
    throw error;
  }
}
