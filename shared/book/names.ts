// The names that people have today. The table's go first, and no two people share one.

import { atOnce, type Sliced } from "../slices.ts";
import type { PersonId } from "../wire/identity.ts";
import { numberingOf } from "../wire/name.ts";
import type { Known } from "./game.ts";
import { foldName } from "./people.ts";

const NAMES_PER_SLICE = 200;

type Named = Pick<Known, "id" | "name">;

/**
 * New names for those whose name someone before them in the list has, each with the next free number. The thousandth
 * Anna takes no longer than the second.
 */
export function* numberNamesakes(people: Iterable<Named>, foldOf = foldName): Sliced<Map<PersonId, string>> {
  const taken = new Set<string>();
  const namesakes: Named[] = [];
  let work = 0;
  for (const person of people) {
    const fold = foldOf(person.name);
    if (taken.has(fold)) namesakes.push(person);
    taken.add(fold);
    if (++work % NAMES_PER_SLICE === 0) yield;
  }
  const numberings = new Map<string, { last: number; numbered: (number: number) => string }>();
  const renamed = new Map<PersonId, string>();
  for (const { id, name: wanted } of namesakes) {
    const numbering = numberings.get(wanted) ?? { last: 1, numbered: numberingOf(wanted) };
    numberings.set(wanted, numbering);
    let name = wanted;
    while (taken.has(foldName(name))) name = numbering.numbered(++numbering.last);
    taken.add(foldName(name));
    renamed.set(id, name);
    if (++work % NAMES_PER_SLICE === 0) yield;
  }
  return renamed;
}

export class Names {
  private readonly names = new Map<PersonId, string>();
  /** Every name that each person is known to have had, folded. */
  private readonly history = new Map<PersonId, Set<string>>();
  private readonly holders = new Map<string, PersonId>();
  private readonly formerHolders = new Map<string, PersonId>();

  /** Someone whom only the book remembers gets a number if another person has their name now. */
  constructor(remembered: readonly Known[], inBook: readonly Known[]) {
    for (const { id, name } of [...remembered, ...inBook]) if (!this.names.has(id)) this.names.set(id, name);
    // Folding a long name is slow, and each is needed three times.
    const folds = new Map<string, string>();
    const foldOf = (name: string): string => folds.get(name) ?? (folds.set(name, foldName(name)).get(name) as string);
    const everyone = Array.from(this.names, ([id, name]) => ({ id, name }));
    for (const [id, name] of atOnce(numberNamesakes(everyone, foldOf))) this.names.set(id, name);
    for (const [id, name] of this.names) {
      const fold = foldOf(name);
      this.holders.set(fold, id);
      this.history.set(id, new Set([fold]));
    }
    for (const { id, name, formerNames } of [...remembered, ...inBook]) {
      for (const fold of [name, ...formerNames].map(foldOf)) {
        this.history.get(id)?.add(fold);
        if (!this.formerHolders.has(fold)) this.formerHolders.set(fold, id);
      }
    }
  }

  get(id: PersonId): string | undefined {
    return this.names.get(id);
  }

  /** For a player of a game, who in a crowded book from format 2 may be in no list of people. */
  of({ id, name }: Named): string {
    return this.names.get(id) ?? (this.holders.has(foldName(name)) ? `${name} (${id})` : name);
  }

  /** Whoever has this name today. */
  holderOf(name: string): PersonId | undefined {
    return this.holders.get(foldName(name));
  }

  /** Whoever a name in a list means: who has it, or else who had it. */
  meantBy(name: string): PersonId | undefined {
    return this.holderOf(name) ?? this.formerHolders.get(foldName(name));
  }

  /** Every name that this player has gone by, folded, with today's first. */
  foldsOf(player: Named): Iterable<string> {
    const own = this.history.get(player.id);
    if (own) return own;
    // They were merged into someone else since, or are in no list of people.
    const merged = this.history.get(this.meantBy(player.name) as PersonId) ?? [];
    return [foldName(this.of(player)), foldName(player.name), ...merged];
  }
}
