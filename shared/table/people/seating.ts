// Who sits, waits and plays.
import { companionsOf, letIn, type Person, personById } from "../../club/index.ts";
import type { PersonId } from "../../wire/identity.ts";
import type { Context } from "../context.ts";
import { type Absence, running, type Seat, type Table } from "../state.ts";
import { freeFace, seatedFaces } from "./faces.ts";

const peopleOf = ({ club }: Table, entries: readonly { id: string }[]): Person[] =>
  entries.map(({ id }) => personById(club, id)).filter((person) => person !== undefined);

export const seatOf = (table: Table, id: string | undefined): Seat | undefined =>
  table.seats.find((seat) => seat.id === id);

export const isSeated = (table: Table, person: Person | undefined): boolean => seatOf(table, person?.id) !== undefined;

export const seated = (table: Table): Person[] => peopleOf(table, table.seats);

export const waiting = (table: Table): Person[] => peopleOf(table, table.queue);

export const isWaiting = (table: Table, person: Person): boolean => table.queue.some(({ id }) => id === person.id);

/** Someone whom the table remembers, but who neither sits nor waits nor hosts. Nothing that they do is stored. */
export const isWatcher = (table: Table, person: Person): boolean =>
  person.id !== table.club.host && !isSeated(table, person) && !isWaiting(table, person);

export const absenceOf = (table: Table, id: string | null | undefined): Absence | undefined =>
  table.absences.find((absence) => absence.id === id);

/** A person, not a bot, who sits, waits or hosts, and is connected. */
export const isPresent = (table: Table, person: Person): boolean =>
  !person.bot && !isWatcher(table, person) && !absenceOf(table, person.id);

export const hasPresentPlayers = (table: Table): boolean => seated(table).some((person) => isPresent(table, person));

export const inMatch = (table: Table, { id }: Person): boolean =>
  table.match?.players.some((player) => player.id === id) ?? false;

/** A person, not a bot, who is in the game and has not stood up during it. */
export const isPlaying = (table: Table, person: Person | undefined): boolean =>
  person?.bot === null && inMatch(table, person) && !table.match?.left.includes(person.id);

/** Someone, and the companions who play from their phone. */
export const withCompanions = (table: Table, person: Person): Person[] => [person, ...companionsOf(table.club, person)];

export const phoneIsPlaying = (table: Table, person: Person): boolean =>
  withCompanions(table, person).some((one) => isPlaying(table, one));

/** False for a bot, and for someone who is away or has stood up. */
export const playsInPerson = (table: Table, id: string | undefined): boolean =>
  isPlaying(table, personById(table.club, id)) && !seatOf(table, id)?.away;

/** The connected people who have a seat and a phone of their own, with whoever is seated longest first. */
export const seatedBySeniority = (table: Table): Person[] =>
  peopleOf(
    table,
    table.seats.toSorted((a, b) => a.since - b.since),
  ).filter((person) => person.tokenHash && isPresent(table, person));

export const actingHost = (table: Table): PersonId | null => table.standIn ?? table.club.host;

export const hasFreeSeat = (table: Table): boolean => table.seats.length < table.rules.seats;

function leaveQueue(table: Table, person: Person): void {
  person.seatOwedSince = null;
  table.queue = table.queue.filter(({ id }) => id !== person.id);
}

export function sitDown({ table, now }: Context, person: Person): void {
  leaveQueue(table, person);
  letIn(table.club, person);
  const face = freeFace(person, seatedFaces(table));
  table.seats = [
    ...table.seats,
    { id: person.id, since: now, face, misses: 0, away: false, steppedOut: false, unreachedAt: null, learning: false },
  ];
  const match = running(table);
  if (match) match.left = match.left.filter((id) => id !== person.id);
}

/** Takes someone, and their companions, from their seat or out of the queue. */
export function standUp({ table, now }: Context, owner: Person): void {
  const match = running(table);
  for (const person of withCompanions(table, owner)) {
    if (isSeated(table, person)) person.leftAt = absenceOf(table, person.id)?.since ?? now;
    leaveQueue(table, person);
    table.seats = table.seats.filter(({ id }) => id !== person.id);
    if (match && isPlaying(table, person)) match.left = [...match.left, person.id];
  }
}

/** The loser of a game makes room for whoever waits. Others who play from the same phone keep their seats. */
export function sendToQueue({ table, now }: Context, loser: Person): void {
  loser.leftAt = now;
  table.seats = table.seats.filter(({ id }) => id !== loser.id);
  if (!loser.bot) table.queue = [...table.queue, { id: loser.id, since: now }];
}

/** Ends being away, and stops the table from finishing this person's turn. */
export function comeBack(table: Table, { id }: Person): void {
  const seat = seatOf(table, id);
  if (!seat) return;
  Object.assign(seat, { misses: 0, away: false, steppedOut: false, unreachedAt: null });
  if (table.match?.game.turn?.player === id) table.match.overdue = false;
}
