// Reads what any release has stored. A later format adds its step here, and keeps test/fixtures opening.
import * as v from "valibot";
import { Club } from "../../club/state.ts";
import { PackedRecord } from "../../fair/record.ts";
import { type Parsed, parseJson } from "../../wire/schema.ts";
import { FORMAT, type Table, TableRow } from "../state.ts";
import { Table1 } from "./format-1.ts";
import { fromFormat1, Table2 } from "./format-2.ts";
import { Club3, fromFormat2, type Table3, TableRow3 } from "./format-3.ts";
import { fromFormat3 } from "./format-4.ts";

export { withBookHistory } from "./format-4.ts";

const AnyTable = v.variant(
  "format",
  [
    // The page keeps a table and its club in one value, because a browser's storage has no transactions.
    v.object({ ...TableRow.entries, club: v.optional(Club) }),
    v.object({ ...TableRow3.entries, club: v.optional(Club3) }),
    Table2,
    Table1,
  ],
  `is not 1 to ${FORMAT}, so a newer release may have written it`,
);

const read = <T>(schema: v.GenericSchema<unknown, T>, stored: unknown): Parsed<T> =>
  typeof stored === "string" ? parseJson(schema, stored) : { ok: false, problem: "not JSON text" };

function withClub<Row, C>(
  table: Row & { club?: C },
  schema: v.GenericSchema<unknown, C>,
  clubRow: unknown,
): Parsed<Row & { club: C }> {
  const club: Parsed<C> = table.club ? { ok: true, value: table.club } : read(schema, clubRow);
  return club.ok ? { ok: true, value: { ...table, club: club.value } } : { ...club, problem: `club: ${club.problem}` };
}

/** `clubRow` is needed where the club is stored apart. Both rows are of one format, since they are migrated together. */
export function readTable(row: unknown, clubRow?: unknown): Parsed<Table> & { migratedFrom?: number } {
  const stored = read(AnyTable, row);
  if (!stored.ok) return stored;
  const table = stored.value;
  if (table.format === FORMAT) return withClub(table, Club, clubRow);
  const old: Parsed<Table3> =
    table.format === 3
      ? withClub(table, Club3, clubRow)
      : { ok: true, value: fromFormat2(table.format === 1 ? fromFormat1(table) : table) };
  return old.ok ? { ok: true, migratedFrom: table.format, value: fromFormat3(old.value) } : old;
}

export const readRecord = (stored: unknown): Parsed<PackedRecord> => read(PackedRecord, stored);
