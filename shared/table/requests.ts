// What people ask of those at the table: their old place back, or to be let in past the lock. A request is never
// stored. It lasts as long as its sender's socket, which carries it while the Durable Object sleeps.
import type { StepContext, Visitor } from "./context.ts";
import { idOf, mayEnter, nameFor, personById, personByKey, placeOwedTo } from "./people.ts";
import type { Person, SeatRequest, Table } from "./state.ts";

export const requestOf = (table: Table, key: string): SeatRequest | undefined =>
  table.requests.find((request) => request.key === key);

/** Keeps the list itself if nothing is dropped, so that a transport can tell at a glance that nothing has changed. */
export function dropRequests(table: Table, isOver: (request: SeatRequest) => boolean): void {
  if (table.requests.some(isOver)) table.requests = table.requests.filter((request) => !isOver(request));
}

/** Everyone has one request at most. Asking for the same again, as after a reconnect, keeps its turn. */
export function addRequest(context: StepContext, { key, name }: Visitor, seat: string | null): void {
  const { table, now } = context;
  if (requestOf(table, key)?.seat === seat) return;
  dropRequests(table, (request) => request.key === key);
  const shownName = personByKey(table, key)?.name ?? (name || nameFor(context, name));
  table.requests = [...table.requests, { id: idOf(table, key), key, name: shownName, seat, at: now }];
}

export const isShutOut = (table: Table, person: Person): boolean => person.removed || !mayEnter(table, person);

/**
 * Someone who is shut out must not be able to pass their place from token to token, which would write a row each time.
 * A guest from the book is only kept out by the lock, and may ask the host.
 */
export const mayClaim = (table: Table, key: string, holder: Person): boolean =>
  !isShutOut(table, holder) || (holder.finished && !holder.removed) || placeOwedTo(table, key) === holder;

export function dropPointlessRequests(table: Table): void {
  dropRequests(table, ({ key, seat }) => {
    const sender = personByKey(table, key);
    const holder = personById(table, seat);
    return sender?.removed || (seat === null ? mayEnter(table, sender) : !holder || !mayClaim(table, key, holder));
  });
}
