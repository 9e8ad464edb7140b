// A table as it is stored. Changing a shape here needs a new format number and a migration in stored.ts.

import { DEFAULT_TIME_ZONE } from "../book/days.ts";
import { TURN_SECONDS } from "../limits.ts";
import type { Again, RoundLine, Score, Settings, Tonight } from "../protocol.ts";
import { type Game, PRESETS, type Rules } from "../rules/index.ts";
import type { Level } from "../schema.ts";

export const FORMAT = 2;

/** A key that held a place before. */
export interface FormerKey {
  key: string;
  /** It lost the place by someone else's approval, and so may take it back unasked. */
  mayReturn: boolean;
}

/** A place at the table: a name, a score and perhaps a seat. It can move from one token to another. */
export interface Person {
  id: string;
  /** Counts the people added here. It stands for the id in `satWith`, which would otherwise double the row. */
  number: number;
  name: string;
  bot: Level | null;
  /** The salted hash of their token. Null for a bot, a guest from the book, and someone whose token has taken another place. */
  key: string | null;
  /** Oldest first. They only watch when they come back. */
  formerKeys: FormerKey[];
  /** The numbers of those who have had a seat while this person was at the table. */
  satWith: number[];
  /** When they last sat down; null if they never did. */
  seatedAt: number | null;
  waitingSince: number | null;
  /** Null while connected. */
  goneAt: number | null;
  /** May sit down while the table is locked. */
  admitted: boolean;
  removed: boolean;
  /** Has been dealt into a game here. */
  dealt: boolean;
  /** Has finished a game here, even if the slate was wiped since. */
  finished: boolean;
  /** Turns in a row in which their time ran out. */
  misses: number;
  away: boolean;
  score: Score;
  /** Their games in the table's `evening`. */
  tonight: Tonight;
  /** How many games the book held when their score began. Striking one of those leaves the score alone. */
  slateFrom: number;
}

/** Someone claims the place of `seat`. With `seat` null, they ask to be let in at a locked table. */
export interface SeatRequest {
  id: string;
  key: string;
  name: string;
  seat: string | null;
  at: number;
}

/** Whose allowance a change is counted against. */
export interface Account {
  by: string;
  /** Counted apart from the allowance that the whole table shares. */
  apart?: true;
}

/** A game, and what the table keeps beside the engine's state. */
export interface Match {
  game: Game;
  players: { id: string; name: string; bot: Level | null }[];
  /** Those who stood up during the game. The table plays for them until they sit down again. */
  left: string[];
  /** The people whose latest move was made by the table. */
  playedFor: string[];
  opener: string | null;
  seed: string;
  hash: string;
  chain: string;
  moves: string;
  rounds: RoundLine[];
  /** By seat. */
  shockOuts: number[];
  movedAt: number;
  deadline: number | null;
  paused: boolean;
  /** Null unless paused, and for a break that began in format 1. */
  pausedBy: string | null;
  overdue: boolean;
}

export interface Table {
  format: typeof FORMAT;
  code: string;
  changedAt: number;
  rules: Rules;
  turnSeconds: number;
  note: string;
  title: string | null;
  timeZone: string;
  /** The book's pages are rows of their own. `games` is the highest id in them. */
  book: { games: number; revision: number };
  /** The evening in which the slate last changed. */
  evening: { day: string; endsAt: number } | null;
  /** Null until the host chooses: then it is on just when one person plays bots. */
  coach: boolean | null;
  locked: boolean;
  host: string | null;
  standIn: string | null;
  people: Person[];
  seats: string[];
  /** How many people have been added here, and so the next one's number. */
  added: number;
  /** Oldest first. They belong to open sockets, and are left out of the stored row. */
  requests: SeatRequest[];
  /** Who made the stored changes of the last minute, other than moves. */
  changes: (Account & { at: number })[];
  started: number;
  finished: number;
  lastLoser: string | null;
  match: Match | null;
  again: Again;
}

export const FRESH_SCORE: Score = { games: 0, lost: 0, knocks: 0, shockOuts: 0, points: 0, chips: 10 };

export const NO_GAMES: Tonight = { games: 0, lost: 0 };

export const EMPTY_BOOK: Table["book"] = { games: 0, revision: 0 };

export const NOBODY_READY: Again = { ready: [], startsAt: null };

export const rulesFrom = (present: Rules, { preset, rules }: Settings): Rules => ({
  ...(preset ? PRESETS[preset] : present),
  ...rules,
});

export const newTable = (code: string, settings: Settings, now: number): Table => ({
  format: FORMAT,
  code,
  changedAt: now,
  rules: rulesFrom(PRESETS.arena, settings),
  turnSeconds: settings.turnSeconds ?? TURN_SECONDS.usual,
  note: settings.note ?? "",
  title: null,
  timeZone: settings.timeZone ?? DEFAULT_TIME_ZONE,
  book: EMPTY_BOOK,
  evening: null,
  coach: null,
  locked: false,
  host: null,
  standIn: null,
  people: [],
  seats: [],
  added: 0,
  requests: [],
  changes: [],
  started: 0,
  finished: 0,
  lastLoser: null,
  match: null,
  again: NOBODY_READY,
});

/** The match, while it is being played. */
export const running = ({ match }: Table): Match | null => (match?.game.loser === null ? match : null);
