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

/**
 * Gives what a round costs each entrant. The games that a table has ended without count as average, and whoever has
 * missed a game that was played, or the whole round, gets the worst that anyone had.
 */
function costOf(round: Round, hasEnded: (table: TableScore) => boolean): (id: PersonId) => Points {
  const played = playedIn(round);
  const total = (figure: "penalties" | "games") => played.reduce((sum, own) => sum + own[figure], 0);
  const [allPenalties, allGames] = [total("penalties"), total("games")];
  const costs = new Map<PersonId, Points & { hasMissed: boolean }>();
  const worst = noPoints();
  for (const { id, table, games, penalties, lost, shockOuts } of played) {
    const unplayed = unplayedAt(table);
    const average =
      unplayed > 0 && allGames > 0 && hasEnded(table) ? Math.ceil((unplayed * allPenalties) / allGames) : 0;
    const hasMissed = games < table.games.length || isNoShow(table, id);
    costs.set(id, { penalties: penalties + average, lost, shockOuts, hasMissed });
    worst.penalties = Math.max(worst.penalties, penalties + average);
    worst.lost = Math.max(worst.lost, lost);
  }
  return (id) => {
    const own = costs.get(id);
    return own && !own.hasMissed ? own : { ...worst, shockOuts: own?.shockOuts ?? 0 };
  };
}

const costOfEarlier = oncePer((round: Round) => costOf(round, () => true));
const costOfPresent = oncePer((round: Round) => costOf(round, isDone));

export interface Scored extends Points {
  entrant: EntrantView;
}

/** Everyone in the order of the points rounds, whether they have withdrawn or not. */
export function byPoints({ entrants, rounds }: Course): Scored[] {
  const counted = rounds.filter(({ kind }) => kind === "points");
  const costs = counted.map((round) => (round === rounds.at(-1) ? costOfPresent : costOfEarlier)(round));
  const noShows = new Set(counted.flatMap(({ tables }) => tables.flatMap((table) => table.noShows ?? [])));
  // The worst of a round is someone's own score, and no lot may put them behind those who did not come.
  const stayedAway = ({ entrant }: Scored) => Number(noShows.has(entrant.id));
  const scored = entrants.map((entrant) => {
    const total = { entrant, ...noPoints() };
    for (const cost of costs) addPoints(total, cost(entrant.id));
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
