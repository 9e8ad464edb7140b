// Getting a place back in another browser, where the token is missing.
import { type Handlers, LOCKED, REMOVED, refuse, type StepContext } from "./context.ts";
import {
  actingHost,
  idOf,
  isConnected,
  personById,
  personByKey,
  placeOwedTo,
  seatedBySeniority,
  sitDown,
  standUp,
} from "./people.ts";
import { addRequest, dropRequests, isShutOut, mayClaim } from "./requests.ts";
import type { FormerKey, Person, SeatRequest, Table } from "./state.ts";

/** Whether only those who have sat with the holder may give this place away. Whoever holds the host's could delete the book. */
const isGuarded = (table: Table, holder: Person): boolean =>
  holder.dealt || (holder.id === table.host && table.book.games > 0);

/**
 * The holder decides while connected. Otherwise the host does, or else whoever is seated longest, provided that they
 * have sat with the holder. Nobody decides their own claim. Null while nobody who may decide is there.
 * A claim for a place that is shut out is for the host to decide.
 */
export function approverOf(table: Table, claim: SeatRequest): string | null {
  const holder = personById(table, claim.seat);
  if (!holder) return null;
  if (isShutOut(table, holder)) return claim.id === actingHost(table) ? null : actingHost(table);
  if (isConnected(holder)) return holder.id;
  const mayVouch = (person: Person) =>
    isConnected(person) &&
    person.key !== claim.key &&
    (!isGuarded(table, holder) || holder.satWith.includes(person.number));
  const host = personById(table, table.host);
  return host && mayVouch(host) ? host.id : (seatedBySeniority(table).find(mayVouch)?.id ?? null);
}

/** Keeps the first key that may return and the latest three, so that passing a stolen place on cannot shake off its owner. */
export function withFormerKey(formerKeys: FormerKey[], added: FormerKey): FormerKey[] {
  const all = [...formerKeys, added];
  const first = all.find(({ mayReturn }) => mayReturn);
  return all.filter((former, at) => former === first || at >= all.length - 3);
}

/** Gives the holder's place to `key`. The seat, the score and the host role belong to the place, and so move along. */
function handPlaceTo(context: StepContext, holder: Person, key: string, oldKeyMayReturn: boolean): void {
  const { table, now } = context;
  const oldKey = holder.key;
  const previous = personByKey(table, key);
  if (previous) {
    const hadSeat = table.seats.includes(previous.id);
    if (!table.seats.includes(holder.id)) holder.waitingSince ??= previous.waitingSince;
    standUp(table, previous);
    if (hadSeat && !table.seats.includes(holder.id)) sitDown(context, holder);
    Object.assign(previous, { key: null, goneAt: now });
    if (table.host === previous.id) table.host = holder.id;
  }
  for (const person of table.people) person.formerKeys = person.formerKeys.filter((former) => former.key !== key);
  Object.assign(holder, { key, goneAt: null, misses: 0, away: false });
  if (oldKey) holder.formerKeys = withFormerKey(holder.formerKeys, { key: oldKey, mayReturn: oldKeyMayReturn });
  // The old token's request goes too, because it bears the id that now is someone else's.
  dropRequests(table, (request) => request.seat === holder.id || request.key === key || request.key === oldKey);
  context.effects.rekeyed = oldKey ? [key, oldKey] : [key];
}

function takePlaceBack(context: StepContext, holder: Person, key: string): void {
  const { table } = context;
  // Whoever has held the place since has no right to it, and what they spent of its allowance is forgiven.
  const own = holder.formerKeys.findIndex((former) => former.key === key);
  holder.formerKeys = holder.formerKeys.map((former, at) => (at > own ? { ...former, mayReturn: false } : former));
  table.changes = table.changes.filter(({ by, apart }) => !(apart && by === holder.id));
  handPlaceTo(context, holder, key, false);
}

export const claimHandlers: Handlers<"claim" | "answerClaim"> = {
  claim(context, from, { id }) {
    const { table, effects } = context;
    if (id === null) return void dropRequests(table, ({ key, seat }) => key === from.key && seat !== null);
    const holder = personById(table, id);
    const own = personByKey(table, from.key);
    if (!holder || holder.bot || holder === own) return refuse("bad_message", "id is nobody else's place here.");
    if (own?.removed) return REMOVED;
    if (!mayClaim(table, from.key, holder)) return holder.removed ? REMOVED : LOCKED;
    if (placeOwedTo(table, from.key) === holder && !isShutOut(table, holder)) {
      return void takePlaceBack(context, holder, from.key);
    }
    addRequest(context, from, id);
    effects.asked = true;
  },

  answerClaim(context, from, { id, seat, approve }) {
    const { table } = context;
    const claim = table.requests.find((asked) => asked.id === id && asked.seat === (seat ?? asked.seat));
    const holder = personById(table, claim?.seat);
    if (!claim || !holder) return refuse("not_now", "Nobody with that id is asking for that place.");
    const sender = idOf(table, from.key);
    if (sender !== approverOf(table, claim)) return refuse("not_host", "That is for someone else to decide.");
    dropRequests(table, (request) => request === claim);
    if (!approve) return;
    if (isShutOut(table, holder)) Object.assign(holder, { removed: false, admitted: true });
    if (placeOwedTo(table, claim.key) === holder) takePlaceBack(context, holder, claim.key);
    else handPlaceTo(context, holder, claim.key, sender !== holder.id);
  },
};
