// What follows by itself from people's coming and going, and from the time that has passed.
import { forgetPeople, passesLock, phoneOwnerOf } from "../club/index.ts";
import { TIMES } from "../wire/limits.ts";
import { bookProblemOf } from "./book/book.ts";
import { joinPlaces } from "./book/merge.ts";
import type { Context } from "./context.ts";
import { grantUnopposedClaim } from "./people/claims.ts";
import { updatePresence } from "./people/presence.ts";
import { reviewRequests } from "./people/requests.ts";
import { hasFreeSeat, inMatch, isPlaying, isWatcher, seated, sitDown, standUp, waiting } from "./people/seating.ts";
import { candidatesAt, reassignHost, whenGoneFor, whenPlayersGoneFor } from "./people/stand-in.ts";
import { running } from "./state.ts";

/** Nobody is left to play the game. Or others have come, and its players and the host have been gone for good. */
function isDeserted({ table, club, now }: Context): boolean {
  if (!seated(table).some((person) => isPlaying(table, person))) return true;
  return (
    whenGoneFor(table, club.host, TIMES.goneForGood) <= now &&
    whenPlayersGoneFor(table, TIMES.goneForGood) <= now &&
    candidatesAt(table).length > 0
  );
}

/** Those who lose their seat this way sit down again by coming back. */
function freeLapsedSeats(context: Context): void {
  const { table, now, waits } = context;
  const lapsed = seated(table).filter(({ id }) => whenGoneFor(table, id, waits.seatGone) <= now);
  for (const person of lapsed) standUp(context, person);
  for (const person of lapsed) person.seatOwedSince = now;
}

function seatTheQueue(context: Context): void {
  const { table, club } = context;
  for (const person of waiting(table)) if (isWatcher(table, phoneOwnerOf(club, person))) standUp(context, person);
  while (hasFreeSeat(table)) {
    const next = waiting(table).find(
      (person) => passesLock(club, person) && (!person.companion || !isWatcher(table, phoneOwnerOf(club, person))),
    );
    if (!next) return;
    sitDown(context, next);
  }
}

export function reconcile(context: Context): void {
  const { table, club } = context;
  updatePresence(context);
  if (running(table) && isDeserted(context)) table.match = null;
  if (!running(table)) {
    freeLapsedSeats(context);
    joinPlaces(context);
  }
  seatTheQueue(context);
  reassignHost(context);
  table.absences = table.absences.filter(({ id }) => id === club.host || table.seats.some((seat) => seat.id === id));
  forgetPeople(club, (person) => !isWatcher(table, person) || inMatch(table, person));
  if (!running(table)) table.bookProblem = bookProblemOf(context);
  reviewRequests(context);
  if (grantUnopposedClaim(context)) reconcile(context);
}
