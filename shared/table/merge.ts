// Making one person of two.
import { haveMet, mergedGames, namesOf } from "../book/people.ts";
import type { Refusal } from "../protocol.ts";
import { gamesOf, write } from "./book.ts";
import { withFormerKey } from "./claims.ts";
import { refuse, type StepContext } from "./context.ts";
import { inMatch, personById } from "./people.ts";
import { addGuest } from "./roster.ts";
import { addScore } from "./slate.ts";
import { type Person, running, type Table } from "./state.ts";

const isInUse = (table: Table, person: Person): boolean =>
  person.id === table.host || table.seats.includes(person.id) || (running(table) !== null && inMatch(table, person));

/** The place that stays comes first: one that is in use, or else the one whose browser was here last and is not removed. */
function inOrderOfUse({ table, now }: StepContext, one: Person, other: Person): [Person, Person] {
  const use = (person: Person) => {
    if (isInUse(table, person)) return now + 1;
    if (person.removed) return -1;
    return person.key ? (person.goneAt ?? now) : 0;
  };
  return use(other) > use(one) ? [other, one] : [one, other];
}

/** The games and scores of both become those of one person, who has the name of `into`. */
export function merge(context: StepContext, id: string, into: string): Refusal | undefined {
  const { table, effects } = context;
  const games = gamesOf(context);
  if ("code" in games) return games;
  const names = namesOf(table.people, games);
  const [source, target] = [id, into].map((wanted) => {
    const name = names.get(wanted);
    return name === undefined ? undefined : (personById(table, wanted) ?? addGuest(context, { id: wanted, name }));
  });
  if (!source || !target || source === target || source.bot || target.bot) {
    return refuse("bad_message", "id and into must be two people at this table or in its book.");
  }
  if (haveMet(games, id, into)) return refuse("not_now", "These two have played against each other.", "have_met");
  const [kept, dropped] = inOrderOfUse(context, target, source);
  if (isInUse(table, dropped)) return refuse("not_now", "One of the two must give up their seat first.", "both_seated");

  addScore(kept, dropped);
  kept.name = target.name;
  kept.finished ||= dropped.finished;
  kept.dealt ||= dropped.dealt;
  kept.admitted ||= dropped.admitted;
  kept.satWith = [...kept.satWith, ...dropped.satWith];
  for (const person of table.people) {
    person.satWith = [...new Set(person.satWith.map((number) => (number === dropped.number ? kept.number : number)))];
  }
  if (dropped.key) {
    kept.formerKeys = withFormerKey(kept.formerKeys, { key: dropped.key, mayReturn: false });
    effects.rekeyed = [dropped.key];
  }
  if (table.lastLoser === dropped.id) table.lastLoser = kept.id;
  table.people = table.people.filter((person) => person !== dropped);
  write(context, mergedGames(games, dropped.id, kept.id));
}
