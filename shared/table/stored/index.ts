// Reads what any release has stored. A later format adds its step here, and keeps test/fixtures opening.
import * as v from "valibot";
import { Club } from "../../club/state.ts";
import { PackedRecord } from "../../fair/record.ts";
import { type Parsed, parseJson } from "../../wire/schema.ts";
import { FORMAT, type Table, TableRow } from "../state.ts";
import { Table1 } from "./format-1.ts";
import { fromFormat1, Table2 } from "./format-2.ts";
import { fromFormat2 } from "./format-3.ts";

export { withBookHistory } from "./format-3.ts";

/** The page keeps a table and its club in one value, because a browser's storage has no transactions. */
const Table3 = v.object({ ...TableRow.entries, club: v.optional(Club) });

const AnyTable = v.variant(
  "format",
  [Table3, Table2, Table1],
  `is not 1 to ${FORMAT}, so a newer release may have written it`,
);

const read = <T>(schema: v.GenericSchema<unknown, T>, stored: unknown): Parsed<T> =>
  typeof stored === "string" ? parseJson(schema, stored) : { ok: false, problem: "not JSON text" };

/** `clubRow` is needed where the club is stored apart. */
export function readTable(row: unknown, clubRow?: unknown): Parsed<Table> & { isMigrated?: true } {
  const stored = read(AnyTable, row);
  if (!stored.ok) return stored;
  const table = stored.value;
  if (table.format !== FORMAT)
    return { ok: true, isMigrated: true, value: fromFormat2(table.format === 1 ? fromFormat1(table) : table) };
  if (table.club) return { ok: true, value: { ...table, club: table.club } };
  const club = read(Club, clubRow);
  return club.ok ? { ok: true, value: { ...table, club: club.value } } : { ...club, problem: `club: ${club.problem}` };
}

export const readRecord = (stored: unknown): Parsed<PackedRecord> => read(PackedRecord, stored);
