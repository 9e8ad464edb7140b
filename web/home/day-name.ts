const DAY = 86_400_000;

const midnightBefore = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

/** "today", "yesterday", a weekday within the last week, and otherwise a date. All by the calendar, not by hours gone. */
export function dayName(time: number, now: number, language: string): string {
  // Rounded, because a day on which the clocks change is an hour longer or shorter.
  const daysAgo = Math.round((midnightBefore(now) - midnightBefore(time)) / DAY);
  if (daysAgo <= 1)
    return new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(-Math.max(0, daysAgo), "day");
  const date = new Date(time);
  if (daysAgo < 7) return date.toLocaleDateString(language, { weekday: "long" });
  const year = date.getFullYear() === new Date(now).getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language, { day: "numeric", month: "short", year });
}
