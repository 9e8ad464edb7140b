// A tournament as it is stored. Changing a shape here needs a new format number and a migration.
import * as v from "valibot";
import { LANGUAGE_TAGS } from "../../languages.ts";
import { CHOICES, PRESET_NAMES } from "../../rules/index.ts";
import { Spent } from "../../wire/allowance.ts";
import { HostKeyHash } from "../../wire/host-key.ts";
import { PersonId, TokenHash } from "../../wire/identity.ts";
import { AllRules, flag } from "../../wire/schema.ts";
import { GameResult, SeriesScore } from "../../wire/series.ts";

export const FORMAT = 4;

const number = v.number();

export const Settings = v.object({
  title: v.string(),
  dice: v.picklist(["real", "online"]),
  preset: v.picklist(PRESET_NAMES),
  rules: AllRules,
  turnSeconds: number,
  note: v.string(),
  tableSize: number,
  rounds: number,
  games: number,
  cut: number,
  lives: number,
  finalSize: number,
  bothHalves: number,
  minutes: number,
  /** The language of the link's preview. */
  language: v.optional(v.picklist(LANGUAGE_TAGS)),
});
export type Settings = v.InferOutput<typeof Settings>;

export const Entrant = v.object({
  id: PersonId,
  name: v.string(),
  team: v.nullable(v.string()),
  withdrawn: flag,
  /** The round in which they withdrew. After the end, it is one more than the last. */
  withdrewIn: v.optional(number),
  /** Online, they have missed a round, and are not drawn until they are heard from again. */
  away: v.optional(v.literal(true)),
  /** The one that they chose. */
  face: v.optional(number),
  lot: number,
  /** Null for someone whom the organiser has entered. */
  key: v.nullable(TokenHash),
});
export type Entrant = v.InferOutput<typeof Entrant>;

/** What an online table has been asked to do, and how much of that it has acknowledged. */
export const Link = v.object({
  code: v.string(),
  withdrawn: v.array(PersonId),
  closing: flag,
  /** Counts the orders: one to open, one for each withdrawal and one to close. */
  acknowledged: number,
  /** The last call to the table failed. */
  failing: flag,
});
export type Link = v.InferOutput<typeof Link>;

/** A result that a table sent and that was not counted. It is kept after its answer, for a sender who is offline. */
export const Question = v.object({
  game: number,
  halves: GameResult.entries.halves,
  shockOuts: GameResult.entries.shockOuts,
  /** A player's id, or "card". */
  author: v.string(),
  /** See `markOf`. */
  sender: v.string(),
  key: v.nullable(v.string()),
  answer: v.nullable(v.picklist(["taken", "dismissed"])),
});
export type Question = v.InferOutput<typeof Question>;

/** Who has entered what at a table with real dice. It is never shown. */
export const Ledger = v.object({
  /** The sender who may still replace the latest game. */
  latestBy: v.nullable(v.string()),
  /** One for each result that was taken in. `author` is a player's id, "card" or "desk". */
  receipts: v.array(v.object({ author: v.string(), key: v.nullable(v.string()) })),
  questions: v.array(Question),
});
export type Ledger = v.InferOutput<typeof Ledger>;

export const EMPTY_LEDGER: Ledger = { latestBy: null, receipts: [], questions: [] };

export const DrawnTable = v.object({
  ...SeriesScore.entries,
  /** It ended early under format 3, where the games that it did not play cost nothing. */
  countsNothing: v.optional(v.literal(true)),
  /** Null with real dice. */
  link: v.nullable(Link),
  ledger: v.optional(Ledger, EMPTY_LEDGER),
});
export type DrawnTable = v.InferOutput<typeof DrawnTable>;

/** It keeps the settings by which its results are read, so that changing them later changes nothing that was played. */
export const Round = v.object({
  kind: v.picklist(["points", "knockOut", "final"]),
  startedAt: number,
  game: v.picklist(CHOICES.game),
  bothHalves: number,
  /** How many pairs at its tables have met in an earlier round. */
  repeats: number,
  tables: v.array(DrawnTable),
});
export type Round = v.InferOutput<typeof Round>;

/** What changes with every write. Each row carries it, so that a result has to write only its own. */
export const Stamp = v.object({
  revision: number,
  changedAt: number,
  /** Format 3 kept small counts here. Read as times they are long past, so they need no migration. */
  spent: Spent,
});
export type Stamp = v.InferOutput<typeof Stamp>;

export const Tournament = v.object({
  ...Stamp.entries,
  /** That of its rows. The next change writes them all in the present one. */
  format: v.picklist([3, FORMAT], `is not ${FORMAT}, so a newer release may have written it`),
  code: v.string(),
  settings: Settings,
  /** Cards and the tokens of online seats are derived from it. */
  secret: v.string(),
  /** Oldest first. */
  organisers: v.array(TokenHash),
  hostKey: v.nullable(HostKeyHash),
  locked: flag,
  held: flag,
  drawAt: v.nullable(number),
  /** How many have ever entered. Ids are made from it, so none is used twice. */
  entered: number,
  entrants: v.array(Entrant),
  rounds: v.array(Round),
  /** How many draws have been undone, and the keys of the results that their tables had taken in. */
  undone: v.optional(number, 0),
  undoneKeys: v.optional(v.array(v.string()), []),
  /** The codes of online tables that it no longer has, and that have still to be deleted. */
  abandoned: v.array(v.string()),
  /** All that is left of it then is the list of those tables. */
  deleted: v.optional(flag, false),
});
export type Tournament = v.InferOutput<typeof Tournament>;
