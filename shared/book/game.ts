// A game as the book keeps it, and as the book's route serves it.

import type { PersonId } from "../wire/identity.ts";

export const BOOK_LIMITS = {
  games: 20_000,
  people: 1000,
  /** Of its export, roughly. It is well below `fileBytes`, so that an export can always be imported. */
  bytes: 6_000_000,
  /** For each person. */
  formerNames: 8,
  /** A table's imports are refused for the rest of the day once they have written this many rows. A full book is 50. */
  importedRowsPerDay: 500,
  players: [2, 12],
  knocks: 99,
  shockOuts: 999,
  titleCharacters: 40,
  titleBytes: 400,
  /** Of a file's `game` column. */
  labelCharacters: 40,
  fileBytes: 8 * 1024 * 1024,
  /** Of a list's headings. */
  columns: 512,
  /** Of one row of a list. A spreadsheet may save 16,384 empty cells in each, or 32,767 characters in one cell. */
  rowCharacters: 100_000,
  /** Of a workbook, counting each row up to its last filled cell. The export of a full book has 1.4 million. */
  workbookCells: 1_500_000,
} as const;

export interface Player {
  name: string;
  knocks: number;
  shockOuts: number;
}

/** Someone whom a table or a book knows. */
export interface Known {
  id: PersonId;
  name: string;
  /** Oldest first. */
  formerNames: readonly string[];
}

/** How a game got into the book. `listed` is there once the game was corrected in the book. */
export type Source =
  /** Played at the table. `replay` is the number of its record. */
  | { t: "table"; replay: number }
  /** Played with real dice, and entered by the person `by` at the time `at`, which format 2 did not keep. */
  | { t: "dice"; key: string; by: PersonId; at: number | null; listed?: Listed }
  /** Imported. `label` is what the file's `game` column said. */
  | { t: "file"; label: string; batch: string; listed?: Listed };

/** A game as it was imported or entered, by which its line in a list or an earlier export is still recognised. */
export interface Listed {
  day: string;
  /** The loser comes first. Format 3 did not keep them. */
  players?: Pick<Known, "id" | "name">[];
}

export interface BookGame {
  /** Counts from 1, in the order in which games were written. */
  id: number;
  day: string;
  /** Each with the id of a person, and the last name that the book has for them. */
  players: (Player & { id: PersonId })[];
  /** The id of one of the players. */
  loser: PersonId;
  struck: boolean;
  corrected: boolean;
  /** A bot played in it. */
  bots: boolean;
  source: Source;
}

/** A game with its people under the names that they have today. No two people in a book share a name. */
export interface ServedGame {
  id: number;
  day: string;
  players: Player[];
  loser: string;
  struck: boolean;
  bots?: true;
  /** For a game played at the table: the number of its record. */
  replay?: number;
  /** For a game with real dice: the id of whoever entered it. */
  by?: string;
  corrected?: true;
}

/** The answer of `GET /api/tables/:code/book`. */
export interface ServedBook {
  title: string | null;
  timeZone: string;
  /** When the table and its book are deleted unless something changes before, in ms. */
  keptUntil: number;
  /** Goes up with every change to the games. */
  revision: number;
  /** Everyone who appears in a game. */
  people: { id: string; name: string }[];
  /** Oldest first. */
  games: ServedGame[];
}

/** What a file adds to a book, or would add. */
export interface ImportReport {
  added: number;
  /** The file's games that the book has already. */
  skipped: number;
  /** The book's games that were replaced by their changed lines. */
  corrected: number;
  /** Of the added games. */
  firstDay: string | null;
  lastDay: string | null;
  /** The names that were unknown. */
  newPeople: string[];
  /** The id by which the import can be taken out. Null if nothing was added. */
  batch: string | null;
}

/** What a preview says beside that. A game of the file goes by its first line. */
export interface ImportPreview extends ImportReport {
  /** The games that the book has. */
  known: number[];
  /** The games that may be corrections, the first thousand with the book's game that they would replace. */
  changed: { line: number; was?: ServedGame }[];
  /** Names in the file that are taken for someone who is called otherwise. */
  aliases: { name: string; is: string }[];
}
