// Which token holds a place, and which held it before.
import type { TokenHash } from "../wire/identity.ts";
import { LIMITS } from "../wire/limits.ts";
import { isShutOut, roleAt } from "./standing.ts";
import type { Club, FormerToken, Person } from "./state.ts";

/** Whether this token once held a place that has since gone to another. */
export const hasLostPlace = (club: Club, tokenHash: TokenHash): boolean =>
  club.people.some(({ formerTokens }) => formerTokens.some((former) => former.tokenHash === tokenHash));

/** The right of this token to take the place back, if it has one. */
export const rightToReturn = ({ formerTokens }: Person, tokenHash: TokenHash): FormerToken | undefined =>
  formerTokens.find((former) => former.tokenHash === tokenHash && former.mayReturn);

export const placeOwedTo = (club: Club, tokenHash: TokenHash): Person | undefined =>
  club.people.find((person) => rightToReturn(person, tokenHash));

/** Whether any token may take this place back. */
export const isOwed = ({ formerTokens }: Person): boolean => formerTokens.some(({ mayReturn }) => mayReturn);

/**
 * Someone who is shut out must not be able to pass their place from token to token, which would write a row each time.
 * Someone who is only named in the book is kept out by nothing but the lock, and may ask the host.
 */
export const mayClaim = (club: Club, tokenHash: TokenHash, holder: Person): boolean =>
  !isShutOut(club, holder) || (holder.played && !holder.removed) || rightToReturn(holder, tokenHash) !== undefined;

/** Keeps the first token that may return and the latest three, so that passing a stolen place on cannot shake off its owner. */
export function addFormerTokens(person: Person, ...added: FormerToken[]): void {
  const all = [...person.formerTokens, ...added];
  const first = all.find(({ mayReturn }) => mayReturn);
  person.formerTokens = all.filter((former, at) => former === first || at >= all.length - 3);
}

/**
 * Before someone gets the standing of `giver`, by a hand-over or a claim. If the giver has it from a host's place that
 * can be taken back, taking it back undoes this too.
 */
export function notePromotion(club: Club, giver: Person, { id, standing }: Person): void {
  if (standing === "member") return;
  for (const place of club.people) {
    place.formerTokens = place.formerTokens.map((former) => {
      const { role } = former;
      const isFromPlace = role && (giver === place || giver.id === club.host || role.promoted.includes(giver.id));
      return isFromPlace
        ? { ...former, role: { ...role, promoted: [...role.promoted, id].slice(-LIMITS.people) } }
        : former;
    });
  }
}

export const withoutRight = ({ tokenHash }: Pick<FormerToken, "tokenHash">): FormerToken => ({
  tokenHash,
  mayReturn: false,
  role: null,
});

/** Makes this token the one that holds the place. */
export function giveToken(
  club: Club,
  holder: Person,
  tokenHash: TokenHash,
  { mayReturn }: { mayReturn: boolean },
): void {
  for (const person of club.people)
    person.formerTokens = person.formerTokens.filter((former) => former.tokenHash !== tokenHash);
  const role = mayReturn && holder.id === club.host ? roleAt(club) : null;
  if (holder.tokenHash) addFormerTokens(holder, { tokenHash: holder.tokenHash, mayReturn, role });
  Object.assign(holder, { tokenHash, companion: null, joins: null });
}
