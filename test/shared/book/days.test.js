import { expect, test } from "vitest";
import { dayAt, eveningAt, eveningEndsAt, isDay, isTimeZone } from "../../../shared/book/days.ts";

test.each([
  ["before midnight", "2026-03-05T23:30+01:00", "Europe/Berlin", "2026-03-05", "2026-03-05"],
  ["after midnight", "2026-03-06T00:30+01:00", "Europe/Berlin", "2026-03-05", "2026-03-06"],
  ["in its last second", "2026-03-06T04:59:59+01:00", "Europe/Berlin", "2026-03-05", "2026-03-06"],
  ["at five", "2026-03-06T05:00+01:00", "Europe/Berlin", "2026-03-06", "2026-03-06"],
  ["across New Year", "2026-01-01T02:00+01:00", "Europe/Berlin", "2025-12-31", "2026-01-01"],
  ["after a leap day", "2024-03-01T01:00+01:00", "Europe/Berlin", "2024-02-29", "2024-03-01"],
  ["when the clocks have gone forward", "2026-03-29T05:00+02:00", "Europe/Berlin", "2026-03-29", "2026-03-29"],
  ["when the clocks have gone back", "2026-10-25T04:30+01:00", "Europe/Berlin", "2026-10-24", "2026-10-25"],
  ["far west", "2026-03-06T09:00Z", "America/Los_Angeles", "2026-03-05", "2026-03-06"],
  ["far east", "2026-03-05T17:00Z", "Pacific/Auckland", "2026-03-06", "2026-03-06"],
])("the evening and the calendar's day %s", (_, time, timeZone, evening, day) => {
  expect([eveningAt(Date.parse(time), timeZone), dayAt(Date.parse(time), timeZone)]).toEqual([evening, day]);
});

test.each([
  ["2026-03-05T20:17:31.5+01:00", "Europe/Berlin", "2026-03-06T05:00+01:00"],
  ["2026-03-06T04:59+01:00", "Europe/Berlin", "2026-03-06T05:00+01:00"],
  ["2026-03-06T05:00+01:00", "Europe/Berlin", "2026-03-07T05:00+01:00"],
  ["2026-03-28T22:00+01:00", "Europe/Berlin", "2026-03-29T05:00+02:00"],
  ["2026-10-24T22:00+02:00", "Europe/Berlin", "2026-10-25T05:00+01:00"],
  ["2026-03-05T22:10+05:45", "Asia/Kathmandu", "2026-03-06T05:00+05:45"],
])("the evening at %s in %s ends at %s", (time, timeZone, end) => {
  expect(eveningEndsAt(Date.parse(time), timeZone)).toBe(Date.parse(end));
});

test("only days of the calendar and known time zones pass", () => {
  const days = [
    "2024-02-29",
    "2000-02-29",
    "2026-02-29",
    "1900-02-29",
    "2026-13-01",
    "2026-04-31",
    "2026-3-5",
    "0001-01-01",
    "",
  ];
  expect(days.filter(isDay)).toEqual(["2024-02-29", "2000-02-29"]);
  expect(["Europe/Vienna", "Europe/Kneipe", ""].filter(isTimeZone)).toEqual(["Europe/Vienna"]);
});
