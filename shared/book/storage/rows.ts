// The book as it is stored. One row, the root, has its people, an index of its pages and the newest page, so most
// changes write nothing else. Every other page is a row of its own. The pages hold the games in the order of `byDay`.
import * as v from "valibot";
import { PersonId } from "../../wire/identity.ts";
import { type Parsed, parseJson } from "../../wire/schema.ts";

export const FORMAT = 4;

export const ROOT_KEY = "book";
export const pageKey = (row: number): string => `games:${row}`;

/** Gives a row's value, or undefined if there is no such row. */
export type ReadRow = (key: string) => unknown;

/**
 * A person's number in the register. A book from format 2 may have more people than the register takes, and those who
 * played longest ago are then spelled out in each of their games.
 */
export type PersonRef = number | [id: PersonId, name: string];

/** Its players are spelled out, because someone who was corrected out of their only game loses their number. */
export type PackedListed = [day?: string, players?: [id: PersonId, name: string][]];

export type PackedSource =
  | [t: "table", replay: number]
  | [t: "dice", key: string, by: PersonRef, at: number | null, ...listed: PackedListed]
  | [t: "file", label: string, batch: string, ...listed: PackedListed];

export const FLAGS = { struck: 1, bots: 2, corrected: 4 } as const;

/** A list and not an object, which makes a page a third as long. */
export type PackedGame = [
  id: number,
  day: string,
  /** The book's revision when this game last changed. */
  revision: number,
  flags: number,
  source: PackedSource,
  loserSeat: number,
  players: [person: PersonRef, knocks: number, shockOuts: number][],
];

/** Format 4 only made sources longer, so a row of format 3 is read as it is, and keeps its number until it is rewritten. */
const format = v.picklist([3, FORMAT], `is not 3 or ${FORMAT}, so a newer release may have written it`);
const number = v.number();

/** Checking every game would take longer than everything else that is done with a page. */
const games = v.custom<PackedGame[]>(Array.isArray);

const BookPerson = v.object({
  id: PersonId,
  name: v.string(),
  /** Oldest first. */
  formerNames: v.array(v.string()),
  /** The numbers by which games refer to them. A merge adds the other person's, and so changes no game. */
  numbers: v.array(number),
  /** How many games they have played, and how many they have entered. Struck games count too. */
  games: number,
  entries: number,
});
export type BookPerson = v.InferOutput<typeof BookPerson>;

const PageIndex = v.object({
  /** Null for the page that lies in the root. */
  row: v.nullable(number),
  first: v.object({ day: v.string(), id: number }),
  games: number,
  /** Those of them that were played at the table. */
  online: number,
  /** For each year on the page: its games there, and the latest revision of any of them. */
  years: v.record(v.string(), v.object({ games: number, revision: number })),
});
export type PageIndex = v.InferOutput<typeof PageIndex>;

const Root = v.object({
  format,
  /** Ids are never given twice, not even after their games were taken out. */
  lastId: number,
  revision: number,
  /** The last revision that cannot be told as a list of changed games, such as one that took games out. */
  resetAt: number,
  nextNumber: number,
  nextRow: number,
  /** Whoever had a game added last comes first. */
  people: v.array(BookPerson),
  pages: v.array(PageIndex),
  newest: games,
  /** The latest imports, newest first. */
  imports: v.array(v.object({ batch: v.string(), games: number, firstDay: v.string(), lastDay: v.string() })),
  /** The rows that imports have written on one day. */
  importedRows: v.object({ day: v.string(), rows: number }),
});
export type Root = v.InferOutput<typeof Root>;

const Page = v.object({ format, games });

export const EMPTY_ROOT: Root = {
  format: FORMAT,
  lastId: 0,
  revision: 0,
  resetAt: 0,
  nextNumber: 0,
  nextRow: 0,
  people: [],
  pages: [],
  newest: [],
  imports: [],
  importedRows: { day: "", rows: 0 },
};

/** A row of the book is missing or damaged, or a newer release wrote it. It must never be written over. */
export class UnreadableBook extends Error {}

export function readRow<Row>(schema: v.GenericSchema<unknown, Row>, stored: unknown): Row {
  const row: Parsed<Row> =
    typeof stored === "string" ? parseJson(schema, stored) : { ok: false, problem: "not JSON text" };
  if (!row.ok) throw new UnreadableBook(row.problem);
  return row.value;
}

export const readRoot = (stored: unknown): Root => readRow(Root, stored);
export const readPage = (stored: unknown): PackedGame[] => readRow(Page, stored).games;
export const writePage = (games: readonly PackedGame[]): string => JSON.stringify({ format: FORMAT, games });
