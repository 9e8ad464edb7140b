// The score of the points rounds.
import type { PersonId } from "../../wire/identity.ts";
import type { Course, EntrantView } from "../protocol.ts";

export interface Points {
  penalties: number;
  lost: number;
  shockOuts: number;
}

const noPoints = (): Points => ({ penalties: 0, lost: 0, shockOuts: 0 });

/** What everyone at the tables of one round has collected there. `isCutShort` is true if their table played on without them. */
function pointsIn(round: Course["rounds"][number]): Map<PersonId, Points & { isCutShort: boolean }> {
  const points = new Map<PersonId, Points & { isCutShort: boolean }>();
  for (const { players, games, left } of round.tables) {
    for (const id of players) {
      const own = { ...noPoints(), isCutShort: (left[id] ?? games.length) < games.length };
      for (const { halves, shockOuts } of games) {
        const knocks = halves.filter((loser) => loser === id).length;
        const lostBoth = round.game === "final" && halves.length === 2 && knocks === 2;
        own.penalties += lostBoth ? round.bothHalves : knocks;
        own.lost += Number(halves.at(-1) === id);
        own.shockOuts += shockOuts[id] ?? 0;
      }
      points.set(id, own);
    }
  }
  return points;
}

export interface Scored extends Points {
  entrant: EntrantView;
  /** `penalties`, but with the rounds after a withdrawal counted as missed ones. */
  penaltiesForTeam: number;
}

/**
 * Everyone in the order of the points rounds, whether they have withdrawn or not. A missed round counts as the worst
 * that anyone had in it. Someone who has withdrawn keeps the figures that they left with, until that is taken back.
 */
export function byPoints({ entrants, rounds }: Course): Scored[] {
  const tallies = rounds
    .filter(({ kind }) => kind === "points")
    .map((round) => {
      const points = pointsIn(round);
      const most = (figure: keyof Points) => Math.max(0, ...Array.from(points.values(), (own) => own[figure]));
      return { points, worst: { penalties: most("penalties"), lost: most("lost"), shockOuts: 0 } };
    });
  const scored = entrants.map((entrant) => {
    const total = { entrant, ...noPoints(), penaltiesForTeam: 0 };
    const lastPlayed = tallies.findLastIndex(({ points }) => points.has(entrant.id));
    for (const [round, { points, worst }] of tallies.entries()) {
      const own = points.get(entrant.id) ?? { ...noPoints(), isCutShort: true };
      const charged = own.isCutShort ? worst : own;
      const counted = entrant.withdrawn && round >= lastPlayed ? own : charged;
      total.penalties += counted.penalties;
      total.lost += counted.lost;
      total.shockOuts += own.shockOuts;
      total.penaltiesForTeam += charged.penalties;
    }
    return total;
  });
  return scored.sort(
    (a, b) =>
      a.penalties - b.penalties || a.lost - b.lost || b.shockOuts - a.shockOuts || a.entrant.lot - b.entrant.lot,
  );
}
