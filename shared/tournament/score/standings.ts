import { isNoShow, livesOf, remaining } from "../../table/series/score.ts";
import type { PersonId } from "../../wire/identity.ts";
import type { SeriesScore } from "../../wire/series.ts";
import type { Course, EntrantView, Standing } from "../protocol.ts";
import { byPoints } from "./points.ts";

/** More games than any table plays. */
const WHOLE_ROUND = 100;

/** How long someone has lasted at the final's table, in games. Those who left between the same two games keep their order. */
function lastedInFinal(table: SeriesScore, id: PersonId): number {
  const { games, left, players } = table;
  if (livesOf(table, id) === 0) return games.findLastIndex(({ halves }) => halves.at(-1) === id) + 1;
  return (left[id] ?? 0) + (Object.keys(left).indexOf(id) + 1) / (players.length + 1);
}

function lastedAt(table: SeriesScore, id: PersonId, isFinal: boolean): number {
  if (isNoShow(table, id)) return -1;
  if (remaining(table).includes(id)) return WHOLE_ROUND - 2;
  return isFinal ? lastedInFinal(table, id) : 0;
}

/** A number that is the higher, the further someone has got since the cut. Those who missed the cut have none. */
function distances({ rounds }: Course): Map<PersonId, number> {
  const reached = new Map<PersonId, number>();
  for (const [at, { kind, tables }] of rounds.entries()) {
    for (const table of kind === "points" ? [] : tables) {
      for (const id of table.players) reached.set(id, (at + 1) * WHOLE_ROUND + lastedAt(table, id, kind === "final"));
    }
  }
  return reached;
}

/** Whoever withdraws during the points rounds. Later it only puts someone out, if they are still in. */
function comesLast({ rounds }: Course, { withdrawn, withdrewIn = 0 }: EntrantView): boolean {
  return withdrawn && (rounds[Math.min(withdrewIn, rounds.length) - 1]?.kind ?? "points") === "points";
}

/** Best first. Those who share a place are listed in the order of the points rounds. */
export function standingsOf(course: Course): Standing[] {
  const reached = distances(course);
  const ranked = byPoints(course)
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
