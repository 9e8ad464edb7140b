/** A server's clock, as far as this page can tell. The phone's own date counts only until the server has been heard. */
export function createClock() {
  let offset = Date.now() - performance.now();
  return {
    /** Every view is late by its journey, so the one that was least late is nearest the truth. */
    hear(serverTime: number): void {
      offset = Math.max(offset, serverTime - performance.now());
    },
    /** For a new connection: the page's own timer may have stood still while the phone slept. */
    reset(serverTime: number): void {
      offset = serverTime - performance.now();
    },
    now: (): number => performance.now() + offset,
  };
}
