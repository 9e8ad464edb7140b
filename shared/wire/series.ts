// The score of a series, as it is stored, shown, and handed to whoever ordered the series.
import * as v from "valibot";
import { PersonId } from "./identity.ts";

export const GameResult = v.object({
  /** Who took each knock, in order. The last of them lost the game. */
  halves: v.array(PersonId),
  /** By player. Whoever threw none is left out. */
  shockOuts: v.record(v.string(), v.number()),
  /** Those who sat it out and have been taken back since or, in an online series for lives, who left while it ran. */
  absent: v.optional(v.array(PersonId)),
  /** It cost nobody a life, because the no-shows alone have decided the series. */
  free: v.optional(v.literal(true)),
});
export type GameResult = v.InferOutput<typeof GameResult>;

/** A series ends after a number of games, or when `remain` players still have a life. */
export const Goal = v.variant("t", [
  v.object({ t: v.literal("games"), games: v.number() }),
  v.object({ t: v.literal("lives"), lives: v.number(), remain: v.number() }),
]);
export type Goal = v.InferOutput<typeof Goal>;

export const SeriesScore = v.object({
  /** In the order of their seats. */
  players: v.array(PersonId),
  goal: Goal,
  games: v.array(GameResult),
  /** Those who were taken out, in that order, each with the number of games that had begun by then. */
  left: v.record(v.string(), v.number()),
  /** Online, those who had not come by the end of the first game. In a series for lives they are out. */
  noShows: v.optional(v.array(PersonId)),
  /** Ended before its goal. */
  closed: v.boolean(),
});
export type SeriesScore = v.InferOutput<typeof SeriesScore>;
