// Which key holds a place, and which held it before.
import type { KeyHash } from "../wire/identity.ts";
import type { ClubContext } from "./people.ts";
import { isFullHost, isShutOut } from "./rights.ts";
import type { Club, FormerKey, Person } from "./state.ts";

/** Whether this key once held a place that has since gone to another. */
export const hasLostPlace = (club: Club, key: KeyHash): boolean =>
  club.people.some(({ formerKeys }) => formerKeys.some((former) => former.key === key));

/** The place that this key lost by someone else's approval, and may take back. */
export const placeOwedTo = (club: Club, key: KeyHash): Person | undefined =>
  club.people.find(({ formerKeys }) => formerKeys.some((former) => former.key === key && former.mayReturn));

/**
 * Someone who is shut out must not be able to pass their place from token to token, which would write a row each time.
 * A guest from the book is only kept out by the lock, and may ask the host.
 */
export const mayClaim = (club: Club, key: KeyHash, holder: Person): boolean =>
  !isShutOut(club, holder) || (holder.finished && !holder.removed) || placeOwedTo(club, key) === holder;

/** Keeps the first key that may return and the latest three, so that passing a stolen place on cannot shake off its owner. */
export function addFormerKey(person: Person, added: FormerKey): void {
  const all = [...person.formerKeys, added];
  const first = all.find(({ mayReturn }) => mayReturn);
  person.formerKeys = all.filter((former, at) => former === first || at >= all.length - 3);
}

/** Takes the right to return from those who held the place after `key`, or from all if `key` never held it. */
export function barLaterKeys(person: Person, key?: KeyHash): void {
  const own = person.formerKeys.findIndex((former) => former.key === key);
  person.formerKeys = person.formerKeys.map((former, at) => (at > own ? { ...former, mayReturn: false } : former));
}

/** Makes `key` the one that holds this place. It must hold no other. */
export function giveKey(
  context: ClubContext,
  holder: Person,
  key: KeyHash,
  { mayReturn }: Pick<FormerKey, "mayReturn">,
): void {
  for (const person of context.club.people)
    person.formerKeys = person.formerKeys.filter((former) => former.key !== key);
  if (holder.key) addFormerKey(holder, { key: holder.key, mayReturn, wasFullHost: isFullHost(context, holder) });
  holder.key = key;
  holder.companion = null;
}
