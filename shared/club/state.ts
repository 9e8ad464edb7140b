// The people of a table, as they are stored. Every table has this, whether or not it counts as a club.
// The types are derived from the schemas. Changing a shape needs a new format number and a migration.
import * as v from "valibot";
import { DEFAULT_TIME_ZONE } from "../book/days.ts";
import { HostKeyHash } from "../wire/host-key.ts";
import { PersonId, TokenHash } from "../wire/identity.ts";
import { type DeepReadonly, flag, Level, type Shallow } from "../wire/schema.ts";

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

const StoredKey = v.object({ hash: HostKeyHash, madeBy: PersonId });

/** A token that held a place before. */
const FormerToken = v.object({
  tokenHash: TokenHash,
  /** It lost the place without its consent, and so may take it back unasked. */
  mayReturn: flag,
  /** If the place has had the host's role since: what taking it back restores. */
  role: v.nullable(
    v.object({
      hostKey: v.nullable(StoredKey),
      provisionalUntil: v.nullable(number),
      /** Those who have become members since, by a hand-over or by a claim that brought this standing along. */
      promoted: v.array(PersonId),
    }),
  ),
});
export type FormerToken = DeepReadonly<v.InferOutput<typeof FormerToken>>;

/** From the lowest to the highest. */
export const STANDINGS = ["stranger", "guest", "member"] as const;
export type Standing = (typeof STANDINGS)[number];

/** A place at the table: a name, its rights and its score. It can move from one token to another. */
const Person = v.object({
  id: PersonId,
  /** Counts the people added here. It stands for the id in `playedWith`, which would otherwise double the row. */
  number,
  name: v.string(),
  /** Oldest first. An import still means this person by them. */
  formerNames: v.array(v.string()),
  /** Null until they choose one. */
  face: v.nullable(number),
  bot: v.nullable(Level),
  addedAt: number,
  /** Null for a bot, a companion, someone who is only named in the book, and someone whose token has taken another place. */
  tokenHash: v.nullable(TokenHash),
  /** Oldest first. They only watch when they come back. */
  formerTokens: v.array(FormerToken),
  companion: v.nullable(
    v.object({
      /** Whose phone they play from. */
      of: PersonId,
      /** What was typed there, which may have been someone else's name. */
      typedName: v.string(),
      /** That phone created them. Otherwise the table knew them before, or its place has changed hands without consent. */
      isOwn: flag,
    }),
  ),
  standing: v.picklist(STANDINGS),
  /** They have a stranger's rights, and may not sit. */
  removed: flag,
  /** The name of whoever removed them or freed their seat, until they sit down again. */
  removedBy: v.nullable(v.string()),
  /** The numbers of those with whom they were dealt into an online game, while both were connected on different phones. */
  playedWith: v.array(number),
  /** They have played with someone, have entered a game, or are in one that was entered or imported. */
  guarded: flag,
  /** They are in a finished game, even if the slate was wiped since. */
  played: flag,
  /** The place that this one joins once the running game is over. */
  joins: v.nullable(PersonId),
  /** When they were last at the table, for someone who is not there now. */
  leftAt: number,
  /** They were gone when their seat or their turn in the queue lapsed, and join the queue by coming back. */
  seatOwedSince: v.nullable(number),
  score: Score,
  /** Their games in the present `evening`. */
  tonight: Tonight,
  /** How many games the book held when their score began. Striking one of those leaves the score alone. */
  slateFrom: number,
});
export type Person = Shallow<v.InferOutput<typeof Person>>;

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
    /** Whether it has games on two different evenings. */
    spansEvenings: flag,
  }),
  /** What those who are no members have added to the book on this day. */
  addedByGuests: v.object({ day: v.string(), games: number, names: number }),
  /** The evening in which the slate last changed. */
  evening: v.nullable(v.object({ day: v.string(), endsAt: number })),
  locked: flag,
  /** Those who have had a seat since the lock was set, or were let in. */
  letIn: v.array(PersonId),
  host: v.nullable(PersonId),
  /** Set when the role came without the host's consent. */
  provisionalUntil: v.nullable(number),
  /** Whoever shows this key becomes the host, in the place of the person who made it. */
  hostKey: v.nullable(StoredKey),
  people: v.array(Person),
  /** How many people have been added here, and so the next one's number. */
  added: number,
});
export type Club = Shallow<Omit<v.InferOutput<typeof Club>, "people">> & { people: Person[] };

export const FRESH_SCORE: Score = { games: 0, lost: 0, knocks: 0, shockOuts: 0, points: 0, chips: 10 };
export const NO_GAMES: Tonight = { games: 0, lost: 0, shockOuts: 0, escapes: 0 };

export const newClub = (timeZone = DEFAULT_TIME_ZONE): Club => ({
  title: null,
  timeZone,
  book: { games: 0, revision: 0, hasOwnGames: false, spansEvenings: false },
  addedByGuests: { day: "", games: 0, names: 0 },
  evening: null,
  locked: false,
  letIn: [],
  host: null,
  provisionalUntil: null,
  hostKey: null,
  people: [],
  added: 0,
});
