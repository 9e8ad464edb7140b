// This browser's attempts at the daily five, by the device's own calendar. The home screen needs these without the game.
import { dayNumbered, numberOfDay } from "../../shared/odds/daily/days.ts";
import { type Attempt, load } from "./saved.ts";

const MINUTE = 60_000;

/** The day that the device's calendar shows at a time, as YYYY-MM-DD. */
export const localDay = (time = Date.now()): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE).toISOString().slice(0, 10);

export const daysAfter = (day: string, days: number): string => dayNumbered((numberOfDay(day) ?? 0) + days);

export const attemptOn = (day: string): Attempt | undefined => load(`daily.${day}`);

/** How many days in a row have been played in time. Until today's five are played, the run up to yesterday stands. */
export function runOfDays(today: string): number {
  const counts = (daysAgo: number) => {
    const attempt = attemptOn(daysAfter(today, -daysAgo));
    return Boolean(attempt?.score && attempt.isInTime);
  };
  let earlier = 0;
  while (counts(earlier + 1)) earlier++;
  return earlier + Number(counts(0));
}
