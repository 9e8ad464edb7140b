import type { EntrantView } from "../../../shared/tournament/protocol.ts";
import { language } from "../../texts/index.ts";

/** So that "jorg" finds Jörg. */
const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Those whose name or team holds every typed word. */
export function matching(entrants: EntrantView[], typed: string): EntrantView[] {
  const words = plain(typed).split(/\s+/).filter(Boolean);
  if (words.length === 0) return entrants;
  return entrants.filter(({ name, team }) => words.every((word) => plain(`${name} ${team ?? ""}`).includes(word)));
}

export function byName<Person extends { name: string }>(people: Person[]): Person[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return people.toSorted((a, b) => compare(a.name, b.name));
}
