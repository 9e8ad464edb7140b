// The table's clock, as far as this page can tell. The phone's own date plays no part.
let offset = Number.NEGATIVE_INFINITY;

/** Every view is late by its journey, so the one that was least late is nearest the truth. */
export function hearClock(tableTime: number, afresh: boolean): void {
  const heard = tableTime - performance.now();
  offset = afresh ? heard : Math.max(offset, heard);
}

export const tableNow = (): number => performance.now() + offset;
