// Changes to the tables of a round. Whatever stays the same keeps its identity, which is how changes are found later.
import type { DrawnTable, Round, Tournament } from "../stored/shapes.ts";

export function changeTables(
  tournament: Tournament,
  round: number,
  change: (table: DrawnTable, number: number) => DrawnTable,
): void {
  const old = tournament.rounds[round - 1];
  const tables = old?.tables.map((table, at) => change(table, at + 1));
  if (!old || !tables?.some((table, at) => table !== old.tables[at])) return;
  tournament.rounds = tournament.rounds.with(round - 1, { ...old, tables });
}

export const replaceTable = (tournament: Tournament, round: number, old: DrawnTable, next: DrawnTable): void =>
  changeTables(tournament, round, (table) => (table === old ? next : table));

export const hasGames = ({ tables }: Pick<Round, "tables">): boolean => tables.some(({ games }) => games.length > 0);
