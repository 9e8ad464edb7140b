// Who is the host, who is a member, who passes the lock, and who may vouch for whom.
import { TIMES } from "../wire/limits.ts";
import { type ClubContext, companionsOf } from "./people.ts";
import type { Club, Person } from "./state.ts";

/** A table becomes a club once there is something to lose: a title, or a game that was entered or imported. */
export const isClub = ({ title, book }: Club): boolean => title !== null || book.hasOwnGames;

export const isProvisional = ({ provisionalUntil }: Club, now: number): boolean =>
  provisionalUntil !== null && now < provisionalUntil;

/** The host, and not provisionally. Only they make members, and only they can do what loses games. */
export const isFullHost = ({ club, now }: ClubContext, person: Person | undefined): boolean =>
  person?.id === club.host && !isProvisional(club, now);

export function makeHost(club: Club, person: Person): void {
  club.host = person.id;
  club.provisionalUntil = null;
  person.member = true;
}

/** The role has just come to someone without the host's consent. */
export function makeProvisional({ club, now }: ClubContext): void {
  if (isClub(club)) club.provisionalUntil = now + TIMES.provisional;
}

/** Who may get the role because the host has been gone for long. */
export const mayInherit = (club: Club, person: Person): boolean => person.member || !isClub(club);

/** False if the lock keeps them out. `person` is undefined for a stranger. */
export const mayEnter = (club: Club, person: Person | undefined): boolean =>
  !club.locked || (person !== undefined && (person.admitted || person.member));

export const isShutOut = (club: Club, person: Person): boolean => person.removed || !mayEnter(club, person);

/** Whether only those who have sat with the holder may give this place away. */
function isGuarded(club: Club, holder: Person): boolean {
  if (holder.id !== club.host) return holder.dealt;
  // A host who has only ever had bots and companions for company would wait for an approver who does not exist.
  const own = companionsOf(club, holder).map(({ number }) => number);
  const hasHadCompany = holder.satWith.some((number) => !own.includes(number));
  return hasHadCompany && (holder.dealt || club.book.games > 0);
}

/**
 * Whether someone may say who the holder of a place is. At a club it takes a member to vouch for a member, or a
 * stranger could take a member's place first and the host's next.
 */
export function mayVouch(club: Club, voucher: Person, holder: Person): boolean {
  if (isClub(club) && holder.member && !voucher.member) return false;
  if (isClub(club) && holder.id === club.host) return true;
  return !isGuarded(club, holder) || holder.satWith.includes(voucher.number);
}
