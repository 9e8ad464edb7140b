// A table as it is stored. The types are derived from the schemas. Changing a shape needs a new format number and a
// migration in stored/.
import * as v from "valibot";
import { type Club, newClub } from "../club/state.ts";
import { Entrant, PackedMoves } from "../fair/record.ts";
import { LANGUAGE_TAGS } from "../languages.ts";
import type { Settings } from "../protocol.ts";
import { PRESETS, type Rules } from "../rules/index.ts";
import { GameState } from "../rules/state.ts";
import { Spent } from "../wire/allowance.ts";
import { PersonId } from "../wire/identity.ts";
import { TURN_SECONDS } from "../wire/limits.ts";
import { AllRules, flag, hex, RoundLine, type Shallow } from "../wire/schema.ts";
import { Series } from "./series/shapes.ts";

export const FORMAT = 4;

const number = v.number();
const timeOrNull = v.nullable(number);
/** The engine knows its players by any text. At a table that is a `PersonId`. */
const player = v.string();

const Seat = v.object({
  id: PersonId,
  since: number,
  /** The face that the table has picked, which shows until they choose one. */
  face: number,
  /** Turns in a row in which their time ran out. */
  misses: number,
  /** The table plays for them. */
  away: flag,
  /** They have asked to be away. */
  steppedOut: flag,
  /** When they were made away because they could not be reached. Hearing from them ends that. */
  unreachedAt: timeOrNull,
  /** They are in the lesson. */
  learning: flag,
});
export type Seat = v.InferOutput<typeof Seat>;

/** Of someone seated, or the host, who is not connected. */
const Absence = v.object({
  id: PersonId,
  since: number,
  /** Null while they have a socket, which is silent. */
  closedAt: timeOrNull,
});
export type Absence = v.InferOutput<typeof Absence>;

/** A game, and what the table keeps beside the engine's state. */
export const Match = v.object({
  game: v.object({ rules: AllRules, ...GameState.entries }),
  players: v.array(Entrant),
  /** Those who stood up during the game. The table plays for them until they sit down again. */
  left: v.array(player),
  /** The people whose latest move was made by the table. */
  playedFor: v.array(player),
  /** As it was at the start, so that a stake for the next game does not fall to this one's loser. */
  stake: v.string(),
  opener: v.nullable(player),
  seed: hex(32),
  hash: hex(32),
  chain: hex(32),
  moves: PackedMoves,
  rounds: v.array(RoundLine),
  /** By seat. */
  shockOuts: v.array(number),
  /** When pages show the latest move. That lies ahead after the table has made several at once. */
  movedAt: number,
  deadline: timeOrNull,
  /** From when any player may have this turn finished, because its player's connection has closed. */
  playForAt: timeOrNull,
  paused: flag,
  /** Null unless paused, and for a break that began in format 1. */
  pausedBy: v.nullable(player),
  overdue: flag,
});
export type Match = Shallow<v.InferOutput<typeof Match>, "game">;

/** All that `configure` sets. */
const TableSettings = v.object({
  rules: AllRules,
  turnSeconds: number,
  note: v.string(),
  stake: v.string(),
  loserLeaves: flag,
});
export type TableSettings = v.InferOutput<typeof TableSettings>;

/** The one row that a move writes. Nothing in it grows with the number of people whom the table remembers. */
export const TableRow = v.object({
  format: v.literal(FORMAT),
  code: v.string(),
  changedAt: number,
  ...TableSettings.entries,
  /** As the host left them, if a stand-in has changed them since. */
  hostSettings: v.nullable(TableSettings),
  /** Why the book could not take the next game. */
  bookProblem: v.nullable(v.picklist(["full", "unreadable"])),
  language: v.nullable(v.picklist(LANGUAGE_TAGS)),
  /** Null until the host chooses: then it is on just when one person plays bots. */
  coach: v.nullable(flag),
  seats: v.array(Seat),
  /** The connected people who wait for a seat, with whoever has waited longest first. */
  queue: v.array(v.object({ id: PersonId, since: number })),
  absences: v.array(Absence),
  standIn: v.nullable(PersonId),
  /** Who will stand in, and when, if nothing changes. */
  nextStandIn: v.nullable(v.object({ id: PersonId, at: number })),
  spent: Spent,
  /** How many games were started here. */
  started: number,
  /** How many were played to their end, which is also the number of the latest record. */
  completed: number,
  lastLoser: v.nullable(player),
  match: v.nullable(Match),
  again: v.object({ ready: v.array(PersonId), startsAt: timeOrNull }),
  /** Only at a table that was opened to play one. */
  series: v.optional(Series),
});

/** The club is the same object for as long as nothing in it changes, and is stored in a row of its own. */
export type Table = Shallow<
  Omit<v.InferOutput<typeof TableRow>, "match">,
  "seats" | "rules" | "hostSettings" | "series"
> & { match: Match | null; club: Club };

export const NOBODY_READY: Table["again"] = { ready: [], startsAt: null };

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
  stake: settings.stake ?? "",
  loserLeaves: settings.loserLeaves ?? false,
  language: settings.language ?? null,
  hostSettings: null,
  bookProblem: null,
  coach: null,
  seats: [],
  queue: [],
  absences: [],
  standIn: null,
  nextStandIn: null,
  spent: {},
  started: 0,
  completed: 0,
  lastLoser: null,
  match: null,
  again: NOBODY_READY,
  club: newClub(settings.timeZone),
});

/** The match, while it is being played. */
export const running = ({ match }: Table): Match | null => (match?.game.loser === null ? match : null);
