// Reads the games of a list. It gives all of them or, at the first fault, none.
import { LIMITS } from "../../limits.ts";
import { cleanName, fitsName } from "../../name.ts";
import { BOOK_LIMITS, type Player } from "../game.ts";
import { foldName } from "../people.ts";
import { BOTS_MARK } from "./columns.ts";
import { readDates } from "./dates.ts";
import { FileError, type FileProblem } from "./problem.ts";
import { type Row, readRows } from "./rows.ts";
import { unguarded } from "./text-cell.ts";

export interface FileGame {
  day: string;
  /** The `game` column, in small letters. */
  label: string;
  /** Each person has one spelling throughout: the first in the file. */
  players: Player[];
  loser: string;
  bots: boolean;
}

const LOST = ["1", "x", "ja", "yes", "true", "wahr"];
const NOT_LOST = ["0", "", "nein", "no", "false", "falsch"];

/** A spreadsheet may write 2 as "02", "2.0" or "2,00". Three zeros could be thousands, and are left alone. */
const plain = (cell: string): string =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^0*(\d+?)(?:[.,]00?|\.)?$/, "$1");

function countIn({ line }: Row, cell: string, most: number): number {
  const digits = cell.length > 20 ? "too long" : plain(cell);
  if (!/^\d*$/.test(digits) || Number(digits) > most) throw new FileError(line, "count", cell);
  return Number(digits);
}

function hasLost({ line, lost }: Row): boolean {
  const word = plain(lost.slice(0, 20));
  if (!LOST.includes(word) && !NOT_LOST.includes(word)) throw new FileError(line, "lost", lost);
  return LOST.includes(word);
}

/** Checking a name is slow and a list repeats few names often, so each spelling is checked once. */
function nameReader(): (row: Row) => string {
  const byCell = new Map<string, string>();
  const byFold = new Map<string, string>();
  return ({ line, name: cell }) => {
    const known = byCell.get(cell);
    if (known) return known;
    const typed = cell.length > 2 * LIMITS.nameBytes ? "" : cleanName(unguarded(cell.replace(/[\t\n]+/g, " ")));
    if (typed === "" || !fitsName(typed)) throw new FileError(line, "name", cell);
    const name = byFold.get(foldName(typed)) ?? typed;
    byFold.set(foldName(name), name);
    byCell.set(cell, name);
    return name;
  };
}

function gamesOf(rows: Row[], today: string): FileGame[] {
  const days = readDates(rows, today);
  const nameIn = nameReader();
  const [fewest, most] = BOOK_LIMITS.players;
  const games = new Map<string, FileGame & { line: number }>();
  let above: FileGame | undefined;
  for (const row of rows) {
    const { line } = row;
    // People often write the date and the game only on the first line that they apply to.
    const day = days.get(row.date) ?? above?.day;
    if (!day) throw new FileError(line, "no_date");
    if (row.game.length > BOOK_LIMITS.labelCharacters) throw new FileError(line, "game");
    const label = plain(row.game) || (day === above?.day ? above.label : "");
    if (!label) throw new FileError(line, "game");

    const key = `${day} ${label}`;
    const game = games.get(key) ?? { line, day, label, players: [], loser: "", bots: label.endsWith(BOTS_MARK) };
    games.set(key, game);
    above = game;

    const name = nameIn(row);
    if (game.players.some((player) => player.name === name)) throw new FileError(line, "repeated_player", name);
    if (game.players.length === most) throw new FileError(line, "players", label);
    const knocks = countIn(row, row.knocks, BOOK_LIMITS.knocks);
    game.players.push({ name, knocks, shockOuts: countIn(row, row.shockOuts, BOOK_LIMITS.shockOuts) });
    if (!hasLost(row)) continue;
    if (game.loser) throw new FileError(line, "two_losers", name);
    game.loser = name;
  }
  return Array.from(games.values(), ({ line, ...game }) => {
    if (game.players.length < fewest) throw new FileError(line, "players", game.label);
    if (!game.loser) throw new FileError(line, "no_loser");
    return game;
  });
}

export type ReadFile = { ok: true; games: FileGame[] } | { ok: false; problem: FileProblem };

function checkCharacters(text: string): void {
  // A decoder leaves U+FFFD, or a control character, where the file was saved in an encoding that we do not read.
  const at = text.search(/[\ufffd\x80-\x9f\0\p{Cs}]/u);
  if (at < 0) return;
  if (text.includes("\0")) throw new FileError(1, "not_text");
  throw new FileError(text.slice(0, at).split(/\r\n?|\n/).length, "encoding");
}

/** The games in the order of the file. No day may be later than `today`. */
export function readCsv(text: string, today: string): ReadFile {
  try {
    checkCharacters(text);
    return { ok: true, games: gamesOf(readRows(text), today) };
  } catch (error) {
    if (error instanceof FileError) return { ok: false, problem: error.problem };
    throw error;
  }
}
