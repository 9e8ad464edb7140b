// The limit on stored changes other than moves. The count is kept in the table, where it outlasts hibernation
// and costs no row of its own.
import type { Person } from "../club/index.ts";
import type { World } from "./context.ts";
import { isSeated } from "./people/seating.ts";
import type { Account, Table } from "./state.ts";

const MINUTE = 60_000;

const NEWCOMERS = "";

/** Someone's share of the common allowance. Newcomers all share one, since a new token costs nothing. */
export function commonAccount(table: Table, person: Person | undefined): Account {
  const isKnown = person && (person.dealt || person.id === table.club.host || isSeated(table, person));
  return { by: isKnown ? person.id : NEWCOMERS };
}

export const recentChanges = (table: Table, now: number): Table["changes"] =>
  table.changes.filter(({ at }) => at > now - MINUTE);

/**
 * Anyone may use the first two thirds of a minute's common changes, and the rest is for those who have made few.
 * An account that is kept apart depends on nobody else.
 */
export function mayChange(table: Table, { by, apart }: Account, { now, changesPerMinute }: World): boolean {
  if (changesPerMinute === undefined) return true;
  const changes = recentChanges(table, now).filter((change) => change.apart === apart);
  const own = changes.filter((change) => change.by === by).length;
  const twoThirds = (changesPerMinute * 2) / 3;
  if (apart) return own < (by === table.club.host || by === table.standIn ? twoThirds : changesPerMinute / 6);
  return changes.length < twoThirds || (changes.length < changesPerMinute && own < changesPerMinute / 12);
}

export function charge(table: Table, account: Account, { now, changesPerMinute }: World): void {
  if (changesPerMinute !== undefined) table.changes = [...recentChanges(table, now), { at: now, ...account }];
}
