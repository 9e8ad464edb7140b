// Whom a table remembers, and whom it forgets.
import { LIMITS } from "../wire/limits.ts";
import type { Club, Person } from "./state.ts";
import { isOwed } from "./tokens.ts";

/** A place without games that its token has left, and a bot without a score, leave no trace. */
function isWorthRemembering(person: Person): boolean {
  if (person.bot) return person.score.games > 0;
  const hasPhone = person.tokenHash !== null || person.companion !== null;
  return person.played || isOwed(person) || (hasPhone && (person.standing !== "stranger" || person.removed));
}

/** Whether they count against the people that a slate has room for. */
export const hasHistory = ({ standing, played }: Person): boolean => standing === "member" || played;

/** How much someone would be missed. Anyone can make up names for the book, and games among tokens of their own. */
function rankOf(person: Person, memberNumbers: ReadonlySet<number>): number {
  if (person.standing === "member") return 5;
  if (!person.played) return Number(person.guarded);
  if (person.playedWith.some((number) => memberNumbers.has(number))) return 4;
  return person.standing === "guest" ? 3 : 2;
}

/**
 * People make way only for those of their own rank or a higher one. Within a rank those without a browser go first,
 * starting with the fewest games, and then whoever has been gone longest.
 */
function leastMissed(club: Club, spare: Person[]): Person | undefined {
  const memberNumbers = new Set(club.people.flatMap(({ standing, number }) => (standing === "member" ? number : [])));
  const ranks = new Map(club.people.map((person) => [person, rankOf(person, memberNumbers)]));
  const rank = (person: Person) => ranks.get(person) ?? 0;
  const weight = ({ tokenHash, score }: Person) => (tokenHash ? Number.MAX_SAFE_INTEGER : score.games);
  const [first] = spare.sort((a, b) => rank(a) - rank(b) || weight(a) - weight(b) || a.leftAt - b.leftAt);
  return first && club.people.filter((other) => rank(other) >= rank(first)).length > LIMITS.people ? first : undefined;
}

export function forget(club: Club, forgotten: Person): void {
  club.people = club.people.filter((person) => person !== forgotten);
  club.letIn = club.letIn.filter((id) => id !== forgotten.id);
}

/** The club cannot do without its host, nor without the place that the host's key opens. */
export const holdsOffice = (club: Club, { id }: Person): boolean => id === club.host || id === club.hostKey?.madeBy;

/** Forgets whom it can. `isNeeded` says whom the table cannot do without. */
export function forgetPeople(club: Club, isNeeded: (person: Person) => boolean): void {
  const isSpare = (person: Person) => !holdsOffice(club, person) && !isNeeded(person);
  for (const person of club.people) if (!isWorthRemembering(person) && isSpare(person)) forget(club, person);
  while (club.people.length > LIMITS.people) {
    const forgotten = leastMissed(club, club.people.filter(isSpare));
    if (!forgotten) return;
    forget(club, forgotten);
  }
}
