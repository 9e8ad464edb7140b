/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse";
import type { ServedGame } from "../game.ts";
import { numbered } from "../served.ts";
import { BOTS_MARK, HEADINGS } from "./columns.ts";
import { guarded } from "./text-cell.ts";

const SEPARATORS = { en: ",", de: ";" };

/** Without it, Excel reads a file as Windows-1252. */
const BYTE_ORDER_MARK = "\ufeff";

/** One line for each player of each game that is not struck. Excel reads YYYY-MM-DD as a date in every language. */
export function writeCsv(games: readonly ServedGame[], language: keyof typeof HEADINGS): string {
  const rows: (string | number)[][] = [[...HEADINGS[language]]];
  for (const [{ day, players, loser, struck, bots }, number] of numbered(games)) {
    if (struck) continue;
    const label = bots ? `${number}${BOTS_MARK}` : number;
    for (const { name, knocks, shockOuts } of players) {
      rows.push([day, label, guarded(name), knocks, shockOuts, Number(name === loser)]);
    }
  }
  const quotes = (cell: unknown) => typeof cell === "string" && /[,;]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { delimiter: SEPARATORS[language], quotes })}\r\n`;
}
