// The second pass over a list, which puts its lines together into games.
import type { Sliced } from "../../slices.ts";
import { FileError, type ProblemKind } from "../csv/problem.ts";
import type { ListText } from "../csv/rows.ts";
import { BOTS_MARK } from "../csv/write.ts";
import { BOOK_LIMITS, type Player } from "../game.ts";
import { copied, isBlank, nameReader, plain } from "./cells.ts";
import { shapeOf } from "./layout.ts";
import type { ListLines } from "./lines.ts";
import type { ListOptions } from "./options.ts";
import { LINE_READERS } from "./shapes.ts";

export interface FileGame {
  /** Its first line. */
  line: number;
  day: string;
  /** The `game` column in small letters, or else the game's number within its day. No two of a day share one. */
  label: string;
  /** Each person has one spelling throughout: the first in the file. */
  players: Player[];
  loser: string;
  bots: boolean;
}

/** Labels for games that have a line each: the number within the day unless the list has its own, and none twice. */
function lineLabels(): (day: string, written: string) => string {
  const counts = new Map<string, number>();
  const next = (key: string) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
  return (day, written) => {
    const number = String(next(day));
    const label = written || number;
    const times = next(`${day} ${label}`);
    return times === 1 ? label : `${label.slice(0, 30)} (${times})`;
  };
}

/** The games in the order of the file, once `lines` have been surveyed. */
export function* gamesOf(text: ListText, lines: ListLines, options: ListOptions): Sliced<FileGame[]> {
  const shape = shapeOf(lines.layout.columns);
  const list = { lines, nameIn: nameReader(options.aliases) };
  const labelOfLine = lineLabels();
  const [fewest, most] = BOOK_LIMITS.players;
  /** Null for a game whose first line is skipped. */
  const games = new Map<string, FileGame | null>();
  // People often write the date and the game only on the first line that they apply to, or on a line of their own.
  let above: { date: string; day?: string; label: string; players: Player[] } = { date: "", label: "", players: [] };

  yield* lines.each(text, (row, kind) => {
    const { line } = row;
    const date = lines.cell(row, "date");
    if (kind === "total") return;
    // After a heading, or a date that cannot be read, the date from further up no longer applies.
    const isRemark = kind !== "game" && !/\d/.test(date) && !lines.dates.isHeading(date);
    if (!isBlank(date) && !isRemark) {
      const day = lines.dates.dayIn(line, date);
      if (!day && kind === "game") throw new FileError(line, "date", date);
      if (day !== above.day) above = { date, day, label: "", players: [] };
    }
    if (kind === "note") return;
    const { day } = above;
    const isLong = lines.cell(row, "game").length > BOOK_LIMITS.labelCharacters;
    if (isLong && kind === "game") throw new FileError(line, "game");
    const written = isLong ? "" : plain(lines.cell(row, "game"));
    above.label = written || above.label;
    if (kind === "skipped" && shape === "byPlayer" && games.size < BOOK_LIMITS.games) {
      const key = `${day} ${above.label}`;
      if (lines.cell(row, "name") && !games.has(key)) games.set(copied(key), null);
    }
    if (kind !== "game") return;

    const label = shape === "byPlayer" ? above.label : labelOfLine(day ?? "", copied(written));
    const key = `${day} ${label}`;
    const found = games.get(key);
    if (found === null) return;
    if (!day) throw new FileError(line, "no_date");
    if (day > options.today) throw new FileError(line, "future", above.date);
    if (!label) throw new FileError(line, "game");
    const game = found ?? { line, day, label: copied(label), players: [], loser: "", bots: label.endsWith(BOTS_MARK) };
    if (!found && games.set(`${day} ${game.label}`, game).size > BOOK_LIMITS.games)
      throw new FileError(line, "too_many_games");

    const fault = (reason: ProblemKind, value: string) => new FileError(line, reason, value, game.line);
    for (const { name, knocks, shockOuts, hasLost } of LINE_READERS[shape](list, row, above.players)) {
      if (game.players.some((player) => player.name === name)) throw fault("repeated_player", name);
      if (game.players.length === most) throw fault("players", label);
      if (hasLost && game.loser) throw fault("two_losers", name);
      game.players.push({ name, knocks, shockOuts });
      if (hasLost) game.loser = name;
    }
    above.players = game.players;
  });

  const read = [...games.values()].filter((game) => game !== null);
  for (const { line, label, players, loser } of read) {
    if (players.length < fewest) throw new FileError(line, "players", label, line);
    if (!loser) throw new FileError(line, "no_loser", "", line);
  }
  return read;
}
