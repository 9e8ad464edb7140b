// Numbers and names, as people and spreadsheets write them.
import { LIMITS } from "../../wire/limits.ts";
import { cleanName, fitsName } from "../../wire/name.ts";
import { FileError } from "../csv/problem.ts";
import { unguarded } from "../csv/text-cell.ts";
import { BOOK_LIMITS } from "../game.ts";
import { foldName } from "../people.ts";

/** A spreadsheet may write 2 as "02", "2.0", "2,00" or "2.0E+00". Three zeros could be thousands, and are left alone. */
export const plain = (cell: string): string =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^\d(?:[.,]\d+)?e[+-]\d\d$/, (number) => String(Number(number.replace(",", "."))))
    .replace(/^0*(\d+?)(?:[.,]00?|\.)?$/, "$1");

export const DASHES = ["-", "–", "—", "−"];

/** Empty, or a dash. */
export const isBlank = (cell: string): boolean => cell === "" || DASHES.includes(cell);

/** A cell is only a view into its slice of the text, and keeping it would keep all of that slice. */
export const copied = (cell: string): string => [...cell].join("");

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

const SPELLINGS_REMEMBERED = 2 * BOOK_LIMITS.people;

export type NameReader = (line: number, cell: string) => string;

/**
 * Gives each person one spelling: the first in the list, or what `aliases` has for that. Checking a name is slow and a
 * list repeats few names often, so each spelling is checked once.
 */
export function nameReader(aliases?: ReadonlyMap<string, string>): NameReader {
  const byCell = new Map<string, string>();
  const byFold = new Map<string, string>();
  const meant = new Map(Array.from(aliases ?? [], ([name, other]) => [foldName(name), other]));
  const spelled = (name: string): string => {
    const first = byFold.get(foldName(name)) ?? name;
    byFold.set(foldName(first), first);
    return first;
  };
  return (line, cell) => {
    const known = byCell.get(cell);
    if (known) return known;
    const typed = cell.length > 2 * LIMITS.nameBytes ? "" : cleanName(unguarded(cell.replace(/[\t\n\u2028]+/g, " ")));
    if (typed === "" || !fitsName(typed)) throw new FileError(line, "name", cell);
    const name = spelled(meant.get(foldName(typed)) ?? copied(typed));
    if (byFold.size > BOOK_LIMITS.people) throw new FileError(line, "too_many_people");
    if (byCell.size === SPELLINGS_REMEMBERED) byCell.clear();
    byCell.set(copied(cell), name);
    return name;
  };
}
