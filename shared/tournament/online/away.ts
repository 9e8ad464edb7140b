// Whoever has not come to their online table is not drawn again until they are heard from.
import type { PersonId, TokenHash } from "../../wire/identity.ts";
import { entrantByToken } from "../lookup.ts";
import { phaseOf } from "../score/progress.ts";
import type { Tournament } from "../stored/shapes.ts";

export function markAway(tournament: Tournament, ids: PersonId[], isAway: boolean): void {
  if (ids.length === 0) return;
  tournament.entrants = tournament.entrants.map((entrant) => {
    const { away: _, ...rest } = entrant;
    if (!ids.includes(entrant.id)) return entrant;
    return isAway ? { ...rest, away: true } : rest;
  });
}

/** A tournament that has ended for want of players does not begin again. */
export function welcomeBack(tournament: Tournament, tokenHash: TokenHash): void {
  const entrant = entrantByToken(tournament, tokenHash);
  if (entrant?.away && phaseOf(tournament) !== "over") markAway(tournament, [entrant.id], false);
}
