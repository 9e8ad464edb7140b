import type { EntrantView } from "../../../shared/tournament/protocol.ts";
import { language } from "../../texts/index.ts";

/** Letters that are no plain letter with an accent, as people type them who lack the key. */
const LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", ı: "i", đ: "d", ð: "d", þ: "th" };

const plain = (text: string): string =>
  text.replace(/\p{M}/gu, "").replace(/[ßæœøłıđðþ]/g, (letter) => LETTERS[letter] ?? "");

/** The words of a text in two spellings, so that Müller is found both by "mueller" and by "muller". */
function spellingsOf(text: string): string[][] {
  const small = text.normalize("NFKD").toLowerCase();
  const spelledOut = small.replace(/([aou])\u0308/g, "$1e").replace(/ø/g, "oe");
  return [spelledOut, small].map((spelling) =>
    plain(spelling)
      .split(/[\s-]+/)
      .filter(Boolean),
  );
}

/** Picks those for whom `fits` holds in one of the spellings. */
function search<Item>(
  items: Item[],
  textOf: (item: Item) => string,
  typed: string,
  fits: (own: string[], sought: string[]) => boolean,
): Item[] {
  const sought = spellingsOf(typed);
  return items.filter((item) => spellingsOf(textOf(item)).some((own, at) => fits(own, sought[at] ?? [])));
}

/** Those whose name, team or `more` holds every typed word. */
export function matching<Person extends { name: string; team: string | null }>(
  people: Person[],
  typed: string,
  more: (person: Person) => string = () => "",
): Person[] {
  if (!typed.trim()) return people;
  const textOf = (person: Person) => `${person.name} ${person.team ?? ""} ${more(person)}`;
  return search(people, textOf, typed, (own, sought) =>
    sought.every((part) => own.some((word) => word.includes(part))),
  );
}

/** Those who could be the person of this name, the likeliest first. "Anna" could be "Anna Weiß", and the other way round. */
export function namesakesOf(entrants: EntrantView[], name: string): EntrantView[] {
  const isWithin = (few: string[], many: string[]) => few.length > 0 && few.every((word) => many.includes(word));
  const found = (fits: (own: string[], sought: string[]) => boolean) =>
    search(entrants, (entrant) => entrant.name, name, fits);
  const equal = found((own, sought) => isWithin(own, sought) && isWithin(sought, own));
  return [...new Set([...equal, ...found((own, sought) => isWithin(own, sought) || isWithin(sought, own))])];
}

export function byName<Person extends { name: string }>(people: Person[]): Person[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return people.toSorted((a, b) => compare(a.name, b.name));
}
