// Making one person of two.

import type { Book } from "../../book/book.ts";
import { withFormerNames } from "../../book/people.ts";
import {
  addFormerTokens,
  addFromBook,
  addScore,
  companionsOf,
  forget,
  letIn,
  type Person,
  personById,
  raise,
  withoutRight,
} from "../../club/index.ts";
import type { Refusal } from "../../protocol.ts";
import type { PersonId } from "../../wire/identity.ts";
import { refuse } from "../../wire/message.ts";
import type { Context } from "../context.ts";
import { isOnline } from "../people/presence.ts";
import { inMatch, isSeated, standUp } from "../people/seating.ts";
import { running, type Table } from "../state.ts";
import { bookOf, keep, keepIfPossible, namesIn } from "./book.ts";

const isInUse = (table: Table, person: Person): boolean =>
  person.id === table.club.host || isSeated(table, person) || (running(table) !== null && inMatch(table, person));

/** The place that stays comes first: one that is in use, or else the one whose browser was here last and is not removed. */
function inOrderOfUse(context: Context, one: Person, other: Person): [Person, Person] {
  const { table, now } = context;
  const use = (person: Person) => {
    if (isInUse(table, person)) return now + 1;
    if (person.removed) return -1;
    if (!person.tokenHash) return 0;
    return isOnline(context, person) ? now : person.leftAt;
  };
  return use(other) > use(one) ? [other, one] : [one, other];
}

const mergedIn = (book: Book, { club }: Context, dropped: Person, kept: Person) =>
  book.merging(
    dropped.id,
    kept,
    club.people.filter((person) => person !== dropped),
  );

/** Everything but the book. */
function absorb(context: Context, dropped: Person, kept: Person): void {
  const { table, club, effects } = context;
  addScore(kept, dropped);
  raise(kept, dropped.standing);
  if (club.letIn.includes(dropped.id) && !kept.removed) letIn(club, kept);
  kept.played ||= dropped.played;
  kept.guarded ||= dropped.guarded;
  kept.playedWith = [...kept.playedWith, ...dropped.playedWith];
  for (const person of club.people) {
    const numbers = new Set(person.playedWith.map((number) => (number === dropped.number ? kept.number : number)));
    person.playedWith = [...numbers].filter((number) => number !== person.number);
  }
  addFormerTokens(kept, ...dropped.formerTokens);
  if (dropped.tokenHash) {
    addFormerTokens(kept, withoutRight({ tokenHash: dropped.tokenHash }));
    effects.rewelcomed = [...(effects.rewelcomed ?? []), dropped.tokenHash];
  }
  if (table.lastLoser === dropped.id) table.lastLoser = kept.id;
  if (club.hostKey?.madeBy === dropped.id) club.hostKey = { ...club.hostKey, madeBy: kept.id };
  standUp(context, dropped);
  for (const person of companionsOf(club, dropped)) person.companion = null;
  forget(club, dropped);
}

/** Joins each place that a claimant has left to the claimed one, unless a game has them both. A running game ends first. */
export function joinPlaces(context: Context): void {
  const { table, club } = context;
  for (const dropped of club.people) {
    if (dropped.joins === null || isInUse(table, dropped)) continue;
    const kept = personById(club, dropped.joins);
    dropped.joins = null;
    if (!kept) continue;
    const merge = (book: Book) => mergedIn(book, context, dropped, kept);
    if (!dropped.played || keepIfPossible(context, merge)) absorb(context, dropped, kept);
  }
}

/** The games and scores of both become those of one person, who has the name of `into`. */
export function merge(context: Context, id: string, into: string): Refusal | undefined {
  const { table, club } = context;
  const book = bookOf(context);
  if ("code" in book) return book;
  const names = namesIn(context, book);
  const [source, target] = [id, into].map((wanted) => {
    const name = names.get(wanted as PersonId);
    return name === undefined ? undefined : (personById(club, wanted) ?? addFromBook(context, { id: wanted, name }));
  });
  if (!source || !target || source === target || source.bot || target.bot) {
    return refuse("bad_message", "id and into must be two people at this table or in its book.");
  }
  const [kept, dropped] = inOrderOfUse(context, target, source);
  Object.assign(kept, withFormerNames(target.name, [...source.formerNames, source.name, ...target.formerNames]));
  const merged = mergedIn(book, context, dropped, kept);
  if (merged === "have_met") return refuse("not_now", "These two have played against each other.", merged);
  if (isInUse(table, dropped)) return refuse("not_now", "One of the two must give up their seat first.", "both_seated");
  absorb(context, dropped, kept);
  keep(context, merged);
}
