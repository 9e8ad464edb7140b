// A tournament as it is stored. Changing a shape here needs a new format number and a migration in rows.ts.
import * as v from "valibot";
import { LANGUAGE_TAGS } from "../../languages.ts";
import { CHOICES, PRESET_NAMES } from "../../rules/index.ts";
import { HostKeyHash } from "../../wire/host-key.ts";
import { KeyHash, PersonId } from "../../wire/identity.ts";
import { AllRules, flag } from "../../wire/schema.ts";
import { GameResult, SeriesScore } from "../../wire/series.ts";

export const FORMAT = 3;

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
  lot: number,
  /** Null for someone whom the organiser has entered. */
  key: v.nullable(KeyHash),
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

/** `link` is null with real dice. */
export const DrawnTable = v.object({ ...SeriesScore.entries, link: v.nullable(Link) });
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

export const Dispute = v.object({ round: number, table: number, game: number, ...GameResult.entries });
export type Dispute = v.InferOutput<typeof Dispute>;

/** What changes with every write. Each row carries it, so that a result has to write only its own. */
export const Stamp = v.object({
  revision: number,
  changedAt: number,
  /** How much of their allowance of changes each side had used up at `changedAt`. */
  spent: v.object({ organisers: number, others: number }),
});
export type Stamp = v.InferOutput<typeof Stamp>;

export const Tournament = v.object({
  ...Stamp.entries,
  code: v.string(),
  settings: Settings,
  /** Cards and the tokens of online seats are derived from it. */
  secret: v.string(),
  /** Oldest first. */
  organisers: v.array(KeyHash),
  hostKey: v.nullable(HostKeyHash),
  locked: flag,
  held: flag,
  drawAt: v.nullable(number),
  /** How many have ever entered. Ids are made from it, so none is used twice. */
  entered: number,
  entrants: v.array(Entrant),
  rounds: v.array(Round),
  disputes: v.array(Dispute),
  /** The codes of online tables that a draw no longer has, and that have still to be closed. */
  abandoned: v.array(v.string()),
});
export type Tournament = v.InferOutput<typeof Tournament>;
