// Shortens names so that they stay distinct: "Maximiliane-Charlott" and "Maximiliane-Charlize" must keep their ends.
import type { Named } from "../../../shared/protocol.ts";

/** However narrow its place, a name shows this many characters from its start. */
const ALWAYS_SHOWN = 4;

/** A name of up to this many characters fits every place whole. */
const SHORT_NAME = 7;

/** A longer word does not fit on a line of a narrow screen, and would be broken. */
const LONGEST_WORD = 14;

/** As a reader counts them: a flag or a family is one. */
const charactersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Cuts a name wherever it begins to differ from a similar one. Whoever shortens it keeps the start of each part. */
export function tellingParts(name: string, among: Named[]): string[] {
  const start = name.slice(0, ALWAYS_SHOWN);
  const similar = among.filter((other) => other.name !== name && other.name.startsWith(start));
  if (similar.length === 0 || name.length <= SHORT_NAME) return [name];
  const own = charactersOf(name);
  const differences = similar
    .map((other) => charactersOf(other.name))
    .map((other) => own.findIndex((character, at) => character !== other[at]));
  const cuts = [...new Set([0, ...differences.filter((at) => at > 0)])].sort((a, b) => a - b);
  return cuts.map((from, nth) => own.slice(from, cuts[nth + 1]).join(""));
}

function clipped(text: string, most: number): string {
  const characters = charactersOf(text);
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

function forSentence(name: string, among: Named[]): string {
  // The first test spares most names the slower second one.
  const isTooLong = (word: string) => word.length > LONGEST_WORD && charactersOf(word).length > LONGEST_WORD;
  if (!name.split(/[\s-]/).some(isTooLong)) return name;
  const [head = "", ...rest] = tellingParts(name, among);
  const tail = rest.map((part) => clipped(part, ALWAYS_SHOWN)).join("");
  return clipped(head, Math.max(ALWAYS_SHOWN + 1, LONGEST_WORD - 2 - tail.length)) + tail;
}

/** The same people, with names that can stand in a sentence without being broken inside a word. */
export const forSentences = (people: Named[]): Named[] =>
  people.map((person) => ({ ...person, name: forSentence(person.name, people) }));
