import { isWatcher } from "./people.ts";
import type { Table } from "./state.ts";

/**
 * A copy whose own fields, people and match may be assigned to. Everything deeper is shared with the
 * original, and is replaced rather than changed.
 */
export const draftOf = (table: Table): Table => ({
  ...table,
  people: table.people.map((person) => ({ ...person })),
  match: table.match && { ...table.match },
});

/** Deep equality of JSON values; quick on drafts, which share whatever they did not replace. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** A move or a start replaces the game object, so those are told apart without the deep comparison. */
export const sameTable = (a: Table, b: Table): boolean => a.match?.game === b.match?.game && same(a, b);

/** The table without what its sockets tell anew on every event: the requests, and which watchers are connected. */
const lasting = (table: Table): Table => ({
  ...table,
  requests: [],
  people: table.people.map((person) => (isWatcher(table, person) ? { ...person, goneAt: null } : person)),
});

/** Whether the two differ in anything that has to be stored. */
export const needsStoring = (before: Table, after: Table): boolean =>
  before !== after && (before.match?.game !== after.match?.game || !same(lasting(before), lasting(after)));
