// Dates as people and spreadsheets write them.
import { dayOf } from "../days.ts";
import { FileError } from "./problem.ts";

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

const WEEKDAY = /^(?:mo|di|mi|do|fr|sa|so|tu|we|th|su)\p{L}*\.?,? */u;
const TIME = /(?:t|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|uhr|z|utc|[+-]\d\d:?\d\d)?$/;

/** Three letters of a month's name are enough. 0 for any other word. */
const monthOf = (word: string): number =>
  MONTHS.findIndex((names) => word.length >= 3 && names.some((name) => name.startsWith(word))) + 1;

function dayFrom(year = "", month = "", date = ""): string | undefined {
  const century = year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900;
  return dayOf(century + Number(year), Number(month) || monthOf(month), Number(date));
}

/** The day that a cell means if the file puts the day first, and the one it means if the month comes first. */
function readings(cell: string): [dayFirst?: string, monthFirst?: string] {
  const text = cell.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "").replace(TIME, "");
  const certain = (day?: string): [string?, string?] => [day, day];

  const yearFirst = /^(\d{4})[-./](\d\d?)[-./](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return certain(dayFrom(yearFirst[1], yearFirst[2], yearFirst[3]));

  const dayFirst =
    /^(\d\d?)\. ?(\d\d?)\. ?(\d\d|\d{4})$/.exec(text) ??
    /^(\d\d?)(?:st|nd|rd|th)?[-./ ]*(\p{L}+)[-.,/ ]+(\d\d|\d{4})$/u.exec(text);
  if (dayFirst) return certain(dayFrom(dayFirst[3], dayFirst[2], dayFirst[1]));

  const monthFirst = /^(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/u.exec(text);
  if (monthFirst) return certain(dayFrom(monthFirst[3], monthFirst[1], monthFirst[2]));

  const either = /^(\d\d?)\/(\d\d?)\/(\d\d|\d{4})$/.exec(text) ?? /^(\d\d?)-(\d\d?)-(\d{4})$/.exec(text);
  return either ? [dayFrom(either[3], either[2], either[1]), dayFrom(either[3], either[1], either[2])] : [];
}

/**
 * The day that each of a file's date cells means. 03/04/2026 is read only if other dates in the file, such as
 * 25/04/2026, show which way round it is, and none shows the opposite.
 */
export function readDates(rows: readonly { line: number; date: string }[], today: string): Map<string, string> {
  const cells = new Map<string, { line: number; dayFirst?: string; monthFirst?: string }>();
  for (const { line, date } of rows) {
    if (date === "" || cells.has(date)) continue;
    const [dayFirst, monthFirst] = date.length > 60 ? [] : readings(date);
    if (!dayFirst && !monthFirst) throw new FileError(line, "date", date);
    cells.set(date, { line, dayFirst, monthFirst });
  }
  const showsDayFirst = [...cells.values()].some(({ monthFirst }) => !monthFirst);
  const showsMonthFirst = [...cells.values()].some(({ dayFirst }) => !dayFirst);
  const days = new Map<string, string>();
  for (const [cell, { line, dayFirst, monthFirst }] of cells) {
    const hasTwoReadings = dayFirst && monthFirst && dayFirst !== monthFirst;
    if (hasTwoReadings && showsDayFirst === showsMonthFirst) throw new FileError(line, "ambiguous_date", cell);
    const day = (showsMonthFirst ? (monthFirst ?? dayFirst) : (dayFirst ?? monthFirst)) ?? "";
    if (day > today) throw new FileError(line, "future", cell);
    days.set(cell, day);
  }
  return days;
}
