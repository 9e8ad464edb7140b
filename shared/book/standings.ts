import type { ServedGame } from "./game.ts";

/** Every number of players from 2 to 12 divides this, so shares add up as whole numbers and ties are exact. */
const PARTS = 27_720;

export interface Standing {
  /** From 1. People who are level share a rank. */
  rank: number;
  name: string;
  games: number;
  lost: number;
  /** The losses that chance alone would bring: a game of four adds a quarter. */
  share: number;
  /** `lost` divided by `share`. The lowest ranks first, and 1 is average. */
  ratio: number;
  knocks: number;
  shockOuts: number;
  /** The most of their own games in a row that they did not lose. */
  safeRun: number;
}

/** The games that count. `period` is a day, a year, or "" for all time. */
export const gamesIn = (games: readonly ServedGame[], period: string, withBots = false): ServedGame[] =>
  games.filter(({ day, struck, bots }) => !struck && (withBots || !bots) && day.startsWith(period));

/** Best first, from games that are given oldest first. */
export function standingsOf(games: readonly ServedGame[]): Standing[] {
  const fresh = () => ({ games: 0, lost: 0, parts: 0, knocks: 0, shockOuts: 0, run: 0, safeRun: 0 });
  const sums = new Map<string, ReturnType<typeof fresh>>();
  for (const { players, loser } of games) {
    for (const { name, knocks, shockOuts } of players) {
      const sum = sums.get(name) ?? fresh();
      sums.set(name, sum);
      sum.games++;
      sum.lost += Number(name === loser);
      sum.parts += PARTS / players.length;
      sum.knocks += knocks;
      sum.shockOuts += shockOuts;
      sum.run = name === loser ? 0 : sum.run + 1;
      sum.safeRun = Math.max(sum.safeRun, sum.run);
    }
  }
  const sorted = Array.from(sums, ([name, { parts, run: _, ...sum }]) => ({
    name,
    ...sum,
    share: parts / PARTS,
    ratio: (sum.lost * PARTS) / parts,
  })).sort((a, b) => a.ratio - b.ratio || b.games - a.games);
  let rank = 0;
  return sorted.map((standing, index) => {
    if (standing.ratio !== sorted[index - 1]?.ratio) rank = index + 1;
    return { rank, ...standing };
  });
}

export interface Course {
  name: string;
  /** After each evening on which they played: their losses so far, less their fair share so far. */
  points: { day: string; excess: number }[];
}

/** The lines of a chart, one for each of `names`, from games that are given oldest first. */
export function coursesOf(games: readonly ServedGame[], names: readonly string[]): Course[] {
  const courses = new Map(names.map((name) => [name, { parts: 0, evenings: new Map<string, number>() }]));
  for (const { day, players, loser } of games) {
    for (const { name } of players) {
      const course = courses.get(name);
      if (!course) continue;
      course.parts += (name === loser ? PARTS : 0) - PARTS / players.length;
      course.evenings.set(day, course.parts / PARTS);
    }
  }
  return Array.from(courses, ([name, { evenings }]) => ({
    name,
    points: Array.from(evenings, ([day, excess]) => ({ day, excess })),
  }));
}
