// Reads a list in the page, again whenever the keeper has said something about it.
import { useEffect, useState } from "preact/hooks";
import { decoded, type Encoding } from "../../../shared/book/csv/decode.ts";
import { FileError } from "../../../shared/book/csv/problem.ts";
import { cellsOf, topLines } from "../../../shared/book/csv/rows.ts";
import type { Column } from "../../../shared/book/list/columns.ts";
import { guessLayout, layoutAt, topRows } from "../../../shared/book/list/guess.ts";
import type { Layout } from "../../../shared/book/list/layout.ts";
import type { Mark } from "../../../shared/book/list/marks.ts";
import type { ListAnswers, ListOptions } from "../../../shared/book/list/options.ts";
import { type ReadFile, readList } from "../../../shared/book/list/read.ts";
import { inSlices, type Sliced } from "../../../shared/slices.ts";
import type { OpenFile } from "./open-file.ts";

/** What the keeper has said. Whatever is left out is guessed. */
export interface Answers extends ListAnswers {
  sheet?: number;
  encoding?: Encoding;
  headingsLine?: number;
  columns?: Column[];
}

export const withMark = ({ marks = new Map() }: Answers, cell: string, mark: Mark): Answers => ({
  marks: new Map(marks).set(cell, mark),
});

export interface Reading {
  answers: Answers;
  result: ReadFile;
  /** Undefined if the text itself is at fault. */
  layout?: Layout;
  /** The cells of the first lines, from line 1. */
  top: string[][];
  /** The cells of the line that is at fault. */
  faulty?: string[];
}

/** What the parts of the preview get that ask about the list. */
export interface Asking {
  reading: Reading;
  onChange: (answers: Answers) => void;
}

const LINES_SHOWN = 120;

type Facts = Pick<ListOptions, "today" | "knows">;

function* readingOf(file: OpenFile, answers: Answers, facts: Facts): Sliced<Reading> {
  const { sheet, headingsLine, columns } = answers;
  try {
    const text =
      "sheets" in file
        ? (file.sheets[sheet ?? file.first]?.lines ?? "")
        : decoded(file.bytes, answers.encoding ?? file.encoding);
    const guess = yield* guessLayout(text);
    const found = headingsLine === undefined ? guess : layoutAt(text, headingsLine, guess.separator);
    const layout = { ...found, columns: columns ?? found.columns };
    const top = topLines(text, LINES_SHOWN).map((line) => cellsOf(line, layout));
    const result = yield* readList(text, { ...answers, ...facts, layout });
    const faulty = result.ok ? undefined : topRows(text, layout, result.problem.line, 1)[0]?.cells;
    return { answers, layout, top, result, faulty };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { answers, top: [], result: { ok: false, problem: error.problem, marks: [], doubted: [] } };
  }
}

/** Lets the page draw and take taps about twenty times a second. A timer after every slice would triple the wait. */
function pauses(): () => Promise<unknown> {
  let last = performance.now();
  return async () => {
    if (performance.now() - last < 50) return;
    await new Promise((resolve) => setTimeout(resolve));
    last = performance.now();
  };
}

/** The latest reading that has finished. Its `answers` tell whether it is up to date. */
export function useReading(file: OpenFile, answers: Answers, facts: Facts): Reading | undefined {
  const [reading, setReading] = useState<Reading>();
  useEffect(() => {
    let isWanted = true;
    inSlices(readingOf(file, answers, facts), pauses()).then((next) => isWanted && setReading(next));
    return () => {
      isWanted = false;
    };
  }, [file, answers]);
  return reading;
}
