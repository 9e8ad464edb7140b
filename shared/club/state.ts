// The people of a table, as they are stored. Every table has this, whether or not it counts as a club to its guests.
// The types are derived from the schemas. Changing a shape needs a new format number and a migration.
import * as v from "valibot";
import { DEFAULT_TIME_ZONE } from "../book/days.ts";
import { HostKeyHash } from "../wire/host-key.ts";
import { KeyHash, PersonId } from "../wire/identity.ts";
import { flag, Level } from "../wire/schema.ts";

const number = v.number();

export const Score = v.object({
  games: number,
  lost: number,
  knocks: number,
  shockOuts: number,
  points: number,
  chips: number,
});
export type Score = v.InferOutput<typeof Score>;

export const Tonight = v.object({
  games: number,
  lost: number,
  shockOuts: number,
  /** Games in which they lost a half, and were safe all the same. */
  escapes: number,
});
export type Tonight = v.InferOutput<typeof Tonight>;

/** A key that held a place before. */
const FormerKey = v.object({
  key: KeyHash,
  /** It lost the place by someone else's approval, and so may take it back unasked. */
  mayReturn: flag,
  /** It was the host then, and not provisionally. */
  wasFullHost: flag,
});
export type FormerKey = v.InferOutput<typeof FormerKey>;

/** A place at the table: a name, its rights and its score. It can move from one token to another. */
const Person = v.object({
  id: PersonId,
  /** Counts the people added here. It stands for the id in `satWith`, which would otherwise double the row. */
  number,
  name: v.string(),
  /** Oldest first. An import still means this person by them. */
  formerNames: v.array(v.string()),
  /** Null until they choose one. */
  face: v.nullable(number),
  bot: v.nullable(Level),
  addedAt: number,
  /** Null for a bot, a companion, a guest from the book, and someone whose token has taken another place. */
  key: v.nullable(KeyHash),
  /** Oldest first. They only watch when they come back. */
  formerKeys: v.array(FormerKey),
  /** Whose phone a companion plays from, and what was typed there, which may have been someone else's name. */
  companion: v.nullable(v.object({ of: PersonId, typedName: v.string() })),
  /** The numbers of those who have had a seat while this person was at the table. */
  satWith: v.array(number),
  hasSat: flag,
  /** When they were last at the table, for someone who is not there now. */
  leftAt: number,
  /** They were gone when their seat or their turn in the queue lapsed, and join the queue by coming back. */
  seatOwedSince: v.nullable(number),
  /** May sit down while the table is locked. */
  admitted: flag,
  removed: flag,
  /** A host knows them. It matters once the table is a club. */
  member: flag,
  /** Has been dealt into a game here. */
  dealt: flag,
  /** Has finished a game here, even if the slate was wiped since. */
  finished: flag,
  score: Score,
  /** Their games in the present `evening`. */
  tonight: Tonight,
  /** How many games the book held when their score began. Striking one of those leaves the score alone. */
  slateFrom: number,
});
export type Person = v.InferOutput<typeof Person>;

export const Club = v.object({
  title: v.nullable(v.string()),
  timeZone: v.string(),
  /** The book's games are in rows of their own. */
  book: v.object({
    /** The highest id. */
    games: number,
    revision: number,
    /** Whether any game was entered or imported. */
    hasOwnGames: flag,
  }),
  /** The evening in which the slate last changed. */
  evening: v.nullable(v.object({ day: v.string(), endsAt: number })),
  locked: flag,
  host: v.nullable(PersonId),
  /** Set when a club's role came without the host's consent. */
  provisionalUntil: v.nullable(number),
  /** Whoever shows this key becomes the host, in the place of the person who made it. */
  hostKey: v.nullable(v.object({ hash: HostKeyHash, madeBy: PersonId })),
  people: v.array(Person),
  /** How many people have been added here, and so the next one's number. */
  added: number,
});
export type Club = v.InferOutput<typeof Club>;

export const FRESH_SCORE: Score = { games: 0, lost: 0, knocks: 0, shockOuts: 0, points: 0, chips: 10 };
export const NO_GAMES: Tonight = { games: 0, lost: 0, shockOuts: 0, escapes: 0 };

export const newClub = (timeZone = DEFAULT_TIME_ZONE): Club => ({
  title: null,
  timeZone,
  book: { games: 0, revision: 0, hasOwnGames: false },
  evening: null,
  locked: false,
  host: null,
  provisionalUntil: null,
  hostKey: null,
  people: [],
  added: 0,
});
