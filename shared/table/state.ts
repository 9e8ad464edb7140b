// A table as it is stored. Changing a shape here needs a new format number and a migration in stored.ts.

import { TURN_SECONDS } from "../limits.ts";
import type { Again, RoundLine, Score, Settings } from "../protocol.ts";
import { type Game, PRESETS, type Rules } from "../rules/index.ts";
import type { Level } from "../schema.ts";

export const FORMAT = 2;

export interface Person {
  id: string;
  name: string;
  bot: Level | null;
  /** The salted hash of their token. Null for a bot, and for someone whose token has taken another place. */
  key: string | null;
  /** Keys that held this place before. They only watch when they come back. */
  formerKeys: string[];
  /** When they last sat down; null if they never did. */
  seatedAt: number | null;
  waitingSince: number | null;
  /** Null while connected. */
  goneAt: number | null;
  removed: boolean;
  /** Turns in a row in which their time ran out. */
  misses: number;
  away: boolean;
  score: Score;
}

/** Someone asks for the place of `seat`. */
export interface Claim {
  id: string;
  key: string;
  name: string;
  seat: string;
  at: number;
}

/** A game, and what the table keeps beside the engine's state. */
export interface Match {
  game: Game;
  players: { id: string; name: string; bot: Level | null }[];
  /** Those who stood up during the game. The table plays for them to its end, even if they sit down again. */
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
  /** Null until the host chooses: then it is on just when one person plays bots. */
  coach: boolean | null;
  locked: boolean;
  host: string | null;
  standIn: string | null;
  people: Person[];
  seats: string[];
  claims: Claim[];
  /** Who made the stored changes of the last minute, other than moves. */
  changes: { at: number; by: string }[];
  started: number;
  finished: number;
  lastLoser: string | null;
  match: Match | null;
  again: Again;
}

export const FRESH_SCORE: Score = { games: 0, lost: 0, knocks: 0, shockOuts: 0, points: 0, chips: 10 };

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
  coach: null,
  locked: false,
  host: null,
  standIn: null,
  people: [],
  seats: [],
  claims: [],
  changes: [],
  started: 0,
  finished: 0,
  lastLoser: null,
  match: null,
  again: NOBODY_READY,
});

/** The match, while it is being played. */
export const running = ({ match }: Table): Match | null => (match?.game.loser === null ? match : null);
