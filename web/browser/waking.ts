// The moments at which a connection may have died, or may work again.
import type { Schedule } from "./schedule.ts";

/** In milliseconds: how often the date is read, and how far it has to jump to show that the page was frozen. */
const FROZEN = { tick: 250, jump: 4000 };

export interface PageEvents {
  /** The page is visible again, or was frozen while visible. */
  woke(): void;
  touched(): void;
  online(): void;
  offline(): void;
}

/** Gives the function that stops watching. */
export function watchPage(schedule: Schedule, events: PageEvents): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const wake = () => document.hidden || events.woke();
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
  addEventListener("pointerdown", events.touched, { signal });
  addEventListener("keydown", ({ repeat }) => repeat || events.touched(), { signal });
  addEventListener("online", events.online, { signal });
  addEventListener("offline", events.offline, { signal });

  // Not every browser tells a page that it was frozen, but the date jumps.
  let cancelTick = () => {};
  function tick(before: number): void {
    const now = Date.now();
    cancelTick = schedule(FROZEN.tick, () => tick(now));
    if (Math.abs(now - before) > FROZEN.jump) wake();
  }
  tick(Date.now());

  return () => {
    listening.abort();
    cancelTick();
  };
}
