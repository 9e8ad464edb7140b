// Where a list has its headings, and what each column holds.

import { FileError } from "../csv/problem.ts";
import type { Separators } from "../csv/rows.ts";
import { BOOK_LIMITS } from "../game.ts";
import { foldName } from "../people.ts";
import type { Column } from "./columns.ts";

export interface Layout extends Separators {
  /** The line of the headings, or 0 if the list has none. */
  line: number;
  headings: string[];
  columns: Column[];
}

/** What a line of the list is: one player of a game, a game with marks under people's names, or a game with its losers. */
export type Shape = "byPlayer" | "byPerson" | "losers";

const LOSERS: Column[] = ["loser", "firstHalf", "secondHalf", "final"];

const USED: Record<Shape, Column[]> = {
  byPlayer: ["date", "game", "name", "lost", "knocks", "shockOuts"],
  byPerson: ["date", "game", "person"],
  losers: ["date", "game", "players", ...LOSERS],
};

export function shapeOf(columns: readonly Column[]): Shape {
  const hasAny = (...wanted: Column[]) => wanted.some((column) => columns.includes(column));
  if (hasAny("name", "lost")) return "byPlayer";
  if (hasAny("players", ...LOSERS)) return "losers";
  return hasAny("person") ? "byPerson" : "byPlayer";
}

/** Without the columns that the list's shape has no use for. */
export function usedColumns(columns: readonly Column[]): (Column | undefined)[] {
  const used = USED[shapeOf(columns)];
  return columns.map((column) => (used.includes(column) ? column : undefined));
}

/** The columns that the list's shape needs, and that it lacks. */
export function missingColumns(columns: readonly Column[]): Column[] {
  const hasHalves = columns.includes("firstHalf") && columns.includes("secondHalf");
  const needed: Record<Shape, Column[]> = {
    byPlayer: ["date", "game", "name", "lost"],
    byPerson: ["date"],
    losers: hasHalves || columns.includes("final") ? ["date", "players"] : ["date", "players", "loser"],
  };
  return needed[shapeOf(columns)].filter((column) => !columns.includes(column));
}

/** The same layout, without the columns that have these headings. */
export function ignoring(layout: Layout, headings: readonly string[] = []): Layout {
  const unwanted = new Set(headings.map(foldName));
  const isUnwanted = (index: number) => unwanted.has(foldName(layout.headings[index] ?? ""));
  return { ...layout, columns: layout.columns.map((column, index) => (isUnwanted(index) ? "ignored" : column)) };
}

export function checkLayout({ line, columns }: Layout): void {
  if (columns.length > BOOK_LIMITS.columns) throw new FileError(line || 1, "too_wide");
  const missing = missingColumns(columns);
  if (missing.length > 2) throw new FileError(1, "no_headings");
  if (missing[0]) throw new FileError(line || 1, "missing_column", missing[0]);
  const single = usedColumns(columns).filter((column) => column && column !== "person" && column !== "players");
  const repeated = single.find((column, index) => single.indexOf(column) < index);
  if (repeated) throw new FileError(line || 1, "repeated_column", repeated);
}
