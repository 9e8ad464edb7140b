// What people ask of those at the table: their old place back, or to be let in past the lock. The world hands the
// requests in from the sockets, and takes them back with the outcome. None is ever stored.
import {
  idOf,
  isGuarded,
  isShutOut,
  mayClaim,
  mayLetIn,
  mayVouch,
  nameFor,
  type Person,
  passesLock,
  personById,
  personByToken,
  phoneOwnerOf,
  rightToReturn,
} from "../../club/index.ts";
import type { PersonId, TokenHash } from "../../wire/identity.ts";
import { LIMITS } from "../../wire/limits.ts";
import type { Context, SeatRequest, Visitor } from "../context.ts";
import { same } from "../draft.ts";
import type { Table } from "../state.ts";
import { isGoneFor, isOnline } from "./presence.ts";
import { actingHost, isSeated, isWatcher, seated, seatedBySeniority } from "./seating.ts";

export const requestOf = ({ requests }: Context, tokenHash: TokenHash): SeatRequest | undefined =>
  requests.find((request) => request.tokenHash === tokenHash);

export function dropRequests(context: Context, isOver: (request: SeatRequest) => boolean): void {
  if (context.requests.some(isOver)) context.requests = context.requests.filter((request) => !isOver(request));
}

/** What every request of this visitor begins with. */
export const askedBy = (context: Context, { tokenHash, name, face }: Visitor) => ({
  id: idOf(context.club, tokenHash),
  tokenHash,
  name: personByToken(context.club, tokenHash)?.name ?? (name || nameFor(context, name)),
  face,
  at: context.now,
});

const subjectOf = (request: SeatRequest): PersonId => (request.t === "claim" ? request.seat : request.id);

/** Everyone has one request at most. Asking for the same again, as after a reconnect, keeps its turn. */
export function addRequest(context: Context, request: SeatRequest): void {
  const before = requestOf(context, request.tokenHash);
  if (before?.t === request.t && subjectOf(before) === subjectOf(request)) return;
  context.requests = [...context.requests.filter((other) => other !== before), request];
}

/** A place that is not guarded, and whose holder has fallen silent. */
export const isOpen = (context: Context, holder: Person): boolean =>
  !isGuarded(context.club, holder) &&
  !isShutOut(context.club, holder) &&
  isGoneFor(context, holder, context.waits.holderSilent);

/**
 * The holder's phone decides alone while it is heard. Otherwise anyone connected does who may vouch for the holder, and
 * for an open place also anyone seated. The host comes first, and then whoever is seated longest.
 */
function keepersOf(context: Context, holder: Person): Person[] {
  const { table, club, waits } = context;
  const phone = phoneOwnerOf(club, holder);
  if (!phone.removed && isOnline(context, phone, waits.holderSilent)) return [phone];
  const anyoneSeated = isOpen(context, holder);
  const inOrder = new Set([
    ...club.people.filter(({ id }) => id === club.host),
    ...seatedBySeniority(table),
    ...club.people,
  ]);
  return [...inOrder].filter(
    (person) =>
      person.tokenHash &&
      person !== phone &&
      isOnline(context, person) &&
      ((anyoneSeated && isSeated(table, person)) || mayVouch(club, person, holder)),
  );
}

/** Approving a claim for a place that is shut out lets it in, so that is for whoever acts as host. */
function doorkeepersOf({ table, club }: Context, holder: Person, tokenHash: TokenHash): Person[] {
  const mayGive = (host: Person) =>
    rightToReturn(holder, tokenHash) || !isGuarded(club, holder) || mayVouch(club, host, holder);
  return club.people.filter((host) => host.id === actingHost(table) && mayLetIn(host, holder) && mayGive(host));
}

/** Who may answer a claim now. Nobody decides their own. `known` spares the work for many claims of one place. */
export function approversOf(
  context: Context,
  { tokenHash }: SeatRequest,
  holder: Person,
  known = new Map<Person, Person[]>(),
): Person[] {
  if (!known.has(holder)) known.set(holder, keepersOf(context, holder));
  const approvers = isShutOut(context.club, holder)
    ? doorkeepersOf(context, holder, tokenHash)
    : (known.get(holder) ?? []);
  return approvers.filter((person) => person.tokenHash !== tokenHash);
}

/** The request as it stands now, or undefined if it has lost its point. */
function reviewed(context: Context, request: SeatRequest, known: Map<Person, Person[]>): SeatRequest | undefined {
  const { table, club } = context;
  const sender = personByToken(club, request.tokenHash);
  if (sender?.removed) return undefined;
  if (request.t === "admission") return passesLock(club, sender) ? undefined : request;
  if (request.t === "companion") return club.locked && isSeated(table, sender) ? request : undefined;
  const holder = personById(club, request.seat);
  if (!holder || !mayClaim(club, request.tokenHash, holder) || phoneOwnerOf(club, holder) === sender) return undefined;
  const approvers = approversOf(context, request, holder, known)
    .slice(0, LIMITS.claims)
    .map(({ id }) => id);
  return same(approvers, request.approvers) ? request : { ...request, approvers };
}

/** Drops the requests that have lost their point, and says who decides each claim. */
export function reviewRequests(context: Context): void {
  const { requests } = context;
  const known = new Map<Person, Person[]>();
  const next = requests.map((request) => reviewed(context, request, known)).filter((request) => request !== undefined);
  if (requests.some((request, at) => request !== next[at])) context.requests = next;
}

/** Whether a request that has ended got what it asked for. */
export function wasGranted(table: Table, request: SeatRequest): boolean {
  const person = personByToken(table.club, request.tokenHash);
  if (!person) return false;
  if (request.t === "claim") return person.id === request.seat;
  if (request.t === "admission") return !isWatcher(table, person);
  return seated(table).some(({ companion }) => companion?.of === person.id && companion.typedName === request.name);
}
