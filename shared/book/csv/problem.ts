import { LIMITS } from "../../wire/limits.ts";
import { BOOK_LIMITS } from "../game.ts";

const MESSAGES = {
  not_text: () => "This is not a text file. Save the list as CSV. If it is in UTF-16, add ?encoding=utf-16le.",
  encoding: () => "Some characters cannot be read. Save the list as CSV in UTF-8, or add ?encoding.",
  no_headings: () => "No line has headings such as date, game, name and lost.",
  other_headings: () => "These headings differ from the first ones. Import each part of the list by itself.",
  totals_only: () => "This list has only totals. The book needs the single games, each with its date.",
  missing_column: (value: string) => `The column "${value}" is missing.`,
  repeated_column: (value: string) => `The column "${value}" appears twice.`,
  quotes: () => "A quotation mark is not closed where its cell ends.",
  too_wide: () =>
    `A list has at most ${BOOK_LIMITS.columns} columns, and ${BOOK_LIMITS.rowCharacters} characters in a row.`,
  extra_cell: (value: string) => `"${value}" has no heading. Put a name that holds a separator in quotation marks.`,
  no_date: () => "The date is missing.",
  date: (value: string) =>
    `"${value}" is not a date. Write it as 2026-03-05 or 5.3.2026, or leave the line out with ?skip.`,
  no_year: (value: string) => `"${value}" has no year. Add it, as in ?year=2026.`,
  ambiguous_date: (value: string) =>
    `"${value}" could begin with the day or the month. Write it as YYYY-MM-DD, or add ?dates=day-first or ?dates=month-first.`,
  future: (value: string) => `"${value}" is in the future.`,
  game: () => `The game needs a number, or a name of at most ${BOOK_LIMITS.labelCharacters} characters.`,
  name: () => `The name must have 1 to ${LIMITS.nameCharacters} characters.`,
  count: (value: string) => `"${value}" is not a possible number of knocks or Shock Outs.`,
  lost: (value: string) =>
    `"${value}" does not say whether the game was lost. Write 1 or 0, or explain it with ?lost or ?played.`,
  mark: (value: string) =>
    `"${value}" is not a mark for one game. Explain it with ?lost, ?played or ?absent, or leave the line out with ?skip.`,
  ambiguous: (value: string) =>
    `The empty cell of "${value}" could mean "played" or "not there". Add ?empty=played or ?empty=absent.`,
  ambiguous_column: (value: string) =>
    `Nothing stands under "${value}", who would have played every game. Name it in ?player or in ?ignore.`,
  not_a_player: (value: string) => `"${value}" lost, but is not among the players of this game.`,
  final: (value: string) => `"${value}" lost the game, which does not fit the losers of its halves.`,
  repeated_player: (value: string) => `"${value}" appears twice in one game.`,
  two_losers: (value: string) => `"${value}" is a second loser of one game.`,
  no_loser: () => "The game that begins here has no loser.",
  too_many_games: () => `A book holds ${BOOK_LIMITS.games} games, and this list has more.`,
  too_many_people: () => `A book holds ${BOOK_LIMITS.people} people, and this list names more.`,
  players: (value: string) => `Game "${value}" of this date must have ${BOOK_LIMITS.players.join(" to ")} players.`,
};

export type ProblemKind = keyof typeof MESSAGES;

/** What is wrong with a file. `reason` and `value` let a page say it in its own language. */
export interface FileProblem {
  message: string;
  line: number;
  reason: ProblemKind;
  value: string;
  /** For a fault of a whole game: its first line, by which it can be skipped. */
  gameLine?: number;
}

/** Thrown at the first fault in a file, and caught where reading it began. */
export class FileError extends Error {
  readonly problem: FileProblem;

  constructor(line: number, reason: ProblemKind, cell = "", gameLine?: number) {
    const value = [...cell.slice(0, 80)].slice(0, 40).join("");
    super(`On line ${line}: ${MESSAGES[reason](value)}`);
    this.problem = { message: this.message, line, reason, value, gameLine };
  }
}
