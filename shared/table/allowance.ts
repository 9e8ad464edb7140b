// The limit on stored changes other than moves. The count is kept in the table, where it outlasts hibernation
// and costs no row of its own.
import type { World } from "./context.ts";
import type { Person, Table } from "./state.ts";

const MINUTE = 60_000;

const NEWCOMERS = "";

/** Whose allowance a change comes from. Those who never had a seat share one, since a new token costs nothing. */
export const payerFor = (table: Table, person: Person | undefined): string =>
  person && (person.seatedAt !== null || person.id === table.host) ? person.id : NEWCOMERS;

const recent = (table: Table, now: number) => table.changes.filter(({ at }) => at > now - MINUTE);

/** Anyone may use the first two thirds of a minute's changes. The rest is for those who have made few. */
export function mayChange(table: Table, by: string, { now, changesPerMinute }: World): boolean {
  if (changesPerMinute === undefined) return true;
  const changes = recent(table, now);
  if (changes.length < (changesPerMinute * 2) / 3) return true;
  const own = changes.filter((change) => change.by === by).length;
  return changes.length < changesPerMinute && own < changesPerMinute / 12;
}

export function charge(table: Table, by: string, { now, changesPerMinute }: World): void {
  if (changesPerMinute !== undefined) table.changes = [...recent(table, now), { at: now, by }];
}
