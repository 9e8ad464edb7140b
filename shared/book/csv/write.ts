/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse";
import type { ServedGame } from "../game.ts";
import { guarded } from "./text-cell.ts";

/** The headings that an export writes, in its order. */
export const HEADINGS = {
  en: ["date", "game", "name", "knocks", "shock outs", "lost"],
  de: ["Datum", "Spiel", "Name", "Hälften", "Schock aus", "Verloren"],
} as const;

/** Follows the number in the `game` column, so that a game with bots is still one after an export and an import. */
export const BOTS_MARK = " (bots)";

const SEPARATORS = { en: ",", de: ";" };

/** Without it, Excel reads a file as Windows-1252. */
const BYTE_ORDER_MARK = "\ufeff";

type Language = keyof typeof HEADINGS;

type Exported = Pick<ServedGame, "day" | "players" | "loser"> & { struck?: boolean; bots?: boolean };

type Rows = (string | number)[][];

const quotes = (cell: unknown) => typeof cell === "string" && /[,;]/.test(cell);

const linesOf = (rows: Rows, language: Language): string =>
  rows.length === 0 ? "" : `${Papa.unparse(rows, { delimiter: SEPARATORS[language], quotes })}\r\n`;

/** A file that Excel opens rightly in the language's region. What people typed has to be `guarded`. */
export const csvText = (rows: Rows, language: Language): string => BYTE_ORDER_MARK + linesOf(rows, language);

/** A row of a workbook as a line of a list. */
export const tabbedLine = (cells: string[]): string => `${Papa.unparse([cells], { delimiter: "\t" })}\n`;

/** The first line of an export. */
export const csvHeadings = (language: Language): string => csvText([[...HEADINGS[language]]], language);

/**
 * One line for each player of each game that is not struck. Each game comes with its number within its day. Excel reads
 * YYYY-MM-DD as a date in every language.
 */
export function csvLines(games: Iterable<readonly [Exported, number | string]>, language: Language): string {
  const rows: Rows = [];
  for (const [{ day, players, loser, struck, bots }, number] of games) {
    if (struck) continue;
    const label = bots ? `${number}${BOTS_MARK}` : number;
    for (const { name, knocks, shockOuts } of players) {
      rows.push([day, label, guarded(name), knocks, shockOuts, Number(name === loser)]);
    }
  }
  return linesOf(rows, language);
}
