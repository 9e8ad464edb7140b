// Finding and adding people.
import { withFormerNames } from "../book/people.ts";
import { idFrom, type KeyHash, type PersonId } from "../wire/identity.ts";
import { distinctName, madeUpName } from "../wire/name.ts";
import { type Club, FRESH_SCORE, NO_GAMES, type Person } from "./state.ts";

/** A draft of the club, whose own fields and people may be assigned to, with the time and random bytes. */
export interface ClubContext {
  club: Club;
  now: number;
  random: (bytes: number) => Uint8Array;
}

export const personByKey = (club: Club, key: KeyHash): Person | undefined =>
  club.people.find((person) => person.key === key);

/** The id may be any text that a client has sent. */
export const personById = (club: Club, id: string | null | undefined): Person | undefined =>
  club.people.find((person) => person.id === id);

export const freeId = (club: Club, seed: string): PersonId => idFrom(seed, (id) => personById(club, id) !== undefined);

/** A watcher's id follows from their key, so they have one without anything being stored. */
export const idOf = (club: Club, key: KeyHash): PersonId => personByKey(club, key)?.id ?? freeId(club, key);

export const companionsOf = (club: Club, { id }: Person): Person[] =>
  club.people.filter(({ companion }) => companion?.of === id);

/** Whose phone someone plays from: a companion's is that of whoever brought them, and anyone else's their own. */
export const phoneOwnerOf = (club: Club, person: Person): Person =>
  (person.companion && personById(club, person.companion.of)) ?? person;

export function nameFor({ club, random }: ClubContext, wanted: string, own?: Person): string {
  const taken = club.people.filter((person) => person !== own).map(({ name }) => name);
  return distinctName(wanted || madeUpName(random(2)), taken);
}

export function renamePerson(context: ClubContext, person: Person, wanted: string): void {
  Object.assign(person, withFormerNames(nameFor(context, wanted, person), [...person.formerNames, person.name]));
}

export function addPerson(context: ClubContext, who: Pick<Person, "id" | "name"> & Partial<Person>): Person {
  const { club, now } = context;
  const person: Person = {
    number: club.added++,
    formerNames: [],
    face: null,
    bot: null,
    addedAt: now,
    key: null,
    formerKeys: [],
    companion: null,
    satWith: [],
    hasSat: false,
    leftAt: now,
    seatOwedSince: null,
    admitted: false,
    removed: false,
    member: false,
    dealt: false,
    finished: false,
    score: FRESH_SCORE,
    tonight: NO_GAMES,
    slateFrom: club.book.games,
    ...who,
    name: nameFor(context, who.name),
  };
  club.people = [...club.people, person];
  return person;
}

/** Gives someone from the book a place without a browser, which they can claim. */
export const addGuest = (context: ClubContext, { id, name }: { id: string; name: string }): Person =>
  addPerson(context, { id: id as PersonId, name, finished: true });

export const findOrAddPerson = (
  context: ClubContext,
  { key, name, face }: { key: KeyHash; name: string; face?: number },
): Person =>
  personByKey(context.club, key) ??
  addPerson(context, { id: freeId(context.club, key), key, name, face: face ?? null });
