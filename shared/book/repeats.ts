// Tells which of a file's games the book has already.
import { BOTS_MARK } from "./csv/columns.ts";
import type { FileGame } from "./csv/read.ts";
import type { BookGame } from "./game.ts";
import { foldName } from "./people.ts";
import { numbered } from "./served.ts";

const fingerprint = (day: string, label: string, names: string[], loser: string): string =>
  [day, label.replace(BOTS_MARK, ""), foldName(loser), ...names.map(foldName).sort()].join("\n");

/**
 * A game is in the book if one there, struck or not, has the same day, `game` cell, players and loser: either as it
 * was written into the book, or as an export would show it today. So neither a file that was imported before nor
 * the book's own export adds anything, even after people were renamed or merged.
 */
export function newGames(
  file: readonly FileGame[],
  games: readonly BookGame[],
  names: ReadonlyMap<string, string>,
): FileGame[] {
  const days = new Set(file.map(({ day }) => day));
  const known = new Set<string>();
  for (const [{ day, players, loser, source }, number] of numbered(games)) {
    if (!days.has(day)) continue;
    const seat = players.findIndex(({ id }) => id === loser);
    const then = players.map(({ name }) => name);
    const today = players.map(({ id }) => names.get(id) ?? "");
    for (const label of new Set([String(number), source.t === "file" ? source.label : String(number)])) {
      for (const listed of [then, today]) known.add(fingerprint(day, label, listed, listed[seat] ?? ""));
    }
  }
  return file.filter(({ day, label, players, loser }) => {
    const listed = players.map(({ name }) => name);
    return !known.has(fingerprint(day, label, listed, loser));
  });
}
