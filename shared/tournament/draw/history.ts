// What earlier rounds mean for a draw.
import type { PersonId } from "../../wire/identity.ts";
import { teamKey } from "../score/prizes.ts";
import type { Entrant, Round } from "../stored/shapes.ts";
import type { Guest } from "./seating.ts";

/** The players as the draw sees them, in the same order. */
export function guestsOf(players: Pick<Entrant, "id" | "team">[], earlier: Round[]): Guest[] {
  const numbers = new Map(players.map(({ id }, number) => [id, number]));
  const teams = new Map(players.map(({ team }, number) => [team && teamKey(team), number]));
  const guests = players.map(({ team }, number) => ({
    team: team ? (teams.get(teamKey(team)) ?? number) : number,
    met: new Map<number, number>(),
    atSmaller: 0,
  }));
  for (const { tables } of earlier) {
    const largest = Math.max(...tables.map((table) => table.players.length));
    for (const table of tables) {
      const present = table.players.flatMap((id) => numbers.get(id) ?? []);
      for (const number of present) {
        const guest = guests[number];
        if (!guest) continue;
        guest.atSmaller += Number(table.players.length < largest);
        for (const other of present) if (other !== number) guest.met.set(other, (guest.met.get(other) ?? 0) + 1);
      }
    }
  }
  return guests;
}

const pairsAt = ({ players }: { players: PersonId[] }): string[] =>
  players.flatMap((a) => players.filter((b) => a < b).map((b) => `${a} ${b}`));

/** How many pairs at these tables have met before. */
export function repeatsAt(tables: { players: PersonId[] }[], earlier: Round[]): number {
  const pairs = new Set(tables.flatMap(pairsAt));
  const all = pairs.size;
  for (const table of earlier.flatMap((round) => round.tables)) for (const pair of pairsAt(table)) pairs.delete(pair);
  return all - pairs.size;
}
