// Whom a table remembers, and whom it forgets.
import { LIMITS } from "../wire/limits.ts";
import { personById } from "./people.ts";
import type { Club, Person } from "./state.ts";

const isGuest = ({ key, bot, hasSat, finished }: Person): boolean =>
  key === null && bot === null && !hasSat && finished;

/** Notes, for each of those who are at the table now, who has a seat. Only those may later vouch for them. */
export function noteCompany(club: Club, present: readonly Person[], seated: readonly Person[]): void {
  for (const person of present) {
    const isNew = (other: Person) => other !== person && !other.bot && !person.satWith.includes(other.number);
    if (!seated.some(isNew)) continue;
    const stillKnown = person.satWith.filter((number) => club.people.some((other) => other.number === number));
    person.satWith = [...stillKnown, ...seated.filter(isNew).map(({ number }) => number)];
  }
}

/** Someone who only waited and left, or a bot that never finished a game, leaves no trace. */
const isWorthRemembering = (person: Person): boolean =>
  person.score.games > 0 ||
  person.removed ||
  isGuest(person) ||
  ((person.key !== null || person.companion !== null) && (person.hasSat || person.admitted || person.finished));

/**
 * Who is forgotten when the table remembers too many. Members and those who have finished a game make way only for
 * others of their kind, so newcomers cannot push anyone off the slate. Members go last. Anyone can make up a game with
 * real dice, so guests from the book go first, and then others who have played only such games.
 */
function leastMissed(club: Club, spare: Person[]): Person | undefined {
  const belongs = ({ member, finished, score }: Person) => member || finished || score.games > 0;
  const passerBy = spare.find((person) => !belongs(person));
  if (passerBy || club.people.filter(belongs).length <= LIMITS.people) return passerBy;
  const host = personById(club, club.host);
  const others = spare.filter(({ member }) => !member);
  const neverDealt = others.filter(({ dealt }) => !dealt).sort((a, b) => a.score.games - b.score.games);
  const isStrangerToHost = ({ number }: Person) => !host?.satWith.includes(number);
  return neverDealt.find(isGuest) ?? neverDealt[0] ?? others.find(isStrangerToHost) ?? others[0] ?? spare[0];
}

export function forget(club: Club, forgotten: Person): void {
  club.people = club.people.filter((person) => person !== forgotten);
}

/** The club cannot do without its host, nor without the place that the host's key opens. */
export const holdsOffice = (club: Club, { id }: Person): boolean => id === club.host || id === club.hostKey?.madeBy;

/** Forgets whom it can. `isNeeded` says whom the table cannot do without. */
export function forgetPeople(club: Club, isNeeded: (person: Person) => boolean): void {
  const isSpare = (person: Person) => !holdsOffice(club, person) && !isNeeded(person);
  club.people = club.people.filter((person) => isWorthRemembering(person) || !isSpare(person));
  while (club.people.length > LIMITS.people) {
    const goneLongestFirst = club.people.filter(isSpare).sort((a, b) => a.leftAt - b.leftAt);
    const forgotten = leastMissed(club, goneLongestFirst);
    if (!forgotten) return;
    forget(club, forgotten);
  }
}
