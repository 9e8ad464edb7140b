// Making one person of two.
import { withFormerNames } from "../../book/people.ts";
import { addFormerKey, addGuest, addScore, companionsOf, forget, type Person, personById } from "../../club/index.ts";
import type { Refusal } from "../../protocol.ts";
import type { PersonId } from "../../wire/identity.ts";
import { refuse } from "../../wire/message.ts";
import type { Context } from "../context.ts";
import { isOnline } from "../people/presence.ts";
import { inMatch, isSeated, standUp } from "../people/seating.ts";
import { running, type Table } from "../state.ts";
import { bookOf, keep, namesIn } from "./book.ts";

const isInUse = (table: Table, person: Person): boolean =>
  person.id === table.club.host || isSeated(table, person) || (running(table) !== null && inMatch(table, person));

/** The place that stays comes first: one that is in use, or else the one whose browser was here last and is not removed. */
function inOrderOfUse(context: Context, one: Person, other: Person): [Person, Person] {
  const { table, now } = context;
  const use = (person: Person) => {
    if (isInUse(table, person)) return now + 1;
    if (person.removed) return -1;
    if (!person.key) return 0;
    return isOnline(context, person) ? now : person.leftAt;
  };
  return use(other) > use(one) ? [other, one] : [one, other];
}

/** The games and scores of both become those of one person, who has the name of `into`. */
export function merge(context: Context, id: string, into: string): Refusal | undefined {
  const { table, club, effects } = context;
  const book = bookOf(context);
  if ("code" in book) return book;
  const names = namesIn(context, book);
  const [source, target] = [id, into].map((wanted) => {
    const name = names.get(wanted as PersonId);
    return name === undefined ? undefined : (personById(club, wanted) ?? addGuest(context, { id: wanted, name }));
  });
  if (!source || !target || source === target || source.bot || target.bot) {
    return refuse("bad_message", "id and into must be two people at this table or in its book.");
  }
  const [kept, dropped] = inOrderOfUse(context, target, source);
  Object.assign(kept, withFormerNames(target.name, [...source.formerNames, source.name, ...target.formerNames]));
  const merged = book.merging(
    dropped.id,
    kept,
    club.people.filter((person) => person !== dropped),
  );
  if (merged === "have_met") return refuse("not_now", "These two have played against each other.", merged);
  if (isInUse(table, dropped)) return refuse("not_now", "One of the two must give up their seat first.", "both_seated");

  addScore(kept, dropped);
  kept.finished ||= dropped.finished;
  kept.dealt ||= dropped.dealt;
  kept.member ||= dropped.member;
  kept.admitted ||= dropped.admitted;
  kept.satWith = [...kept.satWith, ...dropped.satWith];
  for (const person of club.people) {
    person.satWith = [...new Set(person.satWith.map((number) => (number === dropped.number ? kept.number : number)))];
  }
  if (dropped.key) {
    addFormerKey(kept, { key: dropped.key, mayReturn: false, wasFullHost: false });
    effects.rekeyed = [dropped.key];
  }
  if (table.lastLoser === dropped.id) table.lastLoser = kept.id;
  if (club.hostKey?.madeBy === dropped.id) club.hostKey = { ...club.hostKey, madeBy: kept.id };
  standUp(context, dropped);
  for (const person of companionsOf(club, dropped)) person.companion = null;
  forget(club, dropped);
  keep(context, merged);
}
