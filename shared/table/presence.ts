// Who is here, and everything that follows from someone's coming or going.
import { TIMES } from "../limits.ts";
import type { StepContext } from "./context.ts";
import {
  bySeniority,
  hasFreeSeat,
  isNeeded,
  isPlaying,
  personById,
  seated,
  sitDown,
  standUp,
  waiting,
} from "./people.ts";
import { type Person, running, type Table } from "./state.ts";

/** Reads from the sockets who is connected. `sender` has just been heard, though their socket may be new. */
export function updatePresence({ table, now, online }: StepContext, sender?: string): void {
  for (const person of table.people) {
    if (person.key === null) continue;
    const heardAt = person.key === sender ? now : online(person.key);
    const silentFrom = heardAt === undefined ? now : heardAt + TIMES.silence;
    person.goneAt = silentFrom > now ? null : (person.goneAt ?? silentFrom);
  }
}

/** When someone will have been gone for `time`; never, while they are here. */
export const whenGoneFor = (person: Person | undefined, time: number): number =>
  (person?.goneAt ?? Number.POSITIVE_INFINITY) + time;

/** Someone who only waited and left, or a bot that never finished a game, leaves no trace. */
function isWorthRemembering(table: Table, person: Person): boolean {
  if (isNeeded(table, person) || person.score.games > 0 || person.removed) return true;
  return person.key !== null && (person.seatedAt !== null || (person.goneAt === null && person.waitingSince !== null));
}

export function reconcile(context: StepContext): void {
  const { table, now } = context;
  if (running(table) && !table.people.some((person) => isPlaying(table, person))) table.match = null;

  for (const person of running(table) ? [] : seated(table)) {
    if (whenGoneFor(person, TIMES.seatGone) > now) continue;
    standUp(table, person);
    // So that they sit down again by coming back.
    person.waitingSince = now;
  }
  for (const person of waiting(table)) {
    if (hasFreeSeat(table) && (!table.locked || person.seatedAt !== null)) sitDown(context, person);
  }

  table.people = table.people.filter((person) => isWorthRemembering(table, person));
  table.claims = table.claims.filter(({ at, seat }) => at + TIMES.claim > now && personById(table, seat));
  const hostIsGone = whenGoneFor(personById(table, table.host), TIMES.hostGone) <= now;
  table.standIn = hostIsGone ? (bySeniority(table)[0]?.id ?? null) : null;
}
