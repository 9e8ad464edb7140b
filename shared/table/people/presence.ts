// Reads from the sockets who is connected.
import { type Person, personById, phoneOwnerOf } from "../../club/index.ts";
import type { Context, World } from "../context.ts";
import type { Absence, Seat, Table } from "../state.ts";
import { waitsWith } from "../waits.ts";
import { absenceOf, comeBack, isSeated, isWaiting, seated, seatOf } from "./seating.ts";

type Sockets = Pick<Context, "club" | "online" | "now" | "waits">;

/** When an open socket of the phone that someone plays from was last heard. */
function heardAt({ club, online }: Sockets, person: Person): number | undefined {
  const { tokenHash } = phoneOwnerOf(club, person);
  return tokenHash === null ? undefined : online(tokenHash);
}

/** Whether their phone has been heard within `time`. By default, whether they count as connected. */
export const isOnline = (context: Sockets, person: Person, time = context.waits.silence): boolean =>
  (heardAt(context, person) ?? Number.NEGATIVE_INFINITY) + time > context.now;

/** Whether nothing has come from their phone for `time`. A socket's closing counts, since it may be a reload. */
export function isGoneFor(context: Context, person: Person, time: number): boolean {
  const phone = phoneOwnerOf(context.club, person);
  const absence = absenceOf(context.table, person.id) ?? absenceOf(context.table, phone.id);
  return !phone.tokenHash || (heardAt(context, person) ?? absence?.closedAt ?? phone.leftAt) + time <= context.now;
}

/** Has the table play for someone until they are heard again. */
export function markUnreached({ now }: Context, seat: Seat): void {
  if (!seat.away) Object.assign(seat, { away: true, unreachedAt: now });
}

/** Their missed turns still count, because a phone in a pocket is heard now and then too. */
function welcomeBack(context: Context): void {
  const { table, club } = context;
  for (const seat of table.seats) {
    const person = seat.unreachedAt !== null && personById(club, seat.id);
    if (!person || (heardAt(context, person) ?? 0) < (seat.unreachedAt ?? 0)) continue;
    const { misses } = seat;
    comeBack(table, person);
    seat.misses = misses;
  }
}

/** The queue holds only those who are connected. The others keep their turn in it until they are back. */
function updateQueue(context: Context): void {
  const { table, club } = context;
  for (const entry of table.queue) {
    const person = personById(club, entry.id);
    if (!person || isOnline(context, person)) continue;
    person.seatOwedSince = entry.since;
    table.queue = table.queue.filter((other) => other !== entry);
  }
  for (const person of club.people) {
    const since = person.seatOwedSince;
    if (since === null || !isOnline(context, person)) continue;
    person.seatOwedSince = null;
    if (isSeated(table, person) || isWaiting(table, person)) continue;
    table.queue = [...table.queue, { id: person.id, since }].sort((a, b) => a.since - b.since);
  }
}

function absenceNow(context: Context, person: Person): Absence | undefined {
  const { table, now, waits } = context;
  const { id } = person;
  const heard = heardAt(context, person);
  if (person.bot || (heard !== undefined && heard + waits.silence > now)) return undefined;
  const before = absenceOf(table, id);
  if (heard !== undefined) return { id, since: before?.since ?? heard + waits.silence, closedAt: null };
  return { id, since: before?.since ?? now, closedAt: before?.closedAt ?? now };
}

export function updatePresence(context: Context): void {
  const { table, club } = context;
  updateQueue(context);
  welcomeBack(context);
  const host = personById(club, club.host);
  const expected = host && !isSeated(table, host) ? [...seated(table), host] : seated(table);
  // In a fixed order, so that a change of seats alone changes nothing here.
  expected.sort((a, b) => a.number - b.number);
  table.absences = expected.map((person) => absenceNow(context, person)).filter((absence) => absence !== undefined);
  for (const { id } of table.absences) {
    const seat = seatOf(table, id);
    if (seat) seat.learning = false;
  }
}

/** Everyone who is expected is connected, as the table has it already, and nobody waits or asks for a seat. */
export function isEveryoneSettled(table: Table, { now, online, requests, closed, waits }: World): boolean {
  if (table.absences.length > 0 || table.queue.length > 0 || requests?.length || closed?.length) return false;
  if (table.seats.some(({ unreachedAt }) => unreachedAt !== null)) return false;
  const { club } = table;
  const sockets = { club, now, online, waits: waitsWith(waits) };
  return club.people.every((person) => {
    const isExpected = person.id === club.host || isSeated(table, person);
    if (isExpected) return person.bot !== null || isOnline(sockets, person);
    return person.seatOwedSince === null || !isOnline(sockets, person);
  });
}
