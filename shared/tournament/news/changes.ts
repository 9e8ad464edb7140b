// What has changed between two revisions, as the smallest messages that say so.
import { isDone } from "../../table/series/score.ts";
import { entrantById } from "../lookup.ts";
import type { TournamentNews } from "../protocol.ts";
import type { DrawnTable, Tournament } from "../stored/shapes.ts";
import { entrantView, tableView } from "./view.ts";

export type GameNews = Extract<TournamentNews, { t: "game" }>;

type Place = Pick<GameNews, "revision" | "round" | "table">;

function tableChanges(before: DrawnTable, after: DrawnTable, place: Place): TournamentNews[] {
  const [old, now] = [tableView(before), tableView(after)];
  const withoutGames = (view: typeof old) => JSON.stringify({ ...view, games: null, done: null });
  if (now.games.length < old.games.length || withoutGames(old) !== withoutGames(now))
    return [{ t: "tableChanged", ...place, to: now }];
  return after.games.flatMap((result, at) => {
    if (JSON.stringify(result) === JSON.stringify(before.games[at])) return [];
    return { t: "game", ...place, game: at + 1, ...result, done: isDone(after) };
  });
}

/** A draw, its undoing, a swap or new settings. */
export const needsWholeState = (before: Tournament, after: Tournament): boolean =>
  before.settings !== after.settings ||
  before.rounds.length !== after.rounds.length ||
  before.rounds.at(-1)?.repeats !== after.rounds.at(-1)?.repeats;

/** For the sockets that get every change, unless it `needsWholeState`. */
export function changesBetween(before: Tournament, after: Tournament): TournamentNews[] {
  const { revision } = after;
  const news = after.rounds.flatMap(({ tables }, round) => {
    const old = before.rounds[round]?.tables;
    if (!old || old === tables) return [];
    return tables.flatMap((table, at) => {
      const was = old[at];
      return was && was !== table ? tableChanges(was, table, { revision, round: round + 1, table: at + 1 }) : [];
    });
  });
  if (before.entrants === after.entrants) return news;
  const changed = after.entrants.filter((entrant) => entrant !== entrantById(before, entrant.id)).map(entrantView);
  const removed = before.entrants.filter(({ id }) => !entrantById(after, id)).map(({ id }) => id);
  return [{ t: "entrants", revision, changed, removed }, ...news];
}
