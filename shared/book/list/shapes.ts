// What one line says about its game, in each shape of list.

import { FileError } from "../csv/problem.ts";
import type { Row } from "../csv/rows.ts";
import { BOOK_LIMITS, type Player } from "../game.ts";
import { countIn, isBlank, type NameReader, namesListed } from "./cells.ts";
import type { Column } from "./columns.ts";
import type { Shape } from "./layout.ts";
import type { ListLines } from "./lines.ts";

interface List {
  lines: ListLines;
  nameIn: NameReader;
}

type Listed = Player & { hasLost: boolean };

/** `before` has the players of the day's previous game. */
type LineReader = (list: List, row: Row, before: readonly Player[]) => Listed[];

const byPlayer: LineReader = ({ lines, nameIn }, row) => {
  const { line } = row;
  const name = nameIn(line, lines.cell(row, "name"));
  const knocks = countIn(line, lines.cell(row, "knocks"), BOOK_LIMITS.knocks);
  const shockOuts = countIn(line, lines.cell(row, "shockOuts"), BOOK_LIMITS.shockOuts);
  const cell = lines.cell(row, "lost");
  const mark = cell === "" ? "played" : lines.marks.meaningOf(cell);
  if (!mark) throw new FileError(line, "lost", cell);
  return [{ name, knocks, shockOuts, hasLost: mark === "lost" }];
};

const byPerson: LineReader = ({ lines, nameIn }, { line, cells }) =>
  lines.placesOf("person").flatMap((index) => {
    const [heading = "", cell = ""] = [lines.layout.headings[index], cells[index]];
    const mark = lines.marks.meaningOf(cell);
    if (!mark) throw cell === "" ? new FileError(line, "ambiguous", heading) : new FileError(line, "mark", cell);
    if (mark === "absent") return [];
    return { name: nameIn(lines.layout.line || 1, heading), knocks: 0, shockOuts: 0, hasLost: mark === "lost" };
  });

/** Whoever lost both halves has lost the game, and otherwise their two losers play the final. Either way it takes two knocks. */
const losers: LineReader = ({ lines, nameIn }, row, before) => {
  const { line } = row;
  const cells = lines.cells(row, "players");
  const listed = (cells.length > 1 ? cells : cells.flatMap(namesListed)).filter((cell) => !isBlank(cell));
  if (listed.length > BOOK_LIMITS.players[1]) throw new FileError(line, "players", lines.cell(row, "game"));
  // People often list the players only for the first game of an evening.
  const names = listed.length > 0 ? listed.map((cell) => nameIn(line, cell)) : before.map(({ name }) => name);
  const loserOf = (column: Column): string | undefined => {
    const cell = lines.cell(row, column);
    const name = isBlank(cell) ? undefined : nameIn(line, cell);
    if (name && !names.includes(name)) throw new FileError(line, "not_a_player", name);
    return name;
  };
  const [first, second, final, stated] = (["firstHalf", "secondHalf", "final", "loser"] as const).map(loserOf);
  if (final && stated && final !== stated) throw new FileError(line, "two_losers", stated);
  const loser = final ?? stated ?? (first === second ? first : undefined);
  if (loser && first && second && loser !== first && loser !== second) throw new FileError(line, "final", loser);
  return names.map((name) => {
    const halves = Number(name === first) + Number(name === second);
    return { name, knocks: name === loser && (first || second) ? 2 : halves, shockOuts: 0, hasLost: name === loser };
  });
};

export const LINE_READERS: Record<Shape, LineReader> = { byPlayer, byPerson, losers };
