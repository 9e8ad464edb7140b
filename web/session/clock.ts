/** A server's clock, as far as this page can tell. The phone's own date plays no part. */
export function createClock() {
  let offset = Number.NEGATIVE_INFINITY;
  return {
    /** Every view is late by its journey, so the one that was least late is nearest the truth. */
    hear(tableTime: number): void {
      offset = Math.max(offset, tableTime - performance.now());
    },
    /** For a new connection: the page's own timer may have stood still while the phone slept. */
    reset(tableTime: number): void {
      offset = tableTime - performance.now();
    },
    now: (): number => performance.now() + offset,
  };
}
