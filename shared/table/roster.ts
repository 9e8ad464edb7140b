// Whom a table remembers, and whom it forgets.
import { LIMITS } from "../limits.ts";
import type { StepContext, Visitor } from "./context.ts";
import { freeId, inMatch, isConnected, isWatcher, nameFor, personById, personByKey, seated } from "./people.ts";
import { FRESH_SCORE, NO_GAMES, type Person, type Table } from "./state.ts";

export function addPerson(context: StepContext, who: Pick<Person, "id" | "key" | "name" | "bot">): Person {
  const { table } = context;
  const person: Person = {
    ...who,
    name: nameFor(context, who.name),
    number: table.added++,
    formerKeys: [],
    satWith: [],
    seatedAt: null,
    waitingSince: null,
    goneAt: null,
    admitted: false,
    removed: false,
    dealt: false,
    finished: false,
    misses: 0,
    away: false,
    score: FRESH_SCORE,
    tonight: NO_GAMES,
    slateFrom: table.book.games,
  };
  table.people = [...table.people, person];
  return person;
}

/** Gives someone from the book a place without a browser, which they can claim. */
export const addGuest = (context: StepContext, { id, name }: Pick<Person, "id" | "name">): Person =>
  Object.assign(addPerson(context, { id, key: null, name, bot: null }), { goneAt: context.now, finished: true });

const isGuest = ({ key, bot, seatedAt, finished }: Person): boolean =>
  key === null && bot === null && seatedAt === null && finished;

export const findOrAddPerson = (context: StepContext, { key, name }: Visitor): Person =>
  personByKey(context.table, key) ?? addPerson(context, { id: freeId(context.table, key), key, name, bot: null });

/** Notes, for everyone who is at the table now, who has a seat. Only those may later vouch for them. */
export function noteCompany(table: Table): void {
  const company = seated(table).filter(({ bot }) => !bot);
  for (const person of table.people) {
    if (!isConnected(person) || isWatcher(table, person)) continue;
    const isNew = (other: Person) => other !== person && !person.satWith.includes(other.number);
    if (!company.some(isNew)) continue;
    const stillKnown = person.satWith.filter((number) => table.people.some((other) => other.number === number));
    person.satWith = [...stillKnown, ...company.filter(isNew).map(({ number }) => number)];
  }
}

const isNeeded = (table: Table, person: Person): boolean =>
  person.id === table.host ||
  table.seats.includes(person.id) ||
  inMatch(table, person) ||
  (person.waitingSince !== null && isConnected(person));

/** Someone who only waited and left, or a bot that never finished a game, leaves no trace. */
const isWorthRemembering = (table: Table, person: Person): boolean =>
  isNeeded(table, person) ||
  person.score.games > 0 ||
  person.removed ||
  isGuest(person) ||
  (person.key !== null && (person.seatedAt !== null || person.admitted || person.finished));

/**
 * Who is forgotten when the table remembers too many. Those who have finished a game make way only for others who
 * have, so newcomers cannot push anyone off the slate. Anyone can make up a game with real dice, so guests from the
 * book go first, and then others who have played only such games. Of the rest, whoever never sat with the host goes.
 */
function leastMissed(table: Table, now: number): Person | undefined {
  const spare = table.people
    .filter((person) => !isNeeded(table, person))
    .sort((a, b) => (a.goneAt ?? now) - (b.goneAt ?? now));
  const hasPlayed = ({ finished, score }: Person) => finished || score.games > 0;
  const passerBy = spare.find((person) => !hasPlayed(person));
  if (passerBy || table.people.filter(hasPlayed).length <= LIMITS.people) return passerBy;
  const host = personById(table, table.host);
  const neverDealt = spare.filter(({ dealt }) => !dealt).sort((a, b) => a.score.games - b.score.games);
  const isStrangerToHost = ({ number }: Person) => !host?.satWith.includes(number);
  return neverDealt.find(isGuest) ?? neverDealt[0] ?? spare.find(isStrangerToHost) ?? spare[0];
}

export function forgetPeople({ table, now }: StepContext): void {
  table.people = table.people.filter((person) => isWorthRemembering(table, person));
  while (table.people.length > LIMITS.people) {
    const forgotten = leastMissed(table, now);
    if (!forgotten) return;
    table.people = table.people.filter((person) => person !== forgotten);
  }
}
