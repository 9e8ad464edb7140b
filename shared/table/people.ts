import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { distinctName, madeUpName } from "../name.ts";
import type { StepContext } from "./context.ts";
import { type Person, running, type Table } from "./state.ts";

const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** A table stores only this hash of a token. It is salted with the code, so it is of no use at another table. */
export const keyOf = (code: string, token: string): string => digest(`${code}:${token}`);

export const personByKey = (table: Table, key: string): Person | undefined =>
  table.people.find((person) => person.key === key);

export const personById = (table: Table, id: string | null | undefined): Person | undefined =>
  table.people.find((person) => person.id === id);

/** An id that nobody here has. It follows from the key, so a watcher has one without anything being stored. */
export function freeId(table: Table, key: string): string {
  const next = digest(key);
  const id = next.slice(0, 10);
  return personById(table, id) ? freeId(table, next) : id;
}

export const idOf = (table: Table, key: string): string => personByKey(table, key)?.id ?? freeId(table, key);

/** Whether this key once held a place that has since gone to another. */
export const hasLostPlace = (table: Table, key: string): boolean =>
  table.people.some(({ formerKeys }) => formerKeys.some((former) => former.key === key));

/** The place that this key lost by someone else's approval, and may take back. */
export const placeOwedTo = (table: Table, key: string): Person | undefined =>
  table.people.find(({ formerKeys }) => formerKeys.some((former) => former.key === key && former.mayReturn));

export const isSeated = (table: Table, person: Person | undefined): person is Person =>
  person !== undefined && table.seats.includes(person.id);

export const seated = (table: Table): Person[] =>
  table.seats.map((id) => personById(table, id)).filter((person) => person !== undefined);

/** A person, not a bot, who is connected. */
export const isConnected = (person: Person): boolean => person.key !== null && person.goneAt === null;

export const inMatch = (table: Table, { id }: Person): boolean =>
  table.match?.players.some((player) => player.id === id) ?? false;

/** A person, not a bot, who is in the game and has not stood up during it. */
export const isPlaying = (table: Table, person: Person | undefined): person is Person =>
  person?.bot === null && inMatch(table, person) && !table.match?.left.includes(person.id);

/** The connected people who wait for a seat, with whoever has waited longest first. */
export const waiting = (table: Table): Person[] =>
  table.people
    .filter((person) => person.waitingSince !== null && isConnected(person))
    .sort((a, b) => (a.waitingSince ?? 0) - (b.waitingSince ?? 0));

/** The connected people who have a seat, with whoever is seated longest first. */
export const seatedBySeniority = (table: Table): Person[] =>
  table.people
    .filter((person) => isConnected(person) && table.seats.includes(person.id))
    .sort((a, b) => (a.seatedAt ?? 0) - (b.seatedAt ?? 0));

/** Someone whom the table remembers, but who neither sits nor waits nor hosts. Nothing that they do is stored. */
export const isWatcher = (table: Table, { id, waitingSince }: Person): boolean =>
  waitingSince === null && id !== table.host && !table.seats.includes(id);

/** False if the lock keeps them out. `person` is undefined for a stranger. */
export const mayEnter = (table: Table, person: Person | undefined): boolean =>
  !table.locked || (person !== undefined && (person.admitted || person.id === table.host));

export const actingHost = (table: Table): string | null => table.standIn ?? table.host;

export const hasFreeSeat = (table: Table): boolean => table.seats.length < table.rules.seats;

export function nameFor({ table, random }: StepContext, wanted: string, own?: Person): string {
  const taken = table.people.filter((person) => person !== own).map(({ name }) => name);
  return distinctName(wanted || madeUpName(random(2)), taken);
}

export function sitDown({ table, now }: StepContext, person: Person): void {
  Object.assign(person, { seatedAt: now, waitingSince: null, admitted: true, misses: 0, away: false });
  table.seats = [...table.seats, person.id];
  const match = running(table);
  if (match) match.left = match.left.filter((id) => id !== person.id);
}

export function standUp(table: Table, person: Person): void {
  person.waitingSince = null;
  table.seats = table.seats.filter((id) => id !== person.id);
  const match = running(table);
  if (match && isPlaying(table, person)) match.left = [...match.left, person.id];
}

/** Ends being away, and stops the table from finishing this person's turn. */
export function comeBack(table: Table, person: Person): void {
  Object.assign(person, { misses: 0, away: false });
  if (table.match?.game.turn?.player === person.id) table.match.overdue = false;
}
