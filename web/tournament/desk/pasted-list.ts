// Reads a list of entrants as it is pasted from a spreadsheet or a chat.
import Papa from "papaparse";
import { foldName } from "../../../shared/book/people.ts";
import { cleanName, fitsName } from "../../../shared/wire/name.ts";
import { fitsTeam } from "../entrants/lengths.ts";

/** They leave room for 1,024 rows of a wide spreadsheet. Further columns are not read. */
export const PASTE_LIMITS = { characters: 300_000, rows: 2048, columns: 40 };

/** What a column holds. Each `name` is a person of their own. The first `surname` goes with the first name, and so on. */
export const ROLES = ["name", "surname", "team", "unused"] as const;
export type Role = (typeof ROLES)[number];

interface Row {
  cells: string[];
  /** The team whose heading the row stands under. */
  heading: string;
}

export interface PastedList {
  rows: Row[];
  /** A guess for each column. */
  roles: Role[];
  /** Titles and headings, which were taken for nobody. */
  leftOut: string[];
}

export interface Listed {
  name: string;
  team: string;
  /** The name as it was pasted, if that was too long. */
  wholeName?: string;
}

const HEADINGS: [Role, RegExp][] = [
  ["surname", /^(nachname|familienname|zuname|surname|last ?name|family name)$/],
  ["name", /^(namen?|names|vorname|first ?name|spieler(in)?|teilnehmer(in)?|players?|entrants?|participants?) ?\d*$/],
  ["team", /^(team|mannschaft|verein|club|klub|gruppe|group|stammtisch|löschzug)[ -]?(name)?$/],
];
const LIST_TITLE =
  /teilnehmer|anmeldung|angemeldet|liste|dabei|zusagen|turnier|spieler|entrants|players|sign.?ups?|\blist\b|tournament/i;
/** As in "[12.03.25, 18:02] Uwe: " and "12/03/2025, 6:02 pm - Uwe: ". */
const CHAT_STAMP = /^(?:\[[\d\s.,:/apm]{5,30}\]|\d[\d./]{5,9},? \d\d?:\d\d(?:\s?[ap]m)? -) [^:]{1,40}: /i;
const LIST_MARK = /^(?:\d{1,4}\s?[.):-]+\s*|\d{1,4} +|[-–*•·+>]+\s*|[✅✔☑]\ufe0f?\s*)(?=\D|$)/u;
const AND = /\s(?:und|and|&)\s/;

const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
const tidy = (cell: string): string => cleanName(cell.replace(/\s+/g, " "));

function roleIn(heading: string): Role {
  const plain = heading.toLowerCase().replace(/:$/, "");
  return HEADINGS.find(([, spellings]) => spellings.test(plain))?.[0] ?? "unused";
}

/** A quotation mark that is part of a name, as in `"Hotte" Meier`, is no quoting of cells. */
function split(line: string, delimiter: string): string[] {
  let cells = line.split(delimiter);
  Papa.parse(line, { delimiter, newline: "\n", step: ({ data, errors }) => (cells = errors[0] ? cells : data) });
  return cells.map(tidy);
}

/** A chat's line: "Anna", "3. Anna (Red)", "Anna - Red", "Anna, Red", "Anna, Ben and Cem" or "Red: Anna, Ben". */
function chatRows(line: string, heading: string): Row[] {
  const [, label, rest = line] = line.match(/^([^:]{1,60}): +(.+)$/) ?? [];
  const parts = split(rest, rest.includes(";") ? ";" : ",").filter(Boolean);
  const withTeam = (text: string) => text.match(/^(.{1,200}?) ?\((.{1,200})\)$/)?.slice(1) ?? text.split(/ [-–—|/] /);
  const isPair = !label && parts.length === 2 && !AND.test(parts[1] ?? "") && !rest.includes("(");
  if (isPair) return [{ cells: parts, heading }];
  const team = label ? (LIST_TITLE.test(label) ? "" : label) : heading;
  const people = parts.flatMap((part) => (withTeam(part).length > 1 ? [part] : part.split(AND)));
  return people.map((person) => ({ cells: withTeam(person).slice(0, PASTE_LIMITS.columns).map(tidy), heading: team }));
}

function readChat(lines: string[]): Omit<PastedList, "roles"> {
  const list = { rows: [] as Row[], leftOut: [] as string[] };
  const isMarked = (line: string) => LIST_MARK.test(line);
  const marked = lines.filter(isMarked).length;
  const firstMarked = marked > 1 && marked >= lines.filter(Boolean).length / 2 ? lines.findIndex(isMarked) : 0;
  let heading = "";
  for (const [at, written] of lines.entries()) {
    // A chat writes bold as *bold*.
    const line = tidy(written.replace(/^\*(\S.*)\*$/, "$1").replace(LIST_MARK, ""));
    const isTitle =
      at < firstMarked ||
      (list.rows.length === 0 && LIST_TITLE.test(line) && !/\d$|:./.test(line.replace(/\d{4}$/, "")));
    if (line.endsWith(":")) heading = LIST_TITLE.test(line) ? "" : line.slice(0, -1).trim();
    if (line === "" && list.rows.at(-1)?.heading === heading) heading = "";
    else if (line.endsWith(":") ? !heading : isTitle && line) list.leftOut.push(line);
    else if (line && !line.endsWith(":")) for (const row of chatRows(line, heading)) list.rows.push(row);
  }
  return list;
}

/** Without headings: a column that repeats itself holds teams, and otherwise the last of two or three does. */
function guessRoles(rows: Row[]): Role[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, at) => rows.flatMap(({ cells }) => cells[at] || []));
  const isText = (cell: string) => hasLetter(cell) && !/@.+\.|^(x|ja|nein|yes|no)$/i.test(cell);
  const texts = columns.filter((cells) => cells.filter(isText).length > cells.length / 2);
  const variety = (cells: string[]) => new Set(cells.map(foldName)).size / cells.length;
  const [leastVaried] = texts.toSorted((a, b) => variety(a) - variety(b));
  const repeats = leastVaried && leastVaried.length > 3 && variety(leastVaried) <= 2 / 3;
  const team = texts.length < 2 ? undefined : repeats ? leastVaried : texts.slice(0, 3).at(-1);
  const [name, surname] = texts.filter((cells) => cells !== team);
  return columns.map((cells) =>
    cells === name ? "name" : cells === surname ? "surname" : cells === team ? "team" : "unused",
  );
}

/** The roles that a row names, if it is a row of headings. Beside "Vorname", "Name" is the surname. */
function headingRoles(cells: string[]): Role[] | undefined {
  const hasFirstName = cells.some((cell) => /^(vorname|first ?name)$/i.test(cell));
  const roles = cells.map((cell) => (hasFirstName && /^name$/i.test(cell) ? "surname" : roleIn(cell)));
  const isNumberedPerson =
    roles.filter((role) => role !== "unused").length === 1 && /\d$/.test(cells[roles.indexOf("name")] ?? "");
  return roles.includes("name") && !isNumberedPerson ? roles : undefined;
}

/** One row of a spreadsheet with more cells than a person has, such as the heading of a score sheet, lists names. */
function uprightIfOneRow(text: string): string {
  const isRowOfNames = !/[\n\r]/.test(text.trim()) && text.split("\t").filter(hasLetter).length > 3;
  return isRowOfNames ? text.replaceAll("\t", "\n") : text;
}

export function readPasted(text: string): PastedList {
  const lines = uprightIfOneRow(text)
    .replace(/[\u200e\u200f\ufeff]/g, "")
    .split(/\r\n|[\n\r\u2028]/)
    .map((line) => line.replace(CHAT_STAMP, ""));
  const filled = lines.filter((line) => line.trim());
  const isInMost = (mark: string) =>
    filled.length > 1 && filled.filter((line) => line.includes(mark)).length > filled.length / 2;
  const hasCommaHeadings = isInMost(",") && filled.slice(0, 5).some((line) => headingRoles(split(line, ",")));
  const hasTabs = filled.some((line) => /\S\t+\S/.test(line.replace(LIST_MARK, "")) || /^\d+\t/.test(line));
  const delimiter = hasTabs ? "\t" : isInMost(";") ? ";" : hasCommaHeadings && ",";
  const { rows, leftOut } = delimiter
    ? {
        rows: filled.map((line) => ({ cells: split(line, delimiter).slice(0, PASTE_LIMITS.columns), heading: "" })),
        leftOut: [],
      }
    : readChat(lines.map((line) => line.trim()));
  const headings = rows.slice(0, 5).findIndex(({ cells }) => headingRoles(cells));
  const isTitle = ({ cells }: Row) => cells.filter(Boolean).length === 1 && LIST_TITLE.test(cells.join());
  const first = headings >= 0 ? headings + 1 : Number(Boolean(delimiter && rows[0] && isTitle(rows[0])));
  const above = rows.slice(0, first).map(({ cells }) => cells.filter(Boolean).join(", "));
  const body = rows.slice(first);
  return {
    rows: body,
    roles: headingRoles(rows[headings]?.cells ?? []) ?? guessRoles(body),
    leftOut: [...leftOut, ...above],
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
export function peopleIn(rows: Row[], roles: Role[]): Listed[] {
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
