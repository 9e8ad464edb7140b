import type { TournamentState } from "../../../shared/tournament/protocol.ts";
import { byName } from "../entrants/search.ts";

/** The number of everyone's table in the present round, by id. */
export function tableNumbers({ rounds }: TournamentState): Map<string, number> {
  const tables = rounds.at(-1)?.tables ?? [];
  return new Map(tables.flatMap(({ players }, at) => players.map((id) => [id, at + 1] as const)));
}

/** Who sits where, by name. */
export function seatingList(state: TournamentState) {
  const numbers = tableNumbers(state);
  return byName(state.entrants.filter(({ id, withdrawn }) => numbers.has(id) && !withdrawn)).map((entrant) => ({
    ...entrant,
    table: numbers.get(entrant.id),
  }));
}

/** The numbers of the tables that hold the present round up. */
export const stillPlaying = ({ rounds }: TournamentState): number[] =>
  rounds.at(-1)?.tables.flatMap(({ done }, at) => (done ? [] : at + 1)) ?? [];
