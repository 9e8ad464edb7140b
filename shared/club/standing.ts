// Who belongs at a table: how standing and the host's role come about, which places are guarded, and who passes the lock.
import { TIMES } from "../wire/limits.ts";
import { type ClubContext, companionsOf, phoneOwnerOf } from "./people.ts";
import { type Club, type FormerToken, type Person, STANDINGS, type Standing } from "./state.ts";

export const isClub = ({ title, book }: Club): boolean => title !== null || book.hasOwnGames;

export const isMember = (person: Person | undefined): boolean => person?.standing === "member" && !person.removed;

/** Standing only rises. A bot has none. */
export function raise(person: Person, to: Standing): void {
  if (!person.bot && STANDINGS.indexOf(to) > STANDINGS.indexOf(person.standing)) person.standing = to;
}

const otherMembers = (club: Club): Person[] => club.people.filter((one) => isMember(one) && one.id !== club.host);

/** From then on only members change anything that lasts. */
const isProtected = (club: Club): boolean => isClub(club) || otherMembers(club).length > 0;

export const isProvisional = ({ provisionalUntil }: Club, now: number): boolean =>
  provisionalUntil !== null && now < provisionalUntil;

/** The host, and not provisionally. Only they make members. */
export const isFullHost = ({ club, now }: ClubContext, person: Person | undefined): boolean =>
  person?.id === club.host && !isProvisional(club, now);

/** What taking the host's place back would restore. */
export const roleAt = ({ hostKey, provisionalUntil }: Club): FormerToken["role"] => ({
  hostKey,
  provisionalUntil,
  promoted: [],
});

/** A role that comes to a lost place is meant for its owner, who gets it by taking the place back. */
export function makeHost(club: Club, person: Person, provisionalUntil: number | null = null): void {
  const isNew = club.host !== person.id;
  Object.assign(club, { host: person.id, provisionalUntil });
  if (person.removed) letIn(club, person);
  raise(person, "member");
  person.formerTokens = person.formerTokens.map((former) =>
    isNew && former.mayReturn ? { ...former, role: former.role ?? roleAt(club) } : former,
  );
}

/** Until when a host is provisional who gets the role now, without the last one's consent. Null if nothing can be lost. */
export const provisionalEnd = ({ club, now }: ClubContext): number | null =>
  isClub(club) || club.book.games > 0 || club.people.some(({ played }) => played) ? now + TIMES.provisional : null;

export const mayInherit = (club: Club, person: Person): boolean => isMember(person) || !isProtected(club);

/**
 * A member's place is guarded even if they have never played, or a stranger could become a member by taking it. The
 * host's is not while no other member has a browser, because nobody could give it back. A companion counts towards the
 * place of their phone, since whoever holds that can give the companion's away.
 */
export function isGuarded(club: Club, person: Person): boolean {
  const onPhone = [person, ...companionsOf(club, person)];
  if (onPhone.some(({ guarded }) => guarded)) return true;
  if (person.id !== club.host) return onPhone.some(({ standing }) => standing === "member");
  return isClub(club) || otherMembers(club).some(({ tokenHash }) => tokenHash);
}

/** Whether someone may say who the holder of a guarded place is. */
export const mayVouch = (club: Club, voucher: Person, holder: Person): boolean =>
  isMember(voucher) || (!voucher.removed && holder.playedWith.includes(voucher.number) && !isProtected(club));

/** Letting a removed member back in gives them a member's rights, which only a member can. */
export const mayLetIn = (doorkeeper: Person | undefined, person: Person): boolean =>
  isMember(doorkeeper) || !person.removed || person.standing !== "member";

/** They are in a finished game, or have been dealt in with someone. Entering other people's games does not count. */
export const hasPlayedHere = ({ played, playedWith }: Person): boolean => played || playedWith.length > 0;

/** `person` is undefined for someone whom the table does not know. */
export function passesLock(club: Club, person: Person | undefined): boolean {
  if (!club.locked || !person) return !club.locked;
  const isRegular = person.standing === "guest" && hasPlayedHere(person);
  return isRegular || person.standing === "member" || club.letIn.includes(person.id);
}

export const isShutOut = (club: Club, person: Person): boolean => person.removed || !passesLock(club, person);

export function letIn(club: Club, person: Person): void {
  Object.assign(person, { removed: false, removedBy: null });
  raise(person, "guest");
  if (!person.bot && !passesLock(club, person)) club.letIn = [...club.letIn, person.id];
}

/** For someone who is in an imported game. Only a full host imports or corrects one. */
export function noteImported(person: Person): void {
  Object.assign(person, { played: true, guarded: true });
  raise(person, "member");
}

/** `connected` are the people who have just been dealt into a game while they were connected. */
export function notePlayedWith(club: Club, connected: readonly Person[]): void {
  for (const person of connected) {
    const isNew = (other: Person) =>
      phoneOwnerOf(club, other) !== phoneOwnerOf(club, person) && !person.playedWith.includes(other.number);
    if (!connected.some(isNew)) continue;
    const stillKnown = person.playedWith.filter((number) => club.people.some((other) => other.number === number));
    person.playedWith = [...stillKnown, ...connected.filter(isNew).map(({ number }) => number)];
    person.guarded = true;
  }
}
