// The score of the points rounds, in which not playing never pays.
import { isDone, isNoShow, playersOfGame } from "../../table/series/score.ts";
import type { PersonId } from "../../wire/identity.ts";
import { oncePer } from "../lookup.ts";
import type { Course, EntrantView, TableScore } from "../protocol.ts";

type Round = Course["rounds"][number];

interface Points {
  penalties: number;
  lost: number;
  shockOuts: number;
}

const noPoints = (): Points => ({ penalties: 0, lost: 0, shockOuts: 0 });

function addPoints(total: Points, more: Points): void {
  total.penalties += more.penalties;
  total.lost += more.lost;
  total.shockOuts += more.shockOuts;
}

/** For everyone at the tables of a round, what their games have brought them, and in how many they were. */
const playedIn = oncePer(({ tables, game: rule, bothHalves }: Round) =>
  tables.flatMap((table) => {
    const lineups = table.games.map((_, at) => playersOfGame(table, at + 1));
    return table.players.map((id) => {
      const own = { id, table, games: lineups.filter((players) => players.includes(id)).length, ...noPoints() };
      for (const { halves, shockOuts } of table.games) {
        const knocks = halves.filter((loser) => loser === id).length;
        own.penalties += rule === "final" && halves.length === 2 && knocks === 2 ? bothHalves : knocks;
        own.lost += Number(halves.at(-1) === id);
        own.shockOuts += isNoShow(table, id) ? 0 : (shockOuts[id] ?? 0);
      }
      return own;
    });
  }),
);

/** By id, what someone's own games have brought them in all rounds. */
export function playedInAll({ rounds }: Course): Map<PersonId, Points> {
  const totals = new Map<PersonId, Points>();
  for (const own of rounds.flatMap(playedIn)) {
    const total = totals.get(own.id) ?? noPoints();
    addPoints(total, own);
    totals.set(own.id, total);
  }
  return totals;
}

const unplayedAt = ({ goal, games, countsNothing }: TableScore): number =>
  goal.t === "games" && !countsNothing ? goal.games - games.length : 0;

interface RoundCost {
  /** By id, for those who had a seat. The games that their table has ended without count as average. */
  own: Map<PersonId, Points & { hasMissed: boolean }>;
  /** What whoever has missed a game that was played, or the whole round, gets in place of their own. */
  worst: Pick<Points, "penalties" | "lost">;
}

function costOf(round: Round, hasEnded: (table: TableScore) => boolean): RoundCost {
  const played = playedIn(round);
  const total = (figure: "penalties" | "games") => played.reduce((sum, own) => sum + own[figure], 0);
  const [allPenalties, allGames] = [total("penalties"), total("games")];
  const own: RoundCost["own"] = new Map();
  const worst = { penalties: 0, lost: 0 };
  for (const { id, table, games, penalties, lost, shockOuts } of played) {
    const unplayed = unplayedAt(table);
    const average =
      unplayed > 0 && allGames > 0 && hasEnded(table) ? Math.ceil((unplayed * allPenalties) / allGames) : 0;
    const hasLeftAtOnce = table.left[id] === 0 && !table.countsNothing;
    const hasMissed = games < table.games.length || hasLeftAtOnce || isNoShow(table, id);
    own.set(id, { penalties: penalties + average, lost, shockOuts, hasMissed });
    worst.penalties = Math.max(worst.penalties, penalties + average);
    worst.lost = Math.max(worst.lost, lost);
  }
  return { own, worst };
}

const costOfEarlier = oncePer((round: Round) => costOf(round, () => true));
const costOfPresent = oncePer((round: Round) => costOf(round, isDone));

export interface Scored extends Points {
  entrant: EntrantView;
}

/**
 * Everyone in the order of the points rounds, whether they have withdrawn or not. Those whom `keepsFigures` picks are
 * not charged for what they have missed since they last had a seat.
 */
export function byPoints({ entrants, rounds }: Course, keepsFigures?: (entrant: EntrantView) => boolean): Scored[] {
  const counted = rounds.filter(({ kind }) => kind === "points");
  const costs = counted.map((round) => (round === rounds.at(-1) ? costOfPresent : costOfEarlier)(round));
  const noShows = new Set(counted.flatMap(({ tables }) => tables.flatMap((table) => table.noShows ?? [])));
  // The worst of a round is someone's own score, and no lot may put them behind those who did not come.
  const stayedAway = ({ entrant }: Scored) => Number(noShows.has(entrant.id));
  const scored = entrants.map((entrant) => {
    const total = { entrant, ...noPoints() };
    const chargedRounds = keepsFigures?.(entrant)
      ? costs.findLastIndex(({ own }) => own.has(entrant.id))
      : costs.length;
    for (const [at, { own, worst }] of costs.entries()) {
      const points = own.get(entrant.id) ?? { ...noPoints(), hasMissed: true };
      addPoints(total, points.hasMissed && at < chargedRounds ? { ...points, ...worst } : points);
    }
    return total;
  });
  return scored.sort(
    (a, b) =>
      a.penalties - b.penalties ||
      a.lost - b.lost ||
      b.shockOuts - a.shockOuts ||
      stayedAway(a) - stayedAway(b) ||
      a.entrant.lot - b.entrant.lot,
  );
}
