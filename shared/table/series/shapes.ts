// A series as a table is told to play it, and as the table stores it.
import * as v from "valibot";
import type { Rules } from "../../rules/index.ts";
import { PersonId, type TokenHash } from "../../wire/identity.ts";
import { SeriesScore } from "../../wire/series.ts";

/** What a table is told to play. Each order holds all earlier ones, so it may come twice or late. */
export interface SeriesOrder {
  /** Who gets the reports. The table takes orders from nobody else. */
  owner: string;
  settings: { rules: Rules; turnSeconds: number; note: string };
  players: { id: PersonId; name: string; tokenHash: TokenHash; face: number | null }[];
  /** Where a new table starts from. */
  score: SeriesScore;
  withdrawn: PersonId[];
  close: boolean;
}

/** How long the running game may still be held up. */
export const Overtime = v.object({
  left: v.number(),
  /** The step that the table has been waiting at since `waitingSince`, breaks not counted. */
  step: v.number(),
  waitingSince: v.number(),
  pausedAt: v.nullable(v.number()),
  /** The wait at this step has begun anew once, after the server was down. */
  wasForgiven: v.boolean(),
});
export type Overtime = v.InferOutput<typeof Overtime>;

/** What a table stores of its series. */
export const Series = v.object({
  owner: v.string(),
  score: SeriesScore,
  /** The owner's orders so far. */
  withdrawn: v.array(PersonId),
  close: v.boolean(),
  /** The progress of the latest score that the owner has acknowledged. */
  acknowledged: v.number(),
  /** Until the first game is over, those who have not come since the table was opened. */
  awaited: v.optional(v.object({ ids: v.array(PersonId), since: v.number() })),
  /** The knocks of the latest game so far. */
  halves: v.array(PersonId),
  /** Null between games. */
  overtime: v.nullable(Overtime),
});
export type Series = v.InferOutput<typeof Series>;
