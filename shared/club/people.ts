// Finding and adding people.
import type { Book } from "../book/book.ts";
import { withFormerNames } from "../book/people.ts";
import { idFrom, type PersonId, type TokenHash } from "../wire/identity.ts";
import { distinctName, madeUpName } from "../wire/name.ts";
import { type Club, FRESH_SCORE, NO_GAMES, type Person } from "./state.ts";

/** A draft of the club, whose own fields and people may be assigned to, with the time and random bytes. */
export interface ClubContext {
  club: Club;
  now: number;
  random: (bytes: number) => Uint8Array;
  book?: () => Book | undefined;
}

export const personByToken = (club: Club, tokenHash: TokenHash): Person | undefined =>
  club.people.find((person) => person.tokenHash === tokenHash);

/** The id may be any text that a client has sent. */
export const personById = (club: Club, id: string | null | undefined): Person | undefined =>
  club.people.find((person) => person.id === id);

export const freeId = (club: Club, seed: string): PersonId => idFrom(seed, (id) => personById(club, id) !== undefined);

/** A watcher's id follows from their token, so they have one without anything being stored. */
export const idOf = (club: Club, tokenHash: TokenHash): PersonId =>
  personByToken(club, tokenHash)?.id ?? freeId(club, tokenHash);

export const companionsOf = (club: Club, { id }: Person): Person[] =>
  club.people.filter(({ companion }) => companion?.of === id);

/** Whose phone someone plays from: a companion's is that of whoever brought them, and anyone else's their own. */
export const phoneOwnerOf = (club: Club, person: Person): Person =>
  (person.companion && personById(club, person.companion.of)) ?? person;

/** The names of those whom only the book remembers are taken too. A newcomer would otherwise change them in all their games. */
export function nameFor({ club, random, book }: ClubContext, wanted: string, ownId?: PersonId): string {
  const inBook = (club.book.revision > 0 && book?.()?.root.people) || [];
  const names = new Map([...inBook, ...club.people].map(({ id, name }) => [id, name]));
  if (ownId) names.delete(ownId);
  return distinctName(wanted || madeUpName(random(2)), [...names.values()]);
}

export function renamePerson(context: ClubContext, person: Person, wanted: string): void {
  Object.assign(person, withFormerNames(nameFor(context, wanted, person.id), [...person.formerNames, person.name]));
}

export function addPerson(context: ClubContext, who: Pick<Person, "id" | "name"> & Partial<Person>): Person {
  const { club, now } = context;
  const person: Person = {
    number: club.added++,
    formerNames: [],
    face: null,
    bot: null,
    addedAt: now,
    tokenHash: null,
    formerTokens: [],
    companion: null,
    standing: "stranger",
    removed: false,
    removedBy: null,
    playedWith: [],
    guarded: false,
    played: false,
    joins: null,
    leftAt: now,
    seatOwedSince: null,
    score: FRESH_SCORE,
    tonight: NO_GAMES,
    slateFrom: club.book.games,
    ...who,
    name: nameFor(context, who.name, who.id),
  };
  club.people = [...club.people, person];
  return person;
}

/** Gives someone from the book a place without a browser, which they can claim. */
export const addFromBook = ({ club, now, random }: ClubContext, { id, name }: { id: string; name: string }): Person =>
  addPerson({ club, now, random }, { id: id as PersonId, name, played: true, guarded: true });

export const findOrAddPerson = (
  context: ClubContext,
  { tokenHash, name, face }: { tokenHash: TokenHash; name: string; face?: number },
): Person =>
  personByToken(context.club, tokenHash) ??
  addPerson(context, { id: freeId(context.club, tokenHash), tokenHash, name, face: face ?? null });
