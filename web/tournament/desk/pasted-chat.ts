// Reads entrants from lines as people write them in a chat: with numbers or bullets, and with teams in many places.
import { cellsOf } from "../../../shared/book/csv/rows.ts";
import { cleanName } from "../../../shared/wire/name.ts";

export interface PastedRow {
  cells: string[];
  /** The team whose heading the row stands under. */
  heading: string;
}

/** As in "[12.03.25, 18:02] Uwe: " and "12/03/2025, 6:02 pm - Uwe: ". */
const STAMP = /^(?:\[[\d\s.,:/apm]{5,30}\]|\d[\d./]{5,9},? \d\d?:\d\d(?:\s?[ap]m)? -) [^:]{1,40}: /i;
const MARK = /^(?:\d{1,4}\s?[.):-]+\s*|\d{1,4} +|[-–*•·+>]+\s*|(?:\d\ufe0f?\u20e3)+\s*|[✅✔☑]\ufe0f?\s*)(?=\D|$)/u;
const LABELLED = /^([^:,;\t]{1,60}):(?: +(.+))?$/;
const AND = /\s(?:und|and|&)\s/;

/** Words that are nobody's name, so that one is enough to show that a line by itself is a title. */
const TITLE_WORD =
  /^(?:\p{L}*(?:turnier|liste)|teilnehmer(?:innen)?|anmeldung(?:en)?|angemeldet|zusagen|entrants|participants|signups?|tournament)$/u;
/** A label such as "Dabei sind" is a title only if it has no other words. */
const LABEL_WORD = /^(?:dabei|spieler|players|list|namen|names|sign|ups?|wer|ist|sind|mit|bisher|zum|für|das|for|the)$/;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

export const isTitle = (line: string): boolean =>
  line.endsWith("?") || wordsIn(line).some((word) => TITLE_WORD.test(word));

/** A label names a team, unless all of it is a title. "Spieler" is one, and "Würfelspieler" is not. */
const teamIn = (label: string): string =>
  wordsIn(label).every((word) => TITLE_WORD.test(word) || LABEL_WORD.test(word)) ? "" : label.trim();

export const tidy = (cell: string): string => cleanName(cell.replace(/\s+/g, " "));

/** Without what a chat puts around a text, and without the remarks that a program puts above its export. */
export const withoutFrame = (lines: string[]): string[] =>
  lines.map((line) =>
    line.replace(/[\u200e\u200f\ufeff]|^```(?:[ct]sv|te?xt)$|```|^# \p{L}.*:.*/gu, "").replace(STAMP, ""),
  );

export const withoutMark = (line: string): string => line.replace(MARK, "");

/** As in "Red: Anna, Ben", or "Red:" above its people. */
export const hasLabel = (line: string): boolean => LABELLED.test(withoutMark(line));

const partsOf = (text: string): string[] =>
  cellsOf(text, { separator: text.includes(";") ? ";" : "," }).filter(Boolean);

/** "Anna", "Anna (Red)", "Anna - Red", "Anna, Red" or "Anna, Ben and Cem". With `listsPeople`, two names are two people. */
function cellsIn(text: string, listsPeople: boolean): string[][] {
  const parts = partsOf(text);
  const withTeam = (part: string) => part.match(/^(.{1,200}?) ?\((.{1,200})\)$/)?.slice(1) ?? part.split(/ [-–—|/] /);
  if (!listsPeople && parts.length === 2 && !AND.test(parts[1] ?? "") && !text.includes("(")) return [parts];
  return parts.flatMap((part) => (withTeam(part).length > 1 ? [part] : part.split(AND))).map(withTeam);
}

/** In "1. Zug: …" and "2. Zug: …" the number is part of the team's name. It is not where it only counts the teams. */
function numbersOnlyCount(lines: string[]): boolean {
  const labelled = lines.filter((line) => teamIn(LABELLED.exec(withoutMark(line))?.[1] ?? ""));
  const labels = new Set(labelled.map((line) => withoutMark(line).split(":")[0]?.toLowerCase()));
  return labels.size > 1 && labels.size === labelled.length && labelled.every((line) => /^\d/.test(line));
}

/** "Team Red" heads the lines below it without a colon too, unless it stands among other teams. */
function withColons(lines: string[]): string[] {
  const isTeam = (line = "") => /^(?:team|mannschaft) [^:,;(]+$/i.test(line);
  const headsNames = (at: number) => lines[at + 1] && !isTeam(lines[at + 1]) && !isTeam(lines[at - 1]);
  return lines.map((line, at) => (isTeam(line) && headsNames(at) ? `${line}:` : line));
}

export function readChat(written: string[]): { rows: PastedRow[]; leftOut: string[] } {
  // A chat writes bold as *bold*.
  const tidied = written.map((line) =>
    tidy(hasLabel(line) ? line.replaceAll("\t", ",") : line).replace(/^\*(\S[^*]*)\*/, "$1"),
  );
  const lines = withColons(tidied);
  const [rows, leftOut]: [PastedRow[], string[]] = [[], []];
  const marked = lines.filter((line) => MARK.test(line)).length;
  // Where most lines are a numbered list, what stands above it is the message that asks for names.
  const listBegins =
    marked > 1 && marked >= lines.filter(Boolean).length / 2 ? lines.findIndex((line) => MARK.test(line)) : 0;
  const keepsNumbers = !numbersOnlyCount(lines);
  const widths = lines.map((line) => partsOf(line).length);
  const areRowsOfNames = widths.filter((width) => width > 2).length >= widths.filter((width) => width === 2).length;
  let heading = "";
  for (const [at, whole] of lines.entries()) {
    const line = keepsNumbers && /^\d/.test(whole) && hasLabel(whole) ? whole : withoutMark(whole);
    const [, label, listed] = LABELLED.exec(line) ?? [];
    const people = cellsIn(label === undefined ? line : (listed ?? ""), label !== undefined || areRowsOfNames);
    const isAlone = label === undefined && people.flat().length === 1;
    if (whole === "") {
      if (rows.at(-1)?.heading === heading) heading = "";
    } else if (label !== undefined && !listed) {
      heading = teamIn(label);
      if (!heading) leftOut.push(line);
    } else if (at < listBegins || (rows.length === 0 && isAlone && isTitle(line) && !/\D \d\d?$/.test(line))) {
      leftOut.push(line);
    } else {
      for (const cells of people) rows.push({ cells, heading: label === undefined ? heading : teamIn(label) });
    }
  }
  return { rows, leftOut };
}
