// biome-ignore-all lint/style/noRestrictedGlobals: given its arguments, Date reads no clock.

const FIRST_DAY = Date.parse("2027-01-01");
const DAY = 86_400_000;

/** The day with this number, as YYYY-MM-DD. */
export const dayNumbered = (number: number): string =>
  new Date(FIRST_DAY + (number - 1) * DAY).toISOString().slice(0, 10);

/** 1 for the first day of the daily five, and less for the days before it. Undefined if the calendar has no such day. */
export function numberOfDay(day: string): number | undefined {
  const number = /^\d{4}-\d\d-\d\d$/.test(day) ? (Date.parse(day) - FIRST_DAY) / DAY + 1 : Number.NaN;
  // Some engines read the 30th of February as a day in March.
  return Number.isInteger(number) && dayNumbered(number) === day ? number : undefined;
}
