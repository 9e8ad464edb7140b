// Importing a club's list.

import type { ProblemKind } from "../../../shared/book/csv/problem.ts";
import { BOOK_LIMITS } from "../../../shared/book/game.ts";
import type { Column } from "../../../shared/book/list/columns.ts";

const games = (n: number) => (n === 1 ? "1 game" : `${n.toLocaleString("en")} games`);
const lines = (numbers: string, n: number) => `${n === 1 ? "line" : "lines"} ${numbers}`;

const columns: Record<Column, string> = {
  date: "Date",
  game: "Number of the game",
  name: "One player’s name",
  lost: "Whether they lost",
  knocks: "Their knocks",
  shockOuts: "Their Shock Outs",
  person: "A person’s marks",
  players: "Names of the players",
  loser: "Name of the loser",
  firstHalf: "Loser of the first half",
  secondHalf: "Loser of the second half",
  final: "Loser of the final",
  total: "Totals (not used)",
  ignored: "Not used",
};

const problems: Record<ProblemKind, (cell: string) => string> = {
  not_text: () => "This file cannot be read. Save the list as .xlsx or CSV.",
  encoding: () => "This file cannot be read. Choose below how it was saved, or save the list as .xlsx or CSV.",
  no_headings: () => "The headings do not say what the columns hold. Please choose below.",
  other_headings: () => "These headings differ from the first ones. The part from here on needs an import of its own.",
  totals_only: () => "This list has only totals. The book needs the individual games, each with its date.",
  missing_column: (column) => `No column holds “${columns[column as Column]}”. Choose it below.`,
  repeated_column: (column) => `Two columns hold “${columns[column as Column]}”. Change one of them below.`,
  quotes: () => "A quotation mark is not closed.",
  too_wide: () => `This line is too long. A list can have ${BOOK_LIMITS.columns} columns.`,
  extra_cell: (cell) => `“${cell}” is in a column without a heading.`,
  no_date: () => "The date is missing.",
  date: (cell) => `“${cell}” is not a date.`,
  no_year: (cell) => `In which year was ${cell}?`,
  ambiguous_date: (cell) => `What comes first in ${cell}?`,
  future: (cell) => `“${cell}” is in the future.`,
  game: () => "The game needs a number or a short name.",
  name: () => "The name must have 1 to 20 characters.",
  count: (cell) => `“${cell}” is not a possible number of knocks or Shock Outs.`,
  lost: (cell) => `What does “${cell}” mean?`,
  mark: (cell) => `What does “${cell}” mean?`,
  ambiguous: () => "What does an empty cell under a name mean?",
  ambiguous_column: (heading) => `Nothing stands under “${heading}”. Is that someone who played and never lost?`,
  not_a_player: (name) => `${name} lost, but is not among the players of this game.`,
  final: (name) => `${name} lost the game, which does not fit the losers of its halves.`,
  repeated_player: (name) => `${name} appears twice in one game.`,
  two_losers: (name) => `${name} is a second loser of one game.`,
  no_loser: () => "This game has no loser.",
  too_many_games: () => "The list has more games than a book can hold.",
  too_many_people: () => "The list names more people than a book can hold.",
  players: () => "A game needs 2 to 12 players.",
};

export const lists = {
  reading: "Reading the list …",
  tooLarge: (megabytes: number) => `The list is larger than ${megabytes} MB. Import it a year at a time.`,
  tooManyCells: `The workbook has more than ${(BOOK_LIMITS.workbookCells / 1e6).toLocaleString("en")} million cells. Save the sheet with the list by itself.`,
  unreadable: "This file cannot be read. Save the list as .xlsx or CSV, without a password.",
  notLoaded: "A part of this page could not be fetched. Check the connection and reload.",
  inLine: (line: number, cells: string) => `Line ${line}${cells && `: ${cells}`}`,
  problems,
  sheet: (count: number) => `Sheet (the file has ${count}, and each is imported by itself)`,
  whichMark: "What do the marks mean?",
  markMeans: (cell: string) => `“${cell}” means`,
  emptyMeans: "An empty cell means",
  marks: {
    lost: "Lost",
    played: "Played, and did not lose",
    absent: "Was not there",
    noGame: "No game: skip such lines",
  },
  doubted: { person: "Yes, a player", nobody: "No, leave it out" },
  allArePeople: (n: number) => `All ${n} are players`,
  skipLine: "Skip this line",
  skipGame: "Skip this game",
  skipRest: "Skip all from here",
  undoSkip: "Undo the last skip",
  firstYear: "Year of the first date",
  dateOrder: "What comes first in the dates?",
  dates: { "day-first": "The day", "month-first": "The month" },

  fates: { add: "new", correct: "corrected", open: "to be settled", known: "in the book" },
  furtherGame: "No, this is a further game",
  sameGame: "It is the same game after all",
  inBook: (day: string) => `In the book: ${day}`,
  inList: (day: string, line: number) => `In the list, line ${line}: ${day}`,
  isCorrection: "Was this game corrected in the list?",
  verdicts: { correct: "Yes, correct the book", add: "No, a further game" },
  allVerdicts: { correct: (n: number) => `All ${n} are corrections`, add: (n: number) => `All ${n} are further games` },
  openChanges: (n: number) => `First say whether ${n === 1 ? "1 game was" : `${n} games were`} corrected in the list.`,
  wouldCorrect: (n: number) => `It would correct ${games(n)}.`,
  corrected: (n: number) => `Corrected ${games(n)}.`,
  namesKept: "The names are remembered for the next import.",
  bookChanged: "The book has changed meanwhile. Please look at the games again.",
  noGames: "There are no games below the headings.",
  checking: "Comparing with the book …",
  wouldAdd: (n: number, first: string, last: string) =>
    `This list would add ${games(n)} ${first === last ? `on ${first}` : `from ${first} to ${last}`}.`,
  nothingNew: "This list has no new games.",
  skipped: (n: number) => `The book already has ${n.toLocaleString("en")} of its games.`,
  ignored: (headings: string) => `Columns that are not used: ${headings}.`,
  above: (n: number) => `Skipped above the headings: ${n === 1 ? "line 1" : `lines 1 to ${n}`}.`,
  leftOut: {
    totals: (numbers: string, n: number) => `Skipped as totals: ${lines(numbers, n)}.`,
    blank: (numbers: string, n: number) => `Skipped because nobody played: ${lines(numbers, n)}.`,
    notes: (numbers: string, n: number) => `Skipped as headings or notes: ${lines(numbers, n)}.`,
    skipped: (numbers: string, n: number) => `You skipped ${lines(numbers, n)}.`,
  },
  skippedRest: (line: number) => `You skipped everything from line ${line}.`,

  whoIsWho: "Who is who?",
  newPerson: "New to the book",
  sameAs: (name: string) => `Is ${name}`,

  whichColumn: "Which column is what?",
  headingsLine: "The headings are in",
  line: (line: number) => (line === 0 ? "No line" : `Line ${line}`),
  columns,
  encoding: "If umlauts look wrong, the file was saved as",
  encodings: {
    "utf-8": "UTF-8",
    "utf-16le": "UTF-16",
    "utf-16be": "UTF-16 (big-endian)",
    "windows-1252": "Windows",
    macintosh: "Macintosh",
  },

  add(added: number, corrected: number, canSave: boolean): string {
    if (added > 0) return corrected > 0 ? `Add ${added}, correct ${corrected}` : `Add ${games(added)}`;
    if (corrected > 0) return `Correct ${games(corrected)}`;
    return canSave ? "Remember the names" : "Add games";
  },
  adding: "Adding …",
  tryAgain: "Try again",
};
