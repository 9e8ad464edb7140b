// Changes to the tables of a round. Whatever stays the same keeps its identity, which is how changes are found later.
import { refuse, refuseField } from "../../wire/message.ts";
import type { Refusal, Slot } from "../protocol.ts";
import type { DrawnTable, Round, Tournament } from "../stored/shapes.ts";

/** The table that a message names, or why there is none. */
export function tableAt(
  { rounds }: Tournament,
  place: Omit<Slot, "game">,
): { round: Round; table: DrawnTable } | Refusal {
  const round = rounds[place.round - 1];
  if (!round) return refuse("not_now", "That round has not been drawn.", "order");
  const table = round.tables[place.table - 1];
  return table ? { round, table } : refuseField("table", `must be from 1 to ${round.tables.length}`);
}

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

const isSameBut = <Value extends object>(a: Value, b: Value | undefined, hidden: keyof Value): boolean =>
  a === b ||
  (b !== undefined &&
    (Object.keys({ ...a, ...b }) as (keyof Value)[]).every((field) => field === hidden || a[field] === b[field]));

/** Whether nothing but the tables' ledgers has changed. */
export const isSameInSight = (before: Round[], after: Round[]): boolean =>
  before.length === after.length &&
  after.every((round, number) => {
    const old = before[number];
    if (round === old) return true;
    return (
      isSameBut(round, old, "tables") && round.tables.every((table, at) => isSameBut(table, old?.tables[at], "ledger"))
    );
  });
