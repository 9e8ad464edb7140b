// Reads a list of entrants as it is pasted: cells from a spreadsheet, which are split as a book's lists are, or a chat's lines.
import { FileError } from "../../../shared/book/csv/problem.ts";
import { rowsOf, SEPARATORS } from "../../../shared/book/csv/rows.ts";
import { isTotal } from "../../../shared/book/list/columns.ts";
import { foldName } from "../../../shared/book/people.ts";
import { fitsName } from "../../../shared/wire/name.ts";
import { fitsTeam } from "../entrants/lengths.ts";
import { hasLabel, isTitle, type PastedRow, readChat, tidy, withoutFrame, withoutMark } from "./pasted-chat.ts";

/** They leave room for 1,024 rows of a wide spreadsheet. Further columns are not read. */
export const PASTE_LIMITS = { characters: 300_000, rows: 2048, columns: 40 };

/** What a column holds. Each `name` is a person of their own. The first `surname` goes with the first name, and so on. */
export const ROLES = ["name", "surname", "team", "unused"] as const;
export type Role = (typeof ROLES)[number];

interface PastedList {
  /** Empty if the list has none. */
  headings: string[];
  rows: PastedRow[];
  /** A guess for each column. */
  roles: Role[];
  /** Titles, headings and totals, which were taken for nobody. */
  leftOut: string[];
}

interface Listed {
  name: string;
  team: string;
  /** The name as it was pasted, if that was too long. */
  wholeName?: string;
}

const HEADINGS: [Role, RegExp][] = [
  ["surname", /^(nachname|familienname|zuname|surname|lastname|familyname)$/],
  [
    "name",
    /^(namen?|names|vorname|firstname|fullname|vor(name)?(und)?(nach|zu)name|(nach)?namevorname|(spieler|teilnehmer)(in|innen|name)?|(player|entrant|participant)(s|name)?)\d*$/,
  ],
  ["team", /^(team|mannschaft|verein|club|klub|gruppe|group|stammtisch|löschzug)(s?name|s|en?)?$/],
];

/** How far down the headings are looked for. */
const ROWS_ABOVE = 20;

const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
const isText = (cell: string): boolean => hasLetter(cell) && !/@.+\.|^(x|ja|nein|yes|no|[\d.,]+e\+\d+)$/i.test(cell);
const isBlankOrRule = (cell: string): boolean => /^[-=_:]*$/.test(cell);
const filledIn = (cells: string[]): string[] => cells.filter(Boolean);
const wordIn = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\d]/gu, "");
/** A form asks for "Your name" or "Name des Teams". */
const subjectOf = (heading: string): string =>
  wordIn(heading.replace(/^(?:deine?|ihre?|eure?|euer|your) |^name (?:des (.+)s$|der |of the )/i, "$1"));
const roleIn = (heading: string): Role => HEADINGS.find(([, words]) => words.test(subjectOf(heading)))?.[0] ?? "unused";

/** The filled cells of each column. */
function columnsOf(rows: string[][]): string[][] {
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  return Array.from({ length: width }, (_, at) => rows.flatMap((cells) => cells[at] || []));
}

const holdsText = (cells: string[]): boolean => cells.filter(isText).length > cells.length / 2;
const variety = (cells: string[]): number => new Set(cells.map(foldName)).size / cells.length;
const repeatsItself = (cells: string[]): boolean => cells.length > 3 && variety(cells) <= 2 / 3;

/** Without headings: a column that repeats itself holds teams, and otherwise the last of two or three does. */
function guessRoles(rows: string[][]): Role[] {
  const columns = columnsOf(rows);
  const texts = columns.filter(holdsText);
  const [leastVaried = []] = texts.toSorted((a, b) => variety(a) - variety(b));
  const team = texts.length < 2 ? undefined : repeatsItself(leastVaried) ? leastVaried : texts.slice(0, 3).at(-1);
  const [name, surname] = texts.filter((cells) => cells !== team);
  return columns.map((cells) =>
    cells === name ? "name" : cells === surname ? "surname" : cells === team ? "team" : "unused",
  );
}

/** The roles that a row names, if it could be a row of headings. Beside "Vorname", "Name" is the surname. */
function headingRoles(cells: string[]): Role[] | undefined {
  const hasFirstName = cells.some((cell) => /^(vorname|firstname)$/.test(subjectOf(cell)));
  const roles = cells.map((cell) => (hasFirstName && subjectOf(cell) === "name" ? "surname" : roleIn(cell)));
  const isNumberedPerson =
    roles.filter((role) => role !== "unused").length === 1 && /\d$/.test(cells[roles.indexOf("name")] ?? "");
  return roles.includes("name") && !isNumberedPerson ? roles : undefined;
}

/** The position of the headings, or -1. Only titles stand above them, and "Spieler" beside someone's name is none. */
function headingsIn(rows: string[][], isChat: boolean): number {
  const at = rows.slice(0, ROWS_ABOVE).findIndex(headingRoles);
  const cells = rows[at] ?? [];
  const isAbove = (other: string[]) => filledIn(other).length < filledIn(cells).length || isTitle(other.join(" "));
  const isWord = (cell: string, column: number) =>
    roleIn(cell) !== "unused" &&
    !rows.slice(at + 1).some((other) => other[column] === cell && other.join() !== cells.join());
  const areWords = isChat ? filledIn(cells).every(isWord) : cells.some(isWord);
  return areWords && (rows.slice(0, at).every(isAbove) || cells.filter(isWord).length > 1) ? at : -1;
}

/** With commas alone, "Anna, Ben, Cem" may be three people. Headings, or a column that holds no names, show a table. */
function showsTable(rows: string[][]): boolean {
  if (headingsIn(rows, false) >= 0) return true;
  const columns = columnsOf(rows);
  const isEven = rows.filter(({ length }) => length === columns.length).length > rows.length / 2;
  return (
    isEven &&
    rows.length > 1 &&
    columns.length > 2 &&
    columns.some((cells) => !holdsText(cells) || repeatsItself(cells))
  );
}

/** Undefined for a chat's lines. */
function separatorOf(lines: string[]): string | undefined {
  const isInMost = (has: (line: string) => boolean) => lines.filter(has).length > lines.length / 2;
  if (isInMost(hasLabel)) return undefined;
  // A tab after a number or a bullet only indents.
  const hasTabs = lines.some((line) => /\S\t+\S/.test(withoutMark(line)) || /^\d+\t/.test(line));
  const isSure = (separator: string) => (separator === "\t" ? hasTabs : separator === ";" && lines.length > 1);
  const found = SEPARATORS.find(
    (separator) =>
      isInMost((line) => line.includes(separator)) &&
      (isSure(separator) || showsTable(readTable(lines.slice(0, 2 * ROWS_ABOVE), separator))),
  );
  return found ?? (hasTabs ? "\t" : undefined);
}

function readTable(lines: string[], separator: string): string[][] {
  try {
    return [...rowsOf([lines.join("\n")], { separator })].flat().map(({ cells }) => cells);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    // A quotation mark that is never closed must not swallow the people below it.
    return lines.map((line) => line.split(separator));
  }
}

/** One row of a spreadsheet with more cells than a person has, such as the heading of a score sheet, lists names. */
function uprightIfOneRow(text: string): string {
  const isRowOfNames = !/[\n\r]/.test(text.trim()) && text.split("\t").filter(hasLetter).length > 3;
  return isRowOfNames ? text.replaceAll("\t", "\n") : text;
}

export function readPasted(text: string): PastedList {
  const lines = withoutFrame(uprightIfOneRow(text).split(/\r\n|[\n\r\u2028]/));
  const separator = separatorOf(lines.filter((line) => line.trim()));
  const read = separator
    ? { rows: readTable(lines, separator).map((cells) => ({ cells, heading: "" })), leftOut: [] }
    : readChat(lines);
  const all = read.rows
    .map(({ cells, heading }) => ({ cells: cells.slice(0, PASTE_LIMITS.columns).map(tidy), heading }))
    .filter(({ cells }) => !cells.every(isBlankOrRule));
  const headingsAt = headingsIn(
    all.map(({ cells }) => cells),
    !separator,
  );
  const headings = all[headingsAt]?.cells ?? [];
  const isNobody = ({ cells }: PastedRow, at: number): boolean => {
    const [first = "", ...others] = filledIn(cells);
    if (at <= headingsAt || cells.join() === headings.join()) return true;
    return Boolean(separator) && !others.some(hasLetter) && (isTotal(first) || (at === 0 && isTitle(first)));
  };
  const rows = all.filter((row, at) => !isNobody(row, at));
  return {
    headings,
    rows,
    roles: headingRoles(headings) ?? guessRoles(rows.map(({ cells }) => cells)),
    leftOut: [...read.leftOut, ...all.filter(isNobody).map(({ cells }) => filledIn(cells).join(", "))],
  };
}

function shortened(text: string, fits: (text: string) => boolean): string {
  if (fits(text)) return text;
  const characters = Array.from(new Intl.Segmenter().segment(text.slice(0, 200)), ({ segment }) => segment).slice(
    0,
    40,
  );
  const cut = () => `${characters.join("").replace(/[\s-]+$/, "")}.`;
  while (!fits(cut())) characters.pop();
  return cut();
}

/** The people in the rows, with names and teams that fit. */
export function peopleIn(rows: PastedRow[], roles: Role[]): Listed[] {
  return rows.flatMap(({ cells, heading }) => {
    const holding = (role: Role) => cells.filter((_, at) => roles[at] === role);
    const team = shortened(holding("team").find(Boolean) ?? heading, fitsTeam);
    const surnames = holding("surname");
    return holding("name").flatMap((first, at) => {
      const wholeName = `${first} ${surnames[at] ?? ""}`.trim();
      if (!wholeName) return [];
      const name = shortened(wholeName, fitsName);
      return { name, team, ...(name !== wholeName && { wholeName }) };
    });
  });
}

/** For each person, whether their name is taken: by one of `entered`, or by someone above them in the list. */
export function repeatsIn(people: Listed[], entered: string[]): boolean[] {
  const seen = new Set(entered.map(foldName));
  return people.map(({ name }) => seen.size === seen.add(foldName(name)).size);
}
