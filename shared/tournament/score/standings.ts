import { isNoShow, livesOf, playersOfGame, remaining } from "../../table/series/score.ts";
import type { PersonId } from "../../wire/identity.ts";
import type { SeriesScore } from "../../wire/series.ts";
import type { Course, EntrantView, Standing } from "../protocol.ts";
import { byPoints } from "./points.ts";

/** More games than any table plays. */
const WHOLE_ROUND = 100;

/** They keep the figures and the place that format 3 gave them, so that no stored result changes. */
const withdrewUnderFormat3 = ({ withdrawn, withdrewIn }: EntrantView): boolean => withdrawn && withdrewIn === undefined;

/** How long someone has lasted at the final's table, in games. Those who left between the same two games keep their order. */
function lastedInFinal(table: SeriesScore, entrant: EntrantView): number {
  const { games, left, players } = table;
  const { id } = entrant;
  const played = games.filter((_, at) => playersOfGame(table, at + 1).includes(id));
  // Online, the table may have lost their last life for them after they had left.
  if (livesOf(table, id) === 0 && played.at(-1) === games.findLast(({ halves }) => halves.at(-1) === id)) {
    return played.length;
  }
  if (withdrewUnderFormat3(entrant)) return (left[id] ?? 0) + 0.5;
  return played.length + (Object.keys(left).indexOf(id) + 1) / (players.length + 1);
}

function lastedAt(table: SeriesScore, entrant: EntrantView, isFinal: boolean): number {
  if (isNoShow(table, entrant.id)) return -1;
  if (remaining(table).includes(entrant.id)) return WHOLE_ROUND - 2;
  return isFinal ? lastedInFinal(table, entrant) : 0;
}

/** A number that is the higher, the further someone has got since the cut. Those who missed the cut have none. */
function distances({ rounds, entrants }: Course): Map<PersonId, number> {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const reached = new Map<PersonId, number>();
  for (const [at, { kind, tables }] of rounds.entries()) {
    for (const table of kind === "points" ? [] : tables) {
      for (const entrant of table.players.flatMap((id) => byId.get(id) ?? [])) {
        reached.set(entrant.id, (at + 1) * WHOLE_ROUND + lastedAt(table, entrant, kind === "final"));
      }
    }
  }
  return reached;
}

/** Whoever withdraws during the points rounds. Later it only puts someone out, if they are still in. */
const comesLast = ({ settings }: Course, { withdrawn, withdrewIn = 0 }: EntrantView): boolean =>
  withdrawn && withdrewIn <= settings.rounds;

/** Best first. Those who share a place are listed in the order of the points rounds. */
export function standingsOf(course: Course): Standing[] {
  const reached = distances(course);
  const ranked = byPoints(course, withdrewUnderFormat3)
    .map((scored) => ({
      scored,
      isGone: comesLast(course, scored.entrant),
      distance: reached.get(scored.entrant.id) ?? 0,
    }))
    .sort((a, b) => Number(a.isGone) - Number(b.isGone) || b.distance - a.distance);
  let place = 0;
  return ranked.map(({ scored: { entrant, penalties, lost, shockOuts }, isGone, distance }, at) => {
    const ahead = ranked[at - 1];
    const isLevel = distance > 0 && ahead?.distance === distance && ahead.isGone === isGone;
    if (!isLevel) place = at + 1;
    return { id: entrant.id, place, penalties, lost, shockOuts };
  });
}
