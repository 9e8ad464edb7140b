// The limit on changes that could be repeated without end, such as a new name. Entering and new results need none,
// because the list and the slots run out. Organisers have an allowance of their own, which no guest can use up.
import type { World } from "./context.ts";
import type { Stamp, Tournament } from "./stored/shapes.ts";

export type Side = keyof Stamp["spent"];

/** What is still spent now, after the time since the last change has paid some of it back. */
export function spentAt({ spent, changedAt }: Stamp, { now, changesPerMinute = 0 }: World): Stamp["spent"] {
  const repaid = (Math.max(0, now - changedAt) / 60_000) * changesPerMinute;
  return { organisers: Math.max(0, spent.organisers - repaid), others: Math.max(0, spent.others - repaid) };
}

/** A minute's changes at once, and one more for each entrant, so that a large hall gets more. */
export const mayChange = (tournament: Tournament, side: Side, world: World): boolean =>
  world.changesPerMinute === undefined ||
  spentAt(tournament, world)[side] + 1 <= world.changesPerMinute + tournament.entrants.length;
