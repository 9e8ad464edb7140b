// A series is a run of games among fixed players, with a rule for when it is done.
import type { PersonId } from "../../wire/identity.ts";
import type { SeriesScore } from "../../wire/series.ts";

/** How many games of the series count against someone, among its first `games`. */
export const gamesLost = (score: SeriesScore, id: PersonId, games = score.games.length): number =>
  score.games.slice(0, games).filter(({ halves, free }) => halves.at(-1) === id && !free).length;

export const isNoShow = ({ noShows }: SeriesScore, id: PersonId): boolean => noShows?.includes(id) ?? false;

/** Null in a series that is not played for lives. */
export function livesOf(score: SeriesScore, id: PersonId): number | null {
  if (score.goal.t !== "lives") return null;
  return isNoShow(score, id) ? 0 : score.goal.lives - gamesLost(score, id);
}

/** Those who have not left and still have a life. They play the next game, if there is one. */
export const remaining = (score: SeriesScore): PersonId[] =>
  score.players.filter((id) => score.left[id] === undefined && livesOf(score, id) !== 0);

/** The players of a finished game, or of the next one. Games are counted from 1. */
export function playersOfGame(score: SeriesScore, game: number): PersonId[] {
  const { players, goal, games, left } = score;
  const result = games[game - 1];
  if (!result) return remaining(score);
  const hadLives = (id: PersonId) =>
    goal.t !== "lives" || game === 1 || (gamesLost(score, id, game - 1) < goal.lives && !isNoShow(score, id));
  return players.filter((id) => (left[id] ?? game) >= game && !result.absent?.includes(id) && hadLives(id));
}

export function isDone(score: SeriesScore): boolean {
  const { goal, games, closed } = score;
  if (closed || (goal.t === "games" && games.length >= goal.games)) return true;
  return remaining(score).length <= (goal.t === "lives" ? goal.remain : 1);
}

/** Grows with every change to a score, so the later of two can be told however late they arrive. */
export const progressOf = ({ games, left, closed }: SeriesScore): number =>
  games.length + Object.keys(left).length + Number(closed);
