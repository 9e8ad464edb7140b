// A table as the third release stored it, and the step to it from format 2, which had the people in the table's one row.
import * as v from "valibot";
import { HostKeyHash } from "../../wire/host-key.ts";
import { PersonId, TokenHash } from "../../wire/identity.ts";
import { flag } from "../../wire/schema.ts";
import { Series } from "../series/shapes.ts";
import { Table2 } from "./format-2.ts";

const id = PersonId;
const number = v.number();
const time = v.nullable(number);

const Person3 = v.object({
  ...v.omit(Table2.entries.people.item, ["seatedAt", "waitingSince", "goneAt", "misses", "away"]).entries,
  formerNames: v.array(v.string()),
  addedAt: number,
  formerKeys: v.array(v.object({ key: TokenHash, mayReturn: flag, wasFullHost: flag })),
  companion: v.nullable(v.object({ of: id, typedName: v.string() })),
  hasSat: flag,
  leftAt: number,
  seatOwedSince: time,
  member: flag,
});
type Person3 = v.InferOutput<typeof Person3>;

export const Club3 = v.object({
  ...v.pick(Table2, ["title", "timeZone", "evening", "locked", "host", "added"]).entries,
  book: v.object({ games: number, revision: number, hasOwnGames: flag }),
  provisionalUntil: time,
  hostKey: v.nullable(v.object({ hash: HostKeyHash, madeBy: id })),
  people: v.array(Person3),
});

export const TableRow3 = v.object({
  ...v.omit(Table2, ["title", "timeZone", "book", "evening", "locked", "host", "people", "added", "finished"]).entries,
  format: v.literal(3),
  seats: v.array(v.object({ id, since: number, misses: number, away: flag, steppedOut: flag, learning: flag })),
  queue: v.array(v.object({ id, since: number })),
  absences: v.array(v.object({ id, since: number, heardAt: number, closedAt: time })),
  nextStandIn: v.nullable(v.object({ id, at: number })),
  completed: number,
  match: v.nullable(v.object({ ...Table2.entries.match.wrapped.entries, playForAt: time })),
  series: v.optional(Series),
});
export type Table3 = v.InferOutput<typeof TableRow3> & { club: v.InferOutput<typeof Club3> };

function personFrom(old: Table2["people"][number], { host, changedAt }: Table2): Person3 {
  const { seatedAt, waitingSince, goneAt, misses: _misses, away: _away, formerKeys, ...kept } = old;
  const owner = formerKeys.find(({ mayReturn }) => mayReturn);
  return {
    ...kept,
    formerNames: [],
    addedAt: 0,
    formerKeys: formerKeys.map((former) => ({ ...former, wasFullHost: old.id === host && former === owner })),
    companion: null,
    hasSat: seatedAt !== null,
    leftAt: goneAt ?? changedAt,
    // Whoever is connected joins the queue with the next event.
    seatOwedSince: waitingSince,
    member: old.id === host,
  };
}

export function fromFormat2(old: Table2): Table3 {
  const { title, timeZone, book, evening, locked, host, people, added, finished, match, ...kept } = old;
  const seated = old.seats.flatMap((seat) => people.find(({ id }) => id === seat) ?? []);
  const expected = people.filter((person) => !person.bot && (person.id === host || seated.includes(person)));
  return {
    ...kept,
    format: 3,
    seats: seated.map(({ id, seatedAt, misses, away }) => ({
      id,
      since: seatedAt ?? 0,
      misses,
      away,
      steppedOut: false,
      learning: false,
    })),
    queue: [],
    absences: expected.flatMap(({ id, goneAt }) =>
      goneAt === null ? [] : { id, since: goneAt, heardAt: goneAt, closedAt: goneAt },
    ),
    nextStandIn: null,
    completed: finished,
    match: match && { ...match, playForAt: null },
    club: {
      title,
      timeZone,
      book: { ...book, hasOwnGames: book.games > finished },
      evening,
      locked,
      host,
      provisionalUntil: null,
      hostKey: null,
      people: people.map((person) => personFrom(person, old)),
      added,
    },
  };
}
