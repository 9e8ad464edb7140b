// The limit on stored changes other than moves. The count is kept in the table, where it outlasts hibernation
// and costs no row of its own.
import type { ClientMessage } from "../protocol.ts";
import type { World } from "./context.ts";
import { isForHost } from "./host.ts";
import { actingHost } from "./people.ts";
import type { Account, Person, Table } from "./state.ts";

const MINUTE = 60_000;

const NEWCOMERS = "";

/**
 * Each of these only undoes an earlier change, which was counted, so they need no limit and are never refused.
 * The only claim that is stored is one that takes a place back.
 */
const UNDOING: ClientMessage["t"][] = ["resume", "stand", "back", "remove", "endGame", "claim"];

/** Someone's share of the common allowance. Newcomers all share one, since a new token costs nothing. */
export function commonAccount(table: Table, person: Person | undefined): Account {
  const isKnown = person && (person.dealt || person.id === table.host || table.seats.includes(person.id));
  return { by: isKnown ? person.id : NEWCOMERS };
}

/** Whose allowance pays for a message. Null if it is free. */
export function accountFor(table: Table, sender: Person | undefined, message: ClientMessage): Account | null {
  const { t } = message;
  if ("step" in message || UNDOING.includes(t) || (t === "lock" && message.locked)) return null;
  const isHosting = sender?.id === actingHost(table) && (isForHost(message) || t === "start");
  return sender && (isHosting || t === "answerClaim") ? { by: sender.id, apart: true } : commonAccount(table, sender);
}

const recent = (table: Table, now: number) => table.changes.filter(({ at }) => at > now - MINUTE);

/**
 * Anyone may use the first two thirds of a minute's common changes, and the rest is for those who have made few.
 * An account that is kept apart depends on nobody else.
 */
export function mayChange(table: Table, { by, apart }: Account, { now, changesPerMinute }: World): boolean {
  if (changesPerMinute === undefined) return true;
  const changes = recent(table, now).filter((change) => change.apart === apart);
  const own = changes.filter((change) => change.by === by).length;
  const twoThirds = (changesPerMinute * 2) / 3;
  if (apart) return own < (by === actingHost(table) ? twoThirds : changesPerMinute / 6);
  return changes.length < twoThirds || (changes.length < changesPerMinute && own < changesPerMinute / 12);
}

export function charge(table: Table, account: Account, { now, changesPerMinute }: World): void {
  if (changesPerMinute !== undefined) table.changes = [...recent(table, now), { at: now, ...account }];
}
