// Every try counts against the server's daily allowance, also a failed one. So whatever the page repeats by itself,
// it repeats through this.
import type { Schedule } from "../browser/schedule.ts";

const GROWTH = 1.3;

/** In milliseconds. With the jitter, the longest waits last a minute on average. */
const LONGEST = 75_000;

/** Up to this share is taken off each wait, so that phones which failed together do not try together. */
const JITTER = 0.4;

/** Waits that start at `first` milliseconds, and grow with each try. */
export function createBackoff(schedule: Schedule, first: number) {
  let tries = 0;
  let cancel = () => {};
  return {
    /** Replaces a try that is still waiting. */
    later(action: () => void): void {
      cancel();
      cancel = schedule(Math.min(first * GROWTH ** tries++, LONGEST) * (1 - JITTER * Math.random()), action);
    },
    cancel: () => cancel(),
    /** Cancels, and starts again from the first wait. */
    reset(): void {
      cancel();
      tries = 0;
    },
  };
}
