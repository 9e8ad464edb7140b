/** Gives a function that writes a day, which is YYYY-MM-DD, in a language. The device's time zone plays no part. */
export function dayWriter(language: string, options: Intl.DateTimeFormatOptions): (day: string) => string {
  const format = new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
  return (day) => format.format(Date.parse(day));
}

export const WITH_WEEKDAY = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
export const IN_FULL = { dateStyle: "long" } as const;
