// Dates as people and spreadsheets write them.

import { FileError } from "../csv/problem.ts";
import { calendarDay, dayOf, yearOf } from "../days.ts";
import { plain } from "./cells.ts";

const MONTHS = [
  "january januar jänner",
  "february februar",
  "march märz maerz mrz",
  "april",
  "may mai",
  "june juni",
  "july juli",
  "august",
  "september",
  "october oktober",
  "november",
  "december dezember",
].map((names) => names.split(" "));

const WEEKDAY_NAME = "(?:mo|di|mi|do|fr|sa|so|tu|we|th|su)\\p{L}*\\.?";
const WEEKDAY = new RegExp(`^${WEEKDAY_NAME},? *|,? \\(?${WEEKDAY_NAME}\\)?$`, "u");
const TIME = /(?:t|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|uhr|z|utc|[+-]\d\d:?\d\d)?$/;

/** Three letters of a month's name are enough. 0 for any other word. */
const monthOf = (word: string): number =>
  MONTHS.findIndex((names) => word.length >= 3 && names.some((name) => name.startsWith(word))) + 1;

/** Stands for the year of a date that has none. It is a leap year, so that 29 February has a place in it. */
const NO_YEAR = "9996";

function dayFrom(year = NO_YEAR, month = "", date = ""): string | undefined {
  const century = year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900;
  return dayOf(century + Number(year), Number(month) || monthOf(month), Number(date));
}

const monthIn = (day: string): number => Number(day.slice(5, 7));

/** "März", "March 2026", "2026" or "Saison 2026". The month is 0 if there is none. */
function headingIn(cell: string): { month: number; year?: number } | undefined {
  const [, word = "", year] =
    /^(\p{L}*)\.?[ -]?((?:19|20)\d\d)?:?$/u.exec(cell.slice(0, 30).normalize("NFKC").toLowerCase()) ?? [];
  const month = monthOf(word);
  if (year && (month || /^(?:saison|season|jahr|year|)$/.test(word))) return { month, year: Number(year) };
  return month ? { month } : undefined;
}

type Readings = [dayFirst?: string, monthFirst?: string];

/** A spreadsheet counts days from here, and keeps the time as a fraction. Five digits reach from 1927 to 2173. */
const dayOfNumber = (days: number): string => calendarDay(1899, 12, 30 + days);

/** The day that a cell means if the file puts the day first, and the one it means if the month comes first. */
function readings(cell: string): Readings {
  if (cell.length > 60 || !/\d/.test(cell)) return [];
  const text = cell.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "").replace(TIME, "");
  const certain = (day?: string): Readings => [day, day];

  const dayNumber = /^([1-9]\d)[., ]?(\d{3})(?:[.,]\d+)?$/.exec(plain(text));
  if (dayNumber) return certain(dayOfNumber(Number(`${dayNumber[1]}${dayNumber[2]}`)));

  const yearFirst = /^(\d{4})[-./](\d\d?)[-./](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return certain(dayFrom(yearFirst[1], yearFirst[2], yearFirst[3]));

  const dayFirst =
    /^(\d\d?)\. ?(\d\d?)\. ?(\d\d|\d{4})?$/.exec(text) ??
    /^(\d\d?)\.(0\d|1[0-2])$/.exec(text) ??
    /^(\d\d?)(?:st|nd|rd|th)?[-./ ]*(\p{L}+)\.?(?:[-.,/ ]+(\d\d|\d{4}))?$/u.exec(text);
  if (dayFirst) return certain(dayFrom(dayFirst[3], dayFirst[2], dayFirst[1]));

  const monthFirst = /^(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?(?:,? (\d{4}))?$/u.exec(text);
  if (monthFirst) return certain(dayFrom(monthFirst[3], monthFirst[1], monthFirst[2]));

  const either = /^(\d\d?)\/(\d\d?)(?:\/(\d\d|\d{4}))?$/.exec(text) ?? /^(\d\d?)-(\d\d?)-(\d{4})$/.exec(text);
  return either ? [dayFrom(either[3], either[2], either[1]), dayFrom(either[3], either[1], either[2])] : [];
}

export const isDate = (cell: string): boolean => readings(cell).some(Boolean);

export const DATE_ORDERS = ["day-first", "month-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Months between two dates without a year, from which on the year is taken to have turned. */
const TURN = 6;

/** Days between two dates, up to which their order shows which way the list runs. */
const SHORT_STEP = 93;

/** To measure such steps, it is enough to give every month 31 days. */
const YEAR = 12 * 31;
const placeInYear = (day: string): number => monthIn(day) * 31 + Number(day.slice(8));

/** Under "März 2026", a date may be just "5.". */
const DAY_ALONE = /^\d\d?\.$/;

const CELLS_REMEMBERED = 100;

/**
 * The date cells of one list, which are gone through twice: by `add`, and after `settle` by `dayIn`. Whether 03/04/2026
 * begins with the day, and whether the list runs forwards or backwards, can only be told from all of them together.
 */
export class ListDates {
  private readonly remembered = new Map<string, Readings>();
  /** The first date that can be read both ways. */
  private open?: { line: number; cell: string };
  /** For each of `DATE_ORDERS`, whether every date so far is a day, and whether every one is an expected day. */
  private readonly isPossible = [true, true];
  private readonly isExpected = [true, true];
  private order = 0;
  /** The short steps to a later date, less those to an earlier one. */
  private forwards = 0;
  private lastAdded = 0;
  /** What the date or the heading above says. */
  private above: { month: number; year?: number };
  /** The latest heading, until a date says something else. */
  private heading?: { month: number; year?: number };

  /** `year` is that of the first date without one. */
  constructor(year?: number) {
    this.above = { month: 0, year };
  }

  private readingsOf(cell: string): Readings {
    const found = this.remembered.get(cell) ?? readings(cell);
    if (this.remembered.size === CELLS_REMEMBERED) this.remembered.clear();
    this.remembered.set(cell, found);
    return found;
  }

  isDate(cell: string): boolean {
    return DAY_ALONE.test(cell) || this.readingsOf(cell).some(Boolean);
  }

  isHeading(cell: string): boolean {
    return headingIn(cell) !== undefined;
  }

  add(line: number, cell: string, isExpected: (day: string) => boolean = () => true): void {
    const days = this.readingsOf(cell);
    const either = days[0] ?? days[1];
    if (!either) return;
    if (days[0] && days[1] && days[0] !== days[1]) this.open ??= { line, cell };
    for (const [order, day] of days.entries()) {
      this.isPossible[order] &&= day !== undefined;
      this.isExpected[order] &&= day !== undefined && isExpected(day);
    }
    const step = (placeInYear(either) - this.lastAdded + YEAR) % YEAR;
    if (this.lastAdded && step > 0) this.forwards += Number(step <= SHORT_STEP) - Number(step >= YEAR - SHORT_STEP);
    this.lastAdded = placeInYear(either);
  }

  /**
   * A date such as 25/04/2026 shows the order, unless another shows the opposite. Failing that it is the `stated` one,
   * or the only one in which every date is an expected day.
   */
  settle(stated?: DateOrder): void {
    if (!this.open) return;
    const only = ([dayFirst, monthFirst]: boolean[]) =>
      dayFirst === monthFirst ? undefined : DATE_ORDERS[Number(monthFirst)];
    const order = only(this.isPossible) ?? stated ?? only(this.isExpected);
    if (!order) throw new FileError(this.open.line, "ambiguous_date", this.open.cell);
    this.order = DATE_ORDERS.indexOf(order);
  }

  /** Undefined for a cell that is no date. The year of a heading, or of a date, goes on to the dates below it. */
  dayIn(line: number, cell: string): string | undefined {
    if (this.heading?.year && DAY_ALONE.test(cell))
      return dayOf(this.heading.year, this.heading.month, Number.parseInt(cell, 10));
    const days = this.readingsOf(cell);
    const day = days[this.order] ?? days[1 - this.order];
    if (!day) {
      this.heading = headingIn(cell);
      if (this.heading?.year) this.above = this.heading;
      return undefined;
    }
    const month = monthIn(day);
    if (month !== this.heading?.month) this.heading = undefined;
    const hasYear = !day.startsWith(NO_YEAR);
    const year = hasYear ? Number(yearOf(day)) : this.yearFor(month);
    if (!year) throw new FileError(line, "no_year", cell);
    this.above = { month, year };
    return hasYear ? day : dayOf(year, month, Number(day.slice(8)));
  }

  private yearFor(month: number): number | undefined {
    const { year, month: before } = this.above;
    const direction = this.forwards < 0 ? -1 : 1;
    return year && before && (before - month) * direction >= TURN ? year + direction : year;
  }
}
