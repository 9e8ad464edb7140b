// Getting a place back in another browser, where the token is missing.
import { LIMITS } from "../limits.ts";
import { type Handlers, refuse, type StepContext } from "./context.ts";
import {
  actingHost,
  addPerson,
  bySeniority,
  freeId,
  idOf,
  isConnected,
  nameFor,
  personById,
  personByKey,
  standUp,
} from "./people.ts";
import type { Claim, Person, Table } from "./state.ts";

const FORMER_KEYS = 4;

/** The holder while connected, otherwise the host. Nobody decides their own request: then the next in line does. */
export function approverOf(table: Table, claim: Claim): string | null {
  const holder = personById(table, claim.seat);
  if (holder && isConnected(holder)) return holder.id;
  const host = personById(table, actingHost(table));
  if (host?.key !== claim.key) return host?.id ?? null;
  return bySeniority(table).find(({ key }) => key !== claim.key)?.id ?? null;
}

function handPlaceTo(context: StepContext, holder: Person, { key }: Claim, approver: string): void {
  const { table, now } = context;
  const { key: oldKey, goneAt } = holder;
  const wasHost = table.host === holder.id;
  const previous = personByKey(table, key);
  if (previous) {
    standUp(table, previous);
    Object.assign(previous, { key: null, goneAt: now });
    if (table.host === previous.id) table.host = holder.id;
  }
  for (const person of table.people) person.formerKeys = person.formerKeys.filter((former) => former !== key);
  Object.assign(holder, { key, goneAt: null, misses: 0, away: false });
  // What the old token asked for goes too: its request bears the id that now is someone else's.
  table.claims = table.claims.filter(({ id, seat }) => seat !== holder.id && id !== holder.id);
  context.effects.rekeyed = oldKey ? [key, oldKey] : [key];
  if (!oldKey) return;

  holder.formerKeys = [...holder.formerKeys, oldKey].slice(-FORMER_KEYS);
  if (wasHost && approver !== holder.id) {
    // Only the host gives the role away, or a stand-in with a second browser could take it for good.
    const host = addPerson(context, { id: freeId(table, oldKey), key: oldKey, name: holder.name, bot: null });
    host.goneAt = goneAt;
    table.host = host.id;
  }
}

export const claimHandlers: Handlers<"claim" | "answerClaim"> = {
  claim(context, { key, name }, { id }) {
    const { table, now } = context;
    table.claims = table.claims.filter((claim) => claim.key !== key);
    if (id === null) return;
    const holder = personById(table, id);
    const own = personByKey(table, key);
    if (!holder || holder.bot || holder === own) return refuse("bad_message", "id is nobody else's place here.");
    if (own?.removed) return refuse("not_now", "The host has to let you back in.", "removed");
    const claim = { id: idOf(table, key), key, name: own?.name ?? (name || nameFor(context, name)), seat: id, at: now };
    table.claims = [...table.claims, claim].slice(-LIMITS.claims);
  },

  answerClaim(context, from, { id, seat, approve }) {
    const { table } = context;
    const claim = table.claims.find((asked) => asked.id === id && asked.seat === (seat ?? asked.seat));
    const holder = personById(table, claim?.seat);
    if (!claim || !holder) return refuse("not_now", "Nobody with that id is asking for that place.");
    const sender = idOf(table, from.key);
    if (sender !== approverOf(table, claim)) return refuse("not_host", "That is for someone else to decide.");
    table.claims = table.claims.filter((asked) => asked !== claim);
    if (approve) handPlaceTo(context, holder, claim, sender);
  },
};
