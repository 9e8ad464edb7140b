// What people ask of those at the table: their old place back, or to be let in past the lock. The world hands the
// requests in from the sockets, and takes them back with the outcome. None is ever stored.
import {
  idOf,
  isShutOut,
  mayClaim,
  mayEnter,
  mayVouch,
  nameFor,
  type Person,
  personById,
  personByKey,
  phoneOwnerOf,
} from "../../club/index.ts";
import type { KeyHash, PersonId } from "../../wire/identity.ts";
import type { Context, SeatRequest, Visitor } from "../context.ts";
import type { Table } from "../state.ts";
import { isOnline } from "./presence.ts";
import { actingHost, isPresent, isSeated, isWatcher, seated, seatedBySeniority } from "./seating.ts";

export const requestOf = ({ requests }: Context, key: KeyHash): SeatRequest | undefined =>
  requests.find((request) => request.key === key);

export function dropRequests(context: Context, isOver: (request: SeatRequest) => boolean): void {
  if (context.requests.some(isOver)) context.requests = context.requests.filter((request) => !isOver(request));
}

/** What every request of this visitor begins with. */
export const askedBy = (context: Context, { key, name, face }: Visitor) => ({
  id: idOf(context.club, key),
  key,
  name: personByKey(context.club, key)?.name ?? (name || nameFor(context, name)),
  face,
  at: context.now,
});

const subjectOf = (request: SeatRequest): PersonId => (request.t === "claim" ? request.seat : request.id);

/** Everyone has one request at most. Asking for the same again, as after a reconnect, keeps its turn. */
export function addRequest(context: Context, request: SeatRequest): void {
  const before = requestOf(context, request.key);
  if (before?.t === request.t && subjectOf(before) === subjectOf(request)) return;
  context.requests = [...context.requests.filter((other) => other !== before), request];
}

/**
 * The holder's phone decides while it is heard. Otherwise the host does, or else whoever is seated longest, provided
 * that they may vouch for the holder. Nobody decides their own claim. Null while nobody who may decide is there.
 * A claim for a place that is shut out is for the host to decide.
 */
function approverOf(context: Context, claim: SeatRequest, holder: Person): PersonId | null {
  const { table, club, waits } = context;
  if (isShutOut(club, holder)) return claim.id === actingHost(table) ? null : actingHost(table);
  const phone = phoneOwnerOf(club, holder);
  if (!phone.removed && isOnline(context, phone, waits.holderSilent)) return phone.id;
  const host = personById(club, club.host);
  const present = host && isPresent(table, host) ? [host, ...seatedBySeniority(table)] : seatedBySeniority(table);
  return (
    present.find((person) => person !== phone && person.key !== claim.key && mayVouch(club, person, holder))?.id ?? null
  );
}

/** The request as it stands now, or undefined if it has lost its point. */
function reviewed(context: Context, request: SeatRequest): SeatRequest | undefined {
  const { table, club } = context;
  const sender = personByKey(club, request.key);
  if (sender?.removed) return undefined;
  if (request.t === "admission") return mayEnter(club, sender) ? undefined : request;
  if (request.t === "companion") return club.locked && isSeated(table, sender) ? request : undefined;
  const holder = personById(club, request.seat);
  if (!holder || !mayClaim(club, request.key, holder) || phoneOwnerOf(club, holder) === sender) return undefined;
  const approver = approverOf(context, request, holder);
  return approver === request.approver ? request : { ...request, approver };
}

/** Drops the requests that have lost their point, and says who decides each claim. */
export function reviewRequests(context: Context): void {
  const { requests } = context;
  const next = requests.map((request) => reviewed(context, request)).filter((request) => request !== undefined);
  if (requests.some((request, at) => request !== next[at])) context.requests = next;
}

/** Whether a request that has ended got what it asked for. */
export function wasGranted(table: Table, request: SeatRequest): boolean {
  const person = personByKey(table.club, request.key);
  if (!person) return false;
  if (request.t === "claim") return person.id === request.seat;
  if (request.t === "admission") return !isWatcher(table, person);
  return seated(table).some(({ companion }) => companion?.of === person.id && companion.typedName === request.name);
}
