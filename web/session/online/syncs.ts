// Pings do not wake a table, so it notices that someone has gone silent only when a real message comes. An idle page
// must send none, since each is billed. This asks for a new view at the few moments when that matters to someone.
import type { TableView } from "../../../shared/protocol.ts";
import type { Waits } from "../../browser/device.ts";
import type { Schedule } from "../../browser/schedule.ts";

/** A claim that nobody answers stops asking after so many times. */
const MOST_CLAIM_CHECKS = 24;

export function createSyncs(sync: () => void, waits: Waits, schedule: Schedule) {
  let isStale = false;
  let wasShownGone = false;
  let claimChecks = 0;
  let timers: (() => void)[] = [];

  function cancelTimers(): void {
    for (const cancel of timers) cancel();
  }

  function checkClaim(): void {
    claimChecks++;
    sync();
  }

  return {
    viewed({ seats, claims }: TableView, you: string): void {
      cancelTimers();
      isStale = false;
      timers = [schedule(waits.staleView, () => (isStale = true))];

      const isClaiming = claims.some(({ id, approver, opensSoon }) => id === you && (approver !== null || opensSoon));
      if (!isClaiming) claimChecks = 0;
      else if (claimChecks < MOST_CLAIM_CHECKS) timers.push(schedule(waits.claimCheck, checkClaim));

      // The table has taken this page for gone. One message corrects that.
      const isShownGone = seats.some(({ id, connected }) => id === you && !connected);
      if (isShownGone && !wasShownGone) sync();
      wasShownGone = isShownGone;
    },
    touched(): void {
      if (isStale) sync();
      isStale = false;
    },
    close: cancelTimers,
  };
}
