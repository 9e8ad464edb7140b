// A series is a run of games among fixed players, with a rule for when it is done.
import type { PersonId } from "../../wire/identity.ts";
import type { SeriesScore } from "../../wire/series.ts";

/** How many games of the series someone has lost, among its first `games`. */
export const gamesLost = (score: SeriesScore, id: PersonId, games = score.games.length): number =>
  score.games.slice(0, games).filter(({ halves }) => halves.at(-1) === id).length;

/** Null in a series that is not played for lives. */
export const livesOf = (score: SeriesScore, id: PersonId, games = score.games.length): number | null =>
  score.goal.t === "lives" ? score.goal.lives - gamesLost(score, id, games) : null;

/** Those who have not left and still have a life. They play the next game, if there is one. */
export const remaining = (score: SeriesScore): PersonId[] =>
  score.players.filter((id) => score.left[id] === undefined && livesOf(score, id) !== 0);

/** The players of a finished game, or of the next one. Games are counted from 1. */
export function playersOfGame(score: SeriesScore, game: number): PersonId[] {
  if (game > score.games.length) return remaining(score);
  return score.players.filter((id) => (score.left[id] ?? game) >= game && livesOf(score, id, game - 1) !== 0);
}

export function isDone(score: SeriesScore): boolean {
  const { goal, games, closed } = score;
  if (closed || (goal.t === "games" && games.length >= goal.games)) return true;
  return remaining(score).length <= (goal.t === "lives" ? goal.remain : 1);
}

/** Grows with every change to a score, so the later of two can be told however late they arrive. */
export const progressOf = ({ games, left, closed }: SeriesScore): number =>
  games.length + Object.keys(left).length + Number(closed);
