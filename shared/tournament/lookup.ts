// Finds people and tables without searching the whole hall for each of a thousand sockets.
import type { PersonId, TokenHash } from "../wire/identity.ts";
import type { Entrant, Round, Tournament } from "./stored/shapes.ts";

/** Works something out once for each value. Nothing in a tournament is ever changed in place. */
export function oncePer<Value extends object, Result>(work: (value: Value) => Result): (value: Value) => Result {
  const results = new WeakMap<Value, Result>();
  return (value) => {
    if (!results.has(value)) results.set(value, work(value));
    return results.get(value) as Result;
  };
}

const byId = oncePer((entrants: Entrant[]) => new Map(entrants.map((entrant) => [entrant.id, entrant])));
const byToken = oncePer((entrants: Entrant[]) => new Map(entrants.map((entrant) => [entrant.key, entrant])));
const numbers = oncePer(
  ({ tables }: Round) => new Map(tables.flatMap(({ players }, at) => players.map((id) => [id, at + 1] as const))),
);

export const entrantById = ({ entrants }: Tournament, id: PersonId): Entrant | undefined => byId(entrants).get(id);
export const entrantByToken = ({ entrants }: Tournament, tokenHash: TokenHash): Entrant | undefined =>
  byToken(entrants).get(tokenHash);

/** The number of someone's table in the present round. */
export function tableNumberOf({ rounds }: Tournament, id: PersonId | undefined): number | undefined {
  const present = rounds.at(-1);
  return present && id && numbers(present).get(id);
}
