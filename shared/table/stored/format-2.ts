// A table as the second release stored it, and the step to it from format 1.
import * as v from "valibot";
import { DEFAULT_TIME_ZONE } from "../../book/days.ts";
import { NO_GAMES } from "../../club/state.ts";
import { PersonId, TokenHash } from "../../wire/identity.ts";
import { flag } from "../../wire/schema.ts";
import { Match1, Person1, Table1 } from "./format-1.ts";

const id = PersonId;
const number = v.number();
const time = v.nullable(number);

export const Table2 = v.object({
  ...v.omit(Table1, ["claims"]).entries,
  format: v.literal(2),
  note: v.string(),
  title: v.nullable(v.string()),
  timeZone: v.string(),
  book: v.object({ games: number, revision: number }),
  evening: v.nullable(v.object({ day: v.string(), endsAt: number })),
  people: v.array(
    v.object({
      ...Person1.entries,
      number,
      formerKeys: v.array(v.object({ key: TokenHash, mayReturn: flag })),
      satWith: v.array(number),
      admitted: flag,
      dealt: flag,
      finished: flag,
      tonight: v.object({ games: number, lost: number }),
      slateFrom: number,
    }),
  ),
  added: number,
  changes: v.array(v.object({ at: number, by: v.string(), apart: v.optional(v.literal(true)) })),
  match: v.nullable(v.object({ ...Match1.entries, pausedBy: v.nullable(id), playedFor: v.array(v.string()) })),
  again: v.object({ ready: v.array(id), startsAt: time }),
});
export type Table2 = v.InferOutput<typeof Table2>;

/**
 * Format 1 did not note who sat with whom. We take it that those who are on the slate or in the game have sat with
 * everyone, and anyone else with those who were still there when they sat down.
 */
export function fromFormat1({ claims: _, ...table }: Table1): Table2 {
  const { people, match } = table;
  const hasPlayed = ({ id, score }: (typeof people)[number]) =>
    score.games > 0 || (match?.players.some((player) => player.id === id) ?? false);
  return {
    ...table,
    format: 2,
    note: "",
    title: null,
    timeZone: DEFAULT_TIME_ZONE,
    book: { games: 0, revision: 0 },
    evening: null,
    people: people.map((person, number) => ({
      ...person,
      number,
      formerKeys: person.formerKeys.map((key) => ({ key, mayReturn: false })),
      satWith: people.flatMap((other, at) => {
        const overlapped = other.seatedAt !== null && other.seatedAt <= (person.goneAt ?? table.changedAt);
        return other !== person && !other.bot && !person.bot && (hasPlayed(other) || overlapped) ? at : [];
      }),
      admitted: person.seatedAt !== null,
      // The slate may have been wiped, so whoever has had a seat may have been dealt in.
      dealt: table.started > 0 && person.seatedAt !== null,
      finished: person.score.games > 0,
      tonight: NO_GAMES,
      slateFrom: 0,
    })),
    added: people.length,
    // Under format 1 those who sat down again were still played for.
    match: match && {
      ...match,
      left: match.left.filter((id) => !table.seats.some((seat) => seat === id)),
      pausedBy: null,
      playedFor: [],
    },
    again: { ready: [], startsAt: null },
  };
}
