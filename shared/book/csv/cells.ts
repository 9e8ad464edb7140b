// Marks, numbers and names, as people and spreadsheets write them.
import { LIMITS } from "../../wire/limits.ts";
import { cleanName, fitsName } from "../../wire/name.ts";
import { BOOK_LIMITS } from "../game.ts";
import { foldName } from "../people.ts";
import { FileError } from "./problem.ts";
import { unguarded } from "./text-cell.ts";

/** A spreadsheet may write 2 as "02", "2.0", "2,00" or "2.0E+00". Three zeros could be thousands, and are left alone. */
export const plain = (cell: string): string =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^\d(?:[.,]\d+)?e[+-]\d\d$/, (number) => String(Number(number.replace(",", "."))))
    .replace(/^0*(\d+?)(?:[.,]00?|\.)?$/, "$1");

export type Mark = "lost" | "played" | "absent" | "empty";

const SPELLINGS: Record<Mark, string[]> = {
  lost: ["1", "x", "×", "✗", "✘", "❌", "ja", "yes", "true", "wahr", "verloren", "lost"],
  played: ["0", "o", "nein", "no", "false", "falsch"],
  absent: ["-", "–", "—", "−"],
  empty: [""],
};

const MARKS = new Map(
  Object.entries(SPELLINGS).flatMap(([mark, cells]) => cells.map((cell) => [cell, mark as Mark] as const)),
);

export const markOf = (cell: string): Mark | undefined => MARKS.get(cell) ?? MARKS.get(plain(cell.slice(0, 20)));

/** Empty, or a dash. */
export const isBlank = (cell: string): boolean => cell === "" || SPELLINGS.absent.includes(cell);

export function countIn(line: number, cell: string, most: number): number {
  if (isBlank(cell)) return 0;
  const digits = cell.length > 20 ? "too long" : plain(cell);
  if (!/^\d+$/.test(digits) || Number(digits) > most) throw new FileError(line, "count", cell);
  return Number(digits);
}

/** A workbook's cell keeps its line breaks as this, so that each of its rows is one line. */
export const CELL_BREAK = "\u2028";

/** The names in a cell such as "Jörg, Änne und Kalle". Spaces part them only if nothing else does. */
export function namesListed(cell: string): string[] {
  const parts = cell.split(/[,;/&+|\n\u2028]|\s(?:und|and)\s/);
  return (parts.length > 1 ? parts : cell.split(" ")).map((name) => name.trim()).filter(Boolean);
}

export type NameReader = (line: number, cell: string) => string;

/**
 * Gives each person one spelling: the first in the list, or what `aliases` has for that. Checking a name is slow and a
 * list repeats few names often, so each spelling is checked once.
 */
export function nameReader(aliases?: ReadonlyMap<string, string>): NameReader {
  const byCell = new Map<string, string>();
  const byFold = new Map<string, string>();
  const spelled = (name: string): string => {
    const first = byFold.get(foldName(name)) ?? name;
    byFold.set(foldName(name), first);
    return first;
  };
  return (line, cell) => {
    const known = byCell.get(cell);
    if (known) return known;
    const typed = cell.length > 2 * LIMITS.nameBytes ? "" : cleanName(unguarded(cell.replace(/[\t\n\u2028]+/g, " ")));
    if (typed === "" || !fitsName(typed)) throw new FileError(line, "name", cell);
    const first = spelled(typed);
    const name = aliases?.has(first) ? spelled(aliases.get(first) ?? first) : first;
    if (byFold.size > BOOK_LIMITS.people + (aliases?.size ?? 0)) throw new FileError(line, "too_many_people");
    byCell.set(cell, name);
    return name;
  };
}
