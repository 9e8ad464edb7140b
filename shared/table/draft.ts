import type { Table } from "./state.ts";

/**
 * A copy whose own fields, seats, match, club and people may be assigned to. Everything deeper is shared with the
 * original, so the types make it read-only. The tests also freeze every table.
 */
export const draftOf = (table: Table): Table => ({
  ...table,
  seats: table.seats.map((seat) => ({ ...seat })),
  match: table.match && { ...table.match },
  club: { ...table.club, people: table.club.people.map((person) => ({ ...person })) },
});

/** Deep equality of JSON values; quick on drafts, which share whatever they did not replace. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  // Going through an array's keys would turn each index into a string.
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => same(item, b[at]));
  let unmatched = Object.keys(b).length;
  for (const key in a) {
    if (!same(a[key as keyof object], b[key as keyof object])) return false;
    unmatched--;
  }
  return unmatched === 0;
}

/** The draft with the original's club if that has not changed, or the original itself if nothing has. */
export function commit(draft: Table, original: Table): Table {
  if (draft === original || !same(draft.club, original.club)) return draft;
  const table = draft.club === original.club ? draft : { ...draft, club: original.club };
  // A move or a start replaces the game object, so those are told apart without the deep comparison.
  return table.match?.game === original.match?.game && same(table, original) ? original : table;
}
