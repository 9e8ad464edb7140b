import { livesOf, remaining } from "../../table/series/score.ts";
import type { PersonId } from "../../wire/identity.ts";
import type { SeriesScore } from "../../wire/series.ts";
import type { Course, Standing } from "../protocol.ts";
import { byPoints } from "./points.ts";

/** More games than any table plays. */
const WHOLE_ROUND = 100;

/** How long someone has lasted at the final's table, in games. */
function lastedInFinal(table: SeriesScore, id: PersonId): number {
  if (livesOf(table, id) !== 0) return (table.left[id] ?? 0) + 0.5;
  return table.games.findLastIndex(({ halves }) => halves.at(-1) === id) + 1;
}

/** A number that is the higher, the further someone has got since the cut. Those who missed the cut have none. */
function distances({ rounds }: Course): Map<PersonId, number> {
  const reached = new Map<PersonId, number>();
  for (const [at, { kind, tables }] of rounds.entries()) {
    for (const table of kind === "points" ? [] : tables) {
      const survivors = remaining(table);
      for (const id of table.players) {
        const lastedHere = kind === "final" ? lastedInFinal(table, id) : 0;
        reached.set(id, (at + 1) * WHOLE_ROUND + (survivors.includes(id) ? WHOLE_ROUND - 1 : lastedHere));
      }
    }
  }
  return reached;
}

/** Best first. Those who share a place are listed in the order of the points rounds. */
export function standingsOf(course: Course): Standing[] {
  const reached = distances(course);
  const ranked = byPoints(course)
    .map((scored) => ({ scored, isGone: scored.entrant.withdrawn, distance: reached.get(scored.entrant.id) ?? 0 }))
    .sort((a, b) => Number(a.isGone) - Number(b.isGone) || b.distance - a.distance);
  let place = 0;
  return ranked.map(({ scored: { entrant, penalties, lost, shockOuts }, isGone, distance }, at) => {
    const ahead = ranked[at - 1];
    const isLevel = distance > 0 && ahead?.distance === distance && ahead.isGone === isGone;
    if (!isLevel) place = at + 1;
    return { id: entrant.id, place, penalties, lost, shockOuts };
  });
}
