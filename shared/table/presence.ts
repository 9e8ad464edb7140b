// Who is connected, and everything that follows from someone's coming or going.
import { TIMES } from "../limits.ts";
import type { StepContext } from "./context.ts";
import {
  hasFreeSeat,
  isPlaying,
  mayEnter,
  personById,
  seated,
  seatedBySeniority,
  sitDown,
  standUp,
  waiting,
} from "./people.ts";
import { dropPointlessRequests, dropRequests } from "./requests.ts";
import { forgetPeople, noteCompany } from "./roster.ts";
import { type Person, running, type Table } from "./state.ts";
import { waitsWith } from "./waits.ts";

/** Reads from the sockets who is connected. `sender` has just been heard, though their socket may be new. */
export function updatePresence({ table, now, online, holdsRequest, waits }: StepContext, sender?: string): void {
  const { silence } = waitsWith(waits);
  for (const person of table.people) {
    if (person.key === null) continue;
    const heardAt = person.key === sender ? now : online(person.key);
    const silentFrom = heardAt === undefined ? now : heardAt + silence;
    person.goneAt = silentFrom > now ? null : (person.goneAt ?? silentFrom);
  }
  dropRequests(table, ({ key }) => (holdsRequest ? !holdsRequest(key) : online(key) === undefined));
}

/** The time at which someone will have been gone for `time`. Infinity while they are connected. */
export const whenGoneFor = (person: Person | undefined, time: number): number =>
  (person?.goneAt ?? Number.POSITIVE_INFINITY) + time;

/** Who would stand in for the host: whoever is seated longest, or else waits. During a game, only one of its players. */
export function nextStandIn(table: Table): Person | undefined {
  const candidates = [...seatedBySeniority(table), ...waiting(table)];
  return running(table) ? candidates.find((person) => isPlaying(table, person)) : candidates[0];
}

/** Nobody is left to play the game. Or others have come, and its players and the host have been gone for good. */
function isDeserted({ table, now }: StepContext): boolean {
  const isGoneForGood = (person: Person | undefined) => whenGoneFor(person, TIMES.goneForGood) <= now;
  if (!table.people.some((person) => isPlaying(table, person))) return true;
  return (
    isGoneForGood(personById(table, table.host)) &&
    table.people.every((person) => !isPlaying(table, person) || isGoneForGood(person)) &&
    seatedBySeniority(table).length + waiting(table).length > 0
  );
}

function reassignSeats(context: StepContext): void {
  const { table, now } = context;
  for (const person of running(table) ? [] : seated(table)) {
    if (whenGoneFor(person, TIMES.seatGone) > now) continue;
    standUp(table, person);
    // They join the queue, so that coming back is enough to sit down again.
    person.waitingSince = now;
  }
  for (const person of waiting(table)) {
    if (hasFreeSeat(table) && mayEnter(table, person)) sitDown(context, person);
  }
}

function reassignHost({ table, now, waits }: StepContext): void {
  const host = personById(table, table.host);
  table.standIn = whenGoneFor(host, waitsWith(waits).hostGone) <= now ? (nextStandIn(table)?.id ?? null) : null;
  if (table.standIn && whenGoneFor(host, TIMES.goneForGood) <= now) {
    table.host = table.standIn;
    table.standIn = null;
  }
}

/** Draws the consequences of whatever has just changed, and of the time that has passed. */
export function reconcile(context: StepContext): void {
  const { table } = context;
  if (running(table) && isDeserted(context)) table.match = null;
  reassignSeats(context);
  reassignHost(context);
  noteCompany(table);
  forgetPeople(context);
  dropPointlessRequests(table);
}
